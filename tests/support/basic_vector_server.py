"""Somebody else's vector service: only the three basic routes and their fields, and faults on demand."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

FIELDS = {
    "/sessions/index": {"session_id", "chunks", "embedding_model"},
    "/sessions/query": {"query", "session_id", "source", "embedding_model", "top_k"},
}
# All that it knows of meaning, besides that a text is like itself.
TOPICS = ({"authentication", "jwt", "credentials"}, {"memory", "ram", "heap"})


class Seen(NamedTuple):
    path: str
    body: dict | None
    authorization: str | None


def similarity(one, other):
    words = [set(text.lower().split()) for text in (one, other)]
    return 1.0 if one == other else 0.5 if any(topic & words[0] and topic & words[1] for topic in TOPICS) else 0.05


class BasicServer(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.chunks, self.seen = {}, []
        self.faults = {}  # route -> a function that is given the handler, and answers in the route's place
        self.tamper = lambda results: results
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on its faults."""

    @property
    def received(self):
        return json.dumps([seen.body for seen in self.seen if seen.body], ensure_ascii=False)

    def answer(self, path, body):
        if path == "/sessions/indexed":
            return 200, {"sessions": sorted({chunk["session_id"] for chunk in self.chunks.values()})}
        if path not in FIELDS:
            return 404, {"detail": "Not Found"}
        if set(body) - FIELDS[path]:
            return 422, {"detail": "Extra inputs are not permitted"}
        if path == "/sessions/index":
            self.chunks |= {chunk["chunk_id"]: chunk for chunk in body["chunks"]}
            return 200, {"status": "ok", "chunks_indexed": len(body["chunks"])}
        scored = [
            chunk | {"score": similarity(body["query"], chunk["text"])}
            for chunk in self.chunks.values()
            if all(body.get(name) in (None, chunk[name]) for name in ("session_id", "source"))
        ]
        best = sorted(scored, key=lambda chunk: -chunk["score"])[: body["top_k"]]
        results = self.tamper([chunk | {"rank": rank} for rank, chunk in enumerate(best, 1)])
        return 200, {"query": body["query"], "total": len(results), "results": results}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, length = self.path.partition("?")[0], int(self.headers.get("Content-Length", 0))
        body = json.loads(self.rfile.read(length)) if length else None
        self.server.seen.append(Seen(path, body, self.headers["Authorization"]))
        if path in self.server.faults:
            self.server.faults[path](self)
        else:
            status, reply = self.server.answer(path, body)
            self.reply(status, json.dumps(reply).encode())

    do_POST = do_GET

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def drip(self, opening):
        """Send `opening`, and then a space now and again for ever."""
        self.wfile.write(opening)
        while not self.server.closing.wait(0.02):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass
