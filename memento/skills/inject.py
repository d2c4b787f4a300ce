"""Skills as findings, for the block and for search. Nothing here writes."""

import polars as pl

from memento.project import Project
from memento.schema import Kind, Status, as_findings
from memento.skills import registry
from memento.skills.model import REFLECTION, Review, State, time_of
from memento.skills.review import IN_FORCE, judged, with_evidence
from memento.skills.triggers import matches

OFF_TOPIC = 0.25  # of its confidence is what a skill scores for another task: just under the default threshold
STATUSES = {
    State.APPROVED: Status.CURRENT,
    State.PROMOTED: Status.CURRENT,
    State.PROPOSED: Status.PROPOSED,
    State.FADED: Status.PROPOSED,
    State.OUTDATED: Status.SUPERSEDED,
}
ROWS = {
    "key": pl.String(),
    "text": pl.String(),
    "label": pl.String(),
    "state": pl.String(),
    "strength": pl.Float64(),
    "about": pl.String(),
    "time": pl.Int64(),
    "refs": pl.List(pl.String),
}


def findings(project: Project) -> pl.DataFrame:
    """All skills that are not rejected. A finding's `key` is the skill's id."""
    kept = [review for review in _reviews(project) if review.status != State.REJECTED]
    return _as_findings([(review, review.confidence) for review in kept])


def for_task(project: Project, task: str) -> pl.DataFrame:
    """The skills in force whose score for `task` reaches the threshold."""
    in_force = [review for review in _reviews(project) if review.status in IN_FORCE and not review.overruled]
    matched = matches([review.skill for review in in_force], pl.Series([task])) if in_force else []
    scores = [
        (review, review.confidence * (1 if found or not task or _holds_everywhere(review) else OFF_TOPIC))
        for review, found in zip(in_force, matched, strict=True)
    ]
    kept = [(review, score) for review, score in scores if score >= project.options.skill_confidence_threshold]
    # Its age is in its confidence already, and an approved skill has none.
    return _as_findings(kept).with_columns(time=pl.lit(None, pl.Int64))


def _holds_everywhere(review: Review) -> bool:
    """A user's rule binds in every task, and the triggers that reflection gave it only rank it."""
    skill = review.skill
    from_a_rule = skill.source == REFLECTION and (skill.origin or "").startswith(Kind.RULE)
    return not skill.trigger or (skill.approved and from_a_rule)


def _reviews(project: Project) -> list[Review]:
    return judged(with_evidence(registry.read(project.workspace, or_skip=True).skills, project), project)


def _as_findings(scored: list[tuple[Review, float]]) -> pl.DataFrame:
    rows = [
        (
            review.skill.id,
            review.skill.content,
            review.skill.category,
            STATUSES[review.status],
            score,
            " ".join(review.skill.trigger),
            time_of(review.skill.created_at),
            list(review.skill.evidence),
        )
        for review, score in scored
    ]
    return as_findings(
        pl.DataFrame(rows, schema=ROWS, orient="row"),
        kind=Kind.SKILL,
        status=pl.col("state"),
        ref=pl.col("refs").list.last(),
        sessions=pl.col("refs").list.len().clip(1),
    )
