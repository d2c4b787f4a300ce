import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from memento.config import Workspace
from memento.notes import Note, changes, listed
from memento.notes.exchange import exported, parsed
from memento.text.display import one_line


@pytest.fixture
def workspace(history):
    return Workspace.at(history.directory)


@pytest.mark.parametrize("name", ["notes.json", "notes.md"])
def test_an_export_comes_back_exactly(history, workspace, tmp_path, name):
    changes.add(workspace, "Use `bun`, not <npm> \\o/", type="decision", tags=["js -->", "日本語"], pinned=True)
    changes.add(workspace, "Use `bun`, not <npm> \\o/", force=True)
    changes.add(workspace, "1. The ledger numbers invoices:", author="agent")
    changes.add(workspace, "Use `bun`, not <npm> \\o/", scope="user", type="context")
    before = listed(workspace)
    history.run("notes", "export", "-o", tmp_path / name)
    assert history.run("notes", "import", tmp_path / name).stdout == "0 added, 0 merged, 4 already known.\n"

    for note in before:
        changes.forget(workspace, note.id)
    history.run("notes", "import", tmp_path / name)
    assert listed(workspace) == before
    history.run("notes", "import", tmp_path / name, "--force")
    assert len({note.id for note in listed(workspace)}) == 8


PIECES = [*"#>-+*_=~`[]()<>\\|:.!&1a é•", "```", "<!-- memento {} -->", "[x] ", "1. ", "---"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join).map(one_line))
def test_any_text_survives_markdown(text):
    assume(text)
    note = Note(id="note-1", content=text, tags=(text,))
    assert parsed(exported([note], "md"), "notes.md") == [note]


def test_an_export_is_filtered(history, workspace):
    changes.add(workspace, "Answer briefly", scope="user")
    changes.add(workspace, "Queues are in Redis", type="decision")
    changes.add(workspace, "The logo is an SVG")
    document = json.loads(history.run("notes", "export", "--scope", "project", "--type", "decision").stdout)
    assert [note["content"] for note in document["notes"]] == ["Queues are in Redis"]


def test_an_export_never_replaces_the_store(history, workspace):
    changes.add(workspace, "The logo is an SVG")
    assert history.run("notes", "export", "--type", "decision", "-o", ".opencode/memento-notes.json").exit_code == 1
    assert len(listed(workspace)) == 1


HAND_WRITTEN = """\
# Things to know

Some words about this page.

## Conventions
* Prices are integer
  cents
*\xa0[ ] **Keep handlers thin**
* Before a release:
    - update the changelog
* prices are integer cents.

## Never
1. Push to main

## User preferences
• Answer briefly
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_list_as_people_write_it_is_imported(history, workspace, newline, caplog):
    history.run("notes", "import", "-", input=HAND_WRITTEN.replace("\n", newline).encode("utf-8-sig"))
    assert [(note.content, note.type, note.scope) for note in listed(workspace)] == [
        ("Prices are integer cents", "convention", "project"),
        ("**Keep handlers thin**", "convention", "project"),
        ("Before a release: update the changelog", "convention", "project"),
        ("Never: Push to main", "context", "project"),
        ("Answer briefly", "preference", "user"),
    ]
    assert "skipped 1" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["Deploy on Tuesdays", {"content": "x", "type": "wish"}]', "notes[1].type"),
        ('["Deploy on Tuesdays", {"content": " ", "scope": "user"}]', "Note 2 is empty"),
        ('{"notes": [{"content": "Deploy on Tuesdays"}', "cannot be parsed"),
        ('{"version": 9, "notes": ["Deploy on Tuesdays"]}', "upgrade memento"),
        ('- Deploy on Tuesdays\n- Cut <!-- memento {"id": ', "cut short"),
        ("No list here.", "holds no notes"),
        ("", "holds no notes"),
        (b"- caf\xe9 au lait", "not UTF-8"),
    ],
)
def test_a_malformed_import_stores_nothing(history, workspace, text, cause):
    result = history.run("notes", "import", "-", input=text)
    assert result.exit_code == 1 and cause in result.stderr
    assert listed(workspace) == []


def test_a_secret_that_spans_lines_is_not_imported(history, workspace):
    key = ["-----BEGIN PRIVATE KEY-----", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC" * 2, "-----END PRIVATE KEY-----"]
    history.run("notes", "import", "-", input="\n  ".join(["- Sign with", "```", *key, "```"]))
    [note] = listed(workspace)
    assert note.content.startswith("Sign with") and "MIIEvQ" not in note.content


def test_nothing_is_imported_when_one_of_the_two_files_is_broken(history, workspace, home):
    (home / ".config/opencode").mkdir(parents=True)
    (home / ".config/opencode/memento-notes.json").write_text("{")
    assert history.run("notes", "import", "-", input='["Ours", {"content": "Mine", "scope": "user"}]').exit_code == 1
    assert listed(workspace, "project") == []
