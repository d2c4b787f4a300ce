"""What `memento context` makes of histories that real OpenCode recorded."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDINGS = ["opencode-1.sql", "opencode-2.sql", "demo/history.sql"]


def context(recording, project, home):
    with closing(sqlite3.connect(home / "opencode.db")) as db:
        db.executescript((FIXTURES / recording).read_text(encoding="utf-8"))
    (home / "opencode").mkdir()
    (home / "opencode" / "session-context.json").write_text('{"minSessions": 0, "maxFileChanges": 10}')
    command = [sys.executable, "-m", "memento", "context", "--db", home / "opencode.db", "--project", project, "--json"]
    env = os.environ | {"HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    return json.loads(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout)


def section(result, heading):
    return result["block"].partition(f"### {heading}\n")[2].partition("\n### ")[0]


@pytest.fixture(scope="module", params=RECORDINGS[:2])
def greeter(request, tmp_path_factory):
    return context(request.param, "/home/dev/greeter", tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def invoicer(tmp_path_factory):
    return context("demo/history.sql", "/home/dev/invoicer", tmp_path_factory.mktemp("home"))


def test_a_typed_rule_and_a_refusals_feedback_count_once_despite_a_fork(greeter):
    rules = section(greeter, "Standing Instructions")
    assert rules.count("Always write docstrings in British English") == 1
    assert rules.count("Never push without a signed tag") == 1


def test_the_answer_to_a_question_is_a_decision(greeter):
    assert section(greeter, "Recent Decisions").count("TOML") == 1


def test_only_the_failure_that_never_passed_is_open(greeter):
    issues = section(greeter, "Known Issues & Errors").splitlines()
    [failure] = [line for line in issues if line and "Solved" not in line]
    assert "python package.py" in failure and "No module named 'wheelwright'" in failure


def test_every_edit_tool_and_the_subagent_count_towards_file_changes(greeter):
    changes = section(greeter, "Recent File Changes")
    assert changes.count("+6/-2 in 3 files") == 1
    assert all(f"`{path}`" in changes for path in ("greet.py", "farewell.py", "words.txt", "README.md"))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("a reverted prompt", "capitals"),
        ("a reverted edit", "shout.py"),
        ("a reverted failure", "too loud"),
        ("a subagent's prompt", "more than one heading"),
        ("a summary", "Bazel"),
        ("reasoning", "Jinja"),
    ],
)
def test_nothing_is_taken_from(greeter, source, text):
    assert text not in greeter["block"], source


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Standing Instructions", "Always use Decimal for money"),
        ("Standing Instructions", "edit CHANGELOG.md by hand"),
        ("Standing Instructions", "Never push to main"),
        ("Standing Instructions", "Don't commit until I have reviewed the diff"),
        ("Outstanding TODOs", "Store refunds as credit notes"),
        ("Known Issues & Errors", "tests/test_refunds.py"),
        ("Known Issues & Errors", "`TZ=UTC make test`"),
        ("Recent Decisions", "CSV"),
        ("Recent Decisions", "half up"),
        ("Working Set", "invoicer/refunds.py"),
        ("Recent Sessions", "Fix VAT rounding"),
        ("Key Patterns from Prior Work", "make lint"),
    ],
)
def test_the_demo_block_holds(invoicer, heading, text):
    assert text in section(invoicer, heading)


def test_a_correction_given_in_three_sessions_is_listed_once(invoicer):
    assert section(invoicer, "Standing Instructions").count("CHANGELOG.md") == 1


def test_the_demo_block_leaves_out_what_was_reversed_or_finished(invoicer):
    assert "use JSON" not in invoicer["block"]
    assert "Add refund()" not in invoicer["block"]


@pytest.mark.parametrize("words", ["Support partial refunds of", "Carry on with", "a cent off"])
def test_the_demos_one_off_requests_are_not_rules(invoicer, words):
    assert words not in section(invoicer, "Standing Instructions")


@pytest.mark.parametrize("recording", RECORDINGS)
def test_a_recording_holds_only_history_and_no_machines_paths(recording):
    sql = (FIXTURES / recording).read_text(encoding="utf-8")
    tables = set(re.findall(r"^CREATE TABLE \W?(\w+)", sql, re.MULTILINE))
    assert tables <= {"project", "session", "message", "part", "todo", "session_v2", "session_message"}
    assert set(re.findall(r"/(?:home|Users|tmp|root|var|private)/\w+", sql)) == {"/home/dev"}
    assert len(sql.encode()) < 400_000
