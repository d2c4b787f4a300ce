"""What the index needs of a database. Both stores run the same statements, from `sql/`."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from memento.errors import MementoError

FORMAT_VERSION = 1  # raise it with any change to the tables


class Run(Protocol):
    def __call__(self, name: str, *parameters: object) -> list[tuple[Any, ...]]:
        """The rows of the statement `sql/NAME.sql`."""


class Store(Protocol):
    kind: str
    location: str
    """For messages, so it holds no password."""
    schema: tuple[str, ...]
    """The statements that set up a new store."""

    def transaction(self, *, write: bool = False) -> AbstractContextManager[Run]:
        """One consistent view, committed whole or not at all. Writers take turns, and readers wait for nobody."""

    def close(self) -> None: ...


@cache
def statement(name: str) -> str:
    return (Path(__file__).parent / "sql" / f"{name}.sql").read_text(encoding="utf-8")


def prepare(store: Store) -> None:
    """Create the tables of a new store, and refuse a store of another format."""
    with store.transaction(write=True) as run:
        if not run("has_tables"):
            for name in store.schema:
                run(name)
            run("record_format", FORMAT_VERSION)
        if run("format") != [(FORMAT_VERSION,)]:
            raise MementoError(
                f"{store.location} was written by another version of memento; "
                "name a new store with --store, and `memento vectors sync` will fill it."
            )
