"""What the current task has said and touched, and what earlier turns were asked to do."""

from dataclasses import dataclass

import polars as pl

from memento.history.events import History
from memento.rank.task import LATEST_PROMPTS
from memento.schema import ACT, Act

COMPARED_TURNS = 100  # older work is still found by its names and by the files that it shares with the task
COMPARED_CHARS = 300  # of each: a request comes before its pastes
READ_CHARS = 20_000  # of a prompt, since a template's arguments often come last
LATEST_REPLIES = 3
LATEST_OUTPUTS = 8
REMARK_CHARS = 1500
LATEST_FILES = 10

TEXT = pl.col("text")


@dataclass(frozen=True)
class Focus:
    own: pl.Expr
    """Whether an event belongs to the task. None does when a query replaces the session's task."""
    asked: str
    """The latest prompts, newest first, without their templates."""
    remarks: str
    """The latest replies and the open todo items."""
    output: str
    """What the latest commands printed when they may have failed."""
    files: list[str]
    earlier: pl.DataFrame
    """The `turn` and `text` of the latest other prompts. A turn goes by the order of its prompt."""


def focus(history: History, query: str | None) -> Focus:
    own = pl.col("session").eq_missing(history.session) & pl.lit(query is None)
    if history.subagent:
        own &= pl.col("subagent").eq_missing(history.subagent)
    events = history.events.filter(own)
    thread = events.filter(pl.col("subagent").eq_missing(history.subagent))

    def latest(act: Act, column: str, count: int) -> list[str]:
        return thread[column].filter(thread["act"] == act).tail(count).drop_nulls().str.head(REMARK_CHARS).to_list()

    todos = thread.filter(ACT == Act.TODO).filter(
        pl.col("part") == pl.col("part").last(), pl.col("status").is_in(["pending", "in_progress"])
    )
    said = thread.filter(ACT.is_in([Act.PROMPT, Act.DELEGATION]))["text"].tail(LATEST_PROMPTS)
    asked = said if query is None else pl.Series("text", [query])
    others = history.events.lazy().filter(ACT == Act.PROMPT, ~own).select("text", turn="order").tail(COMPARED_TURNS)
    prompts = _without_templates(pl.concat([others, asked.to_frame().lazy()], how="diagonal"))
    touched = events["path"].filter(events["act"].is_in([Act.READ, Act.EDIT]))
    return Focus(
        own=own,
        asked="\n".join(prompts.filter(pl.col("turn").is_null())["text"].reverse()),
        remarks="\n".join([*latest(Act.REPLY, "text", LATEST_REPLIES), *todos["text"].drop_nulls()]),
        output="\n".join(latest(Act.COMMAND, "detail", LATEST_OUTPUTS)),
        files=touched.reverse().unique(maintain_order=True).head(LATEST_FILES).to_list(),
        earlier=prompts.drop_nulls("turn").with_columns(TEXT.str.head(COMPARED_CHARS)),
    )


def _without_templates(prompts: pl.LazyFrame) -> pl.DataFrame:
    """Each prompt without its template: those of its lines that far more prompts share than share the rest."""
    shared = pl.col("shared")
    is_template = (shared > shared.min()) & (shared > shared.max() / 2)
    return (
        prompts.with_row_index("prompt")
        .with_columns(TEXT.str.head(READ_CHARS).str.split("\n"))
        .explode("text")
        .filter(TEXT.str.len_bytes() > 3)
        .with_columns(shared=pl.len().over("text"))
        .group_by("prompt", maintain_order=True)
        .agg(pl.col("turn").first(), TEXT.filter(~is_template))
        .select("turn", TEXT.list.join("\n"))
        .collect()
    )
