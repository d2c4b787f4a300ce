"""A project's history as frames. Forks, reverts, subagents and the two generations are settled here, once."""

from dataclasses import dataclass

import polars as pl

from memento.history import scan
from memento.history.clean import all_plain, in_checkout, own_words
from memento.history.database import Database
from memento.history.scope import Scope
from memento.history.sessions import SessionRow
from memento.schema import ACT, EVENTS, SESSIONS, Act
from memento.text.display import LAST_MS

# What the queries return: most of the events' columns, and some to order and de-duplicate by.
RAW = pl.Schema(
    {name: dtype for name, dtype in EVENTS.items() if name not in ("order", "subagent", "checkout")}
    | {"message": pl.String(), "sequence": pl.Int64(), "item": pl.Int64(), "generation": pl.Int32()}
)
TEXTS = ("text", "detail", "command")
BROKEN = "broken"
FORK = " (fork #"  # in a fork's title, until it is renamed
# What OpenCode calls a session until a model has named it.
UNNAMED = r"^(?:(?:New|Child) session - [0-9]{4}-.*|Untitled| *)$"


@dataclass(frozen=True)
class History:
    sessions: pl.DataFrame
    events: pl.DataFrame
    session: str | None
    """The current top-level session."""
    subagent: str | None
    """The current session, when it is a subagent's."""
    checkout: str
    skipped_rows: int = 0
    left_out_sessions: int = 0
    """The oldest ones, past the cap."""

    @property
    def now(self) -> int:
        """The time of the newest event. Ages count from here, not from the clock."""
        return self.events["time"].last() or 0  # type: ignore[return-value]


def read(scope: Scope, *, until: str | None = None, usage: bool = False) -> History:
    """The history of `scope`, as of the message `until` if that is stored."""
    if not scope.sessions:
        return History(SESSIONS.to_frame(), EVENTS.to_frame(), None, None, scope.checkout)
    tops = _tops(scope.sessions)
    sessions = _sessions(scope, tops)
    with Database.open(scope.database) as database:
        plan = scan.plan(database, scope, tops)
        end = scan.time_of(database, until) if until else None
        reverts = [
            (row, time)
            for row in scope.sessions
            if row.revert_message and (time := scan.time_of(database, row.revert_message)) is not None
        ]
        batches = scan.scan(database, plan, usage=usage)
    rows, sessions = _cleaned(_joined(batches, sessions), sessions)
    batches.clear()
    skipped = rows.select((ACT == BROKEN).sum()).item()
    rows = rows.filter(_is_whole() & ~_is_superseded_copy()).pipe(_without_reverted, reverts)
    if end is not None:
        rows = rows.filter(pl.col("time") <= end)
        sessions = sessions.filter((pl.col("created") <= end) | (pl.col("session") == scope.session))
    current = tops.get(scope.session or "")
    events = (
        rows.sort("time", "sequence", *_by_id("message"), *_by_id("part"), "item")
        .pipe(_without_forked_copies, current, [row.id for row in scope.sessions if FORK in row.title])
        .with_columns(
            session="top",
            subagent=pl.when(pl.col("parent").is_not_null()).then("session"),
            act=pl.when((ACT == Act.PROMPT) & pl.col("parent").is_not_null())
            .then(pl.lit(Act.DELEGATION))
            .otherwise(ACT),
            checkout=_where_it_is_now(scope),
        )
        .with_row_index("order")
        .select(EVENTS.names())
    )
    sessions = _named(sessions, events).with_columns(checkout=_where_it_is_now(scope))
    subagent = scope.session if scope.session != current else None
    return History(sessions, events.rechunk(), current, subagent, scope.checkout, skipped, plan.left_out)


def _by_id(column: str) -> tuple[pl.Expr, pl.Expr]:
    """Ids count up, and those of an imported history need not be of one length."""
    return pl.col(column).str.len_bytes(), pl.col(column)


def _tops(sessions: tuple[SessionRow, ...]) -> dict[str, str]:
    """The top-level session of each. A parent is older than its child, so it comes first."""
    tops = {row.id: row.id for row in sessions if not row.parent}
    for row in sessions:
        tops.setdefault(row.id, tops.get(row.parent or "", row.parent or row.id))
    return tops


def _sessions(scope: Scope, tops: dict[str, str]) -> pl.DataFrame:
    rows = [
        (
            row.id,
            row.parent,
            tops[row.id],
            row.title,
            row.directory,
            scope.checkouts[row.directory],
            row.created,
            row.updated,
        )
        for row in scope.sessions
    ]
    return pl.DataFrame(rows, schema=SESSIONS, orient="row")


