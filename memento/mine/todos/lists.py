"""Unfinished items of the agent's todo lists."""

import polars as pl

from memento.mine.todos.rows import TEXT, WHERE, merged, state
from memento.schema import ACT, Act
from memento.text.compare import Relation, pairs

UNFINISHED = ("pending", "in_progress")
# The step that ends a turn. An agent does it by answering, and seldom comes back to tick it off.
WRAP_UP = r"(?i-u)^(?:summari[sz]e|report|present|provide|explain|share|deliver|respond|answer|wrap up|final)"
ABANDONED_EDITS = 10  # an agent that makes this many and then answers, without a word to its list, has dropped it
# Verbs that say the same of a task.
SAME_VERBS = {
    "add": "implement|write|create|build|introduce|set up|wire up|update|revise|refresh|document|finish|complete",
    "fix": "resolve|repair|address|correct",
    "remove": "delete|drop",
}


def left_in_lists(listed: pl.DataFrame, events: pl.DataFrame, finished: pl.DataFrame) -> pl.DataFrame:
    """What each session's last list left unfinished, unless a later list finished it under similar words."""
    last_list = pl.col("part") == pl.col("part").last().over("session", "subagent")
    left = listed.filter(last_list, pl.col("status").is_in(UNFINISHED), TEXT.is_not_null())
    left = left.select(*WHERE, "text", "part", label="status").pipe(_with_what_followed, events)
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
    wrapping_up = TEXT.str.contains(WRAP_UP) & (pl.col("label") == "in_progress")
    settled = state(
        done=pl.col("done_at").max().over("group") > pl.col("order"),
        stale=pl.col("answered") & (wrapping_up | pl.col("abandoned")),
    )
    return merged(left.with_columns(state=settled), "group").select(*WHERE, "text", "label", "state", "refs")


def _with_what_followed(left: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """Adds whether the session's agent `answered` after the list, and whether the work had `abandoned` it by then."""
    order = pl.col("order")
    theirs = events.filter(pl.col("session").is_in(left["session"].implode()), ACT.is_in([Act.REPLY, Act.EDIT]))
    endings = theirs.group_by("session").agg(
        answer=order.filter(ACT == Act.REPLY, pl.col("subagent").is_null()).max(), edits=order.filter(ACT == Act.EDIT)
    )
    late_edit = pl.col("edits").list.get(-ABANDONED_EDITS, null_on_oob=True)
    # The latest session may be in the middle of its work, and its list is then the best that there is.
    is_over = pl.col("session").ne_missing(events["session"].last())
    return left.join(endings, on="session", how="left", maintain_order="left").select(
        *left.columns,
        answered=pl.col("answer") > order,
        abandoned=is_over & (late_edit > order) & (pl.col("answer") > pl.col("edits").list.last()),
    )


def _with_one_verb(tasks: pl.Series) -> list[str]:
    text = TEXT
    for verb, others in SAME_VERBS.items():
        text = text.str.replace(f"(?i-u)^(?:{others}) ", f"{verb} ")
    return tasks.to_frame().select(text).to_series().to_list()
