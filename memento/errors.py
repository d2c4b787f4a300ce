"""The one exception that users see, and the warnings that they see."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


class MementoError(Exception):
    """A failure that the user can mend. Its message is one line that names the cause and the cure."""


@contextmanager
def logged_warnings() -> Iterator[list[str]]:
    """Collect the distinct warnings that memento logs, instead of printing them."""
    lines: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.getMessage() not in lines:
                lines.append(record.getMessage())

    logger, collector = logging.getLogger("memento"), Collector(logging.WARNING)
    logger.addHandler(collector)
    propagated, logger.propagate = logger.propagate, False
    try:
        yield lines
    finally:
        logger.removeHandler(collector)
        logger.propagate = propagated
