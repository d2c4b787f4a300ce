"""TODO and FIXME comments that edits left behind."""

import polars as pl

from memento.mine.todos.rows import TEXT, WHERE, merged, state
from memento.schema import ACT, INSIDE_CHECKOUT, Act

COMMENT = r"(?:#|//+|/\*+|--|<!--|^\s*\*|;|%)\s*((?:TODO|FIXME)(?:\([^)]*\))?[:! -]+[^ ].{5,}?)\s*(?:\*/\}?|-->)?\s*$"
PROSE_FILE = r"(?i)\.(?:mdx?|txt|rst|json|lock|log|snap)$"  # where such a line is a heading, an example or data


def left_in_code(events: pl.DataFrame) -> pl.DataFrame:
    """Comments that an edit added, and that no later edit of the file removed."""
    edits = events.filter(ACT == Act.EDIT)

    def comments(column: str) -> pl.DataFrame:
        lines = edits.drop_nulls(column).filter(INSIDE_CHECKOUT, ~pl.col("path").str.contains(PROSE_FILE))
        lines = lines.select(*WHERE, "path", text=pl.col(column).str.split("\n")).explode("text")
        return lines.with_columns(TEXT.str.extract(COMMENT)).drop_nulls("text")

    added, removed, same = comments("text"), comments("detail"), ["checkout", "path", "text"]
    # An edit that only carries a comment along has it on both sides.
    new = added.join(removed, on=[*same, "order"], how="anti")
    gone = removed.join(added, on=[*same, "order"], how="anti").group_by(same).agg(gone=pl.col("order").max())
    wiped = edits.filter(pl.col("status") != "update").group_by(same[:2]).agg(wiped=pl.col("order").max())
    rows = merged(new, *same).join(gone, on=same, how="left").join(wiped, on=same[:2], how="left")
    settled = state(done=pl.max_horizontal("gone", "wiped") > pl.col("order"))
    return rows.sort("order", "text").select(*WHERE, "text", "path", "refs", label=pl.lit("comment"), state=settled)
