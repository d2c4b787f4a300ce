"""Everything that changes the registry or the instruction file."""

import difflib
import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from memento import instructions
from memento.errors import MementoError
from memento.project import Project
from memento.redact import REDACTED, redact
from memento.skills import registry as stored
from memento.skills.model import (
    CATEGORIES,
    CONFIRMED_CONFIDENCE,
    MANUAL,
    MAX_CONTENT_CHARS,
    PROMOTED,
    REFLECTION,
    SEEDED,
    Promotion,
    Proposal,
    Skill,
    category_named,
    confidence_from,
    stamp,
)
from memento.skills.propose import proposals
from memento.skills.registry import Registry
from memento.skills.review import judged, supporting, with_evidence, with_uses
from memento.skills.said import among, statement, statements
from memento.skills.section import line_of, with_lines
from memento.storage import decode, read_bytes, write_atomically

log = logging.getLogger(__name__)


def open_project(db: Path | None = None, directory: Path | None = None) -> Project:
    project = Project.open_if_stored(db, directory)
    if project.no_database:
        log.warning("Going on without history. %s", project.no_database)
    return project


def add(project: Project, content: str, category: str | None = None, trigger: Iterable[str] = ()) -> Skill:
    """Store an approved skill. One with the same words is approved instead of being stored twice."""
    if len(content) > MAX_CONTENT_CHARS:
        raise MementoError(f"A skill is one instruction of at most {MAX_CONTENT_CHARS} characters; shorten it.")
    text, *words = stored.cleaned([content, *trigger])
    if not text.replace(REDACTED, "").strip():
        raise MementoError('A skill needs some words, such as "Run the migrations before the tests".')
    chosen = category_named(category) if category else category_named(text.split()[0]) or "Convention"
    if not chosen:
        raise MementoError(f"A skill's category is one of {', '.join(CATEGORIES)}.")
    if REDACTED in text and REDACTED not in content:
        log.warning("A secret was removed from the skill.")
    triggers = tuple(word for word in words if word)
    with _editing(project) as registry:
        if same := next((old for old in registry.skills if old.content.casefold() == text.casefold()), None):
            given = {"category": chosen if category else same.category, "trigger": triggers or same.trigger}
            fresh = {"source": MANUAL, "origin": None, "created_at": _now()} if same.source == REFLECTION else {}
            return registry.update(same.id, approved=True, rejected=False, confidence=1.0, **given, **fresh)
        skill = Skill(category=chosen, content=text, trigger=triggers, confidence=1.0, created_at=_now(), approved=True)
        return registry.append(skill)


