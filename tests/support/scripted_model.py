"""A model that plays a script, behind an OpenAI-compatible endpoint on loopback."""

import contextlib
import json
import threading
import uuid
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Says nothing about the conversation, and has the headings that OpenCode 2 asks for.
EMPTY_SUMMARY = "## Objective\n- Carry on.\n\n## Work State\n- Under way.\n\n## Next Move\n- Ask the user."


@dataclass
class Step:
    """One reply of the model. A plain string in a script is a step with only text."""

    text: str = ""
    tool: str = ""
    arguments: dict = field(default_factory=dict)
    reasoning: str = ""
    prompt_tokens: int | None = None  # as reported to OpenCode; by default the request's bytes / 4


def call(tool, /, **arguments):
    return Step(tool=tool, arguments=arguments)


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


@dataclass
class Request:
    """What OpenCode sent to the model."""

    messages: list
    tools: list

    @property
    def kind(self):
        """One of "turn", "title" and "compaction"."""
        last = self.messages[-1]
        if last["role"] == "user" and "<template>" in text_of(last):
            return "compaction"
        if self.tools:
            return "turn"
        return "title" if "title generator" in text_of(self.messages[0]) else "compaction"

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def tool_names(self):
        return [tool["function"]["name"] for tool in self.tools]

    def said_by(self, role):
        return [text_of(message) for message in self.messages if message["role"] == role]


class ScriptedModel(ThreadingHTTPServer):
    """Answers agents' turns from `script`, in order, and then with "OK.".

    It is also OpenCode's proxy and npm registry, and refuses to be either, so that nothing leaves the machine.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Endpoint)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = deque()
        self.requests = []
        self.summary = EMPTY_SUMMARY

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @property
    def turns(self):
        return [request for request in self.requests if request.kind == "turn"]

    @property
    def compactions(self):
        return [request for request in self.requests if request.kind == "compaction"]

    def answer(self, request):
        self.requests.append(request)
        if request.kind == "turn":
            step = self.script.popleft() if self.script else "OK."
        else:
            step = self.summary if request.kind == "compaction" else "A session"
        return Step(step) if isinstance(step, str) else step


def chunks(step, request_bytes):
    """A step as the chunks of a streamed chat completion."""
    delta = {"role": "assistant"}
    if step.reasoning:
        yield {"choices": [{"index": 0, "delta": delta | {"reasoning_content": step.reasoning}}]}
    if step.text:
        delta["content"] = step.text
    if step.tool:
        function = {"name": step.tool, "arguments": json.dumps(step.arguments)}
        delta["tool_calls"] = [{"index": 0, "id": f"call_{uuid.uuid4().hex[:16]}", "function": function}]
    yield {"choices": [{"index": 0, "delta": delta}]}
    read, written = step.prompt_tokens or request_bytes // 4, len(json.dumps(delta)) // 4
    yield {
        "choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if step.tool else "stop"}],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }


class Endpoint(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)

    do_CONNECT = do_GET

    def do_POST(self):
        if self.path != "/v1/chat/completions":
            self.send_error(403)
            return
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        body = json.loads(raw)
        step = self.server.answer(Request(body["messages"], body.get("tools", [])))
        with contextlib.suppress(ConnectionError):  # OpenCode may have been stopped
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for chunk in chunks(step, len(raw)):
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
            self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *args):
        pass
