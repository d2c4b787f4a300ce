"""What history has since taken back."""

import math

import polars as pl

from memento.project import Project
from memento.schema import KIND, STATUS, Kind, Reach, Status, records
from memento.skills.model import REFLECTION, Skill, time_of
from memento.skills.propose import origin_of
from memento.skills.said import related
from memento.text.compare import Relation


def reversals_of(skills: list[Skill], texts: list[str], project: Project) -> list[list[str]]:
    """For each skill, what the user has said against it since."""
    rules = records(
        project.findings.filter(
            KIND == Kind.RULE, STATUS.is_in([Status.CURRENT, Status.SUPERSEDED]), pl.col("reach") == Reach.PROJECT
        )
    )
    successors = dict(project.findings.filter(KIND.is_in([Kind.RULE, Kind.DECISION])).select("key", "text").iter_rows())
    done = {origin_of(todo) for todo in records(project.findings.filter(KIND == Kind.TODO, STATUS == Status.SOLVED))}
    mined = project.mined.findings
    hidden = set(map(origin_of, records(mined.join(project.findings, on=["kind", "key"], how="anti"))))
    origins = [origin_of(rule) for rule in rules]

    def against(skill: Skill, relations: dict[int, Relation]) -> list[str]:
        if skill.origin in done:
            return ["history: the task was finished"]
        if skill.origin in hidden and not skill.approved:
            return ["history: what it came from is hidden"]
        same = [
            rule for at, rule in enumerate(rules) if origins[at] == skill.origin or relations.get(at) == Relation.SAME
        ]
        opposed = [rules[at] for at, how in relations.items() if how == Relation.OPPOSED]
        # What a person wrote down stands against all that was said before it. The options have no date.
        since = 0 if skill.source == REFLECTION else time_of(skill.created_at) or math.inf
        since = max([since, *(rule.time or 0 for rule in same if rule.status == Status.CURRENT)])
        later = [rule for rule in opposed if rule.status == Status.CURRENT and (rule.time or 0) > since]
        if later:
            return [f"{rule.ref}: {rule.text}" for rule in later]
        lifted = same if all(rule.status == Status.SUPERSEDED for rule in same) else []
        return [
            f"history: {successors.get(rule.replaced_by) or 'the rule was lifted'}"
            for rule in lifted[-1:]
            if skill.source == REFLECTION or (rule.time or 0) > since
        ]

    return list(map(against, skills, related(texts, [rule.text for rule in rules])))
