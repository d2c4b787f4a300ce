"""The two widest views: a project's months, and a month's sessions. Neither needs mining."""

from dataclasses import dataclass

import polars as pl

from memento.errors import MementoError
from memento.history.events import History
from memento.recall.paging import Page, page_of
from memento.schema import ACT, INSIDE_CHECKOUT, Act
from memento.since import as_datetime
from memento.text.display import clip

TIMELINE = "timeline"
MONTHS_A_PAGE = 12
SESSIONS_A_MONTH = 3  # on the timeline; the newest month shows more
SESSIONS_OF_NEWEST_MONTH = 10
SESSIONS_A_PAGE = 30
TITLE_CHARS = 100


@dataclass(frozen=True)
class Session:
    session: str
    title: str
    started: int
    ended: int
    prompts: int
    files: int
    added: int
    removed: int


@dataclass(frozen=True)
class Month:
    month: str
    total: int
    sessions: list[Session]
    """The newest first."""
    page: Page


@dataclass(frozen=True)
class Timeline:
    project: str
    total: int
    months: list[Month]
    """The newest first, each with its latest few sessions."""
    page: Page


def overview(history: History) -> pl.DataFrame:
    """A row for each top-level session, the newest first, with `Session`'s columns and the months it was active in."""
    edited = (ACT == Act.EDIT) & INSIDE_CHECKOUT
    facts = history.events.group_by("session").agg(
        pl.col("added", "removed").filter(edited).sum(),
        started=pl.col("time").min(),
        ended=pl.col("time").max(),
        prompts=pl.col("ref").filter(ACT == Act.PROMPT).n_unique(),
        files=pl.col("path").filter(edited).n_unique(),
        months=_month(pl.col("time")).unique(),
    )
    return (
        history.sessions.filter(pl.col("parent").is_null())
        .join(facts, on="session", how="left")
        .select(
            "session",
            "title",
            pl.col("started", "ended").fill_null(pl.col("created")),
            pl.col("prompts", "files", "added", "removed").fill_null(0),
            pl.col("months").fill_null(pl.concat_list(_month(pl.col("created")))),
        )
        .sort("ended", "session", descending=True)
    )


def sessions_in(rows: pl.DataFrame) -> list[Session]:
    return [Session(id_, clip(title, TITLE_CHARS), *facts) for id_, title, *facts in rows.drop("months").iter_rows()]


def timeline(history: History, project: str, number: int) -> Timeline:
    rows = overview(history)
    names = rows["months"].explode().drop_nulls().unique().sort(descending=True)
    page = page_of(TIMELINE, number, len(names), MONTHS_A_PAGE)
    months = [
        _listed(rows, name, 1, SESSIONS_OF_NEWEST_MONTH if name == names[0] else SESSIONS_A_MONTH)
        for name in names.slice((number - 1) * MONTHS_A_PAGE, MONTHS_A_PAGE)
    ]
    # The rest of a month is on its own first page.
    months = [Month(m.month, m.total, m.sessions, Page(1, 1, m.month if m.page.next else None)) for m in months]
    return Timeline(project, rows.height, months, page)


def month(history: History, name: str, number: int) -> Month:
    found = _listed(overview(history), name, number, SESSIONS_A_PAGE)
    if not found.total:
        raise MementoError(f"This project has no session in {name}; the ref {TIMELINE} lists its months.")
    return found


def _listed(rows: pl.DataFrame, name: str, number: int, size: int) -> Month:
    rows = rows.filter(pl.col("months").list.contains(name))
    page = page_of(name, number, rows.height, size)
    return Month(name, rows.height, sessions_in(rows.slice((number - 1) * size, size)), page)


def _month(time: pl.Expr) -> pl.Expr:
    return as_datetime(time).dt.strftime("%Y-%m")
