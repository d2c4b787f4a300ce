"""The two notes files: the project's, and the user's own."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from memento.config import NOTES_FILE, Workspace, config_home
from memento.errors import MementoError
from memento.notes.model import DEFAULT_TYPES, SCOPES, VERSION, Id, Note, NoteScope, NoteType, digest, new_id
from memento.storage import MAX_FILE_BYTES, locked, parse_json, read_text, write_atomically

log = logging.getLogger(__name__)

# A stored note carries a digest of the text that was checked for secrets. While that matches, a listing need not
# load the redactor, which takes several times as long as all the rest.
CHECKED = "checked"


class Layout(Struct):
    version: int = VERSION
    notes: list[Note] = []
    hidden: list[Id] = []
    settled: list[Id] = []


@dataclass
class NotesFile:
    scope: NoteScope
    notes: list[Note] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    """Fingerprints of the items that are hidden in this project."""
    settled: list[str] = field(default_factory=list)
    """Ids of the conflicts that the user has settled."""
    document: dict[str, Any] = field(default_factory=dict)
    """As it was read, for the fields that this version does not know."""
    records: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The same for each note, by id."""


def path_of(workspace: Workspace, scope: NoteScope) -> Path:
    return workspace.file(NOTES_FILE) if scope == "project" else config_home() / NOTES_FILE


def listed(
    workspace: Workspace, scope: NoteScope | None = None, type: NoteType | None = None, tag: str | None = None
) -> list[Note]:
    """The project's notes and then the user's, oldest first. A file that cannot be read is an error."""
    return [
        note
        for each in ((scope,) if scope else SCOPES)
        for note in load(workspace, each).notes
        if type in (None, note.type) and (not tag or tag.casefold() in map(str.casefold, note.tags))
    ]


def readable(workspace: Workspace) -> list[Note]:
    """`listed`, for work that must go on: a file that cannot be read is named in a warning."""
    return [note for scope in SCOPES for note in load_or_skip(workspace, scope).notes]


def load_or_skip(workspace: Workspace, scope: NoteScope) -> NotesFile:
    try:
        return load(workspace, scope)
    except (MementoError, OSError) as error:
        log.warning("Skipping the %s's notes. %s", scope, error)
        return NotesFile(scope)


def load(workspace: Workspace, scope: NoteScope) -> NotesFile:
    path = path_of(workspace, scope)
    if not path.exists():
        return NotesFile(scope)
    document: Any = parse_json(read_text(path), path)
    layout = layout_of(document, path)
    records = document.get("notes", [])
    notes = [
        replace(note, scope=scope, type=note.type if "type" in record else DEFAULT_TYPES[scope])
        for note, record in zip(layout.notes, records, strict=True)
    ]
    if any(record.get(CHECKED) != _checked(note) for note, record in zip(notes, records, strict=True)):
        from memento.notes.cleaning import cleaned

        notes = cleaned(notes)
    latest: dict[str, str] = {}
    file = NotesFile(scope, [], layout.hidden, layout.settled, document)
    for note, record in zip(notes, records, strict=True):
        # Someone may have written a note without an id, or copied one with its id.
        named = note if note.id and note.id not in file.records else replace(note, id=_next_id(note, file, latest))
        file.notes.append(named)
        file.records[named.id] = record
    return file


def _next_id(note: Note, file: NotesFile, latest: dict[str, str]) -> str:
    """Copies of one text go on from the latest one's id, so that many of them take linear time."""
    latest[note.content] = new_id(note, file.records, after=latest.get(note.content, ""))
    return latest[note.content]


def layout_of(document: object, source: object) -> Layout:
    if not isinstance(document, dict) or (document and document.keys().isdisjoint({"notes", "hidden", "settled"})):
        raise MementoError(f'{source} holds no notes; it must look like {{"notes": [{{"content": "…"}}]}}.')
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise MementoError(f"{source} is in version {version} of the format; upgrade memento, which knows {VERSION}.")
    records = document.get("notes")
    for record in records if isinstance(records, list) else ():
        if isinstance(record, dict):
            _normalise(record)
    try:
        return msgspec.convert(document, Layout, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        from memento.redact import redact  # the message quotes the value

        raise MementoError(f"{source} is not valid ({redact(str(error))[:200]}); mend it there.") from error


def _normalise(record: dict[str, Any]) -> None:
    """People write a keyword in any case, and other programs write null for a field that they leave out."""
    for name in Note.__struct_encode_fields__:
        if record.get(name) is None:
            record.pop(name, None)
        elif name in ("scope", "type", "author") and isinstance(record[name], str):
            record[name] = record[name].strip().lower()


@contextmanager
def changing(workspace: Workspace, scope: NoteScope) -> Iterator[NotesFile]:
    """A file to change in place, under its lock. It is saved if it has changed and nothing was raised."""
    path = path_of(workspace, scope)
    if scope == "project" and not workspace.root.is_dir():
        raise MementoError(f"{workspace.root} is not a folder; name the project's with --project.")
    with locked(path):
        file = load(workspace, scope)
        before = _encoded(file)
        yield file
        if (after := _encoded(file)) != before:
            if len(after) > MAX_FILE_BYTES:
                raise MementoError(f"{path} would pass its limit of {MAX_FILE_BYTES:,} bytes; forget some notes.")
            write_atomically(path, after)


def _checked(note: Note) -> str:
    return digest(note.content, *note.tags, length=8)


def _encoded(file: NotesFile) -> bytes:
    """One field a line, in a steady order, so that a change makes a small diff."""

    def record(note: Note) -> dict[str, Any]:
        known = note.as_json() | {CHECKED: _checked(note)}
        unknown = {name: value for name, value in file.records.get(note.id, {}).items() if name not in known}
        del known["scope"]
        return known | unknown

    lists = {"hidden": sorted(set(file.hidden)), "settled": sorted(set(file.settled))}
    document = {"version": VERSION} | file.document | {"notes": [record(note) for note in file.notes]} | lists
    kept = {name: value for name, value in document.items() if value or name not in lists}
    return (json.dumps(kept, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace")
