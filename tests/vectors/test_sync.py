"""`memento vectors sync` with the real service, and with one that has only the basic routes."""

import json
import os
import shutil
import subprocess
import sys

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memento.errors import MementoError
from memento.notes.hidden import hide
from memento.project import Project
from memento.rank.chunks import LEAST_MESSAGE_CHARS, PIECE_CHARS, message_chunks
from memento.rank.vector_client import project_name
from memento.vector_protocol import INDEX
from memento.vectors.sync import BATCH, sync
from tests.support import vector_service as real
from tests.support.basic_vector_server import BasicServer

FAILURE = "KeyError: 'currency'"


@pytest.fixture(scope="module")
def shared_service(tmp_path_factory, shared_endpoint):
    with real.vector_service(tmp_path_factory.mktemp("service"), *shared_endpoint.flags) as service:
        yield service


@pytest.fixture
def service(shared_service, endpoint, history):
    history.options(enableVectorSearch=True, vectorSearchUrl=shared_service.url)
    return shared_service


@pytest.fixture
def basic(history):
    with BasicServer() as server:
        history.options(enableVectorSearch=True, vectorSearchUrl=server.url)
        yield server


def synced(history, *flags):
    result = history.run("vectors", "sync", *flags)
    assert result.exit_code == 0, result.output
    return result.output


def stored(service, project):
    return "\n".join(real.Project(service, project_name(project.scope)).texts())


def behind(history):
    status = json.loads(history.run("vectors", "status", "--json").stdout)
    return status["to_send"], status["to_remove"]


def long_session(history, replies):
    session = history.session("A long one")
    for number in range(replies):
        session.said(f"This is reply number {number}.")
    return session


def test_only_new_and_grown_sessions_are_sent_and_only_new_text_is_embedded(history, service, endpoint):
    history.session("Prices").user("Show prices in euros.")
    growing = history.session("Cart").user("Empty the cart on logout.")
    assert behind(history) == (2, 0)
    assert "Sent 2 of 2" in synced(history)
    assert "Sent 0 of 2" in synced(history) and synced(history, "--quiet") == ""

    growing.said("The cart is now emptied.")
    endpoint.texts.clear()
    assert "Sent 1 of 2" in synced(history)
    assert endpoint.texts == ["The cart is now emptied."]
    assert behind(history) == (0, 0)


def test_a_finding_that_moves_to_a_later_session_leaves_the_earlier_one(history, service):
    history.session().user("Run the tests, please.").ran("pytest", exit=1, output=f"E   {FAILURE}")
    synced(history)
    history.session().ran("pytest", exit=1, output=f"E   {FAILURE}")
    assert "Sent 2 of 2" in synced(history)
    assert stored(service, history.project()).count(FAILURE) == 1


def test_deleted_sessions_are_removed_down_to_the_last(history, service):
    sessions = [history.session().user(f"Something about {topic}.") for topic in ("apples", "pears")]
    project = history.project()
    synced(history)
    for session, left in zip(sessions, (["pears"], []), strict=True):
        history.sql("delete from session where id = ?", session.id)
        assert behind(history) == (0, 1)
        assert "removed 1" in synced(history)
        assert [topic for topic in ("apples", "pears") if topic in stored(service, project)] == left


def test_other_projects_databases_and_machines_keep_their_sessions(history, service, tmp_path, monkeypatch):
    session = history.session().user("Something about apples.")
    other = tmp_path / "other"
    shutil.copytree(history.directory, other)
    history.session(directory=other).user("Something about pears.")
    shutil.copy(history.close(), tmp_path / "copy.db")
    others = [Project.open(history.db, other), Project.open(tmp_path / "copy.db", history.directory)]
    for project in [*others, history.project()]:
        sync(project)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("socket.gethostname", lambda: "another-machine")
        elsewhere.setattr("sys.platform", "linux")
        sync(history.project())
        another_machine = real.Project(service, project_name(history.project().scope))

    history.sql("delete from session where id = ?", session.id)
    synced(history)
    synced(history, "--rebuild")
    assert stored(service, history.project()) == ""
    assert "pears" in stored(service, others[0]) and "apples" in stored(service, others[1])
    assert "Something about apples." in another_machine.texts()


