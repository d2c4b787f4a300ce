"""The files and commands that the current task is likely to need next."""

import polars as pl

from memento.history.events import History
from memento.schema import ACT, FINDINGS, INSIDE_CHECKOUT, Act, Kind, as_findings


def working_set(
    history: History, runs: pl.DataFrame, query: str | None, max_files: int, max_commands: int
) -> pl.DataFrame:
    """Findings of files, then of commands, each best first. `strength` is the chance that the task needs it."""
    touches = history.events.filter(ACT.is_in([Act.READ, Act.EDIT]) & INSIDE_CHECKOUT).with_columns(text="path")
    found = [_latest(touches, history, max_files).pipe(as_findings, kind=Kind.FILE)]
    if "step" in runs:
        steps = runs.filter(~pl.col("look_around"), pl.col("step").str.len_chars() <= 160).with_columns(text="step")
        found.append(_latest(steps, history, max_commands).pipe(as_findings, kind=Kind.COMMAND))
    return pl.concat([FINDINGS.to_frame(), *found])


def _latest(uses: pl.DataFrame, history: History, most: int) -> pl.DataFrame:
    ordered = uses.sort(pl.col("session").eq_missing(history.session), "order", descending=True)
    latest = ordered.select("text", "session", "checkout", "ref", "time", "order").unique(
        "text", maintain_order=True, keep="first"
    )
    return latest.head(most).with_columns(strength=0.5 / (1 + pl.int_range(pl.len()) / 4))
