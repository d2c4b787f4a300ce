"""The blocks of a Markdown file that a person wrote or pasted."""

import re
from textwrap import dedent
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it.token import Token

FRONT_MATTER = r"(?s)\A---\n.*?\n---\n"
OTHER_BULLET = r"(?m)^([ \t]*)[•‣◦–—][ \t]"
CHECKBOX = r"^\[[ xX]\] "


def blocks(text: str) -> "list[Token]":
    """Text pasted from a page has other bullets, no-break spaces and an indent. Inline markup is left as it is."""
    from markdown_it import MarkdownIt

    body = re.sub(FRONT_MATTER, "", re.sub(r"\r\n?", "\n", text)).replace("\xa0", " ")
    return MarkdownIt("commonmark").enable("table").disable("inline").parse(re.sub(OTHER_BULLET, r"\1- ", dedent(body)))
