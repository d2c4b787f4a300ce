"""Search by meaning: a vector service's ranking, fused with the ranking by words."""

from collections.abc import Sequence

import polars as pl

from memento.project import Project
from memento.rank.chunks import chunks
from memento.rank.semantic import COSINE, Asking, Nearest
from memento.recall.query import NAME_WEIGHT, parse

# Tuned on half of a set of questions; docs/semantic-search.md has the figures of the other half.
MEANING = 0.7  # its share of a score
MEANING_WHEN_EXACT = 0.25  # whoever types a name or a line that history holds wants that, not its like
LEAST_COSINE = 0.25  # below it, a passage that shares no word is no hit
FAINT_COSINE = 0.1  # what two unrelated texts have

SCORE, TEXT = pl.col("score"), pl.col("text")


class ByMeaning:
    """A `Fuse`. Making one sends the query, so that the service works while history is read."""

    def __init__(self, projects: Sequence[Project], query: str) -> None:
        self._projects = projects
        scope = projects[0].scope if len(projects) == 1 else None
        self._asking = Asking(projects[0].options.vector_search_url, scope, [query])

    def __call__(self, passages: pl.DataFrame, query: str) -> pl.Series:
        nearest = self._asking.answer()
        if nearest is None:
            return passages["score"]
        rows = passages.with_columns(cosine=self._cosines(passages, nearest))
        if not rows["cosine"].count():
            return passages["score"]
        share = MEANING_WHEN_EXACT if _occurs_exactly(query, passages) else MEANING
        by_words = (SCORE / SCORE.max()).fill_nan(0)
        by_meaning = ((COSINE - FAINT_COSINE) / (COSINE.max().clip(LEAST_COSINE) - FAINT_COSINE)).clip(0).fill_null(0)
        # A note, or a session that is not synced yet, is not held back for having no vector.
        by_meaning = pl.when(pl.col("session").is_in(nearest.indexed)).then(by_meaning).otherwise(by_words)
        fused = (1 - share) * by_words + share * by_meaning
        is_hit = (SCORE > 0) | (COSINE >= LEAST_COSINE)
        return rows.select(pl.when(is_hit).then(fused.round(6)).otherwise(0.0).alias("score")).to_series()

    def _cosines(self, passages: pl.DataFrame, nearest: Nearest) -> pl.Series:
        """Of each passage's nearest chunk. A failed run holds the line of the error that was mined from it."""
        sessions = nearest.matches["session"].unique().to_list()
        near = nearest.among(pl.concat(chunks(each.history, each.findings, sessions) for each in self._projects))
        best = (
            passages.select("session", "ref", "text")
            .with_row_index("row")
            .join(near.select("session", "ref", "cosine", chunk="text"), on=["session", "ref"])
            .filter(TEXT.str.contains(pl.col("chunk"), literal=True))
            .group_by("row")
            .agg(COSINE.max())
        )
        return pl.repeat(None, passages.height, dtype=pl.Float64, eager=True).scatter(best["row"], best["cosine"])


def _occurs_exactly(query: str, passages: pl.DataFrame) -> bool:
    """Some passage holds the whole query, or a path or an identifier in it."""
    names = [term.text for term in parse(query).terms if term.weight == NAME_WEIGHT]
    holds = TEXT.str.contains_any([query.strip(), *names], ascii_case_insensitive=True)
    return bool(passages.filter(SCORE > 0).select(holds.any()).item())
