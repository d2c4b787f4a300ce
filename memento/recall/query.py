"""What a query asks for: words, literal strings, required phrases and a period."""

import re
from dataclasses import dataclass

import polars as pl

from memento.recall.english import EMPTY_PHRASES, FRAMING, QUESTION, irregular_forms, stems
from memento.recall.periods import Period, period_in
from memento.text.terms import STOP_WORDS, is_unspaced, terms_of_words, words

MAX_TERMS = 64  # of a pasted page, the first words say enough
ASIDE_WEIGHT = 0.25  # of a word that frames the question or gives its date
NAME_WEIGHT = 2.0  # whoever types a path or an identifier in full wants that, not its words
HYPHENATED_WEIGHT = 0.5  # "well-known" is no such name, though "react-dom" is
PHRASE = r'"([^"]*)"|“([^”]*)”|「([^」]*)」'
AROUND_A_NAME = "\"'`“”‘’()[]{}<>,;:.!?*¿¡，。？！、「」"
# More than a word: a path, a flag, a hash, or a name in camelCase or snake_case.
COMPOUND = r"[^\W_][_./\\:@=-]+[^\W_]|[a-z][A-Z]|[0-9][a-zA-Z]|^--?[a-zA-Z]|[0-9]{7}"


@dataclass(frozen=True)
class Term:
    text: str
    forms: tuple[str, ...] = ()
    """The stems that count as this word. Without any, `text` is looked for letter by letter."""
    weight: float = 1.0


@dataclass(frozen=True)
class Query:
    terms: tuple[Term, ...]
    """The words, then the literal strings."""
    phrases: tuple[str, ...]
    """Patterns that a hit must match."""
    period: Period | None


def parse(text: str) -> Query:
    phrases = [phrase for found in re.findall(PHRASE, text) if (phrase := "".join(found).strip())]
    period = period_in(re.sub(PHRASE, " ", text))
    chunks = [chunk.strip(AROUND_A_NAME) for chunk in text.split()]
    pieces = pl.Series([text, re.sub(EMPTY_PHRASES, " ", text), period.words if period else "", *chunks])
    every, plain, dated, *chunked = pieces.to_frame("text").select(words(pl.col("text"))).to_series().to_list()
    telling = [word for word in plain if _is_telling(word)] or every
    spaced = [word.lower() for word in telling if not is_unspaced(word)]
    asides = {word.lower() for word in dated} | (FRAMING if re.search(QUESTION, text) else set())
    by_stem = {
        stem: Term(word, irregular_forms().get(stem, (stem,)), ASIDE_WEIGHT if word in asides else 1.0)
        for word, stem in zip(spaced, stems(spaced), strict=True)
    }
    pairs = [pair for found in terms_of_words([word for word in telling if is_unspaced(word)]) for pair in found]
    # A chunk in which the tokenizer finds no word is in a script that it does not know, or is an emoji.
    names = [
        Term(chunk, weight=HYPHENATED_WEIGHT if re.fullmatch("[A-Za-z]+(?:-[a-z]+)+", chunk) else NAME_WEIGHT)
        for chunk, found in zip(chunks, chunked, strict=True)
        if (re.search(COMPOUND, chunk) if found else not chunk.isascii() and chunk not in "–—…")
        and not (period and chunk in period.words)
    ]
    literals = [*map(Term, [*pairs, *phrases]), *names] or ([] if by_stem else list(map(Term, text.split())))
    distinct = list({term.text.lower(): term for term in literals}.values())
    return Query((*list(by_stem.values())[:MAX_TERMS], *distinct[:MAX_TERMS]), tuple(map(_exactly, phrases)), period)


def _is_telling(word: str) -> bool:
    return word.lower() not in STOP_WORDS or word.lower() in irregular_forms()


def _exactly(phrase: str) -> str:
    """Whole words in this order, whatever their case and however the lines were wrapped."""
    start, end = (r"(?-u:\b)" if edge.isascii() and edge.isalnum() else "" for edge in (phrase[0], phrase[-1]))
    return "(?i)" + start + r"\s+".join(map(pl.escape_regex, phrase.split())) + end
