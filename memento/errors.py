"""The one exception that users see."""


class MementoError(Exception):
    """A failure that the user can mend. Its message is one line that names the cause and the cure."""
