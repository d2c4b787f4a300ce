"""Starting, killing and restarting the service."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import requests

from memento.errors import MementoError
from memento.loopback import listen
from memento.vectors.service import startup
from memento.vectors.service import store as stores
from memento.vectors.service.failures import StoreFailed
from memento.vectors.service.startup import open_store
from tests.support.vector_service import Project, serve_command, vector_service


def refusal(home, *flags):
    """The one line with which the command fails."""
    done = subprocess.run(**serve_command(home, *flags), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
    return done.stderr


def test_the_real_model_finds_a_paraphrase(tmp_path):
    texts = ["The sidebar overlaps the footer", "JWT signature rejected", "Upgrade the CSV exporter", "Disk is full"]
    with vector_service(tmp_path) as service:
        project = Project(service)
        project.index("s", dict(zip("abcd", texts, strict=True)))
        assert project.index("s", {"a": texts[0]}).json()["chunks_embedded"] == 0
        assert project.texts("authentication problem", top_k=1) == ["JWT signature rejected"]
        assert service.get("/health").json()["dimension"] == 384

    file = tmp_path / "memento" / "vectors.duckdb"
    assert file.is_file()
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0


def test_a_kill_in_mid_sync_loses_nothing_and_the_next_sync_completes(tmp_path, store, endpoint):
    flags = ("--store", store, *endpoint.flags)
    with vector_service(tmp_path, *flags) as service, ThreadPoolExecutor() as pool:
        project = Project(service)
        project.index("done", {"a": "whole"}, revision="r")
        project.index("cut", {"a": "first"}, revision="r", total_chunks=2)
        cut_off = pool.submit(project.index, "cut", {"b": "HOLD"}, revision="r", total_chunks=2)
        assert endpoint.holding.wait(60)
        service.process.kill()
        assert isinstance(cut_off.exception(), requests.ConnectionError)
    endpoint.release.set()

    with vector_service(tmp_path, *flags) as service:
        project = Project(service)
        assert (project.revisions(), sorted(project.texts())) == ({"done": "r"}, ["first", "whole"])
        assert project.index("cut", {"a": "first", "b": "HOLD"}, revision="r").json()["chunks_embedded"] == 1
        assert project.revisions() == {"done": "r", "cut": "r"}


@pytest.mark.parametrize(("model", "dimension"), [("second", 64), ("first", 32)])
def test_a_changed_model_is_detected_and_each_project_rebuilds_alone(tmp_path, store, endpoint, model, dimension):
    flags = ("--store", store, *endpoint.flags, "--model")
    with vector_service(tmp_path, *flags, "first") as service:
        for name in ("mine", "theirs"):
            Project(service, name).index("s", {"a": name}, revision="r")
    endpoint.dimension = dimension

    with vector_service(tmp_path, *flags, model) as service:
        mine = Project(service, "mine")
        for reply in (mine.indexed(), mine.query("mine"), mine.index("s2", {"a": "new"})):
            assert reply.status_code == 409
            assert "first (64 dimensions)" in reply.text and "sync --rebuild" in reply.text

        service.post("/sessions/reset", project="mine")
        mine.index("s", {"a": "mine"}, revision="r")

        assert mine.texts() == ["mine"]
        theirs = service.get("/health", project="theirs").json()
        assert (theirs["status"], theirs["chunks"]) == ("stale", 1)


def test_a_transaction_that_fails_leaves_no_trace(store):
    with closing(open_store(store)) as opened:
        stores.prepare(opened)
        with pytest.raises(StoreFailed), opened.transaction(write=True) as run:
            run("insert_session", "p", "s", "r", "model", 3)
            run("insert_session", "p", None, "r", "model", 3)
        with opened.transaction() as run:
            assert run("sessions", None) == []


def test_a_store_of_another_format_is_refused(store, monkeypatch):
    with closing(open_store(store)) as opened:
        stores.prepare(opened)
        monkeypatch.setattr(stores, "FORMAT_VERSION", stores.FORMAT_VERSION + 1)
        with pytest.raises(MementoError, match="another version of memento"):
            stores.prepare(opened)


def test_a_file_that_is_no_store_is_left_alone(tmp_path):
    file = tmp_path / "opencode.db"
    with closing(sqlite3.connect(file)) as database:
        database.execute("CREATE TABLE session (id)")
    before = file.read_bytes()

    assert "--store" in refusal(tmp_path, "--store", file)
    assert file.read_bytes() == before


def test_a_second_service_is_told_what_is_taken(tmp_path, endpoint):
    with vector_service(tmp_path, *endpoint.flags) as service:
        assert "--port" in refusal(tmp_path, "--port", urlsplit(service.url).port)
        assert "stop any service that has it open" in refusal(tmp_path)


def test_an_unknown_model_is_named(tmp_path):
    assert "Cannot load the model no-such-model" in refusal(tmp_path, "--model", "no-such-model")


@pytest.mark.parametrize("password", ["hunter2", "x@hunter2", "hunter2/x", "hunter2%zz", "hunter2 x"])
def test_a_postgres_password_is_never_printed(postgres_url, password):
    server = urlsplit(postgres_url)
    with pytest.raises(MementoError) as refused:
        open_store(f"postgresql://memento:{password}@{server.hostname}:{server.port}/absent")
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize("location", ["postgress://me:hunter2@localhost/db", "host=localhost password=hunter2"])
def test_a_mistyped_address_does_not_become_a_file(tmp_path, monkeypatch, location):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(MementoError, match=r"^--store is neither a file nor a postgresql:// URL"):
        open_store(location)


def test_secrets_come_from_the_environment_and_reach_no_log(tmp_path, store, endpoint):
    secrets = {"MEMENTO_VECTOR_TOKEN": "group-token", "MEMENTO_EMBEDDING_API_KEY": "endpoint-key"}
    with vector_service(tmp_path, "--store", store, *endpoint.flags, env=secrets) as service:
        assert service.get("/health").status_code == 401
        headers = {"Authorization": "Bearer group-token", "Host": "vectors.example"}
        assert service.request("GET", "/health", headers=headers).status_code == 200

    assert endpoint.authorization == "Bearer endpoint-key"
    assert not any(
        word in service.log.read_text() for word in filter(None, [*secrets.values(), urlsplit(store).password])
    )


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "vectors.example"])
def test_an_address_beyond_loopback_needs_a_token(host, monkeypatch):
    monkeypatch.setenv("MEMENTO_VECTOR_TOKEN", " ")
    monkeypatch.setattr(startup, "listen", lambda *_: pytest.fail("it went on to take the address"))
    with pytest.raises(MementoError, match="set MEMENTO_VECTOR_TOKEN"):
        startup.run_service(host, 0, None, "model", None, print)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "memento.vectors.service.postgres_store", raising=False)
    with pytest.raises(MementoError, match=r"pip install '\.\[postgres\]'"):
        open_store("postgresql://localhost/db")


def test_a_port_in_use_is_refused():
    with listen("127.0.0.1", 0) as taken, pytest.raises(MementoError, match="--port"):
        listen("127.0.0.1", taken.getsockname()[1])
