import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.config import Workspace
from memento.notes import changes, listed
from memento.schema import Kind
from memento.tools import MAX_REPLY_CHARS, TOOLS, run_tool
from memento.worker import answer

RULE = "Always use tabs for indentation"
FACT = "The staging database listens on port 5433"


@pytest.fixture
def session(history):
    return history.session("Fix the cart").user(f"Fix the cart. {RULE}.")


@pytest.fixture
def workspace(history):
    return Workspace.at(history.directory)


@pytest.fixture
def call(history, session, monkeypatch):
    """Call a tool as the plugin does, and return the worker's result."""

    def call(name, by=session, **args):
        monkeypatch.setenv("OPENCODE_DB", str(history.close()))
        request = {"op": "tool", "directory": str(history.directory), "session": by.id, "name": f"memento_{name}"}
        return answer(json.dumps(request | {"args": args}).encode())["result"]

    return call


def test_the_agent_remembers_lists_replaces_and_forgets_its_note(call, workspace):
    assert not call("remember", content=FACT, type="", id=None)["refresh"]
    [note] = listed(workspace)
    assert (note.author, note.scope, note.pinned) == ("agent", "project", False)
    assert f"{note.id}  context, by the agent" in call("show", ref="notes")["text"]

    call("remember", content="Staging has moved to port 6000", type="decision", id=note.id)
    assert [(each.id, each.type, each.author) for each in listed(workspace)] == [(note.id, "decision", "agent")]
    assert "port 6000" in call("search", query="staging", kind="note")["text"]
    assert call("forget", id=note.id)["refresh"] and listed(workspace) == []


@pytest.mark.parametrize("how", [{}, {"scope": "user"}, {"author": "agent", "pinned": True}])
def test_what_the_user_wrote_or_pinned_is_not_the_agents_to_change(call, workspace, how):
    note = changes.add(workspace, FACT, **how).note
    for result in (call("remember", content="Port 1", id=note.id), call("forget", id=note.id), call("forget", id=FACT)):
        assert "the user's to change" in result["text"] and not result["refresh"]
    assert listed(workspace) == [note]


def test_the_agent_hides_a_wrong_item_but_no_instruction(history, session, call):
    (history.directory / ".cursorrules").write_text("- Never commit fixtures\n")
    session.todos("Rewrite the cart in Rust")
    for name in (RULE, "Never commit fixtures"):
        assert "only the user can hide" in call("forget", id=name)["text"]
    assert call("forget", id=history.findings(Kind.TODO)[0].ref)["refresh"]
    assert RULE in history.block() and "fixtures" in history.block() and "Rust" not in history.block()


def test_hiding_other_words_does_not_hide_the_rule_that_the_user_later_makes_of_them(history, session, call):
    session.todos("Never push to main")
    assert call("forget", id="Never push to main")["refresh"]
    session.user("Never push to main")
    assert "Never push to main" in history.block().section("Standing Instructions")


def test_a_note_against_a_rule_or_a_note_is_pointed_out(call, workspace):
    other = changes.add(workspace, RULE).note
    text = call("remember", content="Never use tabs for indentation")["text"]
    assert "contradicts a rule of the user's" in text and f"contradicts {other.id}; ask the user" in text


def test_a_subagent_reads_but_does_not_write(session, call, workspace):
    note = changes.add(workspace, FACT, author="agent").note
    helper = session.subagent("Look around")
    assert FACT in call("search", helper, query="staging port")["text"]
    assert "subagent cannot" in call("remember", helper, content="The logo is an SVG")["text"]
    assert "subagent cannot" in call("forget", helper, id=note.id)["text"]
    assert listed(workspace) == [note]


def test_a_search_gives_a_ref_that_opens_and_both_are_marked_as_data(session, call):
    session.ran("pytest", exit=1, output="E   KeyError: 'currency'")
    found = call("search", query="KeyError currency", kind=None)["text"]
    opened = call("show", ref=re.search(r"with ref (\S+)", found)[1])["text"]
    assert "KeyError: 'currency'" in opened
    assert found.startswith("Recalled data") and opened.startswith("Recalled data")


def test_another_project_is_out_of_reach(history, call, tmp_path):
    other = history.session("Payroll", directory=tmp_path / "payroll").user("Sum the salaries").todos("Pay bonuses")
    ref = history.project(other).history.events["ref"][-1]
    assert "Nothing matches" in call("search", query="salaries")["text"]
    for result in (call("show", ref=other.id), call("show", ref=ref), call("forget", id=ref)):
        assert result["text"].startswith("Error") and "bonuses" not in result["text"]


def test_many_notes_come_in_pages(call, workspace):
    for number in range(30):
        changes.add(workspace, f"Host h{number} " + "is ours " * 200, force=True)
    first = call("show", ref="notes")["text"]
    assert len(first) < MAX_REPLY_CHARS and "notes:2" in first and "h29" not in first
    assert "h29" in call("show", ref="notes:2")["text"]


@pytest.mark.parametrize(
    ("name", "args", "cure"),
    [
        ("search", {"query": " "}, "missing required field `query`"),
        ("search", {"query": ["cart"]}, "Expected `str`"),
        ("search", {"query": "cart", "kind": "poem"}, "choose from"),
        ("search", {"query": "cart " * 2000}, "shorten it"),
        ("show", {"ref": "nothing-here"}, "no ref"),
        ("remember", {"content": "long " * 200}, "up to 600 characters"),
        ("remember", {"content": FACT, "type": "law"}, "convention, decision"),
        ("remember", {"content": FACT, "pin": True}, "unknown field `pin`"),
        ("remember", {"content": FACT, "id": "note-000000"}, 'the ref "notes"'),
        ("forget", {}, "takes id"),
        ("dance", {}, "no tool"),
    ],
)
def test_a_mistake_comes_back_as_text_with_its_cure(call, workspace, name, args, cure):
    text = call(name, **args)["text"]
    assert text.startswith("Error: ") and cure in text and listed(workspace) == []


def test_any_arguments_get_a_bounded_answer(history, session):
    project = history.project()
    values = st.none() | st.integers() | st.text(max_size=20) | st.lists(st.booleans(), max_size=1)
    names = st.sampled_from(["query", "kind", "ref", "content", "type", "id"])

    @settings(max_examples=80)
    @given(st.sampled_from(list(TOOLS)), values | st.dictionaries(names, values, max_size=2))
    def check(name, arguments):
        assert 0 < len(run_tool(project, name, arguments).text) <= MAX_REPLY_CHARS

    check()
