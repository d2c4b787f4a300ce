"""Numbers and times as a report writes them, the same in every locale."""

from memento.report.model import CommandUse
from memento.text.display import MONTHS, day, moment

SUFFIXES = ((1e9, "B"), (1e6, "M"), (1e3, "k"))


def number(value: float) -> str:
    return f"{value:,.0f}"


def compact(value: float) -> str:
    """Such as `1.2M`."""
    size, suffix = next((each for each in SUFFIXES if value >= each[0]), (1, ""))
    return f"{value / size:,.1f}".removesuffix(".0") + suffix


def money(value: float) -> str:
    return f"${value:,.0f}" if value >= 100 or value == int(value) else f"${value:.2f}"


def failure_rate(use: CommandUse) -> str:
    """A pipe hides a pass more often than a failure, so a rate among the clear runs alone would be too high."""
    if use.unclear == use.runs:
        return "–"
    return f"{'≥ ' * bool(use.unclear and use.failed)}{use.failed / use.runs:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def date(time: int) -> str:
    return f"{day(time)}, {moment(time).year}"


def clock(time: int) -> str:
    return f"{moment(time):%H:%M}"


def minute(time: int) -> str:
    return f"{date(time)}, {clock(time)} UTC"


def period(start: int, unit: str) -> str:
    when = moment(start)
    names = {
        "hour": f"{day(start)} {when:%H}h",
        "month": f"{MONTHS[when.month - 1]} {when.year}",
        "year": f"{when.year}",
    }
    return names.get(unit, day(start))
