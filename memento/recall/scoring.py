"""How well each passage answers a query: its own BM25, plus its session's, plus nearness in words and in time."""

import polars as pl

from memento.rank import bm25
from memento.recall.periods import Period
from memento.recall.query import Query
from memento.schema import KIND

# BM25's customary penalty for sessions, and less for passages, of which the shortest seldom say much.
SESSION_LENGTH_PENALTY, PASSAGE_LENGTH_PENALTY = 0.75, 0.5
CONTEXT = 0.4  # of a term in the turn before or after: an answer seldom repeats its question's words
PROXIMITY = 0.6  # of the commoner term's weight, for two terms side by side
HALF_PROXIMITY_CHARS = 16  # about three words
PERIOD = 3.0  # a named day or month counts like this many words that are as rare
# What was said explains more than what was run, and output holds many words by chance.
KIND_WEIGHTS = {"command": 0.8, "failure": 0.8, "change": 0.8}
# A session is what happened in it. Findings would count their words a second time.
OF_THE_SESSION = KIND.is_in(["prompt", "reply", "delegation", "command", "failure", "change", "session"])

COUNT, IDF, SCORE, WEIGHT = (pl.col(name) for name in ("count", "idf", "score", "weight"))


def scores(passages: pl.DataFrame, found: pl.DataFrame, query: Query) -> pl.Series:
    """A score for each passage; 0 for one without a match."""
    docs = passages.with_row_index("doc").select(
        "doc", "session", "kind", "turn", "time", size=pl.col("text").str.len_bytes().cast(pl.Int64)
    )
    docs = docs.with_columns(dilution=bm25.dilution(pl.col("size"), PASSAGE_LENGTH_PENALTY))
    weights = pl.Series([term.weight for term in query.terms], dtype=pl.Float64)
    counts = (
        found.group_by("doc", "term")
        .agg(count=pl.col("fit").sum(), holds=pl.col("fit").max())
        .join(docs, on="doc")
        .with_columns(weight=pl.lit(weights).gather("term"))
        .with_columns(idf=WEIGHT * bm25.idf(docs.height, pl.col("holds").sum().over("term").clip(1)))
    )
    own = pl.concat([_with_context(counts.lazy()), _proximity(found.lazy(), counts.lazy(), query)])
    own_score = SCORE * KIND.replace_strict(KIND_WEIGHTS, default=1.0)
    scored = (
        own.group_by("doc")
        .agg(SCORE.sum())
        .join(docs.lazy(), on="doc")
        .join(_of_sessions(counts.lazy(), docs, query.period), on="session", how="left")
        # A note has no session, and is no less of an answer for that.
        .select("doc", score=own_score + pl.col("of_session").fill_null(own_score))
        .collect()
    )
    # Rounded, so that the order of a parallel sum cannot break a tie differently from run to run.
    return pl.zeros(docs.height, eager=True).scatter(scored["doc"], scored["score"].round(6))


def _with_context(counts: pl.LazyFrame) -> pl.LazyFrame:
    own = counts.select("doc", "turn", "term", "idf", count=COUNT / pl.col("dilution"))
    said = own.drop_nulls("turn")
    lent = pl.concat(said.select(pl.col("turn") + step, "term", "idf", COUNT * CONTEXT) for step in (-1, 1))
    borrowed = lent.join(said.select("doc", "turn").unique(), on="turn")
    return (
        pl.concat([own, borrowed], how="diagonal")
        .group_by("doc", "term")
        .agg(COUNT.sum(), IDF.first())
        .select("doc", score=IDF * bm25.saturated(COUNT))
    )


def _proximity(found: pl.LazyFrame, counts: pl.LazyFrame, query: Query) -> pl.LazyFrame:
    """Each word gains by its nearest other word. A literal string has been rewarded for that already."""
    term, doc, strength = pl.col("term"), pl.col("doc"), IDF * pl.col("fit")
    gap = (pl.col("start") - pl.col("end").shift() - 1).clip(0)
    gain = pl.min_horizontal(strength, strength.shift()) / (1 + gap / HALF_PROXIMITY_CHARS)
    return (
        found.filter(term < sum(bool(each.forms) for each in query.terms))
        .join(counts.select("term", "idf").unique("term"), on="term")
        .sort("doc", "start", "term")
        .with_columns(score=PROXIMITY * gain, before=term.shift())
        .filter(doc == doc.shift(), term != pl.col("before"), pl.col("start") != pl.col("start").shift())
        .group_by("doc", pl.max_horizontal("term", "before"))
        .agg(SCORE.max())
        .select("doc", "score")
    )


def _of_sessions(counts: pl.LazyFrame, docs: pl.DataFrame, period: Period | None) -> pl.LazyFrame:
    nearness = pl.col("nearness")
    sessions = (
        docs.filter(OF_THE_SESSION)
        .with_columns(nearness=period.nearness(pl.col("time")) if period else 0.0)
        .group_by("session")
        .agg(pl.col("size").sum(), nearness.max())
    )
    sessions = sessions.select(
        "session",
        dilution=bm25.dilution(pl.col("size"), SESSION_LENGTH_PENALTY),
        timely=PERIOD * nearness * bm25.idf(sessions.height, nearness.sum().clip(1)),
    )
    idf = bm25.idf(sessions.height, pl.col("holds").sum().over("term").clip(1))
    worded = (
        counts.filter(OF_THE_SESSION)
        .group_by("session", "term")
        .agg(COUNT.sum(), pl.col("holds", "weight").max())
        .join(sessions.lazy(), on="session")
        .with_columns(score=WEIGHT * idf * bm25.saturated(COUNT / pl.col("dilution")))
        .group_by("session")
        .agg(SCORE.sum())
    )
    return (
        sessions.lazy()
        .join(worded, on="session", how="left")
        .select("session", of_session=SCORE.fill_null(0) + pl.col("timely"))
    )
