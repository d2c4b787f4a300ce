"""From scored passages to a short list in which nothing repeats."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import polars as pl
from rapidfuzz import fuzz, process

from memento.rank import bm25
from memento.recall.searchable import FAILURE
from memento.recall.snippets import Mark, snippet
from memento.recall.timeline import TITLE_CHARS
from memento.schema import KIND, Kind
from memento.text.display import clip

SAME_SESSION = 0.4  # what a session's second hit keeps of its score; later ones keep less and less
LOOKALIKE_RATIO = 90  # of RapidFuzz's 100: a template with another argument, or a failure with other timings
LOOKALIKE = 0.3  # what such a hit keeps of its score
CANDIDATES_PER_HIT = 20  # how far to look past repeats
MARKS_PER_TERM = 30
RAN = ("command", FAILURE, Kind.ERROR, Kind.PATTERN)

SCORE = pl.col("score")


@dataclass(frozen=True)
class Hit:
    session: str | None
    ref: str
    kind: str
    title: str | None
    time: int | None
    snippet: str
    """One line of plain text."""
    score: float
    status: str | None
    spans: tuple[tuple[int, int], ...]
    """The start and end of each match in `snippet`, in code points."""
    project: str
    """Its folder, as `--project` takes it."""


def best_hits(scored: pl.DataFrame, found: pl.DataFrame, limit: int) -> list[Hit]:
    """`scored` has the passages that may be shown, with `doc`, `project` and `score`."""
    ranked = _spread(_without_sources(scored, found)).head(limit * CANDIDATES_PER_HIT)
    hits: list[Hit] = []
    lines: list[str] = []
    unlike = 0
    for row in _with_marks(ranked, found, limit * 2):
        session, ref, kind, title, time, status, project, score, text, marks = row
        shown = snippet(text, [Mark(**mark) for mark in marks or ()], keep_first_line=kind == FAILURE)
        line = shown.line
        _, likeness, _ = process.extractOne(line.lower(), lines, scorer=fuzz.ratio) or ("", 0, 0)
        if likeness == 100:
            continue
        lines.append(line.lower())
        unlike += likeness < LOOKALIKE_RATIO
        score = round(score * (1 if likeness < LOOKALIKE_RATIO else LOOKALIKE), 6)
        title = title and clip(title, TITLE_CHARS)
        hits.append(Hit(session, ref, kind, title, time, line, score, status, shown.spans(), project))
        if unlike == limit:
            break
    return sorted(hits, key=lambda hit: -hit.score)[:limit]


def _without_sources(scored: pl.DataFrame, found: pl.DataFrame) -> pl.LazyFrame:
    """A finding stands in for the message that it came from, when it matches as much: it knows what became of it."""
    terms = found.lazy().group_by("doc").agg(terms=pl.col("term").unique())
    docs = scored.lazy().join(terms, on="doc", how="left")
    # A command gives way to its failure, and both to the error that was mined from them.
    rank = pl.when(KIND == FAILURE).then(1).when(pl.col("covers").is_null()).then(0).otherwise(2)
    links = docs.select("doc", "ref", "covers", "terms", "score", rank=rank, ran=KIND.is_in(RAN))
    drawn = links.select("terms", "rank", "ran", by="doc", ref="covers").explode("ref")
    covered = links.join(drawn, on=["ref", "ran"], suffix="_by").filter(
        pl.col("rank") < pl.col("rank_by"), pl.col("terms").list.set_difference(pl.col("terms_by")).list.len() == 0
    )
    inherited = covered.group_by(doc="by").agg(inherited=SCORE.max())
    return (
        docs.join(covered, on="doc", how="anti")
        .join(inherited, on="doc", how="left")
        .with_columns(score=pl.max_horizontal("score", "inherited"))
    )


def _spread(scored: pl.LazyFrame) -> pl.DataFrame:
    """Best first, with each text once, and a session's further hits held back."""
    nth = pl.int_range(pl.len()).over("session")
    share = pl.when(pl.col("session").is_null() | (nth == 0)).then(1.0).otherwise(SAME_SESSION / nth.pow(0.25))
    return (
        scored.sort("score", KIND != Kind.SESSION, "time", "doc", descending=True)
        .filter(pl.col("text").hash().is_first_distinct())
        .with_columns(SCORE * share)
        .sort("score", descending=True, maintain_order=True)
        .collect()
    )


def _with_marks(ranked: pl.DataFrame, found: pl.DataFrame, batch: int) -> Iterator[tuple[Any, ...]]:
    """Rows, fetched in batches, since the first batch is nearly always enough."""
    holding = found.group_by("term").agg(holding=pl.col("doc").n_unique())
    worth = pl.col("fit") * bm25.idf(found["doc"].n_unique() + 1, pl.col("holding"))
    marks = (
        found.filter(pl.col("doc").is_in(ranked["doc"].implode()))
        .sort("doc", "start", "term")
        .filter(pl.int_range(pl.len()).over("doc", "term") < MARKS_PER_TERM)
        .join(holding, on="term", maintain_order="left")
        .group_by("doc")
        .agg(marks=pl.struct("start", "end", "term", worth=worth))
    )
    rows = ranked.join(marks, on="doc", how="left", maintain_order="left")
    columns = ("session", "ref", "kind", "title", "time", "status", "project", "score", "text", "marks")
    return rows.select(columns).iter_rows(buffer_size=batch)
