"""The files and commands that the current task is likely to need next."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import polars as pl

from memento.history.events import History
from memento.rank.focus import focus
from memento.rank.signals import IS_FILE, signals
from memento.schema import FINDINGS, Kind, as_findings


class ByKind(NamedTuple):
    file: float
    command: float


# Log-odds that a file is edited, or a command run, in the next 40 messages. docs/working-set.md gives the method.
BASE = ByKind(-5.15, -1.1)
WEIGHTS = {
    "own": ByKind(0.85, 0.2),  # this task has used it already
    "own_recency": ByKind(0.85, 0.0),  # and lately; what another task only read says little
    "work_recency": ByKind(1.0, 0.0),  # it is among the last files edited
    "recency": ByKind(0.05, 0.85),  # commands come in loops of edit and run
    "habit": ByKind(1.2, 0.65),  # many turns edited or ran it, recent ones counting most
    "spread": ByKind(0.0, 0.15),  # many sessions ran it
    "asked": ByKind(1.8, 1.95),  # the user named it
    "mentioned": ByKind(0.3, 0.65),  # a late reply, an open todo item or a failure's output named it
    "wording": ByKind(0.8, 0.75),  # its name is made of the task's words
    "twin": ByKind(0.35, 0.65),  # it is the test or source of a file at hand, or a command that names one
    "similar_tasks": ByKind(0.8, 1.3),  # turns with a like prompt went on to edit or run it
    "same_files": ByKind(1.0, 0.95),  # turns that edited the files at hand also edited or ran it
    "manifest": ByKind(0.55, 0.0),  # any task may add a dependency or a script
    "is_check": ByKind(0.0, 0.95),  # tests, linters and builds are run again and again
    "brevity": ByKind(0.0, 0.7),  # a long command has arguments that suited one moment
}
# About that of a file which another task only read, twenty files ago. Long shots add up: 0.02 costs six points.
LEAST_CHANCE = 0.005
# A task that has none of these in common with any candidate is new ground, and gets only the best few.
TIES = ("own", "asked", "wording", "similar_tasks")
FAINT = 0.1
ON_NEW_GROUND = {Kind.FILE: 5, Kind.COMMAND: 3}
MAX_LOOKUPS = 300  # of each kind on disk, however much of the history has been deleted since


def working_set(
    history: History, runs: pl.DataFrame, query: str | None, max_files: int, max_commands: int
) -> pl.DataFrame:
    """Findings of files, then of commands, each best first. `strength` is the chance that the task needs it."""
    if history.events.is_empty() or not (max_files or max_commands):
        return FINDINGS.to_frame()
    task = focus(history, query)
    ranked = (
        signals(history, runs, task)
        .with_columns(strength=_chance())
        .filter(pl.col("strength") >= LEAST_CHANCE)
        .sort("strength", descending=True, maintain_order=True)
    )
    limits = {Kind.FILE: max_files, Kind.COMMAND: max_commands}
    if task.asked and ranked.select((pl.max_horizontal(TIES) < FAINT).all()).item():
        limits = {kind: min(limit, ON_NEW_GROUND[kind]) for kind, limit in limits.items()}
    best = pl.concat(_first_there(ranked.filter(kind=kind), history.checkout, most) for kind, most in limits.items())
    folder = pl.col("folder")
    return as_findings(best, paths=pl.when(folder != "").then(pl.concat_list(folder)).otherwise([]))


def _chance() -> pl.Expr:
    file = pl.sum_horizontal(BASE.file, *(pl.col(name) * by.file for name, by in WEIGHTS.items() if by.file))
    command = pl.sum_horizontal(
        BASE.command, *(pl.col(name) * by.command for name, by in WEIGHTS.items() if by.command)
    )
    log_odds = pl.when(IS_FILE).then(file).otherwise(command)
    # Rounded, so that the order of a parallel sum cannot break a tie differently from run to run.
    return (1 / (1 + (-log_odds).exp())).round(6)


def _first_there(ranked: pl.DataFrame, checkout: str, most: int) -> pl.DataFrame:
    """The first `most` that the checkout still has. One that is gone, or on another machine, rules nothing out."""
    if not _is_there(Path(checkout).is_dir):
        return ranked.head(most)
    rows = ranked.head(most + MAX_LOOKUPS).select(IS_FILE, "text", "folder").iter_rows()
    tests = (
        Path(checkout, text).is_file if is_file else Path(checkout, folder).is_dir for is_file, text, folder in rows
    )
    return ranked[list(islice((at for at, test in enumerate(tests) if _is_there(test)), most))]


def _is_there(test: Callable[[], bool]) -> bool:
    try:
        return test()
    except OSError:  # a name that is too long, or a folder that we may not enter
        return False
