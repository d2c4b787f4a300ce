"""Making notes fit to store and to show."""

from collections.abc import Sequence

import polars as pl
from msgspec.structs import replace

from memento.errors import MementoError
from memento.history.clean import plain
from memento.notes.model import MAX_CONTENT_CHARS, MAX_TAG_CHARS, MAX_TAGS, Note
from memento.redact import REDACTED
from memento.text.display import clip, one_line


def cleaned(notes: Sequence[Note]) -> list[Note]:
    """Each on one line, without secrets or control characters."""
    texts = [text.encode(errors="replace").decode() for note in notes for text in (note.content, *note.tags)]
    lines = map(one_line, pl.Series(texts, dtype=pl.String).to_frame("text").select(plain(pl.col("text")))["text"])
    return [
        replace(note, content=next(lines), tags=tuple(filter(None, dict.fromkeys([next(lines) for _ in note.tags]))))
        for note in notes
    ]


def accepted(notes: Sequence[Note]) -> list[Note]:
    """`cleaned`, for new text, which must also keep to the limits."""
    for note in notes:
        if len(note.content) > MAX_CONTENT_CHARS:
            raise MementoError(
                f"A note has {len(note.content):,} characters, over the limit of {MAX_CONTENT_CHARS:,}; shorten it."
            )
        if len(note.tags) > MAX_TAGS or any(len(tag) > MAX_TAG_CHARS for tag in note.tags):
            raise MementoError(f"A note takes up to {MAX_TAGS} tags of {MAX_TAG_CHARS} characters; use fewer words.")
    clean = cleaned(notes)
    for note in clean:
        if not note.content:
            raise MementoError("A note is empty; give its text.")
        if not note.content.replace(REDACTED, "").strip():
            raise MementoError(f"Without its secrets a note is only {clip(note.content, 40)}; say where they are kept.")
    return clean
