"""The plugin's counterpart: one JSON request a line on stdin, one JSON reply a line on stdout, in order.

A reply is `{"id", "result" or "error", "warnings"}`.
"""

import json
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from memento import history
from memento.config import Workspace
from memento.errors import MementoError, logged_warnings

IDLE_SECONDS = 300
MAX_REQUEST_BYTES = 16_000_000
# Allocators keep the memory that a history needed. So in the first pause after reading one the worker leaves, with
# an exit code on which the plugin starts a fresh one.
PAUSE_SECONDS, REPLACE_ME = 5, 75


class Request(Struct, tag_field="op", kw_only=True):
    directory: str


class Hello(Request, tag="hello"):
    """Asks for the options that the plugin needs, and has the worker get ready."""


class BlockRequest(Request, tag="block"):
    session: str
    until: str | None = None
    compacting: bool = False


class BriefRequest(Request, tag="brief"):
    session: str
    prompt: str
    until: str | None = None


class ToolRequest(Request, tag="tool"):
    session: str
    name: str
    args: Any = None


def serve(idle_seconds: float = IDLE_SECONDS, pause_seconds: float = PAUSE_SECONDS) -> None:
    """Answer requests until stdin closes or none has come for a while. It never returns."""
    # Whatever a library prints goes to stderr, and cannot pass for a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # On Windows, a library that probes stdin as it loads would hang while our thread waits on it.
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    lines: SimpleQueue[bytes | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, lines), daemon=True).start()
    overdue: list[str] = []  # warnings of work that was done after the last reply
    has_read_history = False
    try:
        while (line := lines.get(timeout=pause_seconds if has_read_history else idle_seconds)) is not None:
            afterwards: list[Callable[[], None]] = []
            reply = answer(line, afterwards)
            reply["warnings"] += overdue
            replies.write(msgspec.json.encode(reply) + b"\n")
            replies.flush()
            overdue = _finish(afterwards)
            has_read_history |= "text" in reply.get("result", ())
            if lines.empty():
                _get_ready()
    except Empty:
        os._exit(REPLACE_ME if has_read_history else 0)
    except BrokenPipeError:
        pass
    os._exit(0)  # the listener may be inside a read, which would hang an orderly exit


def _listen(source: BinaryIO, lines: "SimpleQueue[bytes | None]") -> None:
    while line := source.readline(MAX_REQUEST_BYTES):
        if len(line) == MAX_REQUEST_BYTES:
            while (rest := source.readline(MAX_REQUEST_BYTES)) and not rest.endswith(b"\n"):
                pass
        if line.strip():
            lines.put(line)
    lines.put(None)
    # OpenCode has gone. Requests that are under way get a moment, but a stuck one must not keep us alive.
    threading.Timer(5, os._exit, [0]).start()


@cache
def _get_ready() -> None:
    """Pay once for imports, the database extension and the templates before a request needs them."""
    history.get_ready()
    import_module("memento.block")
    import_module("memento.tools")
    for name in ("finding", "block", "brief"):
        import_module("memento.templating").environment().get_template(f"{name}.md.j2")


def _finish(jobs: list[Callable[[], None]]) -> list[str]:
    """Do what a reply must not wait for, and return its warnings."""
    with logged_warnings() as warnings:
        while jobs:
            try:
                jobs.pop()()
            except BaseException as error:  # a panic in Polars is not an Exception
                warnings.append(f"Skills were not updated. {_cause(error)}")
    return warnings


def _cause(error: BaseException) -> str:
    if isinstance(error, MementoError | OSError | msgspec.ValidationError):
        return str(error)
    from memento.redact import redact

    return redact(f"{type(error).__name__}: {error}").splitlines()[0][:300]


def answer(line: bytes, afterwards: list[Callable[[], None]] | None = None) -> dict[str, Any]:
    """The reply to one line, whatever it holds. Work that can wait until it is sent is added to `afterwards`."""
    reply: dict[str, Any] = {"id": None}
    with logged_warnings() as warnings:
        try:
            if len(line) >= MAX_REQUEST_BYTES:
                raise MementoError(f"The request is larger than the limit of {MAX_REQUEST_BYTES:,} bytes.")
            # JavaScript can send half an emoji, which only Python's own parser takes.
            given = json.loads(json.dumps(json.loads(line), ensure_ascii=False).encode(errors="replace"))
            if isinstance(given, dict) and isinstance(given.get("id"), int | str):
                reply["id"] = given["id"]
            reply |= _handle(
                msgspec.convert(given, Hello | BlockRequest | BriefRequest | ToolRequest),
                [] if afterwards is None else afterwards,
            )
        except BaseException as error:  # a panic in Polars is not an Exception
            reply["error"] = _cause(error)
    return reply | {"warnings": warnings}


def _handle(
    request: Hello | BlockRequest | BriefRequest | ToolRequest, afterwards: list[Callable[[], None]]
) -> dict[str, Any]:
    directory = Path(request.directory)
    if isinstance(request, Hello):
        options = msgspec.to_builtins(Workspace.at(directory).options)
        names = ("enabled", "timeoutMs", "injectAtSessionStart", "enableVectorSearch")
        return {"result": {name: options[name] for name in names}}

    from memento.block import make_block
    from memento.project import Project

    project = Project.open(None, directory, request.session, until=getattr(request, "until", None))
    result: dict[str, Any] = {"text": ""}
    if isinstance(request, BlockRequest):
        result["text"] = make_block(project).text
        if request.compacting and project.options.enabled and project.options.enable_skill_memory:
            afterwards.append(partial(import_module("memento.skills").after_compaction, project))
    elif isinstance(request, BriefRequest):
        result["text"] = make_block(project, query=request.prompt, brief=True).text
    else:
        from memento.tools import run_tool

        result = asdict(run_tool(project, request.name, request.args))
    return {"result": result}
