"""The guard that every local server stands behind."""

import asyncio
import subprocess
import sys

import pytest

from memento.loopback import Guard, is_loopback
from memento.vector_protocol import MAX_BODY_BYTES
from tests.support.vector_service import vector_service


@pytest.fixture(scope="module")
def service(shared_endpoint, tmp_path_factory):
    with vector_service(tmp_path_factory.mktemp("home"), *shared_endpoint.flags) as service:
        yield service


def test_only_this_machine_is_loopback():
    assert all(map(is_loopback, ["localhost", "LocalHost", "127.0.0.1", "127.8.9.1", "::1"]))
    assert not any(map(is_loopback, ["", "0.0.0.0", "::", "192.0.2.1", "localhost.example", "127.0.0.1.example"]))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8001"}, 200),
        ({"Host": "[::1]:8001"}, 200),
        ({"Host": "localhost:8001", "Origin": "http://localhost:8001"}, 200),
        ({"Host": "localhost:8001", "Origin": "http://localhost:3000"}, 403),
        ({"Host": "site.example", "Origin": "http://site.example"}, 403),
        ({"Host": "site.example"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Origin": "https://site.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_pages_are_refused(service, headers, status):
    reply = service.request("GET", "/sessions/indexed", headers=headers)
    assert reply.status_code == status
    assert not any(name.lower().startswith("access-control") for name in reply.headers)


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(service, chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    reply = service.request("POST", "/sessions/index", data=iter([body]) if chunked else body)
    assert reply.status_code == 413
    assert "16,000,000 bytes" in reply.json()["detail"]


def test_a_chunked_body_within_the_limit_arrives_whole(service):
    reply = service.request("POST", "/sessions/query", data=iter([b'{"query": "a', b'b", "top_k": 1}']))
    assert reply.json()["query"] == "ab"


@pytest.mark.parametrize(
    ("method", "path", "authorization", "status"),
    [
        ("GET", "/data", b"Bearer right", 200),
        ("GET", "/data", b"Bearer righ", 401),
        ("GET", "/data", b"Bearer \xff", 401),
        ("GET", "/data", b"Basic right", 401),
        ("GET", "/data", b"", 401),
        ("GET", "/", b"", 200),
        ("POST", "/", b"", 401),
    ],
)
def test_only_a_page_is_served_without_the_token(method, path, authorization, status):
    sent = []

    async def app(scope, receive, send):
        await send({"status": 200})

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    headers = [(b"host", b"localhost"), (b"authorization", authorization)]
    scope = {"type": "http", "method": method, "path": path, "headers": headers}
    asyncio.run(Guard(app, "right", 10, open_paths={"/"})(scope, receive, send))
    assert sent[0]["status"] == status


def test_what_the_client_imports_needs_no_server_package():
    code = "import sys, memento.loopback, memento.vector_protocol, memento.cli.vectors; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fastapi", "uvicorn", "fastembed", "numpy", "duckdb"} & set(loaded)
