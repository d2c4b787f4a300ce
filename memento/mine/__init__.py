"""The miners. Each is pure: events in, findings out."""

from dataclasses import dataclass

import polars as pl

from memento.history.events import History
from memento.mine import changes, commands, errors, habits, statements, todos
from memento.threads import pool


@dataclass(frozen=True)
class Mined:
    findings: pl.DataFrame
    """In every status: the block wants what is current, and reports and search also want what is past."""
    runs: pl.DataFrame
    """The steps of every command line, normalised."""


def mine(history: History) -> Mined:
    events = history.events
    said = pool().submit(statements.rules_and_decisions, events)
    runs = commands.runs(events)
    failed = errors.errors(events, runs)
    unfinished = todos.todos(events, history.subagent)
    others = [habits.habits(runs), changes.changes(events), changes.sessions(events, history.sessions)]
    return Mined(pl.concat([said.result(), unfinished, failed, *others]), runs)
