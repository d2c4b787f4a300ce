"""A search, from the query to its hits."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from memento.errors import MementoError
from memento.project import Project
from memento.recall import matching, scoring, typos
from memento.recall.hits import Hit, best_hits
from memento.recall.query import Query, parse
from memento.recall.searchable import KINDS, PASSAGES, passages
from memento.schema import DAY_MS, KIND
from memento.since import parse_since
from memento.text.display import UNPRINTABLE

if TYPE_CHECKING:
    from memento.recall.meaning import QueryMeaning

DEFAULT_LIMIT = 10
MAX_LIMIT = 1000
MAX_QUERY_CHARS = 4000
REGEX_HALF_LIFE_DAYS = 30

TEXT, TIME = pl.col("text"), pl.col("time")


def search(
    projects: Sequence[Project],
    query: str,
    *,
    kinds: Collection[str] = (),
    since: str | None = None,
    regex: bool = False,
    limit: int = DEFAULT_LIMIT,
) -> list[Hit]:
    """The best hits first, or for a regex the newest."""
    query = _checked(query, regex)
    if not 1 <= limit <= MAX_LIMIT:
        raise MementoError(f"The limit must be from 1 to {MAX_LIMIT}, not {limit}.")
    wanted = KIND.is_in([_kind(kind) for kind in kinds] or KINDS)
    if since is not None:
        parse_since(since, 0)  # refuse a bad value before history is read
    meaning = None if regex else _meaning_of(query, projects)
    newest = max((project.history.now for project in projects), default=0)
    if since is not None:
        wanted &= TIME.ge(parse_since(since, newest)).fill_null(True)
    docs = _passages_of(projects)
    if regex:
        docs = docs.filter(wanted, TEXT.str.contains(query))
        found = matching.of_pattern(docs["text"], query)
        age = ((newest - TIME) / (REGEX_HALF_LIFE_DAYS * DAY_MS)).clip(0).fill_null(0)
        return best_hits(docs.with_row_index("doc").with_columns(score=1 / (1 + age)), found, limit)
    asked, found = _matched(docs["text"], parse(query))
    scored = docs.with_row_index("doc").with_columns(score=scoring.scores(docs, found, asked))
    scored = scored.filter(wanted, *map(TEXT.str.contains, asked.phrases))
    if meaning:
        scored, found = meaning.fused(asked, scored, found)
    return best_hits(scored.filter(pl.col("score") > 0), found, limit)


def _meaning_of(query: str, projects: Sequence[Project]) -> "QueryMeaning | None":
    opted = [project for project in projects if project.options.enable_vector_search and project.scope.sessions]
    if not opted:
        return None
    from memento.recall.meaning import QueryMeaning  # only now is requests imported

    return QueryMeaning(opted, query)


def _checked(query: str, regex: bool) -> str:
    if len(query) > MAX_QUERY_CHARS:
        raise MementoError(f"The query has {len(query)} characters; shorten it to {MAX_QUERY_CHARS}.")
    query = unicodedata.normalize("NFC", re.sub(f"[{UNPRINTABLE}\ud800-\udfff]", " ", query))
    if not (query if regex else re.sub('["“”]', "", query)).strip():
        raise MementoError("The query is empty; give some words to look for.")
    if regex:
        try:
            pl.Series([""]).str.contains(query)
        except pl.exceptions.ComputeError as error:
            reasons = re.findall(r"(?m)^error: (.*)", str(error)) or ["it is too large"]
            raise MementoError(f"Bad regex: {reasons[-1]}; mend it, or search for plain words.") from None
    return query


def _kind(name: str) -> str:
    singular = re.sub("s$", "", re.sub("ies$", "y", name.strip().lower()))
    if singular not in KINDS:
        raise MementoError(f"There is no kind {name[:40]!r}; choose from {', '.join(KINDS)}.")
    return singular


def _passages_of(projects: Sequence[Project]) -> pl.DataFrame:
    frames = [PASSAGES.to_frame().with_columns(project=pl.lit(""))]
    turns = 0
    for project in projects:
        frames.append(passages(project).with_columns(pl.col("turn") + turns, project=pl.lit(project.scope.directory)))
        turns += 2 * frames[-1].height + 1  # past its last turn, so that no turn has a neighbour in another project
    return pl.concat(frames)


def _matched(texts: pl.Series, query: Query) -> tuple[Query, pl.DataFrame]:
    """The query with its typos mended, and its matches."""
    found = matching.matches(texts, query.terms)
    guesses = typos.corrected(query.terms, set(found["term"].unique()), texts)
    if not guesses:
        return query, found
    places = pl.Series(list(guesses), dtype=pl.UInt32)
    more = matching.matches(texts, list(guesses.values())).with_columns(term=pl.lit(places).gather("term"))
    terms = tuple(guesses.get(at, term) for at, term in enumerate(query.terms))
    return replace(query, terms=terms), pl.concat([found, more])
