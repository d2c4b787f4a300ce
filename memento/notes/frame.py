"""Notes as findings, for the block and for search."""

import polars as pl

from memento.config import Workspace
from memento.history.clean import plain
from memento.notes.hidden import without
from memento.notes.model import SCOPES
from memento.notes.store import load_or_skip
from memento.schema import Kind, Status, as_findings

# A note's strength is its chance of mattering to a task with which it shares no word. The user's own preferences
# and conventions say how to work on anything. A tag narrows a note to a topic, and so does being a project's fact.
GENERAL, TOPICAL = 1.0, 0.9
COLUMNS = pl.Schema(
    {
        "key": pl.String(),
        "text": pl.String(),
        "type": pl.String(),
        "tags": pl.String(),
        "pinned": pl.Boolean(),
        "author": pl.String(),
        "scope": pl.String(),
    }
)


def note_findings(workspace: Workspace) -> pl.DataFrame:
    project, user = (load_or_skip(workspace, scope) for scope in SCOPES)
    rows = pl.DataFrame(
        [
            (note.id, note.content, note.type, " ".join(note.tags), note.pinned, note.author, note.scope)
            for note in (*project.notes, *user.notes)
            if note.content
        ],
        schema=COLUMNS,
        orient="row",
    )
    by_user = pl.col("author") == "user"
    general = by_user & pl.col("type").is_in(["preference", "convention"]) & (pl.col("scope") == "user")
    found = as_findings(
        rows.with_row_index("order"),
        kind=Kind.NOTE,
        text=plain(pl.col("text")),
        label=pl.when(by_user).then("type").otherwise("author"),
        status=pl.when("pinned").then(pl.lit(Status.PINNED)).otherwise(pl.lit(Status.CURRENT)),
        about=pl.col("tags"),
        strength=pl.when(general).then(GENERAL).otherwise(TOPICAL),
    )
    return without(found, project.hidden)
