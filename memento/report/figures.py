"""Numbers and times as a report writes them, the same in every locale."""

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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def date(time: int) -> str:
    return f"{day(time)}, {moment(time).year}"


def minute(time: int) -> str:
    return f"{date(time)}, {moment(time):%H:%M} UTC"


def period(start: int, unit: str) -> str:
    when = moment(start)
    names = {
        "hour": f"{day(start)} {when:%H}h",
        "month": f"{MONTHS[when.month - 1]} {when.year}",
        "year": f"{when.year}",
    }
    return names.get(unit, day(start))
