"""What to act on: failures, TODOs, repeated corrections and skills."""

from pathlib import Path

import polars as pl

from memento import skills
from memento.block.gather import without_removed_comments
from memento.instructions import instructions
from memento.mine.commands import PASSED
from memento.recall.digest import Listed
from memento.report.model import Actions, Claim, Correction, Failure, SkillCard
from memento.report.source import COMMAND_CHARS, PATH_CHARS, Source
from memento.schema import ACT, KIND, STATUS, Act, Finding, Kind, Reach, Status, records
from memento.skills.model import MAX_CONTENT_CHARS, confidence_from
from memento.skills.said import among, statements
from memento.text.display import clip

MAX_FAILURES, MAX_TODOS, MAX_CORRECTIONS, MAX_SKILLS = 25, 50, 20, 20
STUBBORN_ATTEMPTS = 3  # within one session, fewer failed runs are just how work goes
CONFLICTS_NAMED = 3

CURRENT, SESSIONS, ORDER = STATUS == Status.CURRENT, pl.col("sessions"), pl.col("order")
HAS_FIX = pl.col("fix_command").is_not_null() | (pl.col("paths").list.len() > 0)
LASTING = pl.col("reach") != Reach.SESSION


def actions(source: Source) -> Actions:
    errors = source.findings.filter(KIND == Kind.ERROR)
    recurring = errors.filter(~CURRENT, (SESSIONS > 1) | (pl.col("attempts") >= STUBBORN_ATTEMPTS))
    waiting = [card for card in skill_cards(source, or_skip=True) if card.ready or card.status == skills.State.PROPOSED]
    return Actions(
        _failures(source, errors.filter(CURRENT)),
        _todos(source),
        _failures(source, recurring.sort(HAS_FIX, "sessions", "attempts", descending=True, maintain_order=True)),
        _corrections(source),
        Listed(waiting[: source.most(MAX_SKILLS)], len(waiting)),
    )


def _failures(source: Source, errors: pl.DataFrame) -> Listed[Failure]:
    shown = errors.head(source.most(MAX_FAILURES))
    failures = [
        Failure(
            claim,
            found.command and clip(found.command, COMMAND_CHARS),
            clip(found.text, COMMAND_CHARS),
            found.attempts or 1,
            found.fix_command and clip(found.fix_command, COMMAND_CHARS),
            [clip(path, PATH_CHARS) for path in found.paths],
            _fix_evidence(source, found),
        )
        for found, claim in zip(records(shown), source.claims(shown), strict=True)
    ]
    return Listed(failures, errors.height)


def _fix_evidence(source: Source, error: Finding) -> list[str]:
    """The run or the edit that mended its latest occurrence."""
    project, later = source.project, (error.order or 0) < ORDER
    if error.fix_command:
        passes = project.mined.runs.filter(later, PASSED, pl.col("session") == error.session)
        fixes = passes.filter(pl.lit(error.fix_command).str.contains(pl.col("step"), literal=True))
        found = fixes.select("ref", "step")
    else:
        edits = project.history.events.select("ref", "path", "order", "act")
        found = edits.filter(later, ACT == Act.EDIT, pl.col("path").is_in(error.paths)).select("ref", "path")
    return [key for ref, words in found.head(1).iter_rows() for key in source.cite([ref], words)]


def _todos(source: Source) -> Listed[Claim]:
    history = source.project.history
    todos = source.findings.filter(KIND == Kind.TODO, CURRENT, LASTING | pl.col("session").eq_missing(history.session))
    todos = without_removed_comments(todos.sort("order", maintain_order=True), Path(history.checkout))
    # The newest list comes first, and keeps its own order.
    todos = todos.sort("time", descending=True, maintain_order=True)
    return Listed(source.claims(todos.head(source.most(MAX_TODOS))), todos.height)


def _corrections(source: Source) -> Listed[Correction]:
    repeated = source.findings.filter(KIND == Kind.RULE, CURRENT, LASTING, SESSIONS > 1)
    shown = repeated.sort("sessions", descending=True, maintain_order=True).head(source.most(MAX_CORRECTIONS))
    written = [text for _, text in statements(instructions(source.project.workspace.root))]
    said = among(shown["text"].to_list(), written)
    pairs = zip(source.claims(shown), said, strict=True)
    return Listed([Correction(claim, bool(known)) for claim, known in pairs], repeated.height)


def skill_cards(source: Source, *, or_skip: bool = False) -> list[SkillCard]:
    """The stored skills, those that are ready first, and then those that history would propose."""
    reviews = sorted(skills.reviews(source.project, or_skip=or_skip), key=lambda review: not review.ready)
    stored = [
        SkillCard(
            id=review.skill.id,
            category=review.skill.category,
            content=clip(review.skill.content, MAX_CONTENT_CHARS),
            status=review.status,
            stored=True,
            ready=review.ready,
            confidence=review.confidence,
            uses=review.skill.use_count,
            conflicts=[clip(conflict, MAX_CONTENT_CHARS) for conflict in review.conflicts[:CONFLICTS_NAMED]],
            evidence=source.cite(review.skill.evidence, review.skill.content),
        )
        for review in reviews
    ]
    proposed = [
        SkillCard(
            id=each.origin,
            category=each.category,
            content=each.content,
            status=skills.State.PROPOSED,
            stored=False,
            ready=False,
            confidence=confidence_from(each.sessions),
            uses=0,
            conflicts=[],
            evidence=source.cite(each.evidence, each.content),
        )
        for each in skills.unstored(source.project, [review.skill for review in reviews])
        if each.time >= (source.since or 0)
    ]
    return stored + proposed
