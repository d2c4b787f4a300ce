"""The miners. Each is pure: events in, findings out."""

from dataclasses import dataclass

import polars as pl

from memento.history.events import History
from memento.mine import changes, commands, errors, habits, statements, todos


@dataclass(frozen=True)
class Mined:
    findings: pl.DataFrame
    """In every status: the block wants what is current, and reports and search also want what is past."""
    runs: pl.DataFrame
    """The steps of every command line, normalised."""


def mine(history: History) -> Mined:
    events = history.events
    runs = commands.runs(events)
    findings = [
        statements.rules_and_decisions(events),
        todos.todos(events, history.subagent),
        errors.errors(events, runs),
        habits.habits(runs),
        changes.changes(events),
        changes.sessions(events, history.sessions),
    ]
    return Mined(pl.concat(findings), runs)
