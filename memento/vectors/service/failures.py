"""The ways in which a request fails. Outside a request, as at start-up, each is an ordinary `MementoError`."""

from memento.errors import MementoError


class Failure(MementoError):
    status: int


class Malformed(Failure):
    status = 400


class ModelChanged(Failure):
    status = 409


class EmbedderFailed(Failure):
    status = 502


class StoreFailed(Failure):
    status = 503


def first_line(error: Exception) -> str:
    """A library's own words for a failure, without the lines that quote the statement or its data."""
    return str(error).partition("\n")[0]
