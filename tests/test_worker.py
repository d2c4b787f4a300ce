import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.worker import answer

WORKER = [sys.executable, "-m", "memento", "worker"]


@pytest.fixture
def ask(history, monkeypatch):
    def ask(op, **body):
        monkeypatch.setenv("OPENCODE_DB", str(history.close()))
        return answer(json.dumps({"id": 7, "op": op, "directory": str(history.directory), **body}).encode())

    return ask


def test_hello_gives_the_options_and_what_is_wrong_with_them(history, ask):
    history.options(timeoutMs=900, maxErors=1)
    reply = ask("hello")
    assert (reply["id"], reply["result"]["timeoutMs"]) == (7, 900)
    assert ["maxErrors" in warning for warning in reply["warnings"]] == [True]


def test_a_block_is_as_of_its_message(history, ask):
    session = history.session().todos("Before").compacted()
    marker = session.last
    session.todos("After")
    assert "Before" in ask("block", session=session.id, until=marker)["result"]["text"]
    assert "After" in ask("block", session=session.id)["result"]["text"]


def test_the_brief_is_for_primary_sessions_that_want_it(history, ask):
    session = history.options(customContext=["Deploys are on Tuesdays"]).session().user("hi")
    assert "Tuesdays" in ask("brief", session=session.id, prompt="half an emoji \ud83d")["result"]["text"]
    assert ask("brief", session=session.subagent("help").id, prompt="help")["result"]["text"] == ""
    history.options(customContext=["Deploys are on Tuesdays"], injectAtSessionStart=False)
    assert ask("brief", session=session.id, prompt="hi")["result"]["text"] == ""


def test_the_process_answers_every_line_in_order_and_leaves_when_stdin_closes(history):
    hello = json.dumps({"id": 2, "op": "hello", "directory": str(history.directory)})
    lines = ["rubbish", '{"id": 1, "op": "dance"}', "x" * 17_000_000, hello]
    done = subprocess.run(WORKER, input="\n".join(lines), capture_output=True, text=True, timeout=60)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(reply["id"], "error" in reply) for reply in replies] == [(None, True), (1, True), (None, True), (2, False)]
    assert done.returncode == 0


def test_an_idle_worker_leaves():
    idle = [sys.executable, "-c", "from memento.worker import serve; serve(idle_seconds=0.1)"]
    with subprocess.Popen(idle, stdin=subprocess.PIPE) as worker:
        assert worker.wait(60) == 0


def test_a_worker_that_has_read_history_asks_to_be_replaced_in_the_next_pause(history, monkeypatch):
    request = {"id": 1, "op": "block", "directory": str(history.directory), "session": history.session().user("hi").id}
    monkeypatch.setenv("OPENCODE_DB", str(history.close()))
    pausing = [sys.executable, "-c", "from memento.worker import serve; serve(pause_seconds=0.1)"]
    with subprocess.Popen(pausing, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:
        print(json.dumps(request), file=worker.stdin, flush=True)
        assert "result" in json.loads(worker.stdout.readline())
        assert worker.wait(60) == 75


values = st.recursive(st.none() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4)
fields = dict.fromkeys(("id", "directory", "session", "until", "prompt", "name", "args"), values)
requests = st.fixed_dictionaries({"op": st.sampled_from(["hello", "block", "brief", "tool"])}, optional=fields)


@settings(max_examples=150)
@given(st.binary() | requests.map(lambda request: json.dumps(request).encode()))
def test_any_line_gets_one_reply_that_can_be_sent(line):
    reply = answer(line)
    assert ("result" in reply) != ("error" in reply)
    assert json.loads(json.dumps(reply, ensure_ascii=False).encode()) == reply
