"""Unfinished items of the agent's todo lists."""

import polars as pl

from memento.mine.todos.rows import TEXT, WHERE, merged, state
from memento.schema import ACT, Act
from memento.text.compare import Relation, pairs

UNFINISHED = ("pending", "in_progress")
# The step that ends a turn. An agent does it by answering, and seldom comes back to tick it off.
WRAP_UP = r"(?i-u)^(?:summari[sz]e|report|present|provide|explain|share|deliver|respond|answer|wrap up|final)"
# Verbs that say the same of a task.
SAME_VERBS = {
    "add": "implement|write|create|build|introduce|set up|wire up",
    "fix": "resolve|repair|address|correct",
    "remove": "delete|drop",
    "update": "revise|refresh|adjust",
}


def left_in_lists(listed: pl.DataFrame, events: pl.DataFrame, finished: pl.DataFrame) -> pl.DataFrame:
    """What each session's last list left unfinished, unless a later list finished it under similar words."""
    last_list = pl.col("part") == pl.col("part").last().over("session", "subagent")
    left = listed.filter(last_list, pl.col("status").is_in(UNFINISHED), TEXT.is_not_null())
    endings = events.group_by("session").agg(answered=pl.col("order").filter(ACT == Act.REPLY).max())
    left = left.join(endings, on="session", maintain_order="left").select(
        *WHERE, "text", "answered", "part", label="status"
    )
    later = finished.filter(pl.col("order") > (left["order"].min() or 0)) if left.height else finished.clear()
    group = list(range(left.height))
    done_at = [-1] * left.height
    parts = left["part"].to_list()
    for first, second, how in pairs(_with_one_verb(pl.concat([left["text"], later["text"]]))):
        if how == Relation.SAME and first < left.height:
            if second >= left.height:
                done_at[first] = max(done_at[first], later["order"][second - left.height])
            elif parts[first] != parts[second]:
                group[second] = group[first]
    left = left.with_columns(group=pl.Series(group, dtype=pl.Int64), done_at=pl.Series(done_at, dtype=pl.Int64))
    settled = state(
        done=pl.col("done_at").max().over("group") > pl.col("order"),
        stale=TEXT.str.contains(WRAP_UP) & (pl.col("label") == "in_progress") & (pl.col("answered") > pl.col("order")),
    )
    return merged(left.with_columns(state=settled), "group").select(*WHERE, "text", "label", "state", "refs")


def _with_one_verb(tasks: pl.Series) -> list[str]:
    text = TEXT
    for verb, others in SAME_VERBS.items():
        text = text.str.replace(f"(?i-u)^(?:{others}) ", f"{verb} ")
    return tasks.to_frame().select(text).to_series().to_list()
