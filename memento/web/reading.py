"""The API's routes that read history. A route's docstring is its description in /openapi.json."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from memento import recall
from memento.recall.digest import Listed
from memento.report.activity import activity
from memento.report.model import Activity, SessionRow
from memento.report.sessions import session_rows
from memento.report.source import Source, heading
from memento.since import parse_since
from memento.web.site import Reading

SESSIONS_A_PAGE, MAX_SESSIONS = 200, 10_000
MAX_OFFSET = 1_000_000

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Health:
    status: str
    version: str
    project: str
    sessions: int


@router.get("/health")
def health(request: Request, site: Reading) -> Health:
    """Whether the options and the database can be read."""
    project = site.project()
    sessions = sum(not row.parent for row in project.scope.sessions)
    return Health("ok", request.app.version, heading(project).directory, sessions)


@router.get("/statistics")
def statistics(site: Reading, since: str | None = None) -> Activity:
    """Sessions, prompts, commands, edits, tokens, cost and compactions: in all, and for each period."""
    project = site.project(usage=True)
    return activity(Source(project, None if since is None else parse_since(since, project.history.now)).events)


@router.get("/search")
def search(
    site: Reading,
    q: str,
    kind: Annotated[list[str] | None, Query()] = None,
    since: str | None = None,
    regex: bool = False,
    limit: int = recall.DEFAULT_LIMIT,
) -> list[recall.Hit]:
    """As `memento search`."""
    return recall.search([site.project()], q, kinds=kind or (), since=since, regex=regex, limit=limit)


@router.get("/sessions")
def sessions(
    site: Reading,
    limit: Annotated[int, Query(ge=1, le=MAX_SESSIONS)] = SESSIONS_A_PAGE,
    offset: Annotated[int, Query(ge=0, le=MAX_OFFSET)] = 0,
) -> Listed[SessionRow]:
    """Top-level sessions, the newest first."""
    return session_rows(Source(site.project(usage=True)), limit, offset)


@router.get("/show/{ref}")
def show(site: Reading, ref: str) -> dict[str, Any]:
    """As `memento show`: a session's digest, a message among its neighbours, a month or the timeline."""
    view = recall.show(site.project(), ref)
    return {"view": type(view).__name__.lower(), **asdict(view)}
