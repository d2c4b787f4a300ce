"""The ids that OpenCode gives a git checkout's project."""

import hashlib
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from memento.programs import on_path

GIT_SECONDS = 3
# scheme://[user@]host[:port]/path, or [user@]host:path. A local path has no host, and names no project.
REMOTE = re.compile(r"(?:[a-z][a-z+]*://(?:[^/]*@)?([^/:]+)(?::\d*)?/|(?:[^/@]*@)?([^/:\\]{2,}):(?!//))(.+)", re.I)


def project_ids(checkout: Path) -> Iterator[str]:
    """In OpenCode's order of preference, and lazily, since walking to the root commit is slow in a large repository."""
    if remote := REMOTE.fullmatch(_git(checkout, "remote", "get-url", "origin")):
        path = remote[3].strip("/").removesuffix(".git")
        yield hashlib.sha1(f"git-remote:{(remote[1] or remote[2]).lower()}/{path}".encode()).hexdigest()
    cached = _common_folder(checkout) / "opencode"
    if cached.parent != checkout and cached.is_file():
        yield cached.read_text(encoding="utf-8", errors="replace").strip()
    if not remote:  # forks share a root commit, but are separate projects
        yield from sorted(_git(checkout, "rev-list", "--max-parents=0", "HEAD").split())[:1]


def main_checkout(checkout: Path) -> Path:
    """The checkout that a linked worktree belongs to."""
    common = _common_folder(checkout).resolve()
    return common.parent if common.name == ".git" else checkout


def _common_folder(checkout: Path) -> Path:
    return checkout / _git(checkout, "rev-parse", "--git-common-dir")


def _git(checkout: Path, *arguments: str) -> str:
    """What git prints, or nothing when it cannot say."""
    if not (git := on_path("git")):
        return ""
    try:
        done = subprocess.run(
            [git, "-C", checkout, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=GIT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return ""
    return done.stdout.decode(errors="replace").strip() if done.returncode == 0 else ""
