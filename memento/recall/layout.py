"""Hits and views as text, for a person's terminal or the agent's tools."""

import shlex
from collections.abc import Callable, Sequence
from functools import partial

from memento.recall.hits import Hit
from memento.recall.zoom import View
from memento.templating import render
from memento.text.display import moment, one_line


def render_hits(
    hits: Sequence[Hit],
    *,
    tool: bool = False,
    flags: Sequence[str] = (),
    name_projects: bool = False,
    highlight: Callable[[str], str] = str,
) -> str:
    """`tool` words the hints for the agent; else they are commands, with `flags`. `highlight` dresses each match."""
    lines = [
        (
            hit,
            _highlighted(hit, highlight),
            _opening(tool, [*flags, *["--project", hit.project] * name_projects], hit.ref),
        )
        for hit in hits
    ]
    return render("recall/hits.txt.j2", lines=lines, tool=tool, name_projects=name_projects, moment=moment)


def render_view(view: View, *, tool: bool = False, flags: Sequence[str] = ()) -> str:
    template = f"recall/{type(view).__name__.lower()}.txt.j2"
    return render(template, view=view, tool=tool, opening=partial(_opening, tool, flags), moment=moment)


def _opening(tool: bool, flags: Sequence[str], ref: str) -> str:
    """How the reader opens `ref`."""
    return one_line(f"memento_show with ref {ref}" if tool else shlex.join(["memento", "show", ref, *flags]))


def _highlighted(hit: Hit, highlight: Callable[[str], str]) -> str:
    line = hit.snippet
    for start, end in reversed(hit.spans):
        line = line[:start] + highlight(line[start:end]) + line[end:]
    return line
