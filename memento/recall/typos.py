"""The word of the history that a mistyped word stands for."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import polars as pl
from rapidfuzz import process
from rapidfuzz.distance import OSA

from memento.recall.english import stems
from memento.recall.query import Term
from memento.text.terms import words

GUESS_WEIGHT = 0.6  # the word may be spelled well, and just be absent
MIN_CHARS = 4
LONG_CHARS = 6  # a shorter word with one letter changed is too often another word: dish, wish
TWO_SLIPS_CHARS = 10
MAX_GUESSES = 4
ANCHOR_CHARS = 4


def corrected(terms: Sequence[Term], matched: Collection[int], texts: pl.Series) -> dict[int, Term]:
    """A replacement, by position, for each word that matched nothing and is a slip away from one in `texts`."""
    lost = [
        at
        for at, term in enumerate(terms)
        if at not in matched and term.forms and term.text.isalpha() and len(term.text) >= MIN_CHARS
    ][:MAX_GUESSES]
    if not lost:
        return {}
    vocabulary = _words_near([terms[at].text for at in lost], texts)
    stemmed = stems(vocabulary)
    guesses = {at: _nearest(terms[at], vocabulary, stemmed, wary=len(matched) > 1) for at in lost}
    return {
        at: replace(terms[at], forms=(stemmed[guess],), weight=GUESS_WEIGHT)
        for at, guess in guesses.items()
        if guess is not None
    }


def _words_near(typed: list[str], texts: pl.Series) -> list[str]:
    """The commonest first. One slip leaves a word's start or its end whole, so only such words are collected."""
    starts = "|".join(word[: min((len(word) - 1) // 2, ANCHOR_CHARS)] for word in typed)
    ends = "|".join(word[-min(len(word) // 2, ANCHOR_CHARS) :] for word in typed)
    letters, word = r"[a-zß-\u0dff]", pl.col("word")
    pattern = rf"(?i:{starts}){letters}*|[A-Z]?{letters}*(?:{ends}){letters}*"
    runs = texts.to_frame("word").lazy().select(word.str.extract_all(pattern)).explode("word").group_by("word").len()
    counts = runs.with_columns(words(word)).explode("word").group_by(word.str.to_lowercase()).agg(pl.col("len").sum())
    return counts.drop_nulls().sort("len", "word", descending=[True, False]).collect()["word"].to_list()


def _nearest(term: Term, vocabulary: list[str], stemmed: list[str], *, wary: bool) -> int | None:
    """A query that has other words to go by is `wary`, and takes only the likeliest slips."""
    typed, stem = term.text, term.forms[0]
    slips = 2 if len(typed) >= TWO_SLIPS_CHARS else 1
    near = process.extract(typed, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=None)
    if len(stem) >= LONG_CHARS:
        near += process.extract(stem, stemmed, scorer=OSA.distance, score_cutoff=1, limit=None)
    return next((at for _, _, at in near if not wary or _is_likely(typed, vocabulary[at])), None)


def _is_likely(typed: str, meant: str) -> bool:
    dropped_or_swapped = len(meant) > len(typed) or sorted(typed) == sorted(meant)
    return typed[0] == meant[0] and (dropped_or_swapped or len(typed) >= LONG_CHARS)
