"""Requests to a vector service. Whatever answers is a stranger: none of its words are kept, not even in an error."""

import os
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
import requests
import urllib3

from memento import vector_protocol as protocol
from memento.errors import MementoError
from memento.history.scope import Scope
from memento.history.sessions import GLOBAL
from memento.loopback import is_loopback
from memento.rank.chunks import content_hash

MAX_REPLY_BYTES = 8_000_000  # ten times the fullest reply about our chunks, or the ids of 80,000 sessions
# Windows takes seconds to refuse a connection, and `localhost` tries ::1 before 127.0.0.1.
LOOPBACK_CONNECT_SECONDS = 0.25
BASIC_TOP_K = 50  # a server of the basic protocol states no limit

START = "start it with `memento vectors serve`, or check vectorSearchUrl"
CHECK = "check vectorSearchUrl, and the service's log"
TOKEN = f"set {protocol.TOKEN_VARIABLE} to the service's token"
REFUSALS = {
    401: f"refuses the token; {TOKEN}",
    409: "has changed its model; run `memento vectors sync --rebuild`",
}

T = TypeVar("T")


class ServiceError(MementoError):
    """The same fault always has the same message."""

    def __init__(self, url: str, cause: str, status: int | None = None) -> None:
        super().__init__(f"The vector service at {shown(url)} {cause}.")
        self.status = status


class Match(msgspec.Struct, frozen=True):
    """All that is read of a result."""

    chunk_id: str
    session_id: str
    score: float


class _Matches(msgspec.Struct):
    results: list[Match]


class _Accepted(msgspec.Struct):
    chunks_indexed: int


def shown(url: str) -> str:
    """Without the password or key that an address may hold."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('/')[0].partition('?')[0]}"


def project_name(scope: Scope) -> str:
    """Whose sessions these are: one project, in one database, on one machine. Its worktrees share the name."""
    database = scope.database.resolve()
    # A Mac's name changes with its network. The folder's number tells apart machines with one name and one user.
    machine = "" if sys.platform == "darwin" else socket.gethostname()
    project = scope.directory if scope.project in (None, GLOBAL) else scope.project
    return content_hash(f"{machine}\n{database.parent.stat().st_ino}\n{database}\n{project}")


class VectorClient:
    """One connection. Each request ends within `seconds`, however slowly a name resolves or bytes come."""

    def __init__(self, url: str, project: str | None, seconds: float) -> None:
        self.url, self.project, self.seconds = url.rstrip("/"), project, seconds
        self._indexed: protocol.IndexedReply | None = None
        try:
            self._is_local = is_loopback(urlsplit(url).hostname or "")
        except ValueError:
            raise ServiceError(url, "has no valid address; mend vectorSearchUrl") from None
        self._http = _Session()
        self._http.trust_env = not self._is_local  # text meant for this machine must not go through a proxy
        self._http.headers.update({"Accept-Encoding": "identity", "Content-Type": "application/json"})
        # The options let a project's own file name only loopback, so the token goes where the user said, or stays here.
        if token := os.environ.get(protocol.TOKEN_VARIABLE, "").strip():
            if not (token.isascii() and token.isprintable()):
                raise MementoError(f"{protocol.TOKEN_VARIABLE} is not printable ASCII; {TOKEN}.")
            self._http.auth = _Bearer(token)

    def close(self) -> None:
        self._http.close()

    def indexed(self) -> protocol.IndexedReply:
        """What the service holds. Every request with text asks this first: the port may be some other program's."""
        if self._indexed is None:
            self._indexed = self._call(protocol.INDEXED, None, protocol.IndexedReply)
        return self._indexed

    @property
    def is_basic(self) -> bool:
        """It has only the three basic routes, and gets only their fields."""
        return self.indexed().revisions is None

    def query(self, text: str, *, source: protocol.Source | None = None, session: str | None = None) -> list[Match]:
        top_k = BASIC_TOP_K if self.is_basic else protocol.MAX_TOP_K
        request = protocol.QueryRequest(
            query=text,
            session_id=session,
            source=source,
            embedding_model=self.indexed().embedding_model,
            top_k=top_k,
            project=None if self.is_basic else self.project,
        )
        return self._call(protocol.QUERY, request, _Matches).results[:top_k]

    def index(self, session: str, chunks: list[protocol.Chunk], revision: str, total: int) -> None:
        model = self.indexed().embedding_model
        request = protocol.IndexRequest(session_id=session, chunks=chunks, embedding_model=model)
        if not self.is_basic:
            request = msgspec.structs.replace(request, project=self.project, revision=revision, total_chunks=total)
        self._call(protocol.INDEX, request, _Accepted)

    def delete(self, sessions: list[str]) -> None:
        for start in range(0, len(sessions), protocol.MAX_DELETED_SESSIONS):
            batch = sessions[start : start + protocol.MAX_DELETED_SESSIONS]
            self._call(protocol.DELETE, protocol.DeleteRequest(self.project or "", batch), protocol.DeleteReply)

    def reset(self) -> None:
        self._call(protocol.RESET, protocol.ResetRequest(self.project or ""), protocol.DeleteReply)
        self._indexed = None

    def _call(self, route: str, request: msgspec.Struct | None, reply: type[T]) -> T:
        try:
            body = in_background(lambda: self._exchange(route, request)).result(self.seconds)
            return msgspec.json.decode(body, type=reply)
        except (TimeoutError, requests.ReadTimeout, urllib3.exceptions.ReadTimeoutError):
            raise too_slow(self.url) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise ServiceError(self.url, f"does not speak the vector protocol; {CHECK}") from None
        except (OSError, ValueError, urllib3.exceptions.HTTPError):
            raise ServiceError(self.url, f"cannot be reached; {START}") from None

    def _exchange(self, route: str, request: msgspec.Struct | None) -> bytes:
        end = time.monotonic() + self.seconds
        with self._http.request(
            "POST" if request else "GET",
            self.url + route,
            params=None if request else {"project": self.project},
            data=msgspec.json.encode(request) if request else None,
            # The time to connect also bounds sending a body.
            timeout=(LOOPBACK_CONNECT_SECONDS if self._is_local and not request else self.seconds, self.seconds),
            allow_redirects=False,
            stream=True,
        ) as response:
            if not 200 <= (status := response.status_code) < 300:
                raise ServiceError(self.url, REFUSALS.get(status, f"answered {route} with {status}; {CHECK}"), status)
            body = bytearray()
            while piece := response.raw.read1(65_536, decode_content=False):
                body += piece
                if time.monotonic() > end:
                    raise TimeoutError
                if len(body) > MAX_REPLY_BYTES:
                    raise ServiceError(self.url, f"sent more than {MAX_REPLY_BYTES:,} bytes; {CHECK}")
            return bytes(body)


def too_slow(url: str) -> ServiceError:
    return ServiceError(url, f"is too slow; {CHECK}")


def in_background(work: Callable[[], T]) -> Future[T]:
    """An executor's threads are joined at exit, so a stuck one would hold up the process. This one is not."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """requests reads a redirect's whole body, without limit, even when it is not to follow it."""


class _Bearer(requests.auth.AuthBase):
    """As `auth`, not as a header, which .netrc would replace."""

    def __init__(self, token: str) -> None:
        self._token = token

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request
