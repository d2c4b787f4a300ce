"""Adding, editing and forgetting notes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

import polars as pl
from msgspec.structs import replace

from memento.config import Workspace
from memento.errors import MementoError
from memento.notes.cleaning import accepted
from memento.notes.model import DEFAULT_TYPES, MAX_TAGS, SCOPES, Author, Note, NoteScope, NoteType, new_id
from memento.notes.store import NotesFile, changing, load, load_or_skip, readable
from memento.text.claims import claims
from memento.text.compare import Relation, pairs, relations
from memento.text.terms import term_sets


@dataclass(frozen=True)
class Saved:
    note: Note
    """As it is now stored."""
    outcome: Literal["added", "merged", "edited", "known"]
    """When known, a note said it already, and nothing has changed."""
    contradicts: tuple[Note, ...] = ()

    @property
    def summary(self) -> str:
        said = {"added": "Added", "merged": "Merged into", "edited": "Edited", "known": "Already noted as"}
        return f"{said[self.outcome]} {self.note.line}"


def add(
    workspace: Workspace,
    content: str,
    *,
    scope: NoteScope = "project",
    type: NoteType | None = None,
    tags: Sequence[str] = (),
    pinned: bool = False,
    author: Author = "user",
    force: bool = False,
) -> Saved:
    """Store a note, or merge it into one of its scope that says the same, unless `force`."""
    type = type or DEFAULT_TYPES[scope]
    note = Note(content=content, scope=scope, type=type, tags=tuple(tags), pinned=pinned, author=author)
    return add_all(workspace, [note], force=force)[0]


def add_all(workspace: Workspace, notes: Sequence[Note], *, force: bool = False) -> list[Saved]:
    """`add` for each. If one is refused, none is stored. Those that come with ids are not merged with each other."""
    incoming, scopes = accepted(notes), {note.scope for note in notes}
    with ExitStack() as locks:
        files = {
            scope: locks.enter_context(changing(workspace, scope))
            if scope in scopes
            else load_or_skip(workspace, scope)
            for scope in SCOPES
        }
        held = [note for file in files.values() for note in file.notes]
        stored, related = len(held), _related(held, incoming)
        by_id = {(note.scope, note.id): note for note in held}
        ids = {note.id for note in held}
        by_words = {(note.scope, note.content): note for note in held}
        saved = []
        for note, links in zip(incoming, related, strict=True):
            same = [held[at] for at, how in links if how == Relation.SAME and (at < stored or not note.id)]
            # Copies of one text are linked only to the first, which may be in the other scope or have another id.
            copies = (by_id.get((note.scope, note.id)), by_words.get((note.scope, note.content)))
            same += [copy for copy in copies if copy and copy.content == note.content]
            twins = [by_id[other.scope, other.id] for other in same if other.scope == note.scope and not force]
            opposed = tuple(held[at] for at, how in links if how == Relation.OPPOSED)
            if twins:
                twin = max(twins, key=lambda other: (other.id == note.id, other.content == note.content))
                result = _merged(twin, note)
                saved.append(Saved(result, "known" if result == twin else "merged", opposed))
            else:
                result = replace(note, id=note.id if note.id and note.id not in ids else new_id(note, ids))
                if not note.id:
                    result = replace(result, created_at=note.created_at or _now())
                saved.append(Saved(result, "added", opposed))
            by_id[result.scope, result.id] = result
            ids.add(result.id)
            held.append(result)
            if not note.id:
                by_words[result.scope, result.content] = result
        for scope in scopes:
            files[scope].notes = [note for note in by_id.values() if note.scope == scope]
    return saved


def edit(
    workspace: Workspace,
    id: str,
    *,
    content: str | None = None,
    type: NoteType | None = None,
    tags: Sequence[str] | None = None,
    pinned: bool | None = None,
    by: Author = "user",
) -> Saved:
    """Change what is given. A note whose words the user changes becomes the user's."""
    with _holding(workspace, id, by) as (file, at):
        old = file.notes[at]
        given = {"content": content, "type": type, "tags": None if tags is None else tuple(tags), "pinned": pinned}
        new = replace(old, **{name: value for name, value in given.items() if value is not None})
        if (new.content, new.tags) != (old.content, old.tags):
            (new,) = accepted([new])
        if new != old:
            file.notes[at] = new = replace(
                new, author=old.author if new.content == old.content else by, updated_at=_now()
            )
    others = [note for note in readable(workspace) if note != new]
    opposed = tuple(others[at] for at, how in _related(others, [new])[0] if how == Relation.OPPOSED)
    return Saved(new, "known" if new == old else "edited", opposed)


def forget(workspace: Workspace, id: str, *, by: Author = "user") -> Note:
    """Delete a note, and return it."""
    with _holding(workspace, id, by) as (file, at):
        return file.notes.pop(at)


def looks_like_id(name: str) -> bool:
    return bool(re.fullmatch("note-[0-9a-f]+", name))


@contextmanager
def _holding(workspace: Workspace, id: str, by: Author) -> Iterator[tuple[NotesFile, int]]:
    """The locked file that has the note, and its position, if `by` may change it."""
    scope = next((note.scope for note in readable(workspace) if note.id == id), None)
    if scope:
        with changing(workspace, scope) as file:
            for at, note in enumerate(file.notes):
                if note.id == id:
                    if by == "agent" and not (note.is_the_agents and scope == "project"):
                        raise MementoError(f"{id} is the user's to change; tell the user if it is wrong.")
                    yield file, at
                    return
    for each in SCOPES:
        load(workspace, each)  # a file that cannot be read is the likelier cause
    lister = 'memento_show with the ref "notes"' if by == "agent" else "`memento notes list`"
    raise MementoError(f"There is no note with that id; {lister} lists them.")


def _related(held: Sequence[Note], incoming: Sequence[Note]) -> list[list[tuple[int, Relation]]]:
    """For each incoming note, those before it that say the same or the opposite, by position in both lists joined."""
    texts = [note.content for note in (*held, *incoming)]
    if len(incoming) == 1:  # one can afford to meet every other, where many meet only their likeliest matches
        return [[(at, how) for at, how in enumerate(relations(texts[-1], texts[:-1])) if how]]
    found: list[list[tuple[int, Relation]]] = [[] for _ in texts]
    for earlier, later, how in pairs(texts):
        found[later].append((earlier, how))
    return found[len(held) :]


def _merged(old: Note, new: Note) -> Note:
    """The fuller wording wins, and the user's over the agent's. The agent's words never enter a note of the user's."""
    if new.author == "agent" and not old.is_the_agents:
        return old
    texts = [old.content, new.content]
    before, after = (
        (len(claim.terms), len(terms)) for claim, terms in zip(claims(texts), term_sets(pl.Series(texts)), strict=True)
    )
    merged = replace(
        old,
        content=old.content if after <= before and old.author == new.author else new.content,
        author=new.author,
        type=old.type if new.type == DEFAULT_TYPES[new.scope] else new.type,
        tags=tuple(dict.fromkeys(old.tags + new.tags))[:MAX_TAGS],
        pinned=old.pinned or new.pinned,
    )
    return old if merged == old else replace(merged, updated_at=_now())


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
