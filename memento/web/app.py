"""The application: its routes, its guard, its headers, and how it words a failure."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version

from anyio import Semaphore
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from memento.errors import MementoError
from memento.loopback import Guard
from memento.redact import redact
from memento.report.render import Assets, environment
from memento.text.display import clip, one_line
from memento.web import editing, reading, views
from memento.web.site import Site

MAX_BODY_BYTES = 64_000  # several times the longest note
MAX_READERS = 2  # a large history takes hundreds of megabytes
MAX_DETAIL_CHARS = 600


def guarded_app(site: Site, token: str) -> Guard:
    """Only the page itself, which holds no data, is served without the token."""
    return Guard(_app(site), token, MAX_BODY_BYTES, open_paths=("/",))


def _app(site: Site) -> FastAPI:
    # FastAPI's own documentation pages would load scripts from the internet.
    app = FastAPI(title="memento", version=version("opencode-memento"), docs_url=None, redoc_url=None)
    app.state.site, app.state.readers = site, Semaphore(MAX_READERS)
    for router in (reading.router, editing.router, views.router):
        app.include_router(router)
    assets = Assets.of("report/page", "web/app")
    headers = {
        "Content-Security-Policy": f"{assets.policy}; connect-src 'self'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
    }

    @app.get("/", include_in_schema=False)
    def page() -> HTMLResponse:
        return HTMLResponse(environment("html").get_template("web/app.html.j2").render(assets=assets))

    @app.middleware("http")
    async def with_headers(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await answer(request)
        response.headers.update(headers)
        return response

    @app.exception_handler(MementoError)
    def refused(_: Request, error: MementoError) -> Response:
        return _failure(400, str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        """FastAPI's own answer would repeat the input."""
        causes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        return _failure(422, "; ".join(causes))

    @app.exception_handler(OSError)
    def failed(_: Request, error: OSError) -> Response:
        return _failure(500, str(error))

    return app


def _failure(status: int, cause: str) -> Response:
    return JSONResponse({"detail": clip(redact(one_line(cause)), MAX_DETAIL_CHARS)}, status)
