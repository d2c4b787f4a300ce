"""The manual's examples run, its links lead somewhere, and the shell completes commands."""

import json
import os
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from memento.bundled import DEMO

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Servers and their clients have tests of their own. Brackets and capitals mark a synopsis.
NOT_RUN = r"^memento (?:ui|vectors)|\[|\b(?:ID|FILE|TEXT|REF)\b"


def examples(page):
    blocks = re.findall(r"(?ms)^```(?:sh|console|text)\n(.*?)^```", page.read_text(encoding="utf-8"))
    lines = re.findall(r"(?m)^(?: +|\$ )?(memento [a-z].*)", "\n".join(blocks))
    return [line for line in dict.fromkeys(lines) if not re.search(NOT_RUN, line)]


@pytest.fixture
def demo(history, monkeypatch):
    """The demo's history, as that of a scratch project."""
    monkeypatch.setattr("memento.install.PROGRAMS", ())
    history.close().unlink()
    dump = (DEMO / "history.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(history.db)) as database:
        database.executescript(dump.replace("/home/dev/invoicer", history.directory.as_posix()))
    return history


def made_real(word, demo):
    """In place of an example's made-up ref, id or text, one that this project has or is given now."""

    def first(*command, key="id"):
        return json.loads(demo.run(*command, "--json").stdout)[0][key]

    if re.fullmatch("[0-9a-f]{10}", word):
        return first("search", "Never push to main", "--kind", "rule", key="ref")
    if re.fullmatch(r"\d{4}-\d\d", word):
        return re.search(r"\d{4}-\d\d", demo.run("show").stdout)[0]
    if word.startswith("note-"):
        return first("notes", "list")
    if word.startswith("rule-"):
        return first("notes", "hidden")
    if word.startswith("conflict-"):
        demo.run("notes", "add", "Always use tabs")
        demo.run("notes", "add", "Never use tabs")
        return first("notes", "conflicts")
    if "use-pnpm" in word:
        return first("skills", "list")
    return "edit CHANGELOG.md by hand" if "linter twice" in word else word


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_run(page, demo):
    for line in examples(page):
        words = [made_real(word, demo) for word in shlex.split(line, comments=True)[1:]]
        result = demo.run(*words)
        assert result.exit_code == 0, f"{line}: {result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)# ]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(("typed", "offered"), [("memento sk", "skills"), ("memento context --ex", "--explain")])
def test_bash_completes(typed, offered):
    script = f"""
        eval "$(_MEMENTO_COMPLETE=bash_source memento)"
        COMP_WORDS=({typed}); COMP_CWORD={typed.count(" ")}
        _memento_completion memento; echo "${{COMPREPLY[@]}}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert subprocess.check_output(["bash", "-c", script], env=os.environ | {"PATH": path}, text=True).split() == [
        offered
    ]
