"""What memento's times are compared with."""

import sqlite3
from contextlib import closing
from pathlib import Path

# The TypeScript plugin searched every text in the database once for each of two lists of words.
KEYWORDS = (
    ("error", "failed", "failure", "broken", "exception", "crash"),
    ("decided", "decision", "we should", "going with", "chose", "approach"),
)


def tables(database: sqlite3.Connection) -> tuple[str, str]:
    has_parts = database.execute("select 1 from sqlite_master where name = 'part'").fetchone()
    in_1x = has_parts and database.execute("select 1 from part").fetchone()
    return ("part", "session") if in_1x else ("session_message", "session_v2")


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def keyword(path: Path, directory: str) -> None:
    with closing(connect(path)) as database:
        rows, sessions = tables(database)
        is_prose = "json_extract(data, '$.type') in ('text', 'reasoning')" if rows == "part" else "true"
        for words in KEYWORDS:
            found = " or ".join(f"json_extract(data, '$.text') like '%{word}%'" for word in words)
            ours = f"session_id in (select id from {sessions} where directory = ?)"
            query = f"select data from {rows} not indexed where {is_prose} and ({found}) and {ours}"
            database.execute(f"{query} order by time_created desc limit 15", [directory]).fetchall()


def floor(path: Path, directory: str) -> None:
    """Read the project's rows once, and parse nothing."""
    with closing(connect(path)) as database:
        rows, sessions = tables(database)
        ours = f"session_id in (select id from {sessions} where directory = ?)"
        database.execute(f"select sum(length(cast(data as blob))) from {rows} where {ours}", [directory]).fetchall()
