"""Nearness in meaning, from a vector service. It only ranks: what it names counts if this history holds it now."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import product

import polars as pl

from memento.errors import MementoError
from memento.history.scope import Scope
from memento.rank.chunks import LEAST_MESSAGE_CHARS, chunk_ids, finding_chunks
from memento.rank.score import CLOSELY_RELATED, RELATED
from memento.rank.vector_client import VectorClient, in_background, project_name, too_slow
from memento.redact import redact
from memento.text.display import printable
from memento.vector_protocol import Source

log = logging.getLogger(__name__)

WAIT_SECONDS = 0.7  # with the import of requests, a service that hangs costs under a second
REQUEST_SECONDS = 5.0  # a request that nobody waits for any more ends too
QUERY_CHARS = 600  # a task starts with its latest prompt, and more text only blurs its vector
# Asked for one by one, since the nearest chunks of all are nearly all messages.
BLOCK_SOURCES: tuple[Source, ...] = ("error", "decision", "todo", "message")
# Cosines of all-MiniLM-L6-v2 at which a finding is RELATED and CLOSELY_RELATED: see docs/semantic-search.md.
RELATED_COSINE, CLOSE_COSINE = 0.3, 0.55
MOST_RELATED = 3  # of each source: a vague task, such as "fix the error", is near every error
ROUNDING = 1e-3  # by which a cosine in single precision may pass 1

COSINE = pl.col("cosine")
MATCHES = pl.Schema({"chunk_id": pl.String(), "session": pl.String(), "cosine": pl.Float64()})


@dataclass(frozen=True)
class Nearest:
    matches: pl.DataFrame
    """As `MATCHES`, and not yet checked against history."""
    indexed: list[str]
    """The sessions that the service knows."""

    def among(self, chunks: pl.DataFrame) -> pl.DataFrame:
        """Those of `chunks` that the service named, each with its `cosine`."""
        held = chunks.join(self.matches, on="session", how="semi", maintain_order="left")
        return held.with_columns(chunk_ids(held)).join(self.matches, on=["chunk_id", "session"], maintain_order="left")


class Asking:
    """Queries that are under way while the caller does its other work."""

    def __init__(
        self, url: str, scope: Scope | None, texts: Sequence[str], sources: Sequence[Source | None] = (None,)
    ) -> None:
        """A chunk counts by the text that it is nearest to. Without a `scope`, every project's chunks are ranked."""
        self._url = url
        self._answer = in_background(lambda: _nearest(url, scope, texts, sources))

    def answer(self) -> Nearest | None:
        """None, with a warning, when the service fails or is late."""
        try:
            return self._answer.result(WAIT_SECONDS)
        except (MementoError, OSError) as error:
            log.warning("Ranking by words alone. %s", too_slow(self._url) if isinstance(error, TimeoutError) else error)
            return None


def _nearest(url: str, scope: Scope | None, texts: Sequence[str], sources: Sequence[Source | None]) -> Nearest:
    safe = (redact(printable(text)).strip()[:QUERY_CHARS] for text in texts)
    queries = [query for query in dict.fromkeys(safe) if query]
    with closing(VectorClient(url, project_name(scope) if scope else None, REQUEST_SECONDS)) as client:
        indexed = client.indexed().sessions
        asked = product(queries, sources) if indexed else ()
        replies = [in_background(partial(client.query, query, source=source)) for query, source in asked]
        found = [match for reply in replies for match in reply.result()]
    rows = [(match.chunk_id, match.session_id, match.score) for match in found if 0 < match.score <= 1 + ROUNDING]
    # Rounded, so that a last digit that differs from run to run seldom changes the output.
    matches = pl.DataFrame(rows, MATCHES, orient="row").group_by("chunk_id", "session").agg(COSINE.max().round(4))
    return Nearest(matches, indexed)


class TaskMeaning:
    """How near in meaning each finding is to a task. Making one sends the queries."""

    def __init__(self, url: str, scope: Scope, task: str) -> None:
        # Files and failures blur what was asked, so the latest request is also a query by itself.
        request = next((line for line in task.splitlines() if len(line) >= LEAST_MESSAGE_CHARS), task)
        self._asking = Asking(url, scope, [task, request], BLOCK_SOURCES)

    def raised(self, relevance: pl.Series, findings: pl.DataFrame, session: str | None) -> pl.Series:
        """The greater of each finding's `relevance` by words and by meaning.

        Some chunk is always the nearest, so only an absolute cosine says that it bears on the task.
        """
        if (nearest := self._asking.answer()) is None:
            return relevance
        near = (
            nearest.among(finding_chunks(findings))
            .filter(COSINE >= RELATED_COSINE)
            .sort("cosine", "time", descending=True, maintain_order=True)
            .filter(pl.int_range(pl.len()).over("source", pl.col("session").eq_missing(session)) < MOST_RELATED)
        )
        slope = (CLOSELY_RELATED - RELATED) / (CLOSE_COSINE - RELATED_COSINE)
        meaning = (RELATED + slope * (near["cosine"] - RELATED_COSINE)).clip(upper_bound=1.0)
        return relevance.clip(pl.zeros(findings.height, eager=True).scatter(near["row"], meaning))
