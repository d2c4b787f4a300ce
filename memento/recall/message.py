"""One message among its neighbours. It needs no mining."""

from dataclasses import dataclass

import polars as pl

from memento.history.events import History
from memento.recall.paging import Page, page_of
from memento.recall.timeline import TITLE_CHARS
from memento.schema import ACT, Act
from memento.text.display import clip, printable

NEIGHBOURS = 3  # on each side
NEIGHBOUR_CHARS = 240
PAGE_CHARS = 4000
LINE_COST = 8  # in characters, so that a page of short lines is no larger once they are quoted
LINE_CHARS = 1000  # a longer line is wrapped

ASKERS = {Act.PROMPT: "user", Act.DELEGATION: "parent agent"}
TEXT, STATUS, COMMAND, PATH = (pl.col(name) for name in ("text", "status", "command", "path"))
ENDING = pl.coalesce(
    pl.when(pl.col("exit") != 0).then(pl.format("exit {}", "exit")), pl.when(STATUS != "done").then(STATUS)
)
# Each act as lines of a transcript. Null parts are left out.
TRANSCRIPT = {
    Act.COMMAND: ("$ " + COMMAND, "(" + ENDING + ")", pl.col("detail")),
    Act.READ: ("(read " + PATH + ")",),
    Act.EDIT: (
        pl.format("({} {}, +{}/-{})", STATUS, PATH, pl.col("added").fill_null(0), pl.col("removed").fill_null(0)),
    ),
    Act.TODO: (pl.format("(todo, {}) {}", STATUS, TEXT),),
    Act.ANSWER: ("(asked the user) " + pl.col("detail"), "(the user answered) " + TEXT),
    Act.FEEDBACK: ("(refused) " + pl.coalesce(COMMAND, PATH), "(the user said) " + TEXT),
    Act.COMPACTION: (pl.lit("(the session was compacted)"),),
}


@dataclass(frozen=True)
class Turn:
    ref: str
    speaker: str
    time: int
    text: str


@dataclass(frozen=True)
class Message:
    session: str
    title: str
    request: Turn | None
    """The prompt that it follows, when that is further back than `before`."""
    before: list[Turn]
    message: Turn
    """One page of it, in lines. The others are clipped to one line."""
    after: list[Turn]
    page: Page


def message(history: History, ref: str, number: int) -> Message:
    session, subagent = history.events.filter(pl.col("ref") == ref).select("session", "subagent").row(0)
    thread = history.events.filter(pl.col("session") == session, pl.col("subagent").eq_missing(subagent))
    said = turns(thread.filter(ACT != Act.USAGE), "subagent" if subagent else "agent")
    at = said["ref"].index_of(ref) or 0
    first = max(at - NEIGHBOURS, 0)
    prompts = said.head(at + 1).with_row_index().filter(pl.col("speaker").is_in(list(ASKERS.values()))).tail(1)
    request = _clipped(prompts.filter(pl.col("index") < first).drop("index"))
    _, speaker, time, text = said.row(at)
    pages = _pages(text)
    page = page_of(ref, number, len(pages), 1)
    return Message(
        session,
        clip(history.sessions.filter(pl.col("session") == session)["title"].item(), TITLE_CHARS),
        request[0] if request else None,
        _clipped(said[first:at]),
        Turn(ref, speaker, time, pages[number - 1]),
        _clipped(said.slice(at + 1, NEIGHBOURS)),
        page,
    )


def turns(events: pl.DataFrame, agent: str) -> pl.DataFrame:
    """A row for each message, with `Turn`'s columns."""
    written = pl.coalesce(
        *(
            pl.when(ACT.eq(act)).then(pl.concat_str(lines, separator="\n", ignore_nulls=True))
            for act, lines in TRANSCRIPT.items()
        ),
        TEXT,
    )
    return (
        events.with_columns(speaker=ACT.replace_strict(ASKERS, default=None), text=written)
        .group_by("ref", maintain_order=True)
        .agg(pl.col("speaker").drop_nulls().first().fill_null(agent), pl.col("time").first(), TEXT.str.join("\n"))
    )


def _clipped(turns: pl.DataFrame) -> list[Turn]:
    return [Turn(ref, speaker, time, clip(text, NEIGHBOUR_CHARS)) for ref, speaker, time, text in turns.iter_rows()]


def _pages(text: str) -> list[str]:
    pages: list[list[str]] = [[]]
    size = 0
    for whole in printable(text).splitlines():
        for start in range(0, len(whole) or 1, LINE_CHARS):
            line = whole[start : start + LINE_CHARS]
            size += len(line) + LINE_COST
            if size > PAGE_CHARS:
                pages.append([])
                size = len(line) + LINE_COST
            pages[-1].append(line)
    return ["\n".join(lines) for lines in pages]
