"""The store for a service that several machines share: PostgreSQL with pgvector."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from memento.errors import MementoError
from memento.vectors.service.failures import StoreFailed, first_line
from memento.vectors.service.store import Run, statement

MAX_CONNECTIONS = 8
WAIT_SECONDS = 5
# Several services may use one database, so its own lock makes their writers take turns.
BEGIN_WRITING = "SELECT pg_advisory_xact_lock(hashtext('memento'))"
BEGIN_READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"


class PostgresStore:
    kind = "postgresql"
    schema: tuple[str, ...] = ("postgres_type", "create_tables", "postgres_keys")

    def __init__(self, url: str) -> None:
        self.location = _without_password(url)
        # A prepared plan could not drop the filters that a query leaves out.
        settings: dict[str, Any] = {
            "connect_timeout": WAIT_SECONDS,
            "client_encoding": "utf8",
            "prepare_threshold": None,
        }
        try:
            psycopg.connect(url, **settings).close()  # the pool would retry until it timed out, and hide the cause
        except psycopg.Error as error:
            raise StoreFailed(f"Cannot connect to {self.location} ({first_line(error)}); check --store.") from error
        self._pool = ConnectionPool(
            url,
            kwargs=settings,
            min_size=1,
            max_size=MAX_CONNECTIONS,
            timeout=WAIT_SECONDS,
            check=ConnectionPool.check_connection,
            open=True,
        )

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Run]:
        try:
            with self._pool.connection() as connection, psycopg.RawCursor(connection) as cursor:

                def run(name: str, *parameters: object) -> list[tuple[Any, ...]]:
                    cursor.execute(statement(name).encode(), parameters or None)
                    return cursor.fetchall() if cursor.description else []

                cursor.execute(BEGIN_WRITING if write else BEGIN_READING)
                yield run
        except psycopg.Error as error:
            raise StoreFailed(
                f"PostgreSQL failed ({first_line(error)}); it must be running, with the pgvector extension."
            ) from error

    def close(self) -> None:
        self._pool.close()


def _without_password(url: str) -> str:
    malformed = MementoError("The --store URL is malformed; percent-encode any of @ / % or space in its password.")
    try:
        parts = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise malformed from None  # the parser's message quotes the URL
    location = f"postgresql://{parts.get('host', '')}:{parts.get('port', 5432)}/{parts.get('dbname', '')}"
    if "@" in location:  # a password's tail was read as the address
        raise malformed
    return location
