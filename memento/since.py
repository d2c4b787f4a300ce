"""The value of `--since`, and times as dates."""

import re
from datetime import UTC, datetime

import polars as pl

from memento.errors import MementoError
from memento.schema import DAY_MS
from memento.text.display import LAST_MS

UNIT_DAYS = {"d": 1, "w": 7, "m": 30, "y": 365}


def as_datetime(time: pl.Expr) -> pl.Expr:
    """`display.moment` for a column."""
    return pl.from_epoch(time.clip(0, LAST_MS), "ms")


def parse_since(text: str, newest: int) -> int:
    """The time that `2026-02-22`, `2026-02`, `7d`, `2w`, `3m` or `1y` names, in epoch milliseconds.

    Dates are in UTC. A span counts back from `newest`, the newest event, so that one history gives one answer.
    """
    text = text.strip()
    if span := re.fullmatch(r"([0-9]{1,5}) ?([dwmy])", text):
        return newest - int(span[1]) * UNIT_DAYS[span[2]] * DAY_MS
    try:
        moment = datetime.fromisoformat(f"{text}-01" if re.fullmatch(r"[0-9]{4}-[0-9]{2}", text) else text)
    except ValueError:
        raise MementoError(
            f"Cannot read {text[:40]!r} as a time for --since; give a date such as 2026-02-22, or 7d, 2w or 3m."
        ) from None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