def test_a_hidden_finding_is_taken_back_with_the_message_that_it_came_from(history, service):
    session = history.session().user("Never deploy on Fridays. We had an outage.").said("I will wait for Monday.")
    session.ran("pytest", exit=1, output=f"E   {FAILURE}").said(f"It stops with {FAILURE} again.")
    synced(history)
    assert all(words in stored(service, history.project()) for words in ("Fridays", "outage", FAILURE))
    for finding in [*history.findings("rule"), *history.findings("error")]:
        hide(history.project().workspace, finding)
    synced(history)
    left = stored(service, history.project())
    assert "Monday" in left and not any(words in left for words in ("Fridays", "outage", FAILURE))


def test_a_sync_that_is_killed_is_completed_by_the_next(history, service, endpoint):
    history.session("Earlier").user("Something about apples.")
    long_session(history, BATCH + 5).said("HOLD on to this one.")
    command = [sys.executable, "-m", "memento", "vectors", "sync", "--db", history.close(), "--quiet"]
    with subprocess.Popen(command, cwd=history.directory, env=os.environ, stdin=subprocess.DEVNULL) as process:
        assert endpoint.holding.wait(60)
        process.kill()
    assert behind(history) == (2, 0)
    endpoint.release.set()
    synced(history)
    assert behind(history) == (0, 0)
    left = stored(service, history.project())
    assert left.count("This is reply") == BATCH + 5 and "HOLD" in left and "apples" in left
    assert endpoint.texts.count("This is reply number 0.") == 1


def test_a_changed_model_is_named_and_a_rebuild_mends_it(history, endpoint, tmp_path):
    history.session().user("Something about apples.")
    with real.vector_service(tmp_path / "service", *endpoint.flags) as first:
        synced(history.options(enableVectorSearch=True, vectorSearchUrl=first.url))
    with real.vector_service(tmp_path / "service", *endpoint.flags, "--model", "newer") as second:
        history.options(enableVectorSearch=True, vectorSearchUrl=second.url)
        for command in ("sync", "status"):
            assert "sync --rebuild" in history.run("vectors", command).stderr
        assert "Sent 1 of 1" in synced(history, "--rebuild")
        assert "(newer) is up to date with 1 of" in history.run("vectors", "status").stdout


def test_progress_counts_up_to_the_whole(history, service):
    long_session(history, BATCH + 5)
    told = []
    done = sync(history.project(), progress=lambda *counts: told.append(counts))
    assert told == [(0, done.due_chunks), (BATCH, done.due_chunks)]


@pytest.mark.parametrize("replies", [2, BATCH + 5])
def test_a_basic_server_is_asked_whether_a_session_has_grown(history, basic, replies):
    session = long_session(history, replies)
    basic.chunks["theirs"] = {"chunk_id": "theirs", "session_id": "ses_theirs", "source": "todo", "text": "Theirs"}
    assert "Sent 1 of 1" in synced(history)
    assert "Sent 0 of 1" in synced(history)
    session.said("One more thing to say.")
    assert "Sent 1 of 1" in synced(history) and "One more thing" in json.dumps(basic.chunks)
    assert "Sent 1 of 1" in synced(history, "--rebuild")
    assert behind(history) == (0, 0) and "theirs" in basic.chunks


def test_a_session_that_a_basic_server_got_only_half_of_is_sent_again(history, basic):
    long_session(history, BATCH + 5)

    def break_after_this_batch(sent, total):
        if sent:
            basic.faults[INDEX] = lambda it: it.reply(503, b"")

    with pytest.raises(MementoError, match="503"):
        sync(history.project(), progress=break_after_this_batch)
    basic.faults.clear()
    assert "Sent 1 of 1" in synced(history)
    assert json.dumps(basic.chunks).count("This is reply") == BATCH + 5


def test_a_port_that_is_some_other_programs_gets_no_text(history, basic):
    history.session().user("Something about apples.")
    basic.faults["/sessions/indexed"] = lambda it: it.reply(200, b'{"status": "ok"}')
    for flags in ([], ["--rebuild"]):
        assert "does not speak" in history.run("vectors", "sync", *flags).stderr
    assert basic.received == "[]"


@given(st.integers(2, 300), st.sampled_from([" ", "\n", "語"]))
def test_pieces_are_short_and_lose_no_word(count, separator):
    words = [f"w{number:05}" for number in range(count)]
    text = separator.join(words)
    events = pl.DataFrame({"session": ["s"], "ref": ["r"], "time": [0], "act": ["reply"], "text": [text]})
    pieces = message_chunks(events)["text"].to_list()
    assert len(text) >= LEAST_MESSAGE_CHARS and all(len(piece) <= PIECE_CHARS and piece in text for piece in pieces)
    assert all(any(word in piece for piece in pieces) for word in words)
