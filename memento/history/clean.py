"""Making stored text and paths fit to mine and to show."""

import re
from itertools import accumulate

import polars as pl

from memento.redact import redacted
from memento.text.display import CLOSING_MARKER, HEADING, MONTHS, UNPRINTABLE
from memento.threads import THREADS, pool

SHARED_FROM_BYTES = 500_000  # less text is not worth a second thread's setting up
ESCAPES = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[()][0-9A-B])"
# Our block, whole or line by line, when an agent or a user quotes it; and what 2.x's migration adds to a prompt.
NOT_THEIRS = (
    rf"(?s:{re.escape(HEADING)}\s*\n.*?{re.escape(CLOSING_MARKER)})"
    rf"|(?m:^.*\] \((?:{'|'.join(MONTHS)}) [0-9]{{1,2}}\)[ *_`\"]*$)"
    r"|\n\n\[Attachment unavailable after migration: .*\]"
)


def plain(text: pl.Expr) -> pl.Expr:
    """Text as a terminal would leave it, without secrets."""
    unescaped = text.str.replace_all(f"(?:{ESCAPES})+", "").str.replace_all(rf"[{UNPRINTABLE}--\r]", "")
    return redacted(unescaped.str.replace_all(r"\r+\n?", "\n"))


def all_plain(columns: list[pl.Series]) -> list[pl.Series]:
    """`plain` in one pass over the distinct texts: setting up its patterns costs more than a small history's text."""
    texts = pl.concat(columns).rename("text").to_frame()
    distinct = texts.unique()
    shares = THREADS if distinct.estimated_size() > SHARED_FROM_BYTES else 1
    cleaned = pool().map(
        lambda share: distinct.gather_every(shares, share).with_columns(plain=plain(pl.col("text"))), range(shares)
    )
    clean = texts.join(pl.concat(cleaned), on="text", how="left", maintain_order="left")["plain"]
    starts = accumulate(map(len, columns), initial=0)
    return [clean.slice(start, len(column)).rename(column.name) for column, start in zip(columns, starts, strict=False)]


def own_words(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(NOT_THEIRS, "").str.strip_chars()


def in_checkout(path: pl.Expr, directory: pl.Expr, checkout: pl.Expr) -> pl.Expr:
    """`path`, given from `directory`, relative to `checkout`; or absolute when it lies outside."""
    slashed = path.str.replace_all("\\", "/", literal=True)
    absolute = (
        pl.when(slashed.str.contains("^[A-Za-z]:/"))
        .then(slashed.str.head(1).str.to_uppercase() + slashed.str.slice(1))
        .when(slashed.str.contains("^[/~]"))
        .then(slashed)
        .otherwise(directory + "/" + slashed)
    )
    # Git Bash writes C:/ as /c/, and Windows ignores case.
    on_drive = checkout.str.contains("^[A-Z]:")
    absolute = pl.when(on_drive).then(absolute.str.replace("^/([A-Za-z])/", "${1}:/")).otherwise(absolute)
    direct = (absolute + "/").str.replace_all(r"/(?:\./)+", "/").str.replace(r"/+$", "/")
    for _ in range(4):  # each round resolves one level of ../
        direct = direct.str.replace(r"/[^/]*[^/.]/\.\./", "/")
    top = checkout + "/"
    inside = direct.str.starts_with(top) | on_drive & direct.str.to_lowercase().str.starts_with(top.str.to_lowercase())
    return pl.when(inside).then(direct.str.slice(top.str.len_chars())).otherwise(direct).str.strip_suffix("/")
