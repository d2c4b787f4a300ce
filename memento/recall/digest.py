"""A session in brief: what was asked, changed, failed, decided and left open."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

import polars as pl

from memento.project import Project
from memento.recall.paging import Page, page_of
from memento.recall.timeline import Session, overview, sessions_in
from memento.schema import ACT, INSIDE_CHECKOUT, KIND, STATUS, Act, Kind, Status, records
from memento.templating import describe
from memento.text.display import clip

ITEMS_A_PAGE = 8  # of each list
ASKED_CHARS = 240
PATH_CHARS = 160

FAILED = KIND == Kind.ERROR
DECIDED = KIND.is_in([Kind.DECISION, Kind.RULE])
LEFT_OPEN = (KIND == Kind.TODO) & STATUS.is_in([Status.CURRENT, Status.STALE])

T = TypeVar("T")


@dataclass(frozen=True)
class Line:
    ref: str
    text: str
    """A prompt as plain text, or a finding as Markdown."""
    status: str | None = None
    """What has become of a finding, in this session or a later one."""


@dataclass(frozen=True)
class ChangedFile:
    path: str
    added: int
    removed: int


@dataclass(frozen=True)
class Listed(Generic[T]):
    """One page of a list."""

    items: list[T]
    total: int


@dataclass(frozen=True)
class Digest(Session):
    asked: Listed[Line]
    changed: Listed[ChangedFile]
    failed: Listed[Line]
    decided: Listed[Line]
    left_open: Listed[Line]
    last_reply: Line | None
    page: Page


def digests(project: Project, only: str | list[str] | None = None, page: int = 1) -> list[Digest]:
    """The digest of every top-level session, the newest first, or `only` of one or some."""
    chosen = pl.col("session").is_in([only] if isinstance(only, str) else only) if only else pl.lit(True)
    events = project.history.events.filter(chosen)
    said = pl.col("session", "ref"), pl.col("text").str.head(ASKED_CHARS * 2)
    replies = events.filter(ACT == Act.REPLY, pl.col("subagent").is_null()).unique("session", keep="last")
    last = {session: _said(ref, text) for session, ref, text in replies.select(*said).iter_rows()}
    asked = _by_session(events.filter(ACT.is_in([Act.PROMPT, Act.FEEDBACK])).select(*said), page, _said)
    changed = _by_session(_changed_files(events), page, _changed)
    failed, decided, left_open = (_found(project, events, which, page) for which in (FAILED, DECIDED, LEFT_OPEN))

    def digest(of: Session) -> Digest:
        id_ = of.session
        lists = asked[id_], changed[id_], failed[id_], decided[id_], left_open[id_]
        pages = page_of(id_, page, max(listed.total for listed in lists), ITEMS_A_PAGE)
        return Digest(
            id_,
            of.title,
            of.started,
            of.ended,
            of.prompts,
            of.files,
            of.added,
            of.removed,
            *lists,
            last.get(id_),
            pages,
        )

    return [digest(session) for session in sessions_in(overview(project.history).filter(chosen))]


def _changed(path: str, added: int, removed: int) -> ChangedFile:
    return ChangedFile(clip(path, PATH_CHARS), added, removed)


def _said(ref: str, text: str) -> Line:
    return Line(ref, clip(text, ASKED_CHARS))


def _changed_files(events: pl.DataFrame) -> pl.DataFrame:
    edits = events.filter(ACT == Act.EDIT, INSIDE_CHECKOUT)
    files = edits.group_by("session", "path").agg(pl.col("added", "removed").sum())
    return files.sort(-pl.col("added") - pl.col("removed"), "path")


def _found(project: Project, events: pl.DataFrame, which: pl.Expr, page: int) -> dict[str, Listed[Line]]:
    """A finding belongs to each session in which it has evidence."""
    findings = project.findings.filter(which)
    evidence = findings.with_row_index("row").select("row", ref=pl.concat_list("refs", "ref")).explode("ref")
    rows = evidence.join(events.select("session", "ref", "order"), on="ref").sort("order", "row")
    found = records(findings)
    worded = cache(lambda row: describe(found[row]))

    def line(ref: str, row: int) -> Line:
        return Line(ref, worded(row), None if found[row].status == Status.CURRENT else found[row].status)

    once = rows.unique(["session", "row"], keep="first", maintain_order=True)
    return _by_session(once.select("session", "ref", "row"), page, line)


def _by_session(rows: pl.DataFrame, page: int, item: Callable[..., T]) -> dict[str, Listed[T]]:
    """One page of each session's rows. `item` takes the columns that follow `session`."""
    lists: dict[str, Listed[T]] = defaultdict(lambda: Listed([], 0))
    lists.update((session, Listed([], total)) for session, total in rows.group_by("session").len().iter_rows())
    for session, *columns in rows.filter(pl.int_range(pl.len()).over("session") // ITEMS_A_PAGE == page - 1).rows():
        lists[session].items.append(item(*columns))
    return lists
