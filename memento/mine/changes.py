"""What each session was about, and which files it changed."""

import polars as pl

from memento.schema import ACT, INSIDE_CHECKOUT, Act, Kind, as_findings

LATEST = pl.col("checkout", "ref", "time", "order").last()
ABOUT_CHARS = 400  # of a prompt: a request comes before its pastes
ABOUT_PROMPTS = 3
ABOUT_PATHS = 8


def changes(events: pl.DataFrame) -> pl.DataFrame:
    """The lines that each session added and removed, with its files, the most changed first."""
    edits = events.lazy().filter(ACT == Act.EDIT, INSIDE_CHECKOUT)
    by_file = edits.group_by("session", "path").agg(LATEST, pl.col("added", "removed").sum())
    by_session = (
        by_file.sort(pl.col("added") + pl.col("removed"), "path", descending=[True, False])
        .group_by("session")
        .agg(
            pl.col("checkout", "ref", "time", "order").get(pl.col("order").arg_max()),
            pl.col("added", "removed").sum(),
            paths="path",
        )
    )
    main_paths = pl.col("paths").list.head(ABOUT_PATHS).list.join(" ")
    return as_findings(by_session.sort("order").collect(), kind=Kind.CHANGE, key=pl.col("session"), text=main_paths)


def sessions(events: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """Each top-level session in which something was asked."""
    asked = (
        events.lazy()
        .filter(ACT == Act.PROMPT)
        .select("session", "ref", prompt=pl.col("text").str.head(ABOUT_CHARS))
        .group_by("session")
        .agg(pl.col("ref").first(), prompts=pl.col("prompt").head(ABOUT_PROMPTS))
    )
    ended = events.lazy().group_by("session").agg(pl.col("checkout", "time", "order").last())
    rows = ended.join(asked, on="session").join(known.lazy().select("session", "title"), on="session")
    return as_findings(
        rows.sort("order").collect(),
        kind=Kind.SESSION,
        key=pl.col("session"),
        text=pl.col("title"),
        about=pl.col("prompts").list.join(" "),
    )
