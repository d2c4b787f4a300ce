"""Planning and running the queries that read a project's rows."""

from collections.abc import Iterable
from concurrent.futures import wait
from dataclasses import dataclass
from itertools import accumulate, takewhile

import polars as pl

from memento.history.database import Database, cursor, literal, literals, release_memory, sql
from memento.history.limits import MAX_MESSAGES, MAX_ROW_BYTES, REF_CHARS
from memento.history.scope import Scope
from memento.threads import THREADS, pool

SLOT_BYTES = 3000  # so DuckDB parses about 6 MB at a time; see paced.sql
BATCH_MESSAGES = 8000  # bounds the memory of one query, and is still large beside the time to plan it


@dataclass(frozen=True)
class Plan:
    """How many messages to read for each session, from each generation's tables."""

    v1: dict[str, int]
    v2: dict[str, int]
    left_out: int
    """Sessions past the cap."""


def plan(database: Database, scope: Scope, tops: dict[str, str]) -> Plan:
    """Read the current session, then the others, newest first, up to the cap."""
    ids = [row.id for row in scope.sessions]
    v2 = _counts(database, "session_message", ids, "type in ('user', 'assistant', 'shell')")
    # What a copied session has in the 1.x tables from before the migration is obsolete.
    v1 = _counts(database, "message", [id_ for id_ in ids if id_ not in v2], "true")
    v1 |= _counts(database, "message", list(v2), f"time_created >= {database.migrated}")
    current = tops.get(scope.session or "")
    newest = sorted(scope.sessions, key=lambda row: (tops[row.id] != current, -row.updated, row.id))
    totals = accumulate(v1.get(row.id, 0) + v2.get(row.id, 0) for row in newest)
    fitting = max(len(list(takewhile(lambda total: total <= MAX_MESSAGES, totals))), 1)
    kept = {row.id for row in newest[:fitting]}
    v1, v2 = ({id_: count for id_, count in counts.items() if id_ in kept} for counts in (v1, v2))
    return Plan(v1, v2, len(newest[fitting:]))


def _counts(database: Database, table: str, sessions: list[str], condition: str) -> dict[str, int]:
    if table not in database.columns or not sessions:
        return {}
    rows = database.rows(sql("message_counts", table=table, sessions=literals(sessions), condition=condition))
    return {session: int(count) for session, count in rows}


def time_of(database: Database, message: str) -> int | None:
    for table in ("session_message", "message"):
        query = f"select cast(time_created as integer) as time from {table} where id = {literal(message)}"
        if table in database.columns and (found := database.rows(query)):
            return int(found[0][0])
    return None


def scan(database: Database, plan: Plan, *, usage: bool) -> list[pl.DataFrame]:
    """The raw events, in batches. `generation` says which tables they are from."""
    continued = {id_: count for id_, count in plan.v1.items() if id_ in plan.v2}
    only_v1 = {id_: count for id_, count in plan.v1.items() if id_ not in plan.v2}
    queries = [
        f"select *, {generation} as generation from ({query})"
        for generation, counts, since in ((2, plan.v2, 0), (1, only_v1, 0), (1, continued, database.migrated))
        for batch in _batches(counts)
        for query in _queries(database, generation, batch, since, usage)
    ]
    if "todo" in database.columns and (sessions := plan.v1 | plan.v2):
        todos = database.source(f"select * from todo where session_id in ({literals(sessions)})")
        queries.append(f"select *, 0 as generation from ({sql('todos', todos=todos)})")
    batches = [pool().submit(_fetch, query) for query in queries]
    wait(batches)  # also after a failure, so that none outlives the attachment
    pool().submit(release_memory)
    return [batch.result() for batch in batches]


def _batches(counts: dict[str, int]) -> Iterable[list[str]]:
    """Sessions in batches of about equal size, as many as keep every thread busy to the end."""
    total = sum(counts.values())
    wanted = THREADS * -(-total // (BATCH_MESSAGES * THREADS))
    batches: dict[int, list[str]] = {}
    for session, reached in zip(counts, accumulate(counts.values()), strict=True):
        batches.setdefault((reached - 1) * wanted // total, []).append(session)
    return batches.values()


def _queries(database: Database, generation: int, sessions: list[str], since: int, usage: bool) -> Iterable[str]:
    def rows(name: str) -> str:
        return sql(name, sessions=literals(sessions), since=since, max_row_bytes=MAX_ROW_BYTES)

    def paced(name: str, columns: str) -> str:
        query = sql("paced", rows=rows(name), columns=columns, slot_bytes=SLOT_BYTES)
        return f"(from {database.source(query)} where padding is null)"

    if generation == 1:
        sources = {
            "messages": database.source(rows("v1_messages")),
            "parts": paced("v1_parts", "session_id, message_id, row_id as id"),
        }
    else:
        sources = {"messages": paced("v2_messages", "session_id, row_id as id, row_type as type, seq, time_created")}
    parts = sql(f"v{generation}", **sources, input=sql("input_shape"), metadata=sql("metadata_shape"))
    yield sql("events", parts=parts, ref_chars=REF_CHARS)
    if usage:
        yield sql("usage", messages=sources["messages"], ref_chars=REF_CHARS)


def _fetch(query: str) -> pl.DataFrame:
    with cursor() as connection:
        connection.execute("set enable_caching_operators = false")  # it would gather the rows that paced.sql spreads
        # Filling a table releases the GIL for the whole scan, which streaming into Polars would not.
        connection.execute(f"create temporary table batch as {query}")
        return pl.DataFrame(connection.table("batch"))
