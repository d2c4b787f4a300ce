"""The protocol's routes."""

import logging
from collections.abc import Callable
from typing import TypeVar

import msgspec
from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response

from memento import vector_protocol as protocol
from memento.vectors.service.failures import Failure, Malformed
from memento.vectors.service.index import Index

log = logging.getLogger(__name__)

Record = TypeVar("Record")


def create_app(index: Index) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Writes queue for one thread of their own, so however many syncs wait, queries find a thread and a core.
    writer = CapacityLimiter(1)

    async def read(work: Callable[[], msgspec.Struct]) -> Response:
        return _json(await to_thread.run_sync(work))

    async def write(work: Callable[[], msgspec.Struct]) -> Response:
        return _json(await to_thread.run_sync(work, limiter=writer))

    @app.post(protocol.INDEX)
    async def add(request: Request) -> Response:
        body = await _body(request, protocol.IndexRequest)
        return await write(lambda: index.add(body))

    @app.post(protocol.QUERY)
    async def query(request: Request) -> Response:
        body = await _body(request, protocol.QueryRequest)
        return await read(lambda: index.query(body))

    @app.get(protocol.INDEXED)
    async def indexed(project: str | None = None) -> Response:
        return await read(lambda: index.sessions(_checked(project)))

    @app.post(protocol.DELETE)
    async def delete(request: Request) -> Response:
        body = await _body(request, protocol.DeleteRequest)
        return await write(lambda: index.delete(body.project, body.sessions))

    @app.post(protocol.RESET)
    async def reset(request: Request) -> Response:
        body = await _body(request, protocol.ResetRequest)
        return await write(lambda: index.delete(body.project, None))

    @app.get(protocol.HEALTH)
    async def health(project: str | None = None) -> Response:
        return await read(lambda: index.health(_checked(project)))

    @app.exception_handler(Failure)
    async def failed(_: Request, failure: Failure) -> Response:
        if failure.status >= 500:
            log.warning("%s", failure)
        return _json(protocol.Problem(str(failure)), failure.status)

    return app


def _json(reply: msgspec.Struct, status: int = 200) -> Response:
    return Response(msgspec.json.encode(reply), status, media_type="application/json")


async def _body(request: Request, record: type[Record]) -> Record:
    try:
        return msgspec.json.decode(await request.body(), type=record)
    except msgspec.ValidationError as error:
        raise _invalid("The request", error) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"The body must be JSON in UTF-8, with no lone surrogate: {error}.") from error


def _checked(project: str | None) -> str | None:
    try:
        msgspec.convert(project, protocol.Project | None)
    except msgspec.ValidationError as error:
        raise _invalid("The project", error) from error
    return project


def _invalid(what: str, error: msgspec.ValidationError) -> Malformed:
    cause = str(error).replace(f"matching regex {protocol.WITHOUT_NUL!r}", "without NUL")
    return Malformed(f"{what} is invalid: {cause}.")
