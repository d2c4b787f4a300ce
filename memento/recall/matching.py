"""Where a query's terms occur. Only words that begin like one of them are ever tokenized and stemmed."""

from collections.abc import Iterable, Sequence

import polars as pl

from memento.recall.english import stems
from memento.recall.query import Term
from memento.text.terms import words

# A row for each occurrence. `doc` and `term` are positions, and `start` and `end` count characters.
MATCHES = pl.Schema(
    {"doc": pl.UInt32(), "term": pl.UInt32(), "start": pl.Int64(), "end": pl.Int64(), "fit": pl.Float64()}
)
PROBE_CHARS = 5
KIN_FIT = 0.3  # of a longer or shorter word with the same beginning: auth, authentication
MIN_KIN_CHARS = 4
CUT = "\x00"  # clean text has no control characters
LATIN = "A-Za-z0-9À-ɏ"
SPACED = rf"{LATIN}\u0370-\u0dff"  # also Greek, Cyrillic, Hebrew, Arabic and the Indic scripts
TEXT, FOUND, START = pl.col("text"), pl.col("found"), pl.col("start")


def matches(texts: pl.Series, terms: Sequence[Term]) -> pl.DataFrame:
    worded = {at: term for at, term in enumerate(terms) if term.forms}
    literal = {at: term.text for at, term in enumerate(terms) if not term.forms}
    found = [MATCHES.to_frame()]
    if worded:
        found.append(_of_words(texts, worded))
    if literal:
        found.append(_of_literals(texts, literal))
    return pl.concat(found)


def of_pattern(texts: pl.Series, pattern: str) -> pl.DataFrame:
    """Each text's first match of a regular expression. Finding all of them can take quadratic time."""
    first = {"start": TEXT.str.find(pattern), "found": TEXT.str.extract(pattern, 0)}
    return _shaped(_numbered(texts).with_columns(**first, term=0, fit=1.0).drop_nulls("start"))


def _located(texts: pl.Series, pattern: str) -> pl.DataFrame:
    """Rows of `doc`, `start` and `found`. Polars locates only a first match, so offsets come from cutting texts."""
    pieces = TEXT.str.replace_all(pattern, f"{CUT}${{0}}{CUT}").str.split(CUT)
    size, row = FOUND.str.len_chars().cast(pl.Int64), pl.int_range(pl.len())
    opens_a_doc = pl.col("doc").ne_missing(pl.col("doc").shift())
    before = size.cum_sum() - size
    return (
        _numbered(texts)
        .filter(TEXT.str.contains(pattern))
        .select("doc", found=pieces)
        .explode("found")
        .collect()
        .with_columns(start=before - pl.when(opens_a_doc).then(before).forward_fill())
        .filter((row - pl.when(opens_a_doc).then(row).forward_fill()) % 2 == 1)
    )


def _of_words(texts: pl.Series, terms: dict[int, Term]) -> pl.DataFrame:
    runs = _located(texts, _beginning_like(form for term in terms.values() for form in term.forms))
    parts = runs.select(FOUND.unique()).with_columns(word=words(FOUND)).explode("word").drop_nulls()
    vocabulary = parts["word"].unique()
    stemmed = pl.DataFrame({"word": vocabulary, "stem": pl.Series(stems(vocabulary.to_list()), dtype=pl.String)})
    forms = pl.DataFrame(
        [(at, form) for at, term in terms.items() for form in term.forms], schema=["term", "form"], orient="row"
    )
    stem, form, word = pl.col("stem"), pl.col("form"), pl.col("word")
    longer = stem.str.starts_with(form) & (form.str.len_chars() >= MIN_KIN_CHARS) & ~form.str.contains("^[0-9]+$")
    shorter = form.str.starts_with(stem) & (stem.str.len_chars() >= PROBE_CHARS)
    fits = (
        stemmed.lazy()
        .join(forms.lazy(), how="cross")
        .filter((stem == form) | longer | shorter)
        .group_by("word", "term")
        .agg(fit=pl.when(stem == form).then(1.0).otherwise(KIN_FIT).max())
    )
    within = parts.lazy().join(fits, on="word").with_columns(offset=FOUND.str.find(word, literal=True))
    return _shaped(runs.lazy().join(within, on="found").with_columns(start=START + pl.col("offset"), found=word))


def _beginning_like(forms: Iterable[str]) -> str:
    """A pattern for the runs of letters in which a word begins like one of `forms`."""
    # The stemmer may change a last vowel: making, make; study, studi.
    probes = sorted({(form[:-1] if len(form) > 2 and form[-1] in "eiy" else form)[:PROBE_CHARS] for form in forms})
    latin = [probe for probe in probes if probe[0].isascii()]
    other = "|".join(probe for probe in probes if not probe[0].isascii())
    lower, title, upper = ("|".join(map(case, latin)) for case in (str.lower, str.capitalize, str.upper))
    in_latin = rf"(?:(?:(?-u:\b)|[_0-9]|[^\x00-\x7f])(?:{lower})|{title}|[A-Z]*(?:{upper}))[{LATIN}]*"
    in_other = rf"[{SPACED}]*(?i:{other})[{SPACED}]*"
    return "|".join([in_latin] * bool(latin) + [in_other] * bool(other))


def _of_literals(texts: pl.Series, literals: dict[int, str]) -> pl.DataFrame:
    patterns = list(literals.values())
    terms = pl.LazyFrame({"term": list(literals), "key": patterns}).with_columns(pl.col("key").str.to_lowercase())
    return _shaped(
        _numbered(texts)
        .with_columns(start=TEXT.str.find_many(patterns, ascii_case_insensitive=True, overlapping=True))
        .filter(START.list.len() > 0)
        .select("doc", "start", found=TEXT.str.extract_many(patterns, ascii_case_insensitive=True, overlapping=True))
        .explode("start", "found")
        .join(terms, left_on=FOUND.str.to_lowercase(), right_on="key")
        .with_columns(fit=1.0)
    )


def _numbered(texts: pl.Series) -> pl.LazyFrame:
    return texts.to_frame("text").lazy().with_row_index("doc")


def _shaped(found: pl.LazyFrame) -> pl.DataFrame:
    return found.with_columns(end=START + FOUND.str.len_chars()).select(MATCHES.names()).cast(MATCHES).collect()
