"""The stretch of a passage that shows best why it was found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from memento.text.display import one_line

WIDTH = 260  # characters: two or three lines
LEAD = 70  # of them before the first match
WORD_CHARS = 20  # how far a cut moves to fall between words


class Mark(NamedTuple):
    """A match, in characters of the passage."""

    start: int
    end: int
    term: int
    worth: float


@dataclass(frozen=True)
class Snippet:
    raw: str
    marks: list[tuple[int, int]]

    @property
    def line(self) -> str:
        return one_line(self.raw)

    def spans(self) -> tuple[tuple[int, int], ...]:
        """The matches in characters of `line`, in order and apart."""
        spans: list[tuple[int, int]] = []
        for first, last in self.marks:
            start = len(one_line(self.raw[:first] + ".")) - 1
            end = len(one_line(self.raw[:last]))
            if spans and start <= spans[-1][1]:
                spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
            elif start < end:
                spans.append((start, end))
        return tuple(spans)


def snippet(text: str, marks: Sequence[Mark], *, keep_first_line: bool = False) -> Snippet:
    """`marks` are in order. A failure keeps its first line, which is its command."""
    start = max(min(_densest(marks) - LEAD, len(text) - WIDTH), 0)
    if start:
        start = max(text.find(" ", start, start + WORD_CHARS) + 1, start)
    end = start + WIDTH
    if end < len(text) and (space := text.rfind(" ", end - WORD_CHARS, end)) > 0:
        end = space
    opening = text[: min(start, LEAD)].split("\n")[0] + " " if keep_first_line else ""
    before = opening + "…" if start else ""
    shift = len(before) - start
    inside = [(mark.start + shift, min(mark.end, end) + shift) for mark in marks if start <= mark.start < end]
    return Snippet(before + text[start:end] + ("…" if end < len(text) else ""), inside)


def _densest(marks: Sequence[Mark]) -> int:
    """Where the stretch starts whose distinct terms are worth most."""
    held: Counter[tuple[int, float]] = Counter()
    best, best_worth, worth, first = 0, 0.0, 0.0, 0
    for mark in marks:
        held[mark.term, mark.worth] += 1
        worth += mark.worth * (held[mark.term, mark.worth] == 1)
        while (oldest := marks[first]) is not mark and mark.end - oldest.start > WIDTH - LEAD - WORD_CHARS:
            held[oldest.term, oldest.worth] -= 1
            worth -= oldest.worth * (held[oldest.term, oldest.worth] == 0)
            first += 1
        if round(worth, 6) > best_worth:
            best, best_worth = oldest.start, round(worth, 6)
    return best
