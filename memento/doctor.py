"""What memento finds on this machine, and how to mend what is wrong."""

import json
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memento import install
from memento.block import make_block
from memento.block.gather import earlier_sessions
from memento.config import OPTIONS_FILE, Workspace, config_home
from memento.errors import MementoError, logged_warnings
from memento.history import locate
from memento.history.survey import unknown_storage
from memento.project import Project

NEWEST_KNOWN_MAJOR = 2
WORKER_WAIT_SECONDS = 30

Verdict = Literal["ok", "note", "problem"]
Found = Iterator[tuple[Verdict, str]]


@dataclass(frozen=True)
class Check:
    topic: str
    verdict: Verdict
    message: str


def examine(db: Path | None, directory: Path | None) -> list[Check]:
    """Every check runs, whatever the others find."""
    folder = directory or Path.cwd()
    topics: dict[str, Callable[[], Found]] = {
        "options": lambda: _options(folder),
        "history": lambda: _history(db, directory),
        "vectors": lambda: _vectors(db, directory),
        "opencode": _opencode,
        "plugin": lambda: _plugin(folder),
    }
    checks: dict[str, Check] = {}
    for topic, run in topics.items():
        found: list[tuple[Verdict, str]] = []
        with logged_warnings() as warnings:
            try:
                found.extend(run())
            except (MementoError, OSError) as error:
                found.append(("problem", str(error)))
        found.extend(("note", warning) for warning in warnings)
        for verdict, message in found:
            checks.setdefault(message, Check(topic, verdict, message))
    return list(checks.values())


def _options(folder: Path) -> Found:
    workspace = Workspace.at(folder)
    files = [str(path) for path in (config_home() / OPTIONS_FILE, workspace.file(OPTIONS_FILE)) if path.exists()]
    yield "ok", f"Read {' and '.join(files)}." if files else "No options file, so the defaults apply."
    if not workspace.options.enabled:
        yield "note", "The `enabled` option is false, so nothing is injected."


def _history(db: Path | None, directory: Path | None) -> Found:
    project = Project.open(db, directory)
    scope = project.scope
    yield "ok", f"Reading {scope.database} ({scope.database.stat().st_size / 1e6:,.0f} MB)."
    for other in locate.channel_databases():
        if not other.samefile(scope.database):
            yield "note", f"{other} is also there; to read it, pass --db or set dbPath."
    if strange := unknown_storage(scope):
        yield "problem", f"{strange} This OpenCode is newer than this memento; upgrade memento."
    if not scope.sessions:
        yield "note", f"No session has run in {scope.directory}; use OpenCode there, or pass --project."
        return
    history = project.history
    sessions = earlier_sessions(project) + (history.session is not None)
    yield "ok", f"Project {scope.checkout}: {sessions:,} top-level sessions, {history.events.height:,} events."
    if history.left_out_sessions:
        yield "note", f"The {history.left_out_sessions:,} oldest sessions are past the cap, and are not read."
    if earlier_sessions(project) < (needed := project.options.min_sessions):
        yield "note", f"Earlier sessions are mined once there are {needed}; lower minSessions to start now."
    block = make_block(project)
    if block.text:
        yield "ok", f"The block has {len(block.items)} items in {block.tokens:,} tokens."
    else:
        yield "note", f"The block is empty: {block.why_empty}."


def _vectors(db: Path | None, directory: Path | None) -> Found:
    if Workspace.at(directory).options.enable_vector_search:
        from memento.vectors.status import status

        found = status(Project.open(db, directory))
        yield "note" if found.is_behind else "ok", str(found)


def _opencode() -> Found:
    programs = install.opencodes()
    if not programs:
        yield "note", "No `opencode` is on PATH, so its version is not checked."
    for program in programs:
        named = f"{program.path} is version {install.dotted(program.version) if program.version else 'unknown'}"
        if program.too_old:
            yield "problem", f"{named}; the plugin needs {install.dotted(install.MINIMUM)}, so run `opencode upgrade`."
        elif program.version and program.version[0] > NEWEST_KNOWN_MAJOR:
            yield "problem", f"{named}, whose hooks this memento does not know; upgrade memento."
        else:
            yield "ok", f"{named}."


def _plugin(folder: Path) -> Found:
    copies = install.copies(folder)
    if not copies:
        yield "note", "The plugin is not installed, unless opencode.json lists it; run `memento install`."
    for copy in copies:
        if not copy.program_exists or not _answers(copy.command, folder):
            yield "problem", f"{copy.path} runs `{' '.join(copy.command)}`, which fails; run `memento install` again."
        elif not copy.up_to_date:
            yield "problem", f"{copy.path} is from another version of memento; run `memento install` again."
        else:
            yield "ok", f"{copy.path} is installed, and its worker answers."
    for path in install.predecessors(folder):
        yield "problem", f"{path} loads the TypeScript opencode-memento, which injects a second block; remove it."


def _answers(command: tuple[str, ...], folder: Path) -> bool:
    hello = json.dumps({"id": 1, "op": "hello", "directory": str(folder.absolute())}).encode()
    try:
        done = subprocess.run([*command, "worker"], input=hello, capture_output=True, timeout=WORKER_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return done.stdout.startswith(b'{"id":1,')
