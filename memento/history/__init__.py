"""The only code that knows OpenCode's tables. It turns one project's rows into the events frame."""


def get_ready() -> None:
    """Have the database extension loaded on another core, while the caller imports Polars."""
    from memento.history.database import cursor
    from memento.threads import pool

    pool().submit(lambda: cursor().close())
