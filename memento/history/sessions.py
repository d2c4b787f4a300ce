"""Rows of the session and project tables, from both generations."""

import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

from memento.history.database import Database, literal, literals, sql

GLOBAL = "global"  # 1.x's one project for all folders outside git, which we tell apart by directory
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


def slashed(path: str | Path) -> str:
    """A folder as we compare it: forward slashes, none at the end, and a capital drive letter."""
    text = str(path)
    if WINDOWS_PATH.match(text):
        text = (text[0].upper() + text[1:]).replace("\\", "/")
    return text.rstrip("/") or "/"


def _folder_ids(folder: str) -> list[str]:
    """2.x gives each folder outside git a project of its own. We count it as GLOBAL, so that both generations meet."""
    spellings = (folder, folder.replace("/", "\\"))
    return [hashlib.sha1(f"directory:{each}".encode(errors="replace")).hexdigest() for each in spellings]


def ran_in(folder: str) -> str:
    """An SQL condition on sessions."""
    collation = " collate nocase" if WINDOWS_PATH.match(folder) else ""
    spelling = literal(folder.replace("\\", "/").rstrip("/"))
    return rf"rtrim(replace(directory, '\', '/'), '/'){collation} = {spelling}"


def belongs_to(project: str, folder: str) -> str:
    """An SQL condition on sessions."""
    if project != GLOBAL:
        return f"project_id = {literal(project)}"
    return f"project_id in ({literals([GLOBAL, *_folder_ids(folder)])}) and {ran_in(folder)}"


def sessions_where(database: Database, condition: str) -> list[SessionRow]:
    """Oldest first. A session that is in both generations' tables is described by the one that used it last.

    On a tie that is 1.x, since the migration loses a pending revert.
    """
    found: dict[str, SessionRow] = {}
    folder_ids: dict[str, list[str]] = {}
    for table in database.session_tables:
        path = "path" if "path" in database.columns[table] else "null"
        # 2.x deletes a session from its own tables only.
        deleted = sql("deleted_in_v2", migrated=database.migrated) if table == "session" and database.migrated else "0"
        rows = database.rows(sql("sessions", table=table, path=path, condition=f"{condition} and not ({deleted})"))
        for id_, project, parent, title, directory, within, created, updated, *revert in rows:
            folder = slashed(directory or "")
            if folder not in folder_ids:
                folder_ids[folder] = _folder_ids(folder)
            project = GLOBAL if project in folder_ids[folder] else project
            times = int(created or 0), int(updated or 0)
            row = SessionRow(id_, project, parent or None, title or "", folder, within, *times, *revert)
            if id_ and (id_ not in found or row.updated >= found[id_].updated):
                found[id_] = row
    return sorted(found.values(), key=lambda row: (row.created, row.id))


def recorded_checkouts(database: Database, condition: str) -> dict[str, list[str]]:
    """The checkouts that OpenCode has noted for each repository, the first one that it saw first."""
    if not {"worktree", "sandboxes"} <= database.columns.get("project", set()):
        return {}
    return {
        id_: [slashed(folder) for folder in (worktree, *json.loads(others or "[]")) if isinstance(folder, str)]
        for id_, worktree, others in database.rows(sql("checkouts", condition=condition))
        if id_ not in (GLOBAL, *_folder_ids(slashed(worktree or "")))
    }
