"""Fitting items into the budget, and rendering them."""

import logging
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from jinja2 import Template

from memento.block.choose import OWN_TODO
from memento.block.model import HEADINGS, Item, Section
from memento.storage import read_text
from memento.templating import environment
from memento.text.display import CLOSING_MARKER, HEADING, tokens

log = logging.getLogger(__name__)

MAX_TEMPLATE_BYTES = 100_000
OUTSIZE_TOKENS = 150  # a paragraph, not a line


def laid_out(
    items: list[Item], over: Counter[str], budget: int, *, own_template: str | None, default: str, left_out: int
) -> tuple[str, list[Item]]:
    """The text, and the items in it, as printed. `items` come worthiest first; `over` counts those already cut."""

    def fitted(template: Template) -> tuple[str, list[Item]]:
        def text_of(kept: list[Item]) -> str:
            body = template.render(sections=_sections(kept, items, over), left_out_sessions=left_out)
            body = body.replace(HEADING, "").replace(CLOSING_MARKER, "").strip()
            return f"{HEADING}\n\n{body}\n\n{CLOSING_MARKER}"

        kept = _fitting(items, budget, text_of)
        printed = [item for section in _sections(kept, items, over) for item in section.items]
        return (text_of(kept) if kept else ""), printed

    if own_template:
        try:
            return fitted(environment().from_string(read_text(Path(own_template), MAX_TEMPLATE_BYTES)))
        except Exception as error:  # a template can raise anything
            log.warning("Using the usual template, since %s fails: %s", own_template, error)
    return fitted(environment().get_template(default))


def _fitting(items: list[Item], budget: int, text_of: Callable[[list[Item]], str]) -> list[Item]:
    """The longest run of the worthiest items that fits. An outsize item that does not fit is passed over."""
    if tokens(text_of(items)) <= budget:
        return items
    count = bisect_right(range(1, len(items) + 1), budget, key=lambda count: tokens(text_of(items[:count])))
    kept, rest = items[:count], items[count:]
    if rest and tokens(rest[0].text) > OUTSIZE_TOKENS:
        return _fitting(kept + [item for item in rest if tokens(item.text) <= OUTSIZE_TOKENS], budget, text_of)
    while kept and tokens(text_of(kept)) > budget:  # a template of the user's need not grow with its items
        kept.pop()
    return kept


def _sections(kept: list[Item], wanted: list[Item], over: Counter[str]) -> list[Section]:
    def marked(items: list[Item]) -> Counter[str]:
        return Counter(item.section for item in items if item.worth >= OWN_TODO)

    more = over + marked(wanted) - marked(kept)
    by_kind = sorted(kept, key=lambda item: list(HEADINGS).index(item.kind))
    sections = (
        Section(heading, [item for item in by_kind if item.section == heading], more[heading])
        for heading in dict.fromkeys(HEADINGS.values())
    )
    return [section for section in sections if section.items or section.more]
