"""The project's instruction files, and what they tell an agent."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memento.errors import MementoError
from memento.storage import read_text

log = logging.getLogger(__name__)

NAMES = ("AGENTS.md", "CLAUDE.md", ".cursorrules", ".github/copilot-instructions.md")
LOADED_BY_OPENCODE = NAMES[:2]  # the first of these that exists
SKILLS_HEADING = "Memento Skills"
MAX_BYTES = 500_000  # over a hundred thousand tokens, which no agent is given
SHELLS = ("", "sh", "bash", "zsh", "shell", "console", "powershell")


@dataclass(frozen=True)
class Instruction:
    """A list item, a line of a paragraph, or a command from a shell block."""

    file: str
    text: str
    headings: tuple[str, ...]
    """Outermost first."""
    lead_in: str
    """The words that it continues, such as "Do not:"."""
    is_command: bool = False


def existing(root: Path) -> list[str]:
    return [name for name in NAMES if (root / name).is_file()]


def instructions(root: Path) -> list[Instruction]:
    """Those of every file that can be read."""
    found: list[Instruction] = []
    for name in existing(root):
        try:
            found += parse(read_text(root / name, MAX_BYTES), name)
        except (MementoError, OSError) as error:
            log.warning("Skipping an instruction file. %s", error)
    return found


def parse(text: str, file: str) -> Iterator[Instruction]:
    from markdown_it import MarkdownIt

    body = re.sub(r"\A---\r?\n.*?\n---\r?\n", "", text, flags=re.DOTALL)
    tokens = MarkdownIt("commonmark").disable("inline").parse(body)
    headings: dict[str, str] = {}
    lead_ins: dict[int, str] = {}  # by the depth of lists that they stand in
    depth = 0
    for at, token in enumerate(tokens):
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
            continue
        under = tuple(headings.values())
        if token.type == "fence" and token.info.strip().lower() in SHELLS:
            for command in _commands(token.content):
                yield Instruction(file, command, under, lead_ins.get(depth, ""), is_command=True)
        elif token.type == "inline" and (opener := tokens[at - 1]).type == "heading_open":
            headings = {tag: words for tag, words in headings.items() if tag < opener.tag} | {opener.tag: token.content}
            lead_ins = {}
        elif token.type == "inline":
            lines = [token.content] if depth else _statements(token.content)
            lead_ins = {level: words for level, words in lead_ins.items() if level < depth}
            lead_in = " ".join(lead_ins.values())
            if lines and re.search(r"[:：][*_]*$|^\W{0,4}\*\*[^*]+\*\*$", lines[-1]):
                lead_ins[depth] = lines.pop().replace("**", "").rstrip(":：") + ":"
            yield from (Instruction(file, " ".join(line.split()), under, lead_in) for line in lines)


def _statements(paragraph: str) -> list[str]:
    """A paragraph's lines, joined where one only wraps into the next. Plain rule files have a rule on each line."""
    lines = re.split(r"(?<=[.!?。])\n|\n(?=[A-Z][a-z]|\*\*)", paragraph)
    wrapped = any(len(line) > 70 and line[-1] not in ".!?。" for line in paragraph.splitlines()[:-1])
    return [line for line in ([paragraph] if wrapped else lines) if not line.startswith("|")]


def _commands(script: str) -> Iterator[str]:
    for line in script.replace("\\\n", " ").splitlines():
        command = " ".join(line.removeprefix("$ ").split())
        if re.match(r"(?:[A-Z_]+=\S+ )*(?:\./)?[a-z][\w./-]*(?<!/)(?: [^=({│├]|$)", command):
            yield command
