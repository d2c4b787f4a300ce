"""Work that is not done: todo lists, work put off in prose, and comments that edits left behind."""

import polars as pl

from memento.mine.todos.comments import left_in_code
from memento.mine.todos.deferrals import put_off_in_prose
from memento.mine.todos.lists import UNFINISHED, left_in_lists
from memento.mine.todos.rows import TEXT
from memento.schema import ACT, Act, Kind, Reach, as_findings

STRENGTHS = {"in_progress": 1.0, "pending": 0.9, "deferred": 0.7, "comment": 0.6}


def todos(events: pl.DataFrame, subagent: str | None = None) -> pl.DataFrame:
    """A subagent's list ends with the subagent, so it counts only for `subagent`, the one that is running."""
    listed = events.filter(ACT == Act.TODO)
    finished = listed.filter(~pl.col("status").is_in(UNFINISHED), TEXT.is_not_null())
    finished = finished.unique("text", keep="last", maintain_order=True).select("order", "text")
    own_lists = listed.filter(pl.col("subagent").is_null() | pl.col("subagent").eq_missing(subagent))
    rows = pl.concat(
        [left_in_lists(own_lists, events, finished), put_off_in_prose(events, finished), left_in_code(events)],
        how="diagonal",
    )
    return as_findings(
        rows.sort("order", maintain_order=True),
        kind=Kind.TODO,
        key=TEXT.str.to_lowercase(),
        status=pl.col("state"),
        reach=Reach.CHECKOUT,
        strength=pl.col("label").replace_strict(STRENGTHS, return_dtype=pl.Float64),
        sessions=pl.col("refs").list.len(),
        paths=pl.concat_list("path").list.drop_nulls(),
    )
