"""Where each skill stands: its evidence, its use, and what it contradicts."""

import dataclasses
import math

from msgspec.structs import replace

from memento import instructions
from memento.project import Project
from memento.schema import DAY_MS
from memento.skills import registry as stored
from memento.skills.model import (
    CONFIRMED_CONFIDENCE,
    FIRST_CONFIDENCE,
    PROMOTED,
    Proposal,
    Review,
    Skill,
    State,
    confidence_from,
    stamp,
    time_of,
)
from memento.skills.propose import proposals
from memento.skills.reversals import reversals_of
from memento.skills.said import related, statement, statements
from memento.skills.triggers import uses
from memento.text.compare import Relation

# A proposal that history does not repeat keeps its confidence for a month, and then loses half of it each month.
FADING_DAYS = 30
IN_FORCE = (State.PROPOSED, State.APPROVED)


def reviews(project: Project, *, or_skip: bool = False) -> list[Review]:
    """Every stored and seeded skill. With `or_skip`, a registry that cannot be read is only a warning."""
    registry = stored.read(project.workspace, or_skip=or_skip)
    unknown = registry.unknown_fields()
    found = judged(with_uses(with_evidence(registry.skills, project), project), project)
    return [dataclasses.replace(review, unknown=unknown.get(review.skill.id, {})) for review in found]


def supporting(skills: list[Skill], proposed: list[Proposal]) -> list[list[Proposal]]:
    """For each skill, the proposals that it came from or that say the same."""
    relations = related([statement(skill) for skill in skills], [statement(each) for each in proposed])
    return [
        [each for at, each in enumerate(proposed) if each.origin == skill.origin or how.get(at) == Relation.SAME]
        for skill, how in zip(skills, relations, strict=True)
    ]


def with_evidence(skills: list[Skill], project: Project) -> list[Skill]:
    """Stored figures never fall: the file is shared, and another machine's history may have earned them."""

    def backed(skill: Skill, support: list[Proposal]) -> Skill:
        if skill.approved:
            skill = replace(skill, confidence=max(skill.confidence, CONFIRMED_CONFIDENCE))
        if not support or (skill.rejected and not skill.approved):
            return skill
        best = max(support, key=lambda each: each.sessions)
        return replace(
            skill,
            confidence=max(skill.confidence, confidence_from(best.sessions)),
            evidence=best.evidence if len(best.evidence) >= len(skill.evidence) else skill.evidence,
            last_seen=_later(skill.last_seen, max(each.time for each in support)),
        )

    return list(map(backed, skills, supporting(skills, proposals(project)))) if skills else []


def with_uses(skills: list[Skill], project: Project) -> list[Skill]:
    return [
        replace(skill, use_count=max(skill.use_count, len(times)), last_used=_later(skill.last_used, times[-1]))
        if times
        else skill
        for skill, times in zip(skills, uses(skills, project.history) if skills else [], strict=True)
    ]


def _later(written: str | None, time: int) -> str | None:
    return stamp(time) if time > (time_of(written) or 0) else written


def judged(skills: list[Skill], project: Project) -> list[Review]:
    if not skills:
        return []
    root, texts = project.workspace.root, [statement(skill) for skill in skills]
    written = statements(instructions.instructions(root))
    target = instructions.existing(root)[:1]
    in_files = related(texts, [text for _, text in written])
    reversals = reversals_of(skills, texts, project)
    confidences = [_faded(skill, project.history.now) for skill in skills]
    states = [
        _state(
            skill,
            confidence,
            bool(reversal),
            any(how == Relation.SAME and written[at][0] in target for at, how in found.items()),
        )
        for skill, confidence, reversal, found in zip(skills, confidences, reversals, in_files, strict=True)
    ]
    # An approved skill is in dispute until it is rejected, even when history has overtaken it.
    standing = [
        state in IN_FORCE or (state == State.OUTDATED and skill.approved)
        for skill, state in zip(skills, states, strict=True)
    ]

    def precedence(at: int) -> tuple[bool, bool, float, int]:
        said = time_of(skills[at].last_seen) or time_of(skills[at].created_at) or math.inf
        return states[at] in IN_FORCE, skills[at].approved, said, at

    found = []
    for at, (skill, others) in enumerate(zip(skills, related(texts, texts), strict=True)):
        rivals = [other for other, how in others.items() if how == Relation.OPPOSED and standing[other]]
        files = [": ".join(written[line]) for line, how in in_files[at].items() if how == Relation.OPPOSED]
        conflicts = [*reversals[at], *(f"{skills[other].id}: {skills[other].content}" for other in rivals)]
        conflicts += stored.cleaned(files)
        overruled = any(precedence(other) > precedence(at) for other in rivals) or bool(files and not skill.approved)
        shown = () if states[at] == State.REJECTED else tuple(conflicts)
        found.append(Review(skill, states[at], confidences[at], shown, overruled))
    return found


def _state(skill: Skill, confidence: float, reversed_: bool, in_the_file: bool) -> State:
    # Rejecting clears `approved`, so with both set, someone has since approved it in the file.
    if skill.rejected and not skill.approved:
        return State.REJECTED
    if skill.source == PROMOTED or in_the_file:
        return State.PROMOTED
    if reversed_:
        return State.OUTDATED
    if skill.approved:
        return State.APPROVED
    return State.FADED if confidence < min(skill.confidence, FIRST_CONFIDENCE) else State.PROPOSED


def _faded(skill: Skill, now: int) -> float:
    since = max(time_of(skill.created_at) or 0, time_of(skill.last_seen) or 0)
    if skill.approved or not since:
        return skill.confidence
    periods = max((now - since) / (FADING_DAYS * DAY_MS) - 1, 0)
    return round(skill.confidence * math.pow(0.5, periods), 2) if periods else skill.confidence
