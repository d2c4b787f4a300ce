"""The pages, as pieces of HTML that the one open page fetches with the token. Each reads only what it shows."""

from typing import Annotated

import polars as pl
from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from memento import notes, recall
from memento.errors import MementoError
from memento.project import Project
from memento.recall.digest import Listed
from memento.recall.message import Turn, turns
from memento.report.actions import actions, skill_cards
from memento.report.activity import activity, totals_of
from memento.report.choices import choices
from memento.report.code import code
from memento.report.injection import injection
from memento.report.render import environment
from memento.report.sessions import session_rows, with_evidence
from memento.report.source import Source, heading
from memento.report.topics import topics
from memento.schema import ACT, Act
from memento.text.display import printable
from memento.web import editing
from memento.web.reading import SESSIONS_A_PAGE
from memento.web.site import Files, Reading

HITS = 30
TURNS_A_PAGE, TURN_CHARS = 60, 1500
LIST_SHARE = 4  # a page shows one group of sections, so its lists can be longer than a report's

PageNumber = Annotated[int, Query(ge=1, le=100_000)]

router = APIRouter(prefix="/views", default_response_class=HTMLResponse, include_in_schema=False)


def _page(name: str, source: Source | None = None, **values: object) -> str:
    """`values` are worked out by now, so `source` knows what they cite."""
    excerpts = source.citations.excerpts() if source else {}
    template = environment("html").get_template(f"web/{name}.html.j2")
    return template.render(values, excerpts=excerpts, at="", live=True, since=None)


@router.get("/overview")
def overview(site: Reading) -> str:
    source = Source(site.project(), share=LIST_SHARE)
    totals = totals_of(source.events)
    return _page("overview", source, project=heading(source.project), totals=totals, actions=actions(source))


@router.get("/decisions")
def decisions(site: Reading) -> str:
    source = Source(site.project(), share=LIST_SHARE)
    return _page("decisions", source, choices=choices(source))


@router.get("/code")
def files_and_commands(site: Reading) -> str:
    source = Source(site.project(), share=LIST_SHARE)
    return _page("code", source, code=code(source))


@router.get("/activity")
def over_time(site: Reading) -> str:
    source = Source(site.project(usage=True))
    return _page("activity", source, activity=activity(source.events), topics=topics(source))


@router.get("/sessions")
def sessions(site: Reading, page: PageNumber = 1) -> str:
    rows = session_rows(Source(site.project(usage=True)), SESSIONS_A_PAGE, (page - 1) * SESSIONS_A_PAGE)
    return _page("sessions", sessions=rows, page=page, more=page * SESSIONS_A_PAGE < rows.total)


@router.get("/block")
def block(site: Reading, q: str = "") -> str:
    source = Source(site.project())
    return _page("block", source, block=injection(source, q.strip() or None), query=q)


@router.get("/search")
def search(site: Reading, q: str = "", kind: str = "", regex: bool = False) -> str:
    """A query that is refused leaves the form in place."""
    hits, refusal = None, None
    if q.strip():
        try:
            hits = recall.search([site.project()], q, kinds=kind.split(), regex=regex, limit=HITS)
        except MementoError as error:
            refusal = str(error)
    return _page("search", query=q, kind=kind, kinds=recall.KINDS, regex=regex, hits=hits, refusal=refusal)


@router.get("/show/{ref}")
def show(site: Reading, ref: str, page: PageNumber = 1) -> str:
    project = site.project()
    view = recall.show(project, ref)
    if isinstance(view, recall.Message):
        return _page("message", view=view)
    if not isinstance(view, recall.Digest):
        raise MementoError("That is no session or message; the Sessions page lists them.")
    source, said = Source(project), _transcript(project, view.session, page)
    digest, more = with_evidence(source, view), page * TURNS_A_PAGE < said.total
    return _page("session", source, view=view, digest=digest, turns=said, page=page, more=more)


def _transcript(project: Project, session: str, page: int) -> Listed[Turn]:
    own = project.history.events.filter(pl.col("session") == session, pl.col("subagent").is_null(), ACT != Act.USAGE)
    said = turns(own, "agent")
    shown = [
        Turn(ref, speaker, time, printable(text[:TURN_CHARS]) + " …" * (len(text) > TURN_CHARS))
        for ref, speaker, time, text in said.slice((page - 1) * TURNS_A_PAGE, TURNS_A_PAGE).iter_rows()
    ]
    return Listed(shown, said.height)


@router.get("/notes")
def list_notes(workspace: Files) -> str:
    return _page("notes", notes=notes.listed(workspace), types=notes.TYPES)


@router.get("/hidden")
def list_hidden(site: Reading) -> str:
    return _page("hidden", hidden=editing.list_hidden(site))


@router.get("/skills")
def list_skills(site: Reading) -> str:
    source = Source(site.project())
    return _page("skills", source, skills=skill_cards(source))


@router.get("/promote/{id:path}")
def promote(site: Reading, id: str) -> str:
    return _page("promote", promotion=editing.promote(site, id, dry_run=True))
