"""The score of a finding, from factors between 0 and 1 that `--explain` shows."""

from typing import NamedTuple

import polars as pl

from memento.history.events import History
from memento.rank.task import telling_words
from memento.rank.tfidf import similarity
from memento.schema import DAY_MS, KIND, Kind


class Weights(NamedTuple):
    relevance: float
    recency: float
    recurrence: float


# Relevance leads, so that an old decision on this task outranks yesterday's on another.
WEIGHTS = Weights(relevance=0.6, recency=0.25, recurrence=0.15)
HALF_LIFE_DAYS = 14
HALF_RELEVANT_COSINE = 0.1  # lines are short and tasks are long, so cosines are small even for a good match
RELATED = 0.4  # the relevance from which a finding bears on the task: a telling word or two in common
CLOSELY_RELATED = 0.72
WORKING_SET = KIND.is_in([Kind.FILE, Kind.COMMAND])


def relevance(findings: pl.DataFrame, history: History, task: str) -> pl.Series:
    """How much each finding, with its session's title, has in common with the task."""
    titles = history.sessions.select("session", "title")
    title = pl.when(KIND != Kind.SESSION, ~WORKING_SET).then("title")
    words = pl.concat_str("text", "command", "fix_command", "about", title, separator="\n", ignore_nulls=True)
    texts = findings.join(titles, on="session", how="left", maintain_order="left").select(words).to_series()
    cosine = similarity(texts, telling_words(task))
    return (cosine / (cosine + HALF_RELEVANT_COSINE)).rename("relevance")


def scored(findings: pl.DataFrame, history: History, relevance: pl.Series) -> pl.DataFrame:
    """`findings` with `relevance`, `recency`, `recurrence` and `score`, best first."""
    age = (history.now - pl.col("time")).clip(0) / (HALF_LIFE_DAYS * DAY_MS)
    factors = findings.with_columns(
        relevance=relevance,
        # What the current session or a file says holds now.
        recency=pl.when(pl.col("session").eq_missing(history.session)).then(1.0).otherwise(0.5**age).fill_null(1.0),
        recurrence=1 - 1 / pl.col("sessions").clip(1),
    )
    blend = pl.sum_horizontal(pl.col(name) * weight for name, weight in WEIGHTS._asdict().items())
    # The working set's ranker has weighed all this already.
    score = pl.col("strength") * pl.when(WORKING_SET).then(1.0).otherwise(blend)
    newest = pl.when(~WORKING_SET).then("order")
    return factors.with_columns(score=score.round(6)).sort("score", newest, descending=True, maintain_order=True)
