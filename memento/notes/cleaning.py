"""Making notes fit to store and to show."""

from collections.abc import Sequence

import polars as pl
from msgspec.structs import replace

from memento.errors import MementoError
from memento.history.clean import plain
from memento.notes.model import MAX_CONTENT_CHARS, MAX_TAG_CHARS, MAX_TAGS, Note
from memento.redact import REDACTED
from memento.text.display import one_line


def cleaned(notes: Sequence[Note]) -> list[Note]:
    """Each on one line, without secrets or control characters."""
    texts = [text.encode(errors="replace").decode() for note in notes for text in (note.content, *note.tags)]
    lines = map(
        one_line,
        pl.Series(texts, dtype=pl.String).to_frame("text").select(plain(pl.col("text").str.normalize("NFC")))["text"],
    )
    return [
        replace(note, content=next(lines), tags=tuple(filter(None, dict.fromkeys([next(lines) for _ in note.tags]))))
        for note in notes
    ]


def accepted(notes: Sequence[Note]) -> list[Note]:
    """`cleaned`, for new text, which must also keep to the limits."""

    def name(at: int) -> str:
        return f"Note {at + 1}" if len(notes) > 1 else "The note"

    for at, note in enumerate(notes):
        if len(note.content) > MAX_CONTENT_CHARS:
            raise MementoError(
                f"{name(at)} has {len(note.content):,} characters, over the limit of {MAX_CONTENT_CHARS:,}; shorten it."
            )
        if len(note.tags) > MAX_TAGS or any(len(tag) > MAX_TAG_CHARS for tag in note.tags):
            raise MementoError(f"{name(at)} may have up to {MAX_TAGS} tags of {MAX_TAG_CHARS} characters; trim them.")
    clean = cleaned(notes)
    for at, note in enumerate(clean):
        if not note.content:
            raise MementoError(f"{name(at)} is empty; give its text.")
        if not note.content.replace(REDACTED, "").strip():
            raise MementoError(f"{name(at)} is only a secret, and those are not stored; say where it is kept.")
    return clean
