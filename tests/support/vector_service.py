"""A real `memento vectors serve` on a free loopback port, and an embeddings endpoint for it to call."""

import json
import os
import re
import subprocess
import sys
import threading
import time
import uuid
import zlib
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import requests

MODEL_CACHE = Path(__file__).parents[2] / ".cache"  # outlives a test's scratch home, so the model is downloaded once
START_SECONDS = 300


@dataclass
class VectorService:
    url: str
    process: subprocess.Popen
    log: Path

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=120, **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, json=body)


def serve_command(home, *flags, env=None):
    """The arguments of `subprocess.run` or `Popen` for a service whose data lives under `home`."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MEMENTO_")}
    return {
        "args": [sys.executable, "-m", "memento", "vectors", "serve", "--port", "0", *map(str, flags)],
        "env": inherited | {"XDG_DATA_HOME": str(home), "XDG_CACHE_HOME": str(MODEL_CACHE)} | (env or {}),
    }


@contextmanager
def vector_service(home, *flags, env=None):
    """A running service. Without flags it has the real model, and a DuckDB file under `home`."""
    home.mkdir(parents=True, exist_ok=True)
    log = home / f"service-{uuid.uuid4().hex[:8]}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(**serve_command(home, *flags, env=env), stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not (ready := re.search(rb"Serving .* at (http://\S+)\s", log.read_bytes())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text(encoding="utf-8")
            time.sleep(0.02)
        yield VectorService(ready[1].decode(), process, log)
    finally:
        process.kill()
        process.wait()


@contextmanager
def scratch_database(server_url):
    """The URL of a new, empty database on a PostgreSQL server."""
    import psycopg

    name = f"memento_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


class WordEndpoint(ThreadingHTTPServer):
    """An OpenAI-compatible endpoint whose vectors count words, so texts are near when they share some."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _WordHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.flags = ("--embeddings-url", self.url)
        self.reset()

    def reset(self):
        self.dimension = 64
        self.texts = []
        self.authorization = None
        self.reply = None  # (status, body), in place of embeddings
        # A request with the word HOLD sets `holding`, and waits for `release`.
        self.holding, self.release = threading.Event(), threading.Event()

    def vector(self, text):
        vector = [0.01] * self.dimension
        for word in text.split():
            vector[zlib.crc32(word.encode()) % self.dimension] += 1
        return vector

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Tests kill the service in mid-request."""


class _WordHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        endpoint.texts += texts
        endpoint.authorization = self.headers["Authorization"]
        if any("HOLD" in text for text in texts):
            endpoint.holding.set()
            endpoint.release.wait()
        # Backwards, because only `index` says which text a vector is for.
        data = [{"index": index, "embedding": endpoint.vector(text)} for index, text in enumerate(texts)][::-1]
        status, body = endpoint.reply or (200, json.dumps({"data": data}))
        self.send_response(status if self.path == "/v1/embeddings" else 404)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@dataclass
class Project:
    """One project's requests to a service, in plain JSON, as any client would write them."""

    service: VectorService
    name: str = "shop"

    def index(self, session, texts, source="message", title="Work", **fields):
        """Send `{chunk id: text}`."""
        metadata = {"time_created": 1_700_000_000_000, "title": title}
        chunks = [
            {"chunk_id": key, "session_id": session, "text": text, "source": source, "metadata": metadata}
            for key, text in texts.items()
        ]
        return self.service.post("/sessions/index", session_id=session, chunks=chunks, project=self.name, **fields)

    def query(self, query, top_k=200, **filters):
        return self.service.post("/sessions/query", query=query, top_k=top_k, project=self.name, **filters)

    def texts(self, query="anything", **options):
        return [result["text"] for result in self.query(query, **options).json()["results"]]

    def indexed(self):
        return self.service.get("/sessions/indexed", project=self.name)

    def revisions(self):
        return self.indexed().json()["revisions"]
