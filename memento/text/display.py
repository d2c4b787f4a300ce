"""Putting text that anyone could have written on one line of Markdown."""

import re
import unicodedata
from datetime import UTC, datetime

HEADING = "## Session Context (from opencode-memento)"
CLOSING_MARKER = "<!-- end of opencode-memento context -->"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
LAST_MS = 32_000_000_000_000  # in the year 2984
# Control characters, and the invisible ones that reorder or hide text.
UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff\U000e0000-\U000e007f"


def tokens(text: str) -> int:
    """An estimate that errs little for any script."""
    return -(-len(text.encode()) // 4)


def printable(text: str) -> str:
    """`text` with its lines and indents, unable to steer a terminal or pass for the start or end of a block."""
    shown = re.sub(f"[{UNPRINTABLE}\ud800-\udfff]", " ", text)
    return re.sub(r"(?i)((?:end\s+of|from)\s+)opencode-memento", r"\1opencode memento", shown)


def one_line(text: str) -> str:
    """`printable`, with single spaces."""
    return " ".join(printable(text).split())


def clip(text: str, width: int) -> str:
    """One line of at most `width` characters, cut between words where the script has them."""
    line = one_line(text[: width * 20])
    if len(line) <= width:
        return line
    end = width - 1
    if (space := line.rfind(" ", 0, end + 1)) > width * 0.7:
        end = space
    while end and unicodedata.combining(line[end]):
        end -= 1
    return line[:end].rstrip(" ,;:") + "…"


def prose(text: str, width: int) -> str:
    """`clip`, for the start of a list item: it opens no heading, quote or fence, and leaves no code span open."""
    line = re.sub(r"(?<!#)#{2,}(?= )", "#", clip(text, width))
    line = re.sub(r"`{3,}", "`", line)
    return ("\\" if line.startswith(("#", ">", "~~~", "<")) else "") + line + "`" * (line.count("`") % 2)


def code(text: str) -> str:
    """A Markdown code span that `text` cannot break out of."""
    line = one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line else f"{fence}{line}{fence}"


def moment(time: int) -> datetime:
    """In UTC, so that one history gives the same bytes everywhere. A nonsensical time is held to the calendar."""
    return datetime.fromtimestamp(min(max(time, 0), LAST_MS) / 1000, UTC)


def day(time: int) -> str:
    """Such as `Feb 22`."""
    when = moment(time)
    return f"{MONTHS[when.month - 1]} {when.day}"
