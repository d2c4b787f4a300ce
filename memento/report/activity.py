"""How much happened, and when. It needs no mining."""

from typing import NamedTuple

import polars as pl

from memento.report.model import Activity, Totals
from memento.schema import ACT, DAY_MS, Act
from memento.since import as_datetime

MAX_PERIODS = 62  # more bars than this cannot be told apart on a phone
MAX_CALL_COST = 1e6  # more is a damaged row, which must not make a sum infinite


class Unit(NamedTuple):
    name: str
    interval: str
    days: float


UNITS = (
    Unit("hour", "1h", 1 / 24),
    Unit("day", "1d", 1),
    Unit("week", "1w", 7),
    Unit("month", "1mo", 30),
    Unit("year", "1y", 365),
)

TIME = pl.col("time")
# The fields of `Totals`, in their order.
TOTALS = {
    "start": TIME.min().fill_null(0),
    "end": TIME.max().fill_null(0),
    "sessions": pl.col("session").n_unique(),
    "prompts": pl.col("ref").filter(ACT == Act.PROMPT).n_unique(),
    "commands": (ACT == Act.COMMAND).sum(),
    "edits": (ACT == Act.EDIT).sum(),
    "tokens": pl.col("tokens").sum(),
    "cost": pl.col("cost").clip(0, MAX_CALL_COST).sum().round(4),
    "compactions": (ACT == Act.COMPACTION).sum(),
}


def totals_of(events: pl.DataFrame) -> Totals:
    return Totals(*events.select(**TOTALS).row(0))


def activity(events: pl.DataFrame) -> Activity:
    """Periods are in UTC, and idle ones are listed too."""
    totals = totals_of(events)
    days = (totals.end - totals.start) / DAY_MS
    unit = next((unit for unit in UNITS if days / unit.days < MAX_PERIODS - 2), UNITS[-1])
    if events.is_empty():
        return Activity(totals, unit.name, [])
    period = pl.col("period")
    busy = events.group_by(period=as_datetime(TIME).dt.truncate(unit.interval)).agg(**TOTALS)
    periods = (
        busy.select(period=pl.datetime_range(period.min(), period.max(), unit.interval).cast(busy["period"].dtype))
        .join(busy, on="period", how="left", maintain_order="left")
        .with_columns(start=period.dt.epoch("ms"), end=period.dt.offset_by(unit.interval).dt.epoch("ms"))
        .select(pl.col(list(TOTALS)).fill_null(0))
        .tail(MAX_PERIODS)
    )
    return Activity(totals, unit.name, [Totals(*row) for row in periods.iter_rows()])
