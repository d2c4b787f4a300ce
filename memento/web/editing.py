"""The API's routes for what users curate: notes, hidden items, skills and conflicts."""

from dataclasses import dataclass
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel

from memento import curate, notes, skills
from memento.notes import NoteScope, NoteType, changes
from memento.project import Project
from memento.redact import redact
from memento.report.actions import skill_cards
from memento.report.choices import clashes
from memento.report.model import Clash, SkillCard
from memento.report.source import Source
from memento.templating import describe, render
from memento.text.display import clip, printable
from memento.web.site import Files, Reading

Verdict = Literal["approve", "reject"]
NAMED_CHARS = 120

router = APIRouter(prefix="/api")


class NewNote(BaseModel, extra="forbid"):
    content: str
    scope: NoteScope = "project"
    type: NoteType | None = None
    tags: list[str] = []
    pinned: bool = False


class NoteChange(BaseModel, extra="forbid"):
    content: str | None = None
    type: NoteType | None = None
    tags: list[str] | None = None
    pinned: bool | None = None


class Named(BaseModel, extra="forbid"):
    item: str


class Settlement(BaseModel, extra="forbid"):
    keep: curate.Keep


@dataclass(frozen=True)
class Done:
    id: str
    message: str
    """What happened, in a sentence or two."""


@dataclass(frozen=True)
class Promoted(Done):
    diff: str


@dataclass(frozen=True)
class HiddenItem:
    id: str
    line: str | None
    """None when history no longer holds it."""


@router.get("/notes")
def list_notes(
    workspace: Files, scope: NoteScope | None = None, type: NoteType | None = None, tag: str | None = None
) -> list[dict[str, Any]]:
    """As `memento notes list --json`."""
    return [note.as_json() for note in notes.listed(workspace, scope, type, tag)]


@router.post("/notes")
def add_note(workspace: Files, note: NewNote) -> Done:
    """A note that says the same as another is merged into it."""
    return _saved(changes.add(workspace, **note.model_dump()))


@router.patch("/notes/{id}")
def edit_note(workspace: Files, id: str, change: NoteChange) -> Done:
    """Change the fields that are given."""
    return _saved(changes.edit(workspace, id, **change.model_dump()))


@router.delete("/notes/{id}")
def delete_note(workspace: Files, id: str) -> Done:
    return Done(id, f"Deleted: {clip(changes.forget(workspace, id).content, NAMED_CHARS)}")


def _saved(saved: changes.Saved) -> Done:
    against = [f"It contradicts: {clip(other.content, NAMED_CHARS)}" for other in saved.contradicts]
    return Done(saved.note.id, "\n".join([saved.summary, *against]))


@router.get("/hidden")
def list_hidden(site: Reading) -> list[HiddenItem]:
    found = curate.hidden(site.project())
    return [HiddenItem(each.fingerprint, describe(each.finding) if each.finding else None) for each in found]


@router.post("/hidden")
def hide(site: Reading, named: Named) -> Done:
    """Keep an item out of the block and the report. `item` is its id, its ref or its text."""
    project = site.project()
    found = curate.find(project, named.item)
    return Done(curate.hide(project.workspace, found), f"Hidden: {clip(describe(found), NAMED_CHARS)}")


@router.delete("/hidden/{id}")
def restore(workspace: Files, id: str) -> Done:
    curate.restore(workspace, id)
    return Done(id, "Restored.")


@router.get("/skills")
def list_skills(site: Reading) -> list[SkillCard]:
    """The stored skills, and then the proposals that are not stored yet."""
    return skill_cards(Source(site.project()))


@router.post("/skills/{id:path}/promote")
def promote(site: Reading, id: str, dry_run: bool = False) -> Promoted:
    """Write an approved skill into the instruction file. A dry run only gives the diff."""
    promotion = skills.promote(site.project(), id, dry_run=dry_run)
    said = render("skills_promoted.txt.j2", promotion=promotion, dry_run=dry_run)
    return Promoted(id, redact(printable(said)), promotion.diff)


@router.post("/skills/{id:path}/{verdict}")
def judge_skill(site: Reading, id: str, verdict: Verdict) -> Done:
    return _judged(site.project(), id, verdict)


@router.post("/proposals/{id}/{verdict}")
def judge_proposal(site: Reading, id: str, verdict: Verdict) -> Done:
    """Store a proposal as a skill, approved or rejected."""
    project = site.project()
    return _judged(project, skills.store(project, id).id, verdict)


def _judged(project: Project, id: str, verdict: Verdict) -> Done:
    if verdict == "approve":
        return Done(id, f"Approved: {skills.approve(project, id).content}")
    return Done(id, f"Rejected: {skills.reject(project, id).content}")


@router.get("/conflicts")
def list_conflicts(site: Reading) -> list[Clash]:
    project = site.project()
    return clashes(Source(project), curate.conflicts(project))


@router.post("/conflicts/{id}")
def settle(site: Reading, id: str, settlement: Settlement) -> Done:
    """Keep the first side, the second, or both."""
    return Done(id, curate.settle(site.project(), id, settlement.keep))
