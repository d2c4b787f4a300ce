"""Files as people and other programs write them."""

import json

import pytest

from memento.config import Workspace
from memento.errors import MementoError
from memento.notes import listed
from memento.storage import parse_json


def test_json_may_have_comments_and_trailing_commas():
    assert parse_json('// in C:\\data\n{"a": ["C:\\\\data", "x\\ny",], /* \\d */}', "f") == {"a": ["C:\\data", "x\ny"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{\n"dbPath": "D:\\data\\opencode.db"}', "line 2 has a lone backslash"), ('{\n"a": 1\n"b": 2}', "on line 3")],
)
def test_a_slip_in_json_is_named_with_its_line(text, cause):
    with pytest.raises(MementoError, match=cause):
        parse_json(text, "f")


def test_a_seeded_skills_category_may_be_in_any_case(history):
    history.options(skills=[{"category": " anti-pattern", "content": "Global state"}])
    assert Workspace.at(history.directory).options.skills[0].category == "Anti-Pattern"


def notes_of(history, records):
    (history.directory / ".opencode" / "memento-notes.json").write_text(json.dumps({"notes": records}))
    return listed(Workspace.at(history.directory))


def test_a_note_may_have_nulls_and_capitals(history):
    (note,) = notes_of(history, [{"content": "Prices are cents", "type": "Decision", "tags": None, "author": None}])
    assert (note.type, note.tags, note.author) == ("decision", (), "user")


def test_each_of_many_copies_of_a_note_gets_an_id(history):
    assert len({note.id for note in notes_of(history, [{"content": "x"}] * 20_000)}) == 20_000
