"""Keeping anyone's text inert in HTML and in Markdown. Only its code spans count as markup."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from memento.text import display

# What opens inline markup, HTML, a cell, a heading or maths; what a renderer would link; what opens a list or rule.
ACTIVE = r"[\\`*\[\]<>|#~&$@{]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|(?:^|(?<=^ ))[-+=]|(?<=[0-9])[.)](?= |$)"


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable("backticks")


def _spans(line: str) -> Iterator[tuple[str, bool]]:
    """The pieces of a finding's line, and whether each is code."""
    (inline,) = _parser().parseInline(re.sub(r"^\\(?=[#>~<])", "", display.one_line(line)))
    return ((token.content, token.type == "code_inline") for token in inline.children or ())


def html_line(line: str) -> Markup:
    return Markup().join(
        Markup("<code>%s</code>") % text if is_code else escape(text) for text, is_code in _spans(line)
    )


def markdown_value(value: object) -> Markup:
    """Every value that a Markdown template prints goes through here, as through autoescaping in HTML."""
    return value if isinstance(value, Markup) else _escaped(re.sub(r"\s+", " ", display.printable(str(value))))


def _escaped(text: str) -> Markup:
    return Markup(re.sub(ACTIVE, r"\\\g<0>", text, flags=re.IGNORECASE))


def markdown_code(text: str, in_table: bool = False) -> Markup:
    """A table is split into cells before its code spans are read."""
    return Markup(display.code(text).replace("|", r"\|" if in_table else "|") if text.strip() else "")


def markdown_line(line: str, in_table: bool = False) -> Markup:
    return Markup().join(markdown_code(text, in_table) if is_code else _escaped(text) for text, is_code in _spans(line))


def markdown_quoted(text: str) -> Markup:
    """An indented code block, which no line can close."""
    return Markup("\n".join(f"    {line}".rstrip() for line in text.strip().splitlines()))
