import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.report.stories import shop
from tests.support.browser import served


@pytest.fixture
def server(history):
    with served(shop(history)) as running:
        yield running


def test_only_this_runs_token_from_this_origin_gets_data(server, history):
    assert server.origin.startswith("http://127.0.0.1:")
    described = server.get("/openapi.json")["paths"]
    for path in ("/openapi.json", "/views/overview", *described):
        assert server.call("GET", path, {"Authorization": None}).status_code == 401
    with served(history) as other:
        assert server.call("GET", "/api/notes", {"Authorization": f"Bearer {other.token}"}).status_code == 401
    for header in ({"Host": "shop.example"}, {"Origin": "http://shop.example"}, {"Origin": other.origin}):
        for method in ("POST", "OPTIONS"):
            refused = server.call(method, "/api/notes", header, json={"content": "Prices are cents"})
            assert refused.status_code == 403 and "Access-Control-Allow-Origin" not in refused.headers
    assert server.get("/api/notes") == []

    page = server.call("GET", "/", {"Authorization": None})
    assert page.status_code == 200 and server.token not in page.text and "shop" not in page.text
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"] and "Set-Cookie" not in page.headers
    assert server.call("GET", "/api/health").headers["Cache-Control"] == "no-store"
    assert server.call("GET", "/docs").status_code == 404


def test_it_answers_as_the_commands_do(server, history):
    def printed(*words):
        return json.loads(history.run(*words, "--json").stdout)

    assert server.get("/api/health")["sessions"] == 6
    assert server.get("/api/search", q="invoice store") == printed("search", "invoice store") != []
    sessions = server.get("/api/sessions", limit=1, offset=1)
    (session,) = sessions["items"]
    assert (session["title"], sessions["total"]) == ("Invoice storage again", 6)
    assert server.get(f"/api/show/{session['id']}") == printed("show", session["id"])
    assert server.get("/api/statistics", since="1w")["totals"]["sessions"] == 1

    id_ = server.call("POST", "/api/notes", json={"content": "Prices are cents", "tags": ["money"]}).json()["id"]
    server.call("PATCH", f"/api/notes/{id_}", json={"pinned": True})
    (note,) = server.get("/api/notes")
    assert [note] == printed("notes", "list") and note["pinned"] and note["tags"] == ["money"]


def test_each_request_reads_afresh(server, history):
    assert server.get("/api/search", q="marmalade") == []
    history.session().user("Order more marmalade.")
    history.close()
    assert "marmalade" in server.get("/api/search", q="marmalade")[0]["snippet"]


def test_requests_may_come_at_once(server):
    paths = ["/api/search?q=clock", "/api/sessions", "/views/overview", "/views/activity", "/views/block"] * 3

    def add(number):
        return server.call("POST", "/api/notes", json={"content": f"Port {8000 + number} is taken"}).status_code

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda path: server.call("GET", path), paths))
        assert set(pool.map(add, range(8))) == {200}
    assert {answer.status_code for answer in answers} == {200}
    assert [answer.text for answer in answers] == [answer.text for answer in answers[:5]] * 3
    assert len(server.get("/api/notes")) == 8


def test_a_bad_request_gets_its_cause_and_changes_nothing(server, history):
    for method, path, body, status, cause in [
        ("POST", "/api/notes", b"{", 422, "JSON"),
        ("POST", "/api/notes", b'{"content": "\xff"}', 400, "parsing the body"),
        ("POST", "/api/notes", b'{"content": 7}', 422, "content"),
        ("POST", "/api/notes", b'{"content": " "}', 400, "note"),
        ("POST", "/api/notes", b'{"content": "a", "scope": "world"}', 422, "scope"),
        ("POST", "/api/notes", b'{"content": "a", "\\ud83d": 1}', 422, "body"),
        ("POST", "/api/notes", b" " * 70_000, 413, "limit"),
        ("PATCH", "/api/notes/note-0", b"{}", 400, "no note"),
        ("POST", "/api/hidden", b'{"item": "nothing like it \\ud83d"}', 400, "No note or item"),
        ("DELETE", "/api/hidden/rule-0", b"", 400, "Nothing is hidden"),
        ("POST", "/api/skills/none/approve", b"", 400, "none"),
        ("POST", "/api/proposals/none/shelve", b"", 422, "verdict"),
        ("POST", "/api/conflicts/none", b'{"keep": "both"}', 400, "no open conflict"),
        ("GET", "/api/search?q=(&regex=true", b"", 400, "Bad regex"),
        ("GET", "/api/search", b"", 422, "query.q"),
        ("GET", "/api/sessions?offset=99999999999999999999", b"", 422, "offset"),
        ("GET", "/api/statistics?since=soon", b"", 400, "soon"),
        ("GET", "/api/show/nothing", b"", 400, "no ref"),
        ("PUT", "/api/notes", b"", 405, "Method"),
    ]:
        answer = server.call(method, path, {"Content-Type": "application/json"}, data=body)
        assert (answer.status_code, cause in answer.json()["detail"]) == (status, True), (path, answer.text)
    assert [file.name for file in (history.directory / ".opencode").iterdir()] == ["session-context.json"]


def test_a_broken_notes_file_is_named_and_kept(server, history):
    file = history.directory / ".opencode" / "memento-notes.json"
    file.write_text("{ oops")
    assert "cannot be parsed" in server.call("POST", "/api/notes", json={"content": "Prices are cents"}).text
    assert file.read_text() == "{ oops"
    assert "npx tsc" in server.call("GET", "/views/overview").text


def test_a_database_that_breaks_is_named_and_one_that_is_gone_leaves_notes(server, history):
    history.db.write_bytes(b"not SQLite " * 100)
    assert "is not an SQLite database" in server.call("GET", "/views/overview").json()["detail"]
    history.db.unlink()
    assert "no history here yet" in server.call("GET", "/views/overview").text
    assert server.call("POST", "/api/notes", json={"content": "Prices are cents"}).status_code == 200


def test_a_missing_database_or_a_taken_port_is_one_line(server, history):
    assert "nowhere.db" in history.run("ui", "--db", "nowhere.db").stderr
    assert "--port" in history.run("ui", "--port", server.origin.rsplit(":", 1)[1]).stderr
