"""The protocol, against a real service on each store."""

import json
import math
import random
import uuid
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from memento import vector_protocol as protocol
from tests.support.vector_service import Project, vector_service


@pytest.fixture(scope="module")
def service(shared_store, shared_endpoint, tmp_path_factory):
    with vector_service(tmp_path_factory.mktemp("home"), "--store", shared_store, *shared_endpoint.flags) as service:
        yield service


@pytest.fixture
def project(service, endpoint):
    return Project(service, uuid.uuid4().hex)


@pytest.fixture
def neighbour(service):
    return Project(service, uuid.uuid4().hex)


def chunk(**changes):
    return {"chunk_id": "a", "session_id": "s", "text": "words", "source": "todo"} | changes


def test_a_client_of_the_three_basic_routes_is_served(service):
    model = {"embedding_model": "all-MiniLM-L6-v2"}
    sent = chunk(session_id="basic", text="rotate keys", metadata={"time_created": 5, "title": "Keys"}, **model)

    indexed = service.post("/sessions/index", session_id="basic", chunks=[sent], **model).json()
    found = service.post("/sessions/query", query="rotate keys", top_k=1, **model).json()

    assert (indexed["status"], indexed["chunks_indexed"]) == ("ok", 1)
    assert found == {"query": "rotate keys", "total": 1, "results": [sent | {"score": pytest.approx(1), "rank": 1}]}
    assert "basic" in service.get("/sessions/indexed").json()["sessions"]


def test_filtered_queries_return_their_true_nearest_rows(project, neighbour, endpoint):
    def cosine(text):
        a, b = endpoint.vector(text), endpoint.vector("w1 w2 w3")
        return sum(x * y for x, y in zip(a, b, strict=True)) / math.hypot(*a) / math.hypot(*b)

    words = random.Random(1)
    stored = {
        (session, source): [" ".join(f"w{words.randrange(30)}" for _ in range(8)) for _ in range(60)]
        for session in ("s1", "s2")
        for source in ("error", "todo")
    }
    for (session, source), texts in stored.items():
        project.index(session, {f"{source}{n}": text for n, text in enumerate(texts)}, source)
    neighbour.index("s1", {str(n): "w1 w2 w3" for n in range(100)}, "error")

    for session, source in [(None, None), ("s1", None), (None, "todo"), ("s2", "error")]:
        allowed = [
            t for key, texts in stored.items() for t in texts if session in (None, key[0]) and source in (None, key[1])
        ]
        results = project.query("w1 w2 w3", 7, session_id=session, source=source).json()["results"]
        assert [r["score"] for r in results] == pytest.approx(sorted(map(cosine, allowed))[::-1][:7], abs=1e-5)
        assert all(r["text"] in allowed for r in results)
        assert [r["rank"] for r in results] == [1, 2, 3, 4, 5, 6, 7]


def test_a_repeated_request_changes_nothing_and_embeds_nothing(project, endpoint):
    for _ in range(2):
        reply = project.index("s", {"a": "one", "b": "two"}, revision="r1").json()

    assert (reply["chunks_indexed"], reply["chunks_embedded"]) == (2, 0)
    assert endpoint.texts == ["one", "two"]
    assert sorted(project.texts()) == ["one", "two"]


def test_a_new_revision_embeds_only_what_changed_and_drops_what_is_gone(project, endpoint):
    project.index("s", {"a": "kept", "b": "old", "c": "gone"}, revision="r1")
    endpoint.texts.clear()

    project.index("s", {"a": "kept", "b": "edited", "d": "added"}, title="Renamed", revision="r2")

    assert endpoint.texts == ["edited", "added"]
    assert sorted(project.texts()) == ["added", "edited", "kept"]
    assert {r["metadata"]["title"] for r in project.query("kept").json()["results"]} == {"Renamed"}
    assert project.revisions() == {"s": "r2"}


def test_a_session_in_batches_has_its_revision_only_when_all_have_arrived(project):
    project.index("s", {"z": "gone"}, revision="r1")

    for _ in range(2):  # a retry is not another batch
        assert project.index("s", {"b": "two"}, revision="r2", total_chunks=2).json()["revision"] is None
    assert (project.indexed().json()["sessions"], project.revisions()) == (["s"], {})
    assert "gone" in project.texts()

    assert project.index("s", {"a": "one"}, revision="r2", total_chunks=2).json()["revision"] == "r2"
    assert project.revisions() == {"s": "r2"}
    assert sorted(project.texts()) == ["one", "two"]


def test_a_session_can_become_empty(project):
    project.index("s", {"a": "one"}, revision="r1")
    project.index("s", {}, revision="r2")
    assert (project.revisions(), project.texts()) == ({"s": "r2"}, [])


def test_batches_without_a_revision_add_up(project):
    project.index("s", {"a": "one"})
    project.index("s", {"b": "two"})
    assert sorted(project.texts()) == ["one", "two"]


def test_deleting_and_resetting_stay_inside_one_project(service, project, neighbour):
    for owner in (project, neighbour):
        for session in ("s1", "s2"):
            owner.index(session, {"a": session}, revision="r")

    assert service.post("/sessions/delete", project=project.name, sessions=[]).json()["sessions_deleted"] == 0
    assert service.post("/sessions/delete", project=project.name, sessions=["s1", "x"]).json()["sessions_deleted"] == 1
    assert (project.revisions(), project.texts()) == ({"s2": "r"}, ["s2"])

    assert service.post("/sessions/reset").status_code == 400
    service.post("/sessions/reset", project=project.name)
    assert (project.revisions(), project.texts()) == ({}, [])
    assert sorted(neighbour.texts()) == ["s1", "s2"]