def _named(sessions: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """A session that was never named goes by the first line of its first prompt."""
    openings = (
        events.filter(ACT == Act.PROMPT)
        .group_by("session")
        .agg(pl.col("text").first())
        .select("session", opening=pl.col("text").str.head(200).str.extract("(.*)"))
    )
    title = pl.when(~pl.col("title").str.contains(UNNAMED)).then("title")
    named = sessions.join(openings, on="session", how="left", maintain_order="left")
    return named.with_columns(title=pl.coalesce(title, "opening", pl.lit("Untitled"))).drop("opening")


def _where_it_is_now(scope: Scope) -> pl.Expr:
    checkout = pl.col("checkout")
    return checkout.replace(scope.moved_from, scope.checkout) if scope.moved_from else checkout


def _joined(batches: list[pl.DataFrame], sessions: pl.DataFrame) -> pl.DataFrame:
    """The batches as one frame, with every column and with their sessions' facts."""
    rows = pl.concat([RAW.to_frame(), *batches], how="diagonal_relaxed").cast(RAW)
    return rows.join(sessions.drop("title", "updated"), on="session")


def _cleaned(rows: pl.DataFrame, sessions: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Both with plain text, and `rows` with paths within the checkout."""
    places = rows.select("path", "directory", "checkout").drop_nulls().unique()
    paths = places.select(in_checkout(pl.col("path"), pl.col("directory"), pl.col("checkout"))).to_series()
    title, place, *texts = all_plain([sessions["title"], paths, *(rows[name] for name in TEXTS)])
    rows = (
        rows.with_columns(texts)
        .join(places.with_columns(place=place), on=places.columns, how="left")
        .with_columns(text=own_words(pl.col("text")), path="place")
        .drop("place")
    )
    return rows, sessions.with_columns(title)


def _is_whole() -> pl.Expr:
    """The event has what its act promises."""
    return pl.col("time").is_between(0, LAST_MS) & (
        pl.when(ACT.is_in([Act.PROMPT, Act.REPLY, Act.FEEDBACK, Act.ANSWER]))
        .then(pl.col("text") != "")
        .when(ACT.is_in([Act.READ, Act.EDIT]))
        .then(pl.col("path") != "")
        .when(ACT == Act.COMMAND)
        .then(pl.col("command") != "")
        .otherwise(ACT != BROKEN)
    )


def _is_superseded_copy() -> pl.Expr:
    """A 1.x message that 2.x has too, or the todo table's list for a session whose todo calls we have."""
    generation, session = pl.col("generation"), pl.col("session")
    message = pl.struct("session", "time").hash()
    migrated = message.is_in(message.filter(generation == 2).implode())
    has_calls = session.is_in(session.filter((ACT == Act.TODO) & (generation > 0)).implode())
    return ((generation == 1) & migrated) | ((generation == 0) & has_calls)


def _without_reverted(rows: pl.DataFrame, reverts: list[tuple[SessionRow, int]]) -> pl.DataFrame:
    """A revert's messages stay stored until the next prompt, and so do the subagents that they started."""
    time, message = pl.col("time"), pl.col("message")
    for session, since in reverts:
        first, part = session.revert_message, session.revert_part or ""
        from_there = (message > pl.lit(first)) | (message == pl.lit(first)) & (pl.col("part") >= pl.lit(part))
        theirs = (pl.col("session") == session.id) | (pl.col("top") == session.id)
        rows = rows.filter(~(theirs & ((time > since) | (time == since) & from_there)))
    return rows


def _without_forked_copies(rows: pl.DataFrame, current: str | None, titled_forks: list[str]) -> pl.DataFrame:
    """A fork's copies keep their times, so they are older than their session.

    Of each set of copies the current session's stays, since it is part of that conversation, else the oldest
    session's. It takes the original's ref, so that refs do not depend on which session is current.
    """
    inherited = rows.filter((pl.col("time") < pl.col("created")) | pl.col("session").is_in(titled_forks))["time"]
    if inherited.is_empty():
        return rows
    content = ["time", "act", *TEXTS, "path", "item"]
    numbered = rows.with_row_index("row")
    copied = pl.col("time").is_in(inherited.implode())
    kept = (
        numbered.filter(copied)
        .with_columns(nth=pl.int_range(pl.len()).over("session", *content))
        .sort("created", "session", maintain_order=True)
        .with_columns(pl.col("ref").first().over("nth", *content))
        .sort(pl.col("top").ne_missing(current), maintain_order=True)
        .unique(["nth", *content], keep="first")
        .drop("nth")
    )
    return pl.concat([numbered.filter(~copied), kept]).sort("row").drop("row")
