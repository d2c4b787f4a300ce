"""What the three sources of TODOs share."""

import polars as pl

from memento.schema import Status

TEXT = pl.col("text")
WHERE = ("session", "checkout", "ref", "time", "order")


def merged(rows: pl.DataFrame, *same: str) -> pl.DataFrame:
    """The latest of the rows that are the same, with a ref from each of their sessions."""
    by_session = rows.sort("order", maintain_order=True).unique([*same, "session"], keep="last", maintain_order=True)
    return by_session.group_by(same, maintain_order=True).agg(pl.all().last(), refs="ref")


def state(*, done: pl.Expr, stale: pl.Expr | bool = False) -> pl.Expr:
    return (
        pl.when(done)
        .then(pl.lit(Status.SOLVED))
        .when(stale)
        .then(pl.lit(Status.STALE))
        .otherwise(pl.lit(Status.CURRENT))
    )
