"""Read-only access to one opencode.db, through DuckDB's SQLite extension."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from string import Template
from typing import Any

import duckdb

from memento.errors import MementoError
from memento.history.limits import MAX_TEXT_BYTES

BUSY_WAIT_MS = 1500  # readers only wait for an exclusive lock, which OpenCode holds while it migrates or closes
SESSION_TABLES = ("session_v2", "session")  # newest generation first

# What SQLite says -> the cause and the cure.
_FAULTS = {
    "not a database": "is not an SQLite database; name OpenCode's with --db (`opencode db path` prints it)",
    "malformed": "is damaged or cut off; restore it from a backup, or try `sqlite3 FILE .recover` on a copy",
    "locked": "is locked by another program; try again when that has finished",
    "readonly": "is in a folder where SQLite cannot make its -shm file; make the folder writable, or copy the file",
    "unable to open": "cannot be opened; check that you may read it and write to its folder",
    "no such": "has tables that this memento does not know; upgrade memento",
}
_engine_lock = threading.Lock()
_aliases = count()


def literal(text: str) -> str:
    """A string in SQL, for SQLite and DuckDB alike."""
    return "'" + text.replace("\0", "").encode(errors="replace").decode().replace("'", "''") + "'"


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def sql(name: str, **slots: object) -> str:
    """A statement from the sql folder, with its ${slots} filled."""
    return _statement(name).safe_substitute(slots)


@cache
def _statement(name: str) -> Template:
    return Template((Path(__file__).parent / "sql" / f"{name}.sql").read_text(encoding="utf-8"))


def cursor() -> duckdb.DuckDBPyConnection:
    """A connection to the process's one DuckDB, which holds no data. Checking the extension's signature is slow."""
    with _engine_lock:
        return _engine().cursor()


@cache
def _engine() -> duckdb.DuckDBPyConnection:
    package = find_spec("duckdb_extension_sqlite_scanner")
    assert package and package.origin
    extension = (
        Path(package.origin).parent / "extensions" / f"v{duckdb.__version__}" / "sqlite_scanner.duckdb_extension"
    )
    # One thread, because SQLite's scan is serial: the reader runs several queries side by side instead.
    engine = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "temp_directory": "",
            "threads": 1,
        }
    )
    engine.execute(f"load {literal(str(extension))}")
    engine.execute(sql("macros", max_text_bytes=MAX_TEXT_BYTES))
    return engine


def release_memory() -> None:
    """Hand back what queries have freed. DuckDB does that only on an allocation above this threshold."""
    setting = "allocator_bulk_deallocation_flush_threshold"
    with cursor() as connection:
        connection.execute(f"set {setting} = '0B'; create temporary table flush as from range(1); reset {setting}")


class Database:
    """An attached database. Use `Database.open`."""

    def __init__(self, path: Path, alias: str) -> None:
        self.path, self._alias = path, alias

    @classmethod
    @contextmanager
    def open(cls, path: Path) -> Iterator["Database"]:
        alias = f"opencode_{next(_aliases)}"
        try:
            with cursor() as connection:
                options = f"type sqlite, read_only, busy_timeout {BUSY_WAIT_MS}"
                connection.execute(f"attach {literal(str(path.absolute()))} as {alias} ({options})")
                try:
                    database = cls(path, alias)
                    if not database.session_tables:
                        raise MementoError(
                            f"{path} is empty, or has no OpenCode tables that this memento knows; "
                            "name OpenCode's database with --db, or upgrade memento."
                        )
                    yield database
                finally:
                    connection.execute(f"detach {alias}")
        except duckdb.Error as error:
            said = str(error).rsplit('": ', 1)[-1].splitlines()[0][:200]
            fault = next((fault for words, fault in _FAULTS.items() if words in said), "cannot be read")
            raise MementoError(f"{path} {fault} ({said}).") from error

    def source(self, query: str) -> str:
        """A DuckDB table that SQLite fills by running `query` with its own indexes. Every column is text."""
        return f"sqlite_query('{self._alias}', {literal(query)})"

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        """The rows of a small SQLite query. A value that is not valid UTF-8 comes back null."""
        with cursor() as connection:
            return connection.execute(f"select checked(columns(*)) from {self.source(query)}").fetchall()

    @cached_property
    def columns(self) -> dict[str, set[str]]:
        """The columns of each table that we may read and that is there."""
        found: dict[str, set[str]] = {}
        for table, column in self.rows(sql("columns")):
            found.setdefault(table, set()).add(column)
        return found

    @cached_property
    def migrated(self) -> int:
        """When 2.x copied the 1.x sessions into its own tables; 0 if it has not."""
        query = "select cast(time_created as integer) as time from kv where key = 'migration.v1-v2'"
        has_both = {"kv", *SESSION_TABLES} <= self.columns.keys()
        return next((int(time) for (time,) in self.rows(query)), 0) if has_both else 0

    @property
    def session_tables(self) -> list[str]:
        return [table for table in SESSION_TABLES if "project_id" in self.columns.get(table, ())]
