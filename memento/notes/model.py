"""The records of a notes file."""

import hashlib
from collections.abc import Container
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

NoteScope = Literal["project", "user"]
NoteType = Literal["convention", "decision", "context", "preference"]
Author = Literal["user", "agent"]
SCOPES: tuple[NoteScope, ...] = get_args(NoteScope)
TYPES: tuple[NoteType, ...] = get_args(NoteType)

DEFAULT_TYPES: dict[NoteScope, NoteType] = {"project": "context", "user": "preference"}

VERSION = 1
MAX_CONTENT_CHARS = 2000  # a third of the block's usual budget
MAX_TAGS, MAX_TAG_CHARS = 20, 60
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{0,40}\Z")]
Timestamp = Annotated[str, Meta(pattern=r"^(?:[0-9]{4}-[0-9TZ:.+ -]{5,30})?$")]


class Note(Struct, frozen=True, kw_only=True, rename="camel"):
    """Only `content` is needed in a file that someone writes by hand."""

    id: Id = ""
    content: str
    scope: NoteScope = "project"
    """The file that it is in."""
    type: NoteType = "context"
    tags: tuple[str, ...] = ()
    pinned: bool = False
    author: Author = "user"
    created_at: Timestamp = ""
    updated_at: Timestamp = ""

    def as_json(self) -> dict[str, Any]:
        record: dict[str, Any] = msgspec.to_builtins(self)
        return record

    @property
    def line(self) -> str:
        """As it is listed."""
        marks = [self.scope, self.type, *["pinned"] * self.pinned, *["by the agent"] * (self.author == "agent")]
        return f"{self.id}  [{', '.join(marks)}]  {self.content}" + "".join(f"  #{tag}" for tag in self.tags)

    @property
    def is_the_agents(self) -> bool:
        """The agent may change it. A pin is the user's, and takes the note out of the agent's hands."""
        return self.author == "agent" and not self.pinned


def with_default_type(record: dict[str, Any]) -> dict[str, Any]:
    """A record that someone wrote, with its scope's usual type unless it has one."""
    return {"type": DEFAULT_TYPES["user" if record.get("scope") == "user" else "project"]} | record


def digest(*texts: str, length: int = 12) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:length]


def new_id(note: Note, taken: Container[str], after: str = "") -> str:
    """From its content, so that a note written by hand has the same id at every reading."""
    candidate, tried = after, 0
    while not candidate or candidate in taken:
        # A chain of short digests soon runs in a circle, so one that keeps colliding gets longer.
        candidate = "note-" + digest(note.scope, note.content, candidate, length=6 + tried // 100)
        tried += 1
    return candidate