def test_health_counts_a_project(service, project, shared_store):
    project.index("s", {"a": "one", "b": "two"})
    health = msgspec.json.decode(service.get("/health", project=project.name).content, type=protocol.Health)
    kind = "duckdb" if shared_store.endswith("duckdb") else "postgresql"
    assert health == protocol.Health("ok", "all-MiniLM-L6-v2", 64, kind, sessions=1, chunks=2)


def test_text_stays_text(service):
    odd = ["'); DROP TABLE memento_chunks; --", '$1 %s {"a", NULL} \\', "NULL", "[1]", "ключ 鍵 🔑\r\n", " "]
    project = Project(service, odd[0])
    for text in odd:
        project.index(text, {text: text}, title=text, revision=text)

    assert sorted(project.texts(odd[1])) == sorted(odd)
    assert project.revisions() == {text: text for text in odd}


def test_a_request_at_every_limit_is_stored(service):
    letters = random.Random(2)

    def wide(length):
        return "".join(chr(letters.randrange(0x20000, 0x2A000)) for _ in range(length))

    name, text, title = wide(protocol.MAX_NAME_CHARS), wide(protocol.MAX_TEXT_CHARS), wide(protocol.MAX_TITLE_CHARS)
    chunks = [
        protocol.Chunk(
            chunk_id=wide(protocol.MAX_NAME_CHARS),
            session_id=name,
            text=text,
            source="todo",
            metadata=protocol.Metadata(2**53, title),
        )
        for _ in range(protocol.MAX_CHUNKS)
    ]
    request = protocol.IndexRequest(session_id=name, chunks=chunks, project=name[::-1], revision=name)

    assert service.request("POST", protocol.INDEX, data=msgspec.json.encode(request)).json()["revision"] == name
    assert Project(service, name[::-1]).texts(top_k=1) == [text]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"chunks": [chunk(text="a\0b")]}, "without NUL - at `$.chunks[0].text`"),
        ({"chunks": [chunk(metadata={"title": "\0"})]}, "without NUL"),
        ({"chunks": [chunk(text="half \ud83d an emoji")]}, "lone surrogate"),
        ({"chunks": [chunk(text="\ude00")]}, "lone surrogate"),
        ({"chunks": [chunk(text="")]}, "length >= 1"),
        ({"chunks": [chunk(text="x" * 8001)]}, "length <= 8000"),
        ({"chunks": [chunk(source="poem")]}, "source"),
        ({"chunks": [chunk(metadata={"time_created": 10**30})]}, "time_created"),
        ({"chunks": [chunk(), chunk()]}, "same chunk_id"),
        ({"chunks": [chunk(), chunk(chunk_id="b", session_id="other")]}, "session_id"),
        ({"chunks": [chunk(chunk_id=str(n)) for n in range(257)]}, "length <= 256"),
        ({"chunks": None}, "Expected `array`"),
        ({"total_chunks": 5}, "needs a revision"),
        ({"total_chunks": 0, "revision": "r"}, "total_chunks"),
    ],
)
def test_a_bad_batch_is_refused_with_its_cause_and_stores_nothing(service, project, changes, cause):
    reply = service.post(
        "/sessions/index", **{"session_id": "s", "chunks": [chunk()], "project": project.name} | changes
    )
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]
    assert project.indexed().json()["sessions"] == []


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b'{"query": "\xff", "top_k": 1}', b'{"query": "a", "top_k": 0}', b'{"x":' + b"[" * 100_000],
    ids=["empty", "array", "not UTF-8", "no results wanted", "deep"],
)
def test_a_bad_query_is_refused(service, body):
    reply = service.request("POST", "/sessions/query", data=body)
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])


def test_a_bad_project_in_the_address_is_refused(service):
    assert "without NUL" in service.get("/sessions/indexed", project="a\0").json()["detail"]


def test_a_request_for_another_model_is_refused(project):
    for reply in (project.index("s", {"a": "one"}, embedding_model="big"), project.query("one", embedding_model="big")):
        assert reply.status_code == 409
        assert "embeds with 'all-MiniLM-L6-v2'" in reply.json()["detail"]


def test_queries_are_answered_while_syncs_wait_for_the_embedder(project, endpoint):
    project.index("s", {"a": "stored"})
    syncs = 50  # more than the server has threads
    with ThreadPoolExecutor(syncs) as pool:
        replies = [pool.submit(project.index, f"s{n}", {"a": "HOLD"}) for n in range(syncs)]
        try:
            assert endpoint.holding.wait(60)
            assert project.texts() == ["stored"]
        finally:
            endpoint.release.set()
    assert {reply.result().status_code for reply in replies} == {200}


@pytest.mark.parametrize(
    "answer",
    [
        (401, "Incorrect key: sk-private"),
        (200, "<html>sk-private"),
        (200, '{"data": []}'),
        (200, json.dumps({"data": [{"embedding": [0] * 64}]})),
        (200, json.dumps({"data": [{"embedding": [1e300] * 64}]})),
    ],
    ids=["refusal", "page", "no vector", "zero", "overflow"],
)
def test_a_failing_endpoint_costs_nothing_that_was_stored(project, endpoint, answer):
    project.index("s", {"a": "old"}, revision="r1")
    endpoint.reply = answer
    reply = project.index("s", {"a": "new"}, revision="r2")
    endpoint.reply = None

    assert reply.status_code == 502
    assert "sk-private" not in reply.text + project.service.log.read_text()
    assert (project.revisions(), project.texts()) == ({"s": "r1"}, ["old"])


def test_an_endpoint_that_changes_its_dimension_is_noticed(project, endpoint):
    endpoint.dimension = 32
    reply = project.index("s", {"a": "one"})
    assert reply.status_code == 409
    assert "restart the service" in reply.json()["detail"]
