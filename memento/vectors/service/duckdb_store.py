"""The default store: one DuckDB file, which one service holds at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Lock

import duckdb

from memento.vectors.service.failures import StoreFailed, first_line
from memento.vectors.service.store import Run, statement

SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    # Embeddings barely compress, and unpacking them takes two thirds of a query's time.
    "force_compression": "uncompressed",
}
# Each thread scans a row group, and the default would put 120,000 chunks in one.
ATTACH_OPTIONS = "TYPE duckdb, ROW_GROUP_SIZE 8192, STORAGE_VERSION 'v1.4.0'"


class DuckDBStore:
    kind = "duckdb"
    schema: tuple[str, ...] = ("duckdb_type", "create_tables")

    def __init__(self, path: Path) -> None:
        path = path.expanduser().resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        self.location = str(path)
        self._writer = Lock()
        self._database = duckdb.connect(config=SETTINGS)
        literal = self.location.replace("'", "''")  # ATTACH takes no parameters
        try:
            self._database.execute(f"ATTACH '{literal}' AS vectors ({ATTACH_OPTIONS})")
        except duckdb.Error as error:
            raise StoreFailed(
                f"Cannot open {path} ({first_line(error)}); stop any service that has it open, "
                "or name another file with --store."
            ) from error

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Run]:
        try:
            # Closing the cursor rolls back whatever was not committed.
            with self._writer if write else nullcontext(), self._database.cursor() as cursor:
                cursor.execute("USE vectors; BEGIN")
                yield lambda name, *parameters: cursor.execute(statement(name), parameters).fetchall()
                cursor.commit()
        except duckdb.Error as error:
            raise StoreFailed(f"The store failed ({first_line(error)}); check the service's disk.") from error

    def close(self) -> None:
        self._database.close()
