import json
import subprocess
import sys

import pytest

from memento.config import Workspace
from memento.errors import MementoError
from memento.notes import changes, listed
from memento.notes.store import path_of

SECRET = "ghp_" + "a1B2c3D4e5F6" * 3


@pytest.fixture
def workspace(history):
    return Workspace.at(history.directory)


@pytest.fixture
def file(workspace):
    return path_of(workspace, "project")


def stored(history, *filters):
    return json.loads(history.run("notes", "list", "--json", *filters).stdout)


def test_a_note_is_added_edited_and_forgotten(history):
    history.run("notes", "add", "Prices are\ninteger cents", "--type", "convention", "--tag", "money", "--pin")
    [note] = stored(history)
    assert (note["content"], note["tags"], note["pinned"]) == ("Prices are integer cents", ["money"], True)

    history.run("notes", "edit", note["id"], "Prices are decimals", "--unpin", "--tag", "")
    assert history.run("notes", "list").stdout == f"{note['id']}  [project, convention]  Prices are decimals\n"

    assert "Prices are decimals" in history.run("notes", "forget", note["id"]).stdout
    assert stored(history) == []
    assert "no note with that id" in history.run("notes", "forget", note["id"]).stderr


def test_only_the_users_own_notes_reach_another_project(history, tmp_path):
    history.run("notes", "add", "Answer briefly", "--scope", "user")
    history.run("notes", "add", "Prices are integer cents")
    assert [(note["content"], note["type"]) for note in stored(history, "--project", tmp_path)] == [
        ("Answer briefly", "preference")
    ]
    assert [note["content"] for note in stored(history, "--type", "context")] == ["Prices are integer cents"]


def test_a_restatement_is_merged_and_a_contradiction_is_pointed_out(history):
    history.run("notes", "add", "Use bun, not npm", "--tag", "js")
    assert history.run("notes", "add", "always use bun!", "--tag", "tools", "--pin").stdout.startswith("Merged")
    [note] = stored(history)
    assert (note["content"], note["tags"], note["pinned"]) == ("Use bun, not npm", ["js", "tools"], True)

    assert f"contradicts {note['id']}" in history.run("notes", "add", "Never use bun", "--scope", "user").stderr
    history.run("notes", "add", "Use bun, not npm", "--force")
    assert len({each["id"] for each in stored(history)}) == 3


def test_the_agent_changes_no_note_of_the_users_by_restating_it(workspace):
    mine = changes.add(workspace, "Run the database migrations before the tests").note
    restated = "Always run the pending database migrations before the tests"
    saved = changes.add(workspace, restated, type="decision", author="agent")
    assert (saved.outcome, listed(workspace)) == ("known", [mine])


def test_a_note_is_the_users_only_in_the_users_words(workspace):
    id = changes.add(workspace, "Always run the pending database migrations before the tests", author="agent").note.id
    assert changes.edit(workspace, id, tags=["db"]).note.author == "agent"
    note = changes.add(workspace, "Run the database migrations before the tests").note
    assert (note.id, note.author, note.content) == (id, "user", "Run the database migrations before the tests")


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "is empty"), ("long " * 500, "over the limit"), (SECRET, "only a secret")]
)
def test_a_bad_note_is_refused(history, file, text, cause):
    result = history.run("notes", "add", text)
    assert result.exit_code == 1 and cause in result.stderr and not file.exists()


def test_secrets_are_not_stored(history, file):
    result = history.run("notes", "add", f"The bot's token is {SECRET}", "--tag", SECRET)
    assert "The bot's token is [redacted]" in result.stdout and SECRET not in file.read_text()


def test_a_secret_that_was_edited_in_reaches_no_output(history, file):
    history.session().user("hello")
    history.run("notes", "add", "The bot's token is in the vault", "--pin")
    file.write_text(file.read_text().replace("in the vault", f"{SECRET} \\u001b[31m"))
    for command in (["notes", "list"], ["notes", "list", "--json"], ["notes", "export"], ["context"]):
        output = history.run(*command).stdout
        assert "The bot's token is [redacted]" in output and SECRET not in output and "31m" not in output


def test_a_file_written_by_hand_keeps_what_memento_does_not_know(history, file):
    file.write_text(
        '\ufeff{"team": "web", // ours\r\n "notes": [{"content": "Deploy on Tuesdays", "by": 7},]}', "utf-8"
    )
    [note] = stored(history)
    history.run("notes", "edit", note["id"], "--pin")
    document = json.loads(file.read_text())
    assert (document["version"], document["team"], document["notes"][0]["by"]) == (1, "web", 7)
    assert document["notes"][0]["pinned"]


def test_adding_a_note_only_adds_lines(workspace, file):
    changes.add(workspace, "Deploy on Tuesdays")
    before = file.read_text().splitlines()
    changes.add(workspace, "Prices are integer cents")
    after = iter(file.read_text().splitlines())
    assert all(line in after for line in before)


@pytest.mark.parametrize(
    "content",
    ['{"notes": [', '{"version": 2, "notes": []}', '{"notes": [{"content": 4}]}', "[]", '{"model": "other file"}'],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(history, workspace, file, content, caplog):
    history.session().user("hello")
    changes.add(workspace, "Answer briefly", scope="user")
    file.write_text(content)
    with pytest.raises(MementoError, match=r"memento-notes\.json"):
        changes.add(workspace, "Deploy on Tuesdays")
    assert history.run("notes", "list").exit_code == 1
    assert "Answer briefly" in history.block()
    assert str(file) in caplog.text and file.read_text() == content


def test_eight_writers_lose_no_note(history, workspace):
    script = (
        "import sys; from memento.config import Workspace; from memento.notes.changes import add\n"
        "print(flush=True); input()\n"
        "for n in range(4): add(Workspace.at(), f'Host h{sys.argv[1]}x{n} is ours')"
    )
    how = {"cwd": history.directory, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, str(each)], **how) for each in range(8)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert len({note.content for note in listed(workspace)}) == 32


def test_listing_loads_nothing_heavy(history, workspace):
    changes.add(workspace, "Deploy on Tuesdays", tags=["release"])
    command = [sys.executable, "-X", "importtime", "-m", "memento", "notes", "list"]
    result = subprocess.run(command, cwd=history.directory, capture_output=True, text=True, check=True)
    assert "Deploy on Tuesdays" in result.stdout
    assert not [name for name in ("polars", "duckdb", "jinja2") if name in result.stderr]


def test_the_brief_has_pinned_general_and_relevant_notes_only(history, workspace):
    history.session().user("hello")
    changes.add(workspace, "Deploy on Tuesdays", pinned=True)
    changes.add(workspace, "Answer briefly", scope="user")
    changes.add(workspace, "Amounts are integer cents", tags=["invoice"])
    changes.add(workspace, "Invoices are numbered by the ledger", author="agent")
    changes.add(workspace, "The logo is an SVG")
    changes.add(workspace, "Prefer grids to floats", scope="user", tags=["css"])
    notes = history.block(query="Fix the invoice total", brief=True).section("Project-Specific Notes")
    assert sorted(notes.splitlines()) == [
        "- Amounts are integer cents",
        "- Answer briefly",
        "- Deploy on Tuesdays",
        "- [Agent's note] Invoices are numbered by the ledger",
    ]