def _now() -> str:
    return stamp(time.time_ns() // 1_000_000)


def approve(project: Project, id_: str) -> Skill:
    with _editing(project) as registry:
        confidence = max(registry.get(id_).confidence, CONFIRMED_CONFIDENCE)
        return registry.update(id_, approved=True, rejected=False, confidence=confidence)


def reject(project: Project, id_: str) -> Skill:
    """The record stays, so that it is never proposed again."""
    with _editing(project) as registry:
        skill = registry.get(id_)
        if skill.source == SEEDED:
            raise MementoError(f"{id_} comes from the `skills` option; remove it there.")
        if skill.source == PROMOTED:
            log.warning("%s was promoted; remove its line from the instruction file yourself.", id_)
        return registry.update(id_, approved=False, rejected=True, confidence=0.0)


def reflect(project: Project, *, unattended: bool = False) -> list[Skill]:
    """Store what history now proposes, up to the current session's allowance, and return it."""
    history = project.history
    if not proposals(project):
        stored.read(project.workspace)  # still name a registry that cannot be read
        return []
    with _editing(project, unattended=unattended) as registry:
        new = unstored(project, registry.skills)
        spent = sum(skill.proposed_in is not None and skill.proposed_in == history.session for skill in registry.skills)
        allowed = max(project.options.max_reflection_candidates - spent, 0)
        for skill in with_evidence(registry.skills, project):
            if skill.source == REFLECTION:
                registry.update(skill.id, confidence=skill.confidence, evidence=skill.evidence)
        return [registry.append(_as_skill(each, history.now, history.session)) for each in new[:allowed]]


def store(project: Project, origin: str) -> Skill:
    """Store one of the `unstored` proposals, so that it can be approved or rejected."""
    with _editing(project) as registry:
        for each in unstored(project, registry.skills):
            if each.origin == origin:
                return registry.append(_as_skill(each, project.history.now, None))
        raise MementoError("History proposes no such skill, or it is stored already; list the skills again.")


def _as_skill(proposal: Proposal, now: int, session: str | None) -> Skill:
    return Skill(
        category=proposal.category,
        trigger=proposal.trigger,
        content=proposal.content,
        source=REFLECTION,
        confidence=confidence_from(proposal.sessions),
        created_at=stamp(now),
        origin=proposal.origin,
        evidence=proposal.evidence,
        last_seen=stamp(proposal.time),
        proposed_in=session,
    )


def unstored(project: Project, skills: list[Skill]) -> list[Proposal]:
    """The proposals that are not among `skills` or in an instruction file, which may give a command in any words."""
    proposed = proposals(project)
    known = {each for support in supporting(skills, proposed) for each in support}
    found = [each for each in proposed if each not in known]
    written = instructions.instructions(project.workspace.root)
    commands = {each.text.split(" #")[0] for each in written if each.is_command}
    commands.update(span for each in written for span in each.text.split("`")[1::2])
    said = among([statement(each) for each in found], [text for _, text in statements(written)])
    return [each for each, same in zip(found, said, strict=True) if not same and each.command not in commands]


def promote(project: Project, id_: str | None = None, *, dry_run: bool = False, unattended: bool = False) -> Promotion:
    """Write one approved skill, or else all that are ready, into the first instruction file."""
    root = project.workspace.root
    with (
        nullcontext(stored.read(project.workspace)) if dry_run else _editing(project, unattended=unattended) as registry
    ):
        name = (instructions.existing(root) or instructions.NAMES)[0]
        if not (skills := _to_promote(registry, project, id_)):
            return Promotion(root / name)
        with nullcontext() if dry_run else stored.writing(root / name, root, unattended=unattended):
            before = read_bytes(root / name, instructions.MAX_BYTES) if (root / name).exists() else b""
            new = _unsaid(skills, decode(before, root / name), name)
            after = with_lines(before, [line_of(skill) for skill in new], name) if new else before
            # The file comes first: were we killed between the two writes, it alone marks the skill as promoted.
            if new and not dry_run:
                write_atomically(root / name, after)
        for skill in skills:
            registry.update(skill.id, source=PROMOTED)
    old, changed = (decode(data, name).splitlines() for data in (before, after))
    diff = redact("\n".join(difflib.unified_diff(old, changed, name, name, lineterm="")))
    return Promotion(root / name, tuple(new), tuple(each for each in skills if each not in new), diff)


def _to_promote(registry: Registry, project: Project, id_: str | None) -> list[Skill]:
    if id_ is not None and not registry.get(id_).approved:
        raise MementoError(f"{id_} is not approved; run `memento skills approve {id_}` first.")
    found = judged(with_uses(with_evidence(registry.skills, project), project), project)
    chosen = [review for review in found if (review.ready if id_ is None else review.skill.id == id_)]
    for review in chosen:
        for conflict in review.conflicts:
            log.warning("%s contradicts %s", review.skill.id, conflict)
    return [review.skill for review in chosen]


def _unsaid(skills: list[Skill], text: str, name: str) -> list[Skill]:
    said = [words for _, words in statements(instructions.parse(text, name))]
    lines, new = set(text.splitlines()), []
    for skill in skills:
        if line_of(skill) not in lines and not among([statement(skill)], said)[0]:
            new.append(skill)
            said.append(statement(skill))
    return new


def after_compaction(project: Project) -> None:
    """What `enableSkillMemory` and `autoPromoteSkills` do unasked. It waits for no lock."""
    reflect(project, unattended=True)
    if project.options.auto_promote_skills:
        promote(project, unattended=True)


@contextmanager
def _editing(project: Project, *, unattended: bool = False) -> Iterator[Registry]:
    """What history says of each skill is saved only along with a change, so that use alone dirties no file."""
    project.findings  # noqa: B018 - read before the lock is taken, not while others wait for it
    with stored.editing(project.workspace, unattended=unattended) as registry:
        yield registry
        if registry.changed:
            for skill in with_uses(with_evidence(registry.skills, project), project):
                figures = ("confidence", "evidence", "last_seen", "use_count", "last_used")
                registry.update(skill.id, **{name: getattr(skill, name) for name in figures})
