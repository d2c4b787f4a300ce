"""The day, month or year that a question names, and how near a time is to it."""

import calendar
import re
from dataclasses import dataclass

import polars as pl

from memento.schema import DAY_MS
from memento.since import as_datetime

NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
MONTH = rf"(?P<month>{'|'.join(NAMES)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
YEAR = r"(?P<year>20[0-3][0-9])\b"
# "May" and "march" are verbs too, and 2000 is a number, so alone they need a preposition.
DURING = r"(?:in|of|during|from|since|around|last|early|mid|late|between)[ -]"
# The most exact form first.
FORMS = (
    rf"{YEAR}-(?P<month>[01][0-9])(?:-(?P<day>[0-3][0-9]))?\b",
    rf"{DAY} ?(?:of )?{MONTH}(?:,? ?{YEAR})?",
    rf"{MONTH} {DAY}\b(?:,? ?{YEAR})?",
    rf"{MONTH},? (?:of )?{YEAR}",
    rf"{DURING}{MONTH}",
    rf"{DURING}{YEAR}",
)
# The days in which nearness halves. People speak of a thing for a while after it, and seldom long before.
HALF_DAYS_AFTER, HALF_DAYS_BEFORE = 5, 2


@dataclass(frozen=True)
class Period:
    words: str
    year: int | None
    month: int | None
    day: int | None

    def nearness(self, time: pl.Expr) -> pl.Expr:
        """1 within the period, falling towards 0 outside it. Without a year, it is the period of any year."""
        year = pl.lit(self.year) if self.year else as_datetime(time).dt.year()
        first = pl.date(year, self.month or 1, 1).dt.epoch("ms") + ((self.day or 1) - 1) * DAY_MS
        days = 1 if self.day else calendar.monthrange(self.year or 2000, self.month)[1] if self.month else 365
        early, late = (first - time) / DAY_MS, (time - first) / DAY_MS - days
        return 0.5 ** (early.clip(0) / HALF_DAYS_BEFORE + late.clip(0) / HALF_DAYS_AFTER)


def period_in(question: str) -> Period | None:
    for form in FORMS:
        if found := re.search(rf"\b{form}", question, re.IGNORECASE | re.ASCII):
            year, month, day = (found.groupdict().get(name) for name in ("year", "month", "day"))
            number = _month_number(month) if month else None
            if number is None or 1 <= number <= len(NAMES):
                return Period(found[0], int(year) if year else None, number, int(day) if day else None)
    return None


def _month_number(month: str) -> int:
    return int(month) if month.isdigit() else [name[:3] for name in NAMES].index(month[:3].lower()) + 1
