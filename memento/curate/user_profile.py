"""What holds for the user in every project: their own notes, and the rules that they keep giving."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from memento import notes
from memento.config import Workspace
from memento.history import events
from memento.mine.statements import rules_and_decisions
from memento.notes.hidden import visible
from memento.project import Project
from memento.schema import KIND, STATUS, Finding, Kind, Reach, Status, records
from memento.text.compare import Relation, groups, relations

MIN_PROJECTS = 2


@dataclass(frozen=True)
class SharedRule:
    text: str
    """As the user last put it."""
    projects: list[str]
    """The checkouts of the projects in which it is in force."""
    note: str | None
    """The id of the user's note that says the same. Without one, it reaches no further project."""


@dataclass(frozen=True)
class Profile:
    notes: list[notes.Note]
    rules: list[SharedRule]
    """The most widely given first."""


def profile(workspace: Workspace, projects: Iterable[Project]) -> Profile:
    """`projects` is usually `Project.every()`."""
    own = notes.listed(workspace, "user")
    given = [(rule, project.scope.checkout) for project in projects for rule in _rules(project)]
    given.sort(key=lambda pair: (-(pair[0].time or 0), pair[0].text, pair[1]))
    places: dict[int, set[str]] = defaultdict(set)
    for leader, (_, checkout) in zip(groups([rule.text for rule, _ in given]), given, strict=True):
        places[leader].add(checkout)
    shared = [
        SharedRule(given[leader][0].text, sorted(checkouts), _noted(given[leader][0].text, own))
        for leader, checkouts in places.items()
        if len(checkouts) >= MIN_PROJECTS
    ]
    return Profile(own, sorted(shared, key=lambda rule: -len(rule.projects)))


def _rules(project: Project) -> list[Finding]:
    """It runs one miner, and lets go of the history, so that only one project's is in memory at a time."""
    said = rules_and_decisions(events.read(project.scope).events)
    lasting = said.filter(KIND == Kind.RULE, STATUS == Status.CURRENT, pl.col("reach") != Reach.SESSION)
    return records(visible(lasting, project.workspace))


def _noted(text: str, own: list[notes.Note]) -> str | None:
    stances = relations(text, [note.content for note in own])
    return next((note.id for note, how in zip(own, stances, strict=True) if how == Relation.SAME), None)
