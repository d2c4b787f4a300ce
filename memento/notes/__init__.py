"""What the user or the agent asked to be remembered. It needs a `Workspace`, and no database.

Importing this package, and listing notes, loads nothing heavy. `notes.changes` adds, edits and forgets;
`notes.exchange` exports and imports; `notes.hidden` removes what the user has hidden.
"""

from typing import TYPE_CHECKING

from memento.config import Workspace
from memento.notes.model import SCOPES, TYPES, Author, Note, NoteScope, NoteType
from memento.notes.store import listed, readable

if TYPE_CHECKING:
    import polars as pl

__all__ = ["SCOPES", "TYPES", "Author", "Note", "NoteScope", "NoteType", "findings", "listed", "readable"]


def findings(workspace: Workspace) -> "pl.DataFrame":
    """The notes of both scopes as findings, keyed by id. A file that cannot be read is named in a warning."""
    from memento.notes.frame import note_findings

    return note_findings(workspace)
