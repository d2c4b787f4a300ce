"""Hits and views as text, for a person's terminal or the agent's tools."""

import shlex
from collections.abc import Callable, Sequence

from memento.recall.hits import Hit
from memento.recall.zoom import View
from memento.templating import render
from memento.text.display import moment, one_line


def render_hits(
    hits: Sequence[Hit], *, tool: bool = False, name_projects: bool = False, highlight: Callable[[str], str] = str
) -> str:
    """`tool` words the hints for the agent. `highlight` dresses each match; without it the text is plain."""
    lines = [(hit, _highlighted(hit, highlight), one_line(shlex.quote(hit.project))) for hit in hits]
    return render("recall/hits.txt.j2", lines=lines, tool=tool, name_projects=name_projects, moment=moment)


def render_view(view: View, *, tool: bool = False) -> str:
    return render(f"recall/{type(view).__name__.lower()}.txt.j2", view=view, tool=tool, moment=moment)


def _highlighted(hit: Hit, highlight: Callable[[str], str]) -> str:
    line = hit.snippet
    for start, end in reversed(hit.spans):
        line = line[:start] + highlight(line[start:end]) + line[end:]
    return line
