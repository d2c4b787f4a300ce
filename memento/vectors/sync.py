"""Bringing a vector service up to date with one project. Only the service knows what earlier syncs sent."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http import HTTPStatus

import polars as pl

from memento import vector_protocol as protocol
from memento.config import OPTIONS_FILE, config_home
from memento.errors import MementoError
from memento.project import Project
from memento.rank.chunks import chunk_ids, chunks, content_hash
from memento.rank.vector_client import BASIC_TOP_K, ServiceError, VectorClient, project_name
from memento.schema import KIND, Kind
from memento.text.display import LAST_MS

BATCH = 64  # chunks: a second or two of embedding, so that progress moves and a kill wastes little
GREETING_SECONDS = 5.0
BATCH_SECONDS = 300.0  # it may queue behind other machines' syncs, or wait for an endpoint to load its model
TITLE_CHARS = 200

TEXT = pl.col("text")
Progress = Callable[[int, int], None]
"""Is told how many chunks were sent, of how many."""


@dataclass(frozen=True)
class Plan:
    sessions: int
    """Those with anything to send."""
    due: list[pl.DataFrame]
    """The chunks of each session that is new or has changed, the newest session first."""
    gone: list[str]

    @property
    def due_chunks(self) -> int:
        return sum(session.height for session in self.due)


@contextmanager
def connected(project: Project) -> Iterator[VectorClient]:
    if not project.options.enable_vector_search:
        raise MementoError(f'Vector search is off; set "enableVectorSearch": true in {config_home() / OPTIONS_FILE}.')
    url = project.options.vector_search_url
    with closing(VectorClient(url, project_name(project.scope), GREETING_SECONDS)) as client:
        yield client


def sync(project: Project, *, rebuild: bool = False, progress: Progress = lambda sent, total: None) -> Plan:
    """Returns what was done. A session counts as sent only once its last batch has arrived."""
    with connected(project) as client:
        if rebuild and _can_forget(client):
            client.reset()
        client.indexed()
        client.seconds = BATCH_SECONDS
        work = plan(project, client, everything=rebuild)
        client.delete(work.gone)
        sent, total = 0, work.due_chunks
        for rows in work.due:
            revision = _revision(rows)
            for batch in rows.iter_slices(BATCH):
                progress(sent, total)
                client.index(rows["session"][0], _records(batch, client), revision, rows.height)
                sent += batch.height
        return work


def plan(project: Project, client: VectorClient, *, everything: bool = False) -> Plan:
    held = client.indexed()
    sessions = _sendable(project).partition_by("session", maintain_order=True)
    sessions.sort(key=lambda rows: rows["time"][-1], reverse=True)
    known = set(held.sessions)

    def is_current(rows: pl.DataFrame) -> bool:
        session = rows["session"][0]
        if held.revisions is None:
            return session in known and _answers_with(rows, client)
        return held.revisions.get(session) == _revision(rows)

    due = [rows for rows in sessions if everything or not is_current(rows)]
    # A basic server lists every project's sessions, and cannot delete any.
    gone = [] if client.is_basic else sorted(known - {rows["session"][0] for rows in sessions})
    return Plan(len(sessions), due, gone)


def _sendable(project: Project) -> pl.DataFrame:
    """Each session's distinct chunks with its `title`, less whatever would give a hidden finding away."""
    hidden = project.mined.findings.join(project.findings, on=["kind", "key", "text"], how="anti")
    words = pl.lit(hidden.filter(KIND != Kind.CHANGE, TEXT != "")["text"]).implode()
    evidence = hidden.filter(~KIND.is_in([Kind.CHANGE, Kind.SESSION]))["refs"].explode().drop_nulls().implode()
    title = pl.col("title")
    titles = project.history.sessions.select(
        "session", title=pl.when(title.str.contains_any(words)).then(pl.lit("")).otherwise(title.str.head(TITLE_CHARS))
    )
    return (
        chunks(project.history, project.findings)
        .filter(~TEXT.str.contains_any(words), ~pl.col("ref").is_in(evidence) | (pl.col("source") != "message"))
        .unique(["session", "source", "text"], keep="first", maintain_order=True)
        .join(titles, on="session", how="left", maintain_order="left")
        .with_columns(title.fill_null(""), pl.col("time").fill_null(0).clip(0, LAST_MS))
    )


def _revision(rows: pl.DataFrame) -> str:
    return content_hash("\0".join([rows["title"][0], *rows["source"].to_list(), *rows["text"].to_list()]))


def _answers_with(rows: pl.DataFrame, client: VectorClient) -> bool:
    """A basic server has no revisions, so ask it for the session's last chunk, which is also the last to be sent."""
    found = [match.chunk_id for match in client.query(rows["text"][-1], session=rows["session"][0])]
    lists_them_all = len(found) < BASIC_TOP_K and rows.height < BASIC_TOP_K
    return set(chunk_ids(rows if lists_them_all else rows.tail(1))) <= set(found)


def _can_forget(client: VectorClient) -> bool:
    try:
        return not client.is_basic
    except ServiceError as error:
        if error.status != HTTPStatus.CONFLICT:
            raise
        return True  # its model has changed, which is what a rebuild mends


def _records(rows: pl.DataFrame, client: VectorClient) -> list[protocol.Chunk]:
    columns = rows.select(chunk_ids(rows), "session", "text", "source", "time", "title")
    return [
        protocol.Chunk(
            chunk_id=chunk_id,
            session_id=session,
            text=text,
            source=source,
            metadata=protocol.Metadata(time, title),
            embedding_model=client.indexed().embedding_model,
        )
        for chunk_id, session, text, source, time, title in columns.iter_rows()
    ]
