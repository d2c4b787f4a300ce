"""Rewriting a clause as tags, such as `NEVER SHIP PREP GUARDED`, which mean the same in every language."""

import re
import tomllib
from functools import cache
from importlib.resources import files

import polars as pl

LATIN = ("en", "es", "pt", "de", "fr")  # a tie goes to the first
SCRIPTS = {"ja": "[ぁ-ヿ]", "zh": "[一-鿿]", "ru": "[а-я]"}
UNSPACED = "ぁ-ヿ一-鿿"
LETTER = "a-z0-9ß-öø-ɏа-яё"
# Those that would be other words without their apostrophe.
CONTRACTIONS = (("we", "ll", "we will"), ("i", "d", "i would"), ("we", "re", "we are"))
# Code, a path or a dotted name; a word; a character of an unspaced script; a mark that shapes a sentence.
TOKEN = (
    r"`[^`]*`|https?://[^ ]+|[/@.~-]*[a-z0-9]+(?:[_./][a-z0-9*]+)+/?|[a-z]+/|[.@][a-z]+|--[a-z-]+"
    rf"|[{LETTER}]+|[{UNSPACED}👍§,:?]"
)
SAME_MARK = {
    **{f"{short}{mark}{ending}": full for short, ending, full in CONTRACTIONS for mark in "'’"},
    **dict.fromkeys("'’", ""),
    **dict.fromkeys(("，", "、", ";", " - ", "—", "–"), ","),
    **dict.fromkeys("？¿", "?"),
    "：": ":",
    "well use ": "we will use ",
}
# A capital inside a sentence marks a name, such as that of a library which no table holds.
CAPITALISED = (
    r"([^.:!?] [A-Z]+[a-z][A-Za-z0-9]*(?:\.js|\.N[Ee][Tt]|\.io)?|^[A-Z]+[a-z]*[A-Z][a-z0-9]+)"
    r"([ ,]|[.] |[.]?$|[。，、ぁ-ヿ一-鿿])"
)
# Words in code or in quotes are mentioned, not used.
ENCLOSED = r'`[^`]*`|"[^"”]*["”]|「[^」]*」'
SPLIT_VERB = r"^(?:take|rip|tear|throw) (the [a-z0-9 .-]{3,30}) out( and |[,.!]|$)"  # "take the cache out"
MARK_TAGS = {",": "COMMA", ":": "COLON", "?": "QUESTION", "§": "CAPITAL"}
# What a word that no table holds is tagged by. Tokens are padded with a space on each side.
SHAPES = (
    (r"([A-Z])[^ A-Z]+", "$1"),  # the ending after a stem
    (r" [0-9][0-9.]*[a-z]{0,2} ", " NUMBER "),
    (r" [^ A-Z]*[_./`@-][^ A-Z]* ", " CODE "),
    (r" (?:[a-z]{2,}ed|[а-я]{2,}[аеия]л[аи]?) ", " XED "),
    (r" [a-z]{2,}ing ", " XING "),
    (r" [a-z]{2,}[a-rt-z]s ", " XS "),
    (r"(?: [^ A-Z]+ )+", " X "),
    (r"  +", " "),
    (r" (?:X|XS|XED|XING|CODE) CAPITAL", " NAME"),
    (r" CAPITAL", ""),
    (r"^((?: (?:OKAY|FILL|TOOL|NAME|X|XS|CODE|NUMBER))+) IT BE (COMMA |FILL |$)", "$1 CHOOSE $2"),  # "Postgres it is"
)


@cache
def _table(language: str) -> dict[str, list[str]]:
    source = (files(__package__) / "cues" / f"{language}.toml").read_text(encoding="utf-8")
    return {tag: entries.replace("\n", " ").split(", ") for tag, entries in tomllib.loads(source).items()}


@cache
def cues(language: str) -> dict[str, str]:
    """The tag of each word and phrase of a language."""
    tables = (_table("common") | _table(language)).items()
    return {entry: tag for tag, entries in tables if tag.isupper() for entry in entries}


@cache
def _replacements(language: str, only: frozenset[str] | None) -> tuple[pl.Expr, pl.Expr]:
    def padded(entry: str) -> str:
        tokens = entry.split() if entry.isascii() else re.findall(f"[{UNSPACED}]|[^ {UNSPACED}]+", entry)
        return f" {'  '.join(tokens)} ".removesuffix("* ")

    entries = (cues(language) | MARK_TAGS).items()
    found = {padded(entry): f" {tag}" + " " * (entry[-1] != "*") for entry, tag in entries if not only or tag in only}
    longest_first = sorted(found, key=len, reverse=True)
    patterns, tags = pl.Series(longest_first), pl.Series([found[entry] for entry in longest_first])
    return pl.lit(patterns).implode(), pl.lit(tags).implode()


def tokens(text: pl.Expr) -> pl.Expr:
    plain = text.str.to_lowercase().str.replace_many(SAME_MARK, leftmost=True).str.replace_all(ENCLOSED, " `_` ")
    return plain.str.replace(SPLIT_VERB, "take out $1$2").str.extract_all(TOKEN)


def language_of(text: pl.Expr) -> pl.Expr:
    words = tokens(text)
    votes = [words.list.eval(pl.element().is_in(_table(name)["markers"])).list.sum() for name in LATIN]
    latin = pl.concat_list(votes).list.arg_max().replace_strict(dict(enumerate(LATIN)), return_dtype=pl.String)
    return pl.coalesce(
        *(pl.when(text.str.contains(script)).then(pl.lit(name)) for name, script in SCRIPTS.items()), latin
    )


def tagged(clauses: pl.DataFrame) -> pl.DataFrame:
    """`clauses`, which have `text` and `language`, with their `tokens` and their `tags`, each followed by a space."""
    tags = _with_cues_replaced(clauses)
    for shape, tag in SHAPES:
        tags = tags.str.replace_all(shape, tag)
    text = pl.col("text")
    named = pl.when(pl.col("language") == "de").then(text).otherwise(text.str.replace_all(CAPITALISED, "$1 §$2"))
    return clauses.with_columns(tokens=tokens(named)).with_columns(tags=tags.str.strip_chars_start())


def without_cues(clauses: pl.DataFrame, tags: frozenset[str]) -> pl.Series:
    """The words of each clause that have none of `tags`."""
    rest = _with_cues_replaced(clauses, tags).str.replace_all("[A-Z]+[^ ]*", ",")
    rejoined = rest.str.replace_all(f"([{UNSPACED}])  ", "$1")
    return clauses.with_columns(tokens=tokens(pl.col("text"))).with_columns(text=rejoined)["text"]


def _with_cues_replaced(clauses: pl.DataFrame, only: frozenset[str] | None = None) -> pl.Expr:
    """A table is built only if its language is there, and sees only that language's rows."""
    padded = " " + pl.col("tokens").list.join("  ") + " "
    by_language = (
        pl.when(pl.col("language") == name).then(padded).str.replace_many(*_replacements(name, only), leftmost=True)
        for name in clauses["language"].unique()
    )
    return pl.coalesce(*by_language, pl.lit(""))
