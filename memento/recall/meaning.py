"""Search by meaning: a vector service's ranking, fused with the ranking by words."""

from collections.abc import Sequence

import polars as pl

from memento.project import Project
from memento.rank.chunks import chunks
from memento.rank.semantic import COSINE, Asking, Nearest
from memento.recall.matching import MATCHES
from memento.recall.query import NAME_WEIGHT, Query
from memento.recall.snippets import LEAD

# Tuned on half of a set of questions; docs/semantic-search.md has the figures of the other half.
MEANING = 0.7  # its share of a score
MEANING_WHEN_EXACT = 0.25  # whoever types a name or words that history holds wants those, not their likes
NEARLY_ALL = 0.75  # of a query's words, by weight
LEAST_COSINE = 0.25  # below it, a passage that shares no word is no hit
FAINT_COSINE = 0.1  # what two unrelated texts have
# The nearest chunk is a match of one more term, with nothing to highlight. Where it earned most of a passage's
# score, it outweighs the words in choosing the snippet.
MEANING_TERM, DECISIVE_FIT = 1_000_000, 10_000.0

SCORE, TEXT = pl.col("score"), pl.col("text")


class QueryMeaning:
    """Making one sends the query, so that the service works while history is read."""

    def __init__(self, projects: Sequence[Project], query: str) -> None:
        self._projects = projects
        scope = projects[0].scope if len(projects) == 1 else None
        self._asking = Asking(projects[0].options.vector_search_url, scope, [query])

    def fused(self, query: Query, scored: pl.DataFrame, found: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The passages and their matches, with meaning counted in. A passage left at 0 is no hit."""
        nearest = self._asking.answer()
        if nearest is None or (near := self._nearest_chunks(scored, nearest)).is_empty():
            return scored, found
        share = MEANING_WHEN_EXACT if _words_suffice(query, scored, found) else MEANING
        by_words = (SCORE / SCORE.max()).fill_nan(0)
        by_meaning = ((COSINE - FAINT_COSINE) / (COSINE.max().clip(LEAST_COSINE) - FAINT_COSINE)).clip(0).fill_null(0)
        # A note, or a session that is not synced yet, is not held back for having no vector.
        by_meaning = pl.when(pl.col("session").is_in(nearest.indexed)).then(by_meaning).otherwise(by_words)
        words, meaning = (1 - share) * by_words, share * by_meaning
        rows = scored.join(near, on="doc", how="left", maintain_order="left").with_columns(
            score=pl.when((SCORE > 0) | (COSINE >= LEAST_COSINE)).then((words + meaning).round(6)).otherwise(0.0),
            fit=(meaning > words) * DECISIVE_FIT,
        )
        marks = rows.filter(COSINE >= LEAST_COSINE).with_columns(term=MEANING_TERM, end="start")
        return rows.select(scored.columns), pl.concat([found, marks.select(MATCHES.names()).cast(MATCHES)])

    def _nearest_chunks(self, scored: pl.DataFrame, nearest: Nearest) -> pl.DataFrame:
        """Each passage's nearest chunk, as `doc`, `cosine` and the `start` of a mark that opens a snippet there."""
        sessions = nearest.matches["session"].unique().to_list()
        near = nearest.among(pl.concat(chunks(each.history, each.findings, sessions) for each in self._projects))
        before = TEXT.str.split(pl.col("chunk")).list.first()
        return (
            scored.select("doc", "session", "ref", "text")
            .join(near.select("session", "ref", "cosine", chunk="text"), on=["session", "ref"])
            .filter(TEXT.str.contains(pl.col("chunk"), literal=True))
            .select("doc", "cosine", start=before.str.len_chars() + LEAD)
            .sort(-COSINE, "start")
            .unique("doc", keep="first")
        )


def _words_suffice(query: Query, scored: pl.DataFrame, found: pl.DataFrame) -> bool:
    """Some passage holds a path or an identifier of the query, or nearly all of its words."""
    weights = pl.Series([term.weight for term in query.terms], dtype=pl.Float64)
    held = found.join(scored, on="doc", how="semi").group_by("doc", "term").agg(pl.col("fit").max())
    held = held.with_columns(weight=weights.gather(held["term"]))
    covered = held.group_by("doc").agg(share=pl.col("weight").dot("fit") / weights.sum())["share"]
    return NAME_WEIGHT in held["weight"] or bool((covered >= NEARLY_ALL).any())
