"""Whose history: the sessions of one project, found as OpenCode finds them."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from memento.config import checkout_of
from memento.errors import MementoError
from memento.history import git
from memento.history.database import Database, literal, literals, sql

GLOBAL = "global"  # OpenCode's one project for all folders outside git, which we tell apart by directory
WINDOWS_PATH = re.compile(r"[A-Za-z]:[/\\]|\\\\")


class SessionRow(NamedTuple):
    id: str
    project: str
    parent: str | None
    title: str
    directory: str
    path: str | None  # of the directory within its checkout; old rows have none
    created: int
    updated: int
    revert_message: str | None
    revert_part: str | None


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


def slashed(path: str | Path) -> str:
    """A folder as we compare it: forward slashes, none at the end, and a capital drive letter."""
    text = str(path)
    if WINDOWS_PATH.match(text):
        text = text[0].upper() + text[1:].replace("\\", "/")
    return text.rstrip("/") or "/"


def find(databases: list[Path], directory: Path | None, session: str | None) -> Scope:
    """The project that holds `session`, else the one at `directory`, in the first database that has it."""
    given = str(directory or Path.cwd())
    folder = slashed(
        given if WINDOWS_PATH.match(given) and not Path(given).exists() else Path(given).expanduser().resolve()
    )
    emptied = None  # a project whose sessions were all deleted
    for path in databases:
        with Database.open(path) as database:
            if session:
                if found := _sessions(database, f"id = {literal(session)}"):
                    return _scope(database, found[0].project, found[0].directory, session)
            elif project := _project_at(database, folder):
                scope = _scope(database, project, folder, None)
                if scope.sessions:
                    return scope
                emptied = emptied or scope
    if session:
        where = " or ".join(map(str, databases))
        raise MementoError(f"There is no session {session[:80]!r} in {where}; `memento show` lists the project's.")
    return emptied or Scope(databases[0], None, folder, folder, None, (), {})


def every_project(path: Path) -> list[Scope]:
    """Each project in a database, seen from its latest session; the most recently used first."""
    with Database.open(path) as database:
        latest: dict[tuple[str, str], SessionRow] = {}
        for row in sorted(_sessions(database, "parent_id is null"), key=lambda row: (-row.updated, row.id)):
            latest.setdefault((row.project, row.directory if row.project == GLOBAL else ""), row)
        return [_scope(database, row.project, row.directory, row.id) for row in latest.values()]


def _sessions(database: Database, condition: str) -> list[SessionRow]:
    """Oldest first. A session that is in both generations' tables is described by the one that used it last.

    On a tie that is 1.x, since the migration loses a pending revert.
    """
    found: dict[str, SessionRow] = {}
    for table in database.session_tables:
        path = "path" if "path" in database.columns[table] else "null"
        rows = database.rows(sql("sessions", table=table, path=path, condition=condition))
        for id_, project, parent, title, directory, within, created, updated, message, part in rows:
            times = int(created or 0), int(updated or 0)
            row = SessionRow(
                id_, project, parent or None, title or "", slashed(directory or ""), within, *times, message, part
            )
            if id_ and (id_ not in found or row.updated >= found[id_].updated):
                found[id_] = row
    return sorted(found.values(), key=lambda row: (row.created, row.id))


def _is_at(folders: Iterable[str]) -> str:
    """An SQL condition: the session ran in one of `folders`."""
    folders = list(folders)
    collation = " collate nocase" if any(map(WINDOWS_PATH.match, folders)) else ""
    spellings = [folder.replace("\\", "/").rstrip("/") for folder in folders]
    return rf"rtrim(replace(directory, '\', '/'), '/'){collation} in ({literals(spellings)})"


def _project_at(database: Database, folder: str) -> str | None:
    checkout = checkout_of(Path(folder)) if Path(folder).is_dir() else None
    recorded = _recorded_checkouts(database, "true")
    if checkout and (known := next((id_ for id_ in git.project_ids(checkout) if id_ in recorded), None)):
        return known
    # Git cannot say, so go by the recorded folders, nearest first, and never out of the checkout.
    above = [slashed(parent) for parent in Path(folder).parents if not checkout or parent.is_relative_to(checkout)]
    owners = {folder: id_ for id_, folders in recorded.items() if id_ != GLOBAL for folder in folders}
    for candidate in (folder, *above):
        if candidate in owners:
            return owners[candidate]
        if candidate == folder and (sessions := _sessions(database, _is_at([folder]))):
            return max(sessions, key=lambda row: row.updated).project
    return None


def _recorded_checkouts(database: Database, condition: str) -> dict[str, list[str]]:
    """The checkouts that OpenCode has noted for each project, the first one that it saw first."""
    if not {"worktree", "sandboxes"} <= database.columns.get("project", set()):
        return {}
    rows = database.rows(sql("checkouts", condition=condition))
    return {
        id_: [slashed(folder) for folder in (worktree, *json.loads(others or "[]")) if isinstance(folder, str)]
        for id_, worktree, others in rows
    }


def _scope(database: Database, project: str, folder: str, session: str | None) -> Scope:
    condition = f"project_id = {literal(project)}"
    sessions = _sessions(database, f"{condition} and {_is_at([folder])}" if project == GLOBAL else condition)
    recorded = [] if project == GLOBAL else _recorded_checkouts(database, f"id = {literal(project)}").get(project, [])
    here = checkout_of(Path(folder)) if Path(folder).is_dir() else None
    known = {*recorded, *([slashed(here)] if here else [])}
    if project != GLOBAL:
        known |= {row.directory.removesuffix(f"/{row.path}") for row in sessions if row.path is not None}
    checkouts = {
        directory: max((top for top in known if f"{directory}/".startswith(f"{top}/")), key=len, default=directory)
        for directory in {folder, *(row.directory for row in sessions)}
    }
    checkout = checkouts[folder]
    # A linked worktree's .git is a file, so a main checkout whose first recorded place is gone has moved.
    moved = recorded and recorded[0] != checkout and Path(checkout, ".git").is_dir() and not Path(recorded[0]).exists()
    moved_from = recorded[0] if moved else None
    if session is None:
        ours = [row for row in sessions if not row.parent and checkouts[row.directory] in (checkout, moved_from)]
        session = max(ours, key=lambda row: (row.updated, row.created, row.id)).id if ours else None
    return Scope(database.path, project, folder, checkout, session, tuple(sessions), checkouts, moved_from)
