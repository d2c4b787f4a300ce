"""Notes as findings, for the block and for search."""

from collections.abc import Sequence

import polars as pl

from memento.config import Workspace
from memento.history.clean import plain
from memento.notes.hidden import without
from memento.notes.model import SCOPES, Note
from memento.notes.store import load_or_skip
from memento.schema import Kind, Status, as_findings

# The strength of a note that bears on any task, and of one that has to share words with it.
GENERAL, TOPICAL = 1.0, 0.9
READ_CHARS = 10_000  # of a note that was written into the file by hand, past the limit on new ones
COLUMNS = pl.Schema(
    {"key": pl.String(), "text": pl.String(), "label": pl.String(), "about": pl.String()}
    | {"pinned": pl.Boolean(), "general": pl.Boolean()}
)


def note_findings(workspace: Workspace) -> pl.DataFrame:
    project, user = (load_or_skip(workspace, scope) for scope in SCOPES)
    return without(as_note_findings([*project.notes, *user.notes]), project.hidden)


def as_note_findings(notes: Sequence[Note]) -> pl.DataFrame:
    rows = [
        (note.id, note.content[:READ_CHARS], _label(note), " ".join(note.tags), note.pinned, _is_general(note))
        for note in notes
        if note.content
    ]
    return as_findings(
        pl.DataFrame(rows, schema=COLUMNS, orient="row").with_row_index("order"),
        kind=Kind.NOTE,
        text=plain(pl.col("text")),
        status=pl.when("pinned").then(pl.lit(Status.PINNED)).otherwise(pl.lit(Status.CURRENT)),
        strength=pl.when("general").then(GENERAL).otherwise(TOPICAL),
    )


def _label(note: Note) -> str:
    return note.type if note.author == "user" else note.author


def _is_general(note: Note) -> bool:
    """The user's own ways of working hold in any task, unless a tag ties them to a topic."""
    return note.scope == note.author == "user" and note.type in ("preference", "convention") and not note.tags
