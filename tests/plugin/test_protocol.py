"""The plugin in real OpenCode, against a worker that does as each test plans."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.opencode import git, git_project, wait_for
from tests.support.opencode_memento import blocks_in, plugin_entry, processes_of, warnings_of
from tests.support.scripted_model import call


class StandIn:
    def __init__(self, opencode, folder):
        self.folder = folder
        self.settings = {"enabled": True, "timeoutMs": 2000, "injectAtSessionStart": True, "enableVectorSearch": False}
        command = [sys.executable, str(Path(__file__).with_name("stand_in_worker.py")), str(folder)]
        opencode.config["plugin"] = [[plugin_entry(opencode), {"command": command}]]
        (folder / "asked.jsonl").touch()
        self.plan()

    def plan(self, **plan):
        (self.folder / "draft.json").write_text(json.dumps({"settings": self.settings, **plan}))
        (self.folder / "draft.json").replace(self.folder / "plan.json")

    def asked(self, *ops):
        requests = map(json.loads, (self.folder / "asked.jsonl").read_text().splitlines())
        return [request for request in requests if request["op"] in ops]


@pytest.fixture
def oc(bare_opencode):
    return bare_opencode


@pytest.fixture
def worker(oc, tmp_path):
    return StandIn(oc, tmp_path)


def blocks_after_compacting(oc, session):
    """How many blocks each of three steps is sent."""
    oc.compact(session)
    turns = oc.say(session, "Go on.", oc.shell("true"), "Done.") + oc.say(session, "And on.")
    return [len(blocks_in(turn)) for turn in turns]


def test_without_python_opencode_answers_compacts_and_warns_once(oc, tmp_path):
    oc.config["plugin"] = [[plugin_entry(oc), {"command": [str(tmp_path / "gone" / "python")]}]]
    session = oc.start().session()
    turns = oc.say(session, "Look it up.", call("memento_search", query="cart", kind=""), "Nothing.")
    assert "could not be started" in turns[-1].said_by("tool")[0]
    assert blocks_after_compacting(oc, session) == [0, 0, 0]
    [warning] = warnings_of(oc)
    assert "could not be started" in warning and "memento doctor" in warning


def test_each_fault_costs_one_block_and_all_of_them_one_warning(oc, worker):
    session = oc.start().session()
    oc.say(session, "Hello.")
    # A quick failure is tried again for the agent's copy. A missed deadline is not waited for twice.
    for fault, tries in {"crash": 2, "rubbish": 2, "flood": 2, "hang": 1, "leave": 4}.items():
        worker.plan(block=fault)
        earlier = len(worker.asked("block"))
        assert blocks_after_compacting(oc, session) == [0, 0, 0], fault
        assert len(worker.asked("block")) - earlier == tries, fault
    worker.plan()
    assert blocks_after_compacting(oc, session) == [1, 1, 1]
    assert len(warnings_of(oc)) == 1
    assert len(processes_of(oc)) == 1


def test_a_brief_that_never_comes_is_waited_for_at_the_first_step_only(oc, worker):
    worker.plan(brief="hang")
    session = oc.start().session()
    turns = oc.say(session, "Hello.", oc.shell("true"), "Hi.") + oc.say(session, "Again.")
    assert [blocks_in(turn) for turn in turns] == [[], [], []]
    assert len(worker.asked("brief")) == 1


def test_a_worker_stuck_at_its_greeting_is_replaced_at_the_first_missed_deadline(oc, worker):
    worker.plan(hello="hang")
    session = oc.start().session()
    assert not blocks_in(oc.say(session, "Hello.")[0])
    worker.plan()
    assert blocks_after_compacting(oc, session) == [1, 1, 1]


def test_a_worker_that_leaves_by_itself_loses_no_request(oc, worker):
    session = oc.start().session()
    oc.say(session, "Hello.")
    for leaving in ("replace me", "idle"):
        worker.plan(block=leaving)
        assert blocks_after_compacting(oc, session) == [1, 1, 1]
        assert len(blocks_in(oc.model.compactions[-1])) == 1
    assert not warnings_of(oc)


def test_errors_and_warnings_show_once_each_and_the_worker_stays(oc, worker):
    worker.plan(block="error", warnings=["unknown option maxTodo"])
    session = oc.start().session()
    oc.say(session, "Hello.")
    assert blocks_after_compacting(oc, session) == [0, 0, 0]
    first, second = warnings_of(oc)
    assert "unknown option maxTodo" in first and "the database is damaged" in second
    assert len({request["pid"] for request in worker.asked("hello", "brief", "block")}) == 1


def test_directories_share_one_worker_and_keep_their_own_names(oc, worker, tmp_path):
    projects = [oc.project, git_project(tmp_path / "café #2", {"a.txt": ""})]
    oc.start()
    for oc.project in projects:
        oc.say(oc.session(), "Привет.")
    briefs = worker.asked("brief")
    assert [(brief["directory"], brief["prompt"]) for brief in briefs] == [(str(path), "Привет.") for path in projects]
    assert len({brief["pid"] for brief in briefs}) == 1


def test_tools_reach_the_worker_and_only_forgetting_drops_the_held_text(oc, worker):
    session = oc.start().session()
    steps = call("memento_search", query="cart", kind=""), call("memento_forget", id="n1"), "Done."
    first, searched, forgot = oc.say(session, "Tidy up.", *steps)
    assert blocks_in(first) == blocks_in(searched) != blocks_in(forgot)
    search = worker.asked("tool")[0]
    assert (search["name"], search["args"], search["session"]) == ("memento_search", steps[0].arguments, session)
    assert f"tool {search['id']}" in searched.said_by("tool")[0]

    worker.plan(tool="error")
    turns = oc.say(session, "Open it.", call("memento_show", ref="x"), "It failed.")
    assert "the database is damaged" in turns[-1].said_by("tool")[-1]
    assert not warnings_of(oc)


def test_the_slash_command_shows_the_held_text_as_it_is_to_the_user_alone(oc, worker):
    session = oc.start().session()
    [held] = blocks_in(oc.say(session, "Hello.")[0])
    oc.command(session, "memento")
    assert blocks_in(oc.say(session, "Thanks.")[0]) == [held]
    query = {1: "SELECT data ->> 'text' FROM part", 2: "SELECT data ->> 'description' FROM session_message"}
    with closing(sqlite3.connect(oc.db)) as db:
        assert (held,) in db.execute(query[oc.generation]).fetchall()
    assert not git(oc.project, "status", "--porcelain")


def test_switched_off_it_adds_nothing_and_keeps_no_process(oc, worker):
    worker.settings |= {"enabled": False, "enableVectorSearch": True}
    worker.plan()
    session = oc.start().session()
    oc.say(session, "Hello.")
    assert blocks_after_compacting(oc, session) == [0, 0, 0]
    assert not [name for request in oc.model.requests for name in request.tool_names if "memento" in name]
    assert [request["op"] for request in worker.asked("hello", "brief", "block", "command")] == ["hello"]
    assert not processes_of(oc)


@pytest.mark.parametrize("ending", ["closed", "killed"])
def test_one_vector_sync_runs_at_a_time_and_ends_with_its_project(oc, worker, ending):
    worker.settings |= {"enableVectorSearch": True, "injectAtSessionStart": False}
    worker.plan()
    session = oc.start().session()
    oc.say(session, "Hello.")
    wait_for(lambda: worker.asked("command"), "a sync")
    blocks_after_compacting(oc, session)
    [sync] = worker.asked("command", "brief")
    assert sync["arguments"] == ["vectors", "sync", "--project", str(oc.project), "--quiet"]
    {"closed": oc.close_project, "killed": oc.process.kill}[ending]()
    wait_for(lambda: not processes_of(oc, "sync") and not processes_of(oc), "the processes to end")
