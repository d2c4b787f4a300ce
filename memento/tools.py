"""The agent's tools. They see the current project and the user's notes, and nothing of other projects."""

import re
from dataclasses import dataclass
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta, Struct

from memento import curate, notes, recall
from memento.errors import MementoError
from memento.notes import changes
from memento.project import Project
from memento.recall.paging import page_of
from memento.redact import redact
from memento.templating import describe, render
from memento.text.display import clip

MAX_REPLY_CHARS = 12_000  # about 3,000 tokens; pages are shorter, so this only stops a freak
MAX_ERROR_CHARS = 1200
MAX_FACT_CHARS = 600  # a sentence or two; the brief has room for about four of this length
HITS = 8
NOTES_A_PAGE = 25


@dataclass(frozen=True)
class Reply:
    text: str
    refresh: bool = False
    """The block that the agent holds may have a line that is now forgotten."""


class Search(Struct):
    USAGE: ClassVar[str] = f"query, and optionally kind ({', '.join(recall.KINDS)})"
    query: str
    kind: str = "all"

    def run(self, project: Project) -> Reply:
        kinds = [] if self.kind.lower() in ("all", "any") else self.kind.split(",")
        return Reply(recall.render_hits(recall.search([project], self.query, kinds=kinds, limit=HITS), tool=True))


class Show(Struct):
    USAGE: ClassVar[str] = 'ref: one from memento_search, "notes", or none for the timeline'
    ref: str | None = None

    def run(self, project: Project) -> Reply:
        if not (listing := re.fullmatch("notes(?::([0-9]{1,6}))?", (self.ref or "").lower())):
            return Reply(recall.render_view(recall.show(project, self.ref), tool=True))
        in_force = set(notes.findings(project.workspace)["key"])
        kept = [note for note in notes.readable(project.workspace) if note.id in in_force]
        page = page_of("notes", int(listing[1] or 1), len(kept), NOTES_A_PAGE)
        shown = kept[(page.number - 1) * NOTES_A_PAGE :][:NOTES_A_PAGE]
        return Reply(render("tools/notes.txt.j2", notes=shown, page=page, tool=True))


# A write refuses arguments that it does not know, lest the agent believe that it has pinned a note or chosen a scope.
class Remember(Struct, forbid_unknown_fields=True):
    USAGE: ClassVar[str] = (
        f"content (up to {MAX_FACT_CHARS} characters), and optionally type ({', '.join(notes.TYPES)}) "
        "and id (a note of yours to replace)"
    )
    content: Annotated[str, Meta(max_length=MAX_FACT_CHARS)]
    type: notes.NoteType | None = None
    id: str | None = None

    def run(self, project: Project) -> Reply:
        _refuse_subagent(project)
        rules = curate.rules_against(project, self.content)
        if self.id:
            saved = changes.edit(project.workspace, self.id, content=self.content, type=self.type, by="agent")
        else:
            saved = changes.add(project.workspace, self.content, type=self.type, author="agent")
        return Reply(render("tools/remembered.txt.j2", saved=saved, rules=rules))


class Forget(Struct, forbid_unknown_fields=True):
    USAGE: ClassVar[str] = "id: a note's id, or a recalled item's ref or text"
    id: str

    def run(self, project: Project) -> Reply:
        _refuse_subagent(project)
        found = curate.find(project, self.id)
        mark = curate.forget(project, found, by="agent")
        return Reply(render("tools/forgotten.txt.j2", line=describe(found), mark=mark), refresh=True)


TOOLS: dict[str, type[Search | Show | Remember | Forget]] = {
    "memento_search": Search,
    "memento_show": Show,
    "memento_remember": Remember,
    "memento_forget": Forget,
}


def run_tool(project: Project, name: str, arguments: object) -> Reply:
    """A mistake comes back as text, so that the agent can correct it."""
    try:
        reply = _parsed(name, arguments).run(project)
    except MementoError as error:
        return Reply(f"Error: {clip(redact(str(error)), MAX_ERROR_CHARS)}")
    if len(reply.text) <= MAX_REPLY_CHARS:
        return reply
    return Reply(reply.text[:MAX_REPLY_CHARS] + "…\n(Cut here. Open one ref for more.)", reply.refresh)


def _parsed(name: str, arguments: object) -> Search | Show | Remember | Forget:
    """OpenCode checks nothing, and models fill in what they mean to leave out with "" or null."""
    if not (tool := TOOLS.get(name)):
        raise MementoError(f"There is no tool {name[:60]!r}; use one of {', '.join(TOOLS)}.")
    if isinstance(arguments, dict):
        trimmed = {key: value.strip() if isinstance(value, str) else value for key, value in arguments.items()}
        arguments = {key: value for key, value in trimmed.items() if value not in ("", None)}
    try:
        return msgspec.convert({} if arguments is None else arguments, tool)
    except msgspec.ValidationError as error:
        raise MementoError(f"{clip(redact(str(error)), 200)}. {name} takes {tool.USAGE}.") from error


def _refuse_subagent(project: Project) -> None:
    if project.scope.in_subagent:
        raise MementoError("A subagent cannot change what is remembered; put it in your report instead.")
