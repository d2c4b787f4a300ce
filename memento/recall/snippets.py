"""The stretch of a passage that shows best why it was found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from memento.text.display import one_line

WIDTH = 280  # bytes: two or three lines, in any script
LEAD = 70  # of them before the first match
WORD_BYTES = 20  # how far a cut moves to fall between words


class Mark(NamedTuple):
    """A match, in bytes of the passage."""

    start: int
    end: int
    term: int
    worth: float


@dataclass(frozen=True)
class Snippet:
    raw: bytes
    marks: list[tuple[int, int]]

    @property
    def line(self) -> str:
        return one_line(self.raw.decode(errors="ignore"))

    def spans(self) -> tuple[tuple[int, int], ...]:
        """The matches in characters of `line`, in order and apart."""
        spans: list[tuple[int, int]] = []
        for first, last in self.marks:
            start = len(one_line(self.raw[:first].decode(errors="ignore") + ".")) - 1
            end = len(one_line(self.raw[:last].decode(errors="ignore")))
            if spans and start <= spans[-1][1]:
                spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
            elif start < end:
                spans.append((start, end))
        return tuple(spans)


def snippet(text: str, marks: Sequence[Mark], *, keep_first_line: bool = False) -> Snippet:
    """`marks` are in order. A failure keeps its first line, which is its command."""
    raw = text.encode()
    start = max(min(_densest(marks) - LEAD, len(raw) - WIDTH), 0)
    if start:
        start = max(raw.find(b" ", start, start + WORD_BYTES) + 1, start)
    end = start + WIDTH
    if end < len(raw) and (space := raw.rfind(b" ", end - WORD_BYTES, end)) > 0:
        end = space
    opening = raw[: min(start, LEAD)].split(b"\n")[0] + b" " if keep_first_line else b""
    before = opening + "…".encode() if start else b""
    shift = len(before) - start
    inside = [(mark.start + shift, min(mark.end, end) + shift) for mark in marks if start <= mark.start < end]
    return Snippet(before + raw[start:end] + ("…".encode() if end < len(raw) else b""), inside)


def _densest(marks: Sequence[Mark]) -> int:
    """Where the stretch starts whose distinct terms are worth most."""
    held: Counter[tuple[int, float]] = Counter()
    best, best_worth, worth, first = 0, 0.0, 0.0, 0
    for mark in marks:
        held[mark.term, mark.worth] += 1
        worth += mark.worth * (held[mark.term, mark.worth] == 1)
        while (oldest := marks[first]) is not mark and mark.end - oldest.start > WIDTH - LEAD - WORD_BYTES:
            held[oldest.term, oldest.worth] -= 1
            worth -= oldest.worth * (held[oldest.term, oldest.worth] == 0)
            first += 1
        if round(worth, 6) > best_worth:
            best, best_worth = oldest.start, round(worth, 6)
    return best
