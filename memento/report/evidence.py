"""The messages behind a report's claims, each cut down to the part that matters."""

import re
from collections.abc import Iterable

import polars as pl
from rapidfuzz import fuzz

from memento.notes.model import digest
from memento.recall.message import turns
from memento.report.model import Excerpt
from memento.schema import ACT, Act
from memento.text.display import printable

BEFORE_CHARS, MATCH_CHARS, AFTER_CHARS = 200, 300, 260
OPENING_CHARS = 120  # a long message keeps its first line, which names the command that an error came from
SOUGHT_CHARS = 64  # of a claim that is not quoted exactly; RapidFuzz is fastest up to here
MARKED_LINE_CHARS = 200
ALIKE = 70  # of RapidFuzz's 100; below it, nothing is marked

SAID = ACT != Act.USAGE


class Citations:
    """Collects what the sections cite, so that history is searched once."""

    def __init__(self, events: pl.DataFrame, titles: dict[str, str]) -> None:
        self._events, self._titles = events, titles
        self._known = frozenset(events.select(pl.col("ref").filter(SAID).unique())["ref"])
        self._cited: dict[str, tuple[str, str]] = {}

    def cite(self, refs: Iterable[str | None], words: str) -> list[str]:
        """Keys of the excerpts around `words`. A stored skill may name messages that this history lacks."""
        cited = {f"{ref}-{digest(words, length=4)}": (ref, words) for ref in refs if ref and ref in self._known}
        self._cited |= cited
        return list(cited)

    def excerpts(self) -> dict[str, Excerpt]:
        events = self._events.filter(SAID, pl.col("ref").is_in([ref for ref, _ in self._cited.values()]))
        places = events.unique("ref", keep="first").select("ref", "session", "subagent")
        messages = {ref: rest for ref, *rest in turns(events, "agent").join(places, on="ref").iter_rows()}
        found = {}
        for key, (ref, words) in self._cited.items():
            speaker, time, text, session, subagent = messages[ref]
            speaker = "subagent" if subagent and speaker == "agent" else speaker
            found[key] = Excerpt(ref, session, self._titles.get(session, ""), speaker, time, *around(text, words))
        return found


def around(text: str, words: str) -> tuple[str, str, str]:
    """The part of `text` that best matches `words`, with what comes before and after it."""
    start, end = _place(text, words)
    end = min(end, start + MATCH_CHARS)
    before, reach = text[:start], AFTER_CHARS if end else BEFORE_CHARS + AFTER_CHARS
    if len(before) > OPENING_CHARS + BEFORE_CHARS:
        opening = before[:OPENING_CHARS].split("\n")[0]
        before = f"{opening} …\n… " + re.sub(r"\A\S{0,30}\s", "", before[-BEFORE_CHARS:])
    after = text[end : end + reach].rstrip() + " …" * (len(text) > end + reach)
    return printable(before), printable(text[start:end]), printable(after)


def _place(text: str, words: str) -> tuple[int, int]:
    if (start := text.find(words)) >= 0:
        return start, start + len(words)
    # A claim may join two lines of a message, or open with a label, so try each of its ends.
    ends = (words[:SOUGHT_CHARS], words[-SOUGHT_CHARS:])
    fits = [fit for part in ends if (fit := fuzz.partial_ratio_alignment(part, text, score_cutoff=ALIKE))]
    if not fits:
        return 0, 0
    best = max(fits, key=lambda fit: fit.score)
    # The fit's edges are rough, so take the line that it is in, or else its whole words.
    middle = (best.dest_start + best.dest_end) // 2
    start, end = text.rfind("\n", 0, middle) + 1, f"{text}\n".index("\n", middle)
    if end - start > MARKED_LINE_CHARS:
        start = max(text.rfind(" ", 0, best.dest_start + 1) + 1, start, best.dest_start - SOUGHT_CHARS)
        end = min(f"{text} ".index(" ", best.dest_end), end)
    return start, end
