"""Decisions over time, the rules in force, and those that conflict."""

import polars as pl

from memento import curate
from memento.recall.digest import Listed
from memento.report.actions import CURRENT, LASTING
from memento.report.model import Choices, Clash, Decision
from memento.report.source import Source
from memento.schema import KIND, STATUS, Kind, Status

MAX_DECISIONS, MAX_CONFLICTS, MAX_RULES = 60, 20, 50


def choices(source: Source) -> Choices:
    rules = source.findings.filter(KIND == Kind.RULE, CURRENT, LASTING)
    in_force = Listed(source.claims(rules.head(source.most(MAX_RULES))), rules.height)
    return Choices(_decisions(source), _conflicts(source), in_force)


def _decisions(source: Source) -> Listed[Decision]:
    """A rule that was lifted or replaced is part of the story too."""
    ended_rule = (KIND == Kind.RULE) & LASTING & (STATUS == Status.SUPERSEDED)
    found = source.findings.filter((KIND == Kind.DECISION) | ended_rule)
    shown = found.head(source.most(MAX_DECISIONS))
    later = source.project.findings.filter(
        KIND.is_in([Kind.DECISION, Kind.RULE]), pl.col("key").is_in(shown["replaced_by"].implode())
    )
    successors = dict(zip(later["key"], source.claims(later), strict=True))
    pairs = zip(source.claims(shown), shown["replaced_by"], strict=True)
    return Listed([Decision(claim, successors.get(key)) for claim, key in pairs], found.height)


def _conflicts(source: Source) -> Listed[Clash]:
    """Those in which both sides are in force come first."""
    found = sorted(curate.conflicts(source.project), key=lambda each: each.superseded)
    return Listed(clashes(source, found[: source.most(MAX_CONFLICTS)]), len(found))


def clashes(source: Source, conflicts: list[curate.Conflict]) -> list[Clash]:
    firsts = source.claims([each.first for each in conflicts])
    seconds = source.claims([each.second for each in conflicts])
    return [
        Clash(each.id, first, second, each.superseded)
        for each, first, second in zip(conflicts, firsts, seconds, strict=True)
    ]
