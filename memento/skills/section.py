"""Adding lines under `## Memento Skills`, with every other byte of the file kept."""

import json
import re

from memento.errors import MementoError
from memento.instructions import SKILLS_HEADING, parse
from memento.skills.model import Skill
from memento.storage import decode
from memento.text.display import prose

LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")  # as Markdown counts lines, unlike str.splitlines


def line_of(skill: Skill) -> str:
    return f"- **[{skill.category}]** {prose(skill.content, len(skill.content))}"


def with_lines(data: bytes, new: list[str], name: str) -> bytes:
    """`data` with `new` put in at one place, in the file's own encoding and line ending."""
    text = decode(data, name)
    lines = LINE.findall(text)
    at, before, after = _place(text, lines)
    ending = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    unended = [""] if at and not lines[at - 1].endswith(("\r", "\n")) else []
    addition = "".join(line + ending for line in (*unended, *before, *new, *after))
    head, tail = "".join(lines[:at]), "".join(lines[at:])
    listed = {each.text for each in parse(head + addition + tail, name) if SKILLS_HEADING in each.headings}
    if not listed >= {line.removeprefix("- ") for line in new}:
        raise MementoError(
            f"{name} has a code fence or comment that is never closed, and would hide a skill; close it."
        )
    codec = _codec(data)
    cut = len(data) - len(tail.encode(codec))
    return data[:cut] + addition.encode(codec) + data[cut:]


def _codec(data: bytes) -> str:
    """The file's encoding, as one that writes no second byte order mark."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    return encoding + ("-le" if data[0] == 0xFF else "-be") if encoding in ("utf-16", "utf-32") else encoding


def _place(text: str, lines: list[str]) -> tuple[int, list[str], list[str]]:
    """The number of lines that come before the new ones, and the lines to put around those."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    blocks = [(token, at) for at, token in enumerate(tokens) if token.level == 0 and token.map]
    headings = [nth for nth, (token, _) in enumerate(blocks) if token.type == "heading_open"]
    ours = next((nth for nth in headings if tokens[blocks[nth][1] + 1].content == SKILLS_HEADING), None)
    if ours is None:
        return len(lines), [""] * bool(lines and lines[-1].strip()) + [f"## {SKILLS_HEADING}", ""], []
    section = [token for token, _ in blocks[ours : next((nth for nth in headings if nth > ours), None)]]
    lists = [token for token in section if token.type == "bullet_list_open"]
    end = ((lists or section)[-1].map or [0])[-1]
    while not lines[end - 1].strip():
        end -= 1
    # Text right below a list item would become part of it.
    crowded = end < len(lines) and lines[end].strip() and not re.match("#{1,6} ", lines[end])
    return end, [""] * (not lists), [""] * bool(crowded)
