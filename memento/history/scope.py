"""Whose history: the sessions of one project, found as OpenCode finds them."""

import os
from dataclasses import dataclass
from pathlib import Path

from memento.config import checkout_of
from memento.errors import MementoError
from memento.history import git
from memento.history.database import Database, literal
from memento.history.sessions import (
    GLOBAL,
    WINDOWS_PATH,
    SessionRow,
    belongs_to,
    ran_in,
    recorded_checkouts,
    sessions_where,
    slashed,
)


@dataclass(frozen=True)
class Scope:
    """One project in one database, seen from one checkout and session."""

    database: Path
    project: str | None
    """OpenCode's id for it; None when OpenCode does not know it."""
    directory: str
    checkout: str
    session: str | None
    """The current session, which may be a subagent's."""
    sessions: tuple[SessionRow, ...]
    checkouts: dict[str, str]
    """The checkout of each directory that a session ran in."""
    moved_from: str | None = None
    """Where this checkout was before it was moved."""

    @property
    def in_subagent(self) -> bool:
        return any(row.id == self.session and row.parent for row in self.sessions)


def find(databases: list[Path], directory: Path | None, session: str | None) -> Scope:
    """The project that holds `session`, else the one at `directory`, in the first database that has it."""
    given = str(directory or Path.cwd())
    from_elsewhere = WINDOWS_PATH.match(given) and not os.path.exists(given)
    folder = slashed(given if from_elsewhere else Path(given).expanduser().resolve())
    emptied, faults = None, []
    for path in databases:
        try:
            with Database.open(path) as database:
                scope = _of_session(database, session) if session else _of_folder(database, folder)
        except MementoError as fault:  # another channel's database may be the one
            faults.append(fault)
            continue
        if scope and scope.sessions:
            return scope
        emptied = emptied or scope
    if faults:
        raise faults[0]
    if session:
        where = " or ".join(map(str, databases))
        raise MementoError(f"There is no session {session[:80]!r} in {where}; `memento show` lists the project's.")
    return emptied or Scope(databases[0], None, folder, folder, None, (), {})


def _of_session(database: Database, session: str) -> Scope | None:
    found = sessions_where(database, f"id = {literal(session)}")
    return _scope(database, found[0].project, found[0].directory, session) if found else None


def _of_folder(database: Database, folder: str) -> Scope | None:
    project = _project_at(database, folder)
    return _scope(database, project, folder, None) if project else None


def every_project(path: Path) -> list[Scope]:
    """Each project in a database, seen from its latest session; the most recently used first."""
    with Database.open(path) as database:
        latest: dict[tuple[str, str], SessionRow] = {}
        for row in sorted(sessions_where(database, "parent_id is null"), key=lambda row: (-row.updated, row.id)):
            latest.setdefault((row.project, row.directory if row.project == GLOBAL else ""), row)
        return [_scope(database, row.project, row.directory, row.id) for row in latest.values()]


def _checkout_on_disk(folder: str) -> Path | None:
    # A recorded folder may be another user's or machine's, for which pathlib's tests raise.
    return checkout_of(Path(folder)) if os.path.isdir(folder) else None


def _project_at(database: Database, folder: str) -> str | None:
    checkout = _checkout_on_disk(folder)
    recorded = recorded_checkouts(database, "true")
    if checkout and (known := next((id_ for id_ in git.project_ids(checkout) if id_ in recorded), None)):
        return known
    # Git cannot say, so go by the recorded folders, nearest first, and never out of the checkout.
    above = [slashed(parent) for parent in Path(folder).parents if not checkout or parent.is_relative_to(checkout)]
    owners = {folder: id_ for id_, folders in recorded.items() for folder in folders}
    for candidate in (folder, *above, *([slashed(git.main_checkout(checkout))] if checkout else [])):
        if candidate in owners:
            return owners[candidate]
        if candidate == folder and (sessions := sessions_where(database, ran_in(folder))):
            return max(sessions, key=lambda row: row.updated).project
    return None


def _scope(database: Database, project: str, folder: str, session: str | None) -> Scope:
    sessions = sessions_where(database, belongs_to(project, folder))
    recorded = recorded_checkouts(database, f"id = {literal(project)}").get(project, [])
    here = _checkout_on_disk(folder)
    known = {*recorded, *([slashed(here)] if here else [])}
    if project != GLOBAL:
        known |= {row.directory.removesuffix(f"/{row.path}") for row in sessions if row.path is not None}
    checkouts = {
        directory: max((top for top in known if f"{directory}/".startswith(f"{top}/")), key=len, default=directory)
        for directory in {folder, *(row.directory for row in sessions)}
    }
    checkout = checkouts[folder]
    # A linked worktree's .git is a file, so a main checkout whose first recorded place is gone has moved.
    is_main = os.path.isdir(f"{checkout}/.git")
    moved = recorded and recorded[0] != checkout and is_main and not os.path.exists(recorded[0])
    moved_from = recorded[0] if moved else None
    if session is None:
        ours = [row for row in sessions if not row.parent and checkouts[row.directory] in (checkout, moved_from)]
        session = max(ours, key=lambda row: (row.updated, row.created, row.id)).id if ours else None
    return Scope(database.path, project, folder, checkout, session, tuple(sessions), checkouts, moved_from)
