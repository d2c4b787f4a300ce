"""Noticing an OpenCode that stores its history in a way that we do not know."""

from memento.history.database import Database, literals, sql
from memento.history.scope import Scope

SAMPLED_SESSIONS = 5  # the newest; any of them having rows that we know shows that the format still holds
USED_MS = 60_000  # a session that was last updated this long after its creation has had a prompt


def unknown_storage(scope: Scope) -> str | None:
    """A sentence that says what is unknown, if anything is."""
    with Database.open(scope.database) as database:
        if tables := [name for (name,) in database.rows(sql("later_tables"))]:
            return f"The database has tables that memento does not read: {', '.join(tables)}."
        used = [row for row in scope.sessions if row.updated - row.created >= USED_MS and not row.parent]
        newest = literals(row.id for row in used[-SAMPLED_SESSIONS:])
        known = (
            database.rows(sql("any_text", table=table, sessions=newest))
            for table in ("part", "session_message")
            if table in database.columns
        )
        if used and not any(known):
            return "The project's newest sessions have no messages in a form that memento knows."
    return None
