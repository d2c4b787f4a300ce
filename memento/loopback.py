"""What memento's local servers share: telling loopback from the network, one guard, and one way to start.

Every page that the user visits can send requests to a loopback port, so listening there is no protection by itself.
"""

import hmac
import ipaddress
import json
import os
import socket
from collections.abc import Awaitable, Callable, Collection, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from memento.errors import MementoError

# ASGI's own types, spelt out so that this module needs no server package.
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

SHUTDOWN_SECONDS = 5  # how long Ctrl-C waits for requests in flight


def is_loopback(host: str) -> bool:
    """Whether a host, without port or brackets, is this machine. No name is resolved: DNS can be made to lie."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class _Refusal(Exception):
    def __init__(self, status: int, detail: str) -> None:
        self.status = status
        self.detail = detail


@dataclass(frozen=True)
class Guard:
    """An ASGI app that lets only the user's own requests through to `app`. It refuses with `{"detail": cause}`."""

    app: App
    token: str | None
    """Required as `Authorization: Bearer TOKEN`, unless it is None."""
    max_body_bytes: int
    any_host: bool = False
    """Answer under any name, as a server on the network must. This counts only with a token."""
    open_paths: Collection[str] = ()
    """Paths that a GET may have without the token: a page and its scripts, never data."""

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        try:
            self._check_site(headers)
            if not (scope["method"] == "GET" and scope["path"] in self.open_paths):
                self._check_token(headers)
            body = await self._read_body(headers, receive)
        except _Refusal as refusal:
            await _refuse(refusal, send)
        else:
            await self.app(scope, _replaying(body, receive), send)

    def _check_site(self, headers: dict[str, str]) -> None:
        host = headers.get("host", "")
        # A site can point its own name at 127.0.0.1, but the browser still sends that name.
        if not (self.any_host and self.token) and not _names_loopback(host):
            raise _Refusal(403, "The Host header does not name loopback; use localhost or 127.0.0.1.")
        if "origin" in headers and headers["origin"].lower() != f"http://{host.lower()}":
            raise _Refusal(403, "Requests from other sites' pages are refused.")

    def _check_token(self, headers: dict[str, str]) -> None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if self.token is not None and not (
            scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), self.token.encode())
        ):
            raise _Refusal(401, "The token is missing or wrong; send it as 'Authorization: Bearer TOKEN'.")

    async def _read_body(self, headers: dict[str, str], receive: Receive) -> bytes:
        too_large = _Refusal(413, f"The request is larger than the limit of {self.max_body_bytes:,} bytes.")
        if int(headers.get("content-length", 0)) > self.max_body_bytes:
            raise too_large
        body = bytearray()
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > self.max_body_bytes:  # a chunked body declares no length
                raise too_large
            if not message.get("more_body"):
                return bytes(body)
        raise _Refusal(400, "The request was cut off.")


def _names_loopback(host_header: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host_header}").hostname or "")
    except ValueError:
        return False


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


async def _refuse(refusal: _Refusal, send: Send) -> None:
    body = json.dumps({"detail": refusal.detail}).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    if refusal.status == 401:
        headers.append((b"www-authenticate", b"Bearer"))
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports of an optional feature: say which extra to install when one of them is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MementoError(
            f"{error.name} is not installed; in memento's clone, run: pip install '.[{extra}]'"
        ) from error


def listen(host: str, port: int) -> socket.socket:
    """Take a port, or any free one for 0. Connections wait until `serve` is called."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's algorithm, which delays replies by 40 ms, only on sockets that name TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart need not wait for old connections to expire. On Windows the flag would share a port in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        listener.close()
        raise MementoError(f"Cannot listen on {host}, port {port} ({error}); choose another with --port.") from error
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(guard: Guard, listener: socket.socket, *, extra: str) -> None:
    """Answer requests until Ctrl-C. `extra` is the extra to suggest when uvicorn is missing."""
    with needs_extra(extra):
        import uvicorn

    config = uvicorn.Config(
        guard,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets=[listener])
