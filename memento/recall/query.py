"""What a query asks for: words, literal strings, required phrases and a period."""

import re
from dataclasses import dataclass

import polars as pl

from memento.recall.english import FRAMING, irregular_forms, stems
from memento.recall.periods import Period, period_in
from memento.text.terms import STOP_WORDS, is_unspaced, terms_of_words, words

MAX_TERMS = 64  # of a pasted page, the first words say enough
DATE_WORD_WEIGHT = 0.3  # a date mostly says when, and only sometimes what, was written
PHRASE = r'"([^"]*)"|“([^”]*)”|「([^」]*)」'
CONTRACTION = r"(?i)\b[a-z]+n['’]t\b"
AROUND_A_NAME = "\"'`“”‘’()[]{}<>,;:.!?*¿¡，。？！、「」"
# More than a word: a path, a flag, a hash, or a name in camelCase or snake_case.
COMPOUND = r"[^\W_][_./\\:@=-]+[^\W_]|[a-z][A-Z]|[0-9][a-zA-Z]|^--?[a-zA-Z]"


@dataclass(frozen=True)
class Term:
    text: str
    """As it was typed, in lower case."""
    forms: tuple[str, ...] = ()
    """The stems that count as this word. Without any, `text` is looked for letter by letter."""
    weight: float = 1.0


@dataclass(frozen=True)
class Query:
    terms: tuple[Term, ...]
    phrases: tuple[str, ...]
    """Patterns that a hit must match."""
    period: Period | None


def parse(text: str) -> Query:
    phrases = [phrase for found in re.findall(PHRASE, text) if (phrase := "".join(found).strip())]
    period = period_in(re.sub(PHRASE, " ", text))
    chunks = [chunk.strip(AROUND_A_NAME) for chunk in text.split()]
    pieces = pl.Series([text, re.sub(CONTRACTION, " ", text), period.words if period else "", *chunks])
    every, plain, dated, *chunked = pieces.to_frame("text").select(words(pl.col("text"))).to_series().to_list()
    telling = [word for word in plain if _is_telling(word)] or every
    spaced = [word for word in telling if not is_unspaced(word)]
    by_stem = {
        stem: Term(word.lower(), irregular_forms().get(stem, (stem,)), DATE_WORD_WEIGHT if word in dated else 1.0)
        for word, stem in zip(spaced, stems(spaced), strict=True)
    }
    pairs = [pair for found in terms_of_words([word for word in telling if is_unspaced(word)]) for pair in found]
    # A chunk in which the tokenizer finds no word is in a script that it does not know, or is an emoji.
    names = [
        chunk
        for chunk, found in zip(chunks, chunked, strict=True)
        if (re.search(COMPOUND, chunk) if found else not chunk.isascii() and chunk not in "–—…")
    ]
    literals = [*pairs, *names, *phrases] or ([] if by_stem else text.split())
    terms = (*list(by_stem.values())[:MAX_TERMS], *map(Term, list(dict.fromkeys(literals))[:MAX_TERMS]))
    return Query(terms, tuple(map(_exactly, phrases)), period)


def _is_telling(word: str) -> bool:
    word = word.lower()
    return word not in FRAMING and (word not in STOP_WORDS or word in irregular_forms())


def _exactly(phrase: str) -> str:
    """Whole words in this order, whatever their case and however the lines were wrapped."""
    start, end = (r"(?-u:\b)" if edge.isascii() and edge.isalnum() else "" for edge in (phrase[0], phrase[-1]))
    return "(?i)" + start + r"\s+".join(map(pl.escape_regex, phrase.split())) + end
