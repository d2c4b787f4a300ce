"""The project's instruction files, and what they tell an agent."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memento.errors import MementoError
from memento.storage import read_text
from memento.text.markdown import CHECKBOX, blocks

log = logging.getLogger(__name__)

NAMES = ("AGENTS.md", "CLAUDE.md", ".cursorrules", ".github/copilot-instructions.md")
LOADED_BY_OPENCODE = NAMES[:2]  # the first of these that exists
SKILLS_HEADING = "Memento Skills"
MAX_BYTES = 500_000  # over a hundred thousand tokens, which no agent is given
SHELLS = ("", "sh", "bash", "zsh", "shell", "console", "powershell")
MAX_CONTEXT_CHARS = 300  # of a heading or lead-in, which every line under it repeats
TITLE_WORDS = 4  # a line as short as this, with no stop and a list below it, is the list's title


@dataclass(frozen=True)
class Instruction:
    """A list item, a line of a paragraph, a table's row, or a command from a shell block."""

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
    tokens = blocks(text)
    headings: dict[str, str] = {}
    lead_ins: dict[int, str] = {}  # by the depth of lists that they stand in
    columns: list[str] = []
    cells: list[str] = []
    depth = 0
    for at, token in enumerate(tokens):
        opener, under = tokens[at - 1], tuple(headings.values())
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "fence" and token.info.strip().lower() in SHELLS:
            for command in _commands(token.content):
                yield Instruction(file, command, under, lead_ins.get(depth, ""), is_command=True)
        elif token.type == "thead_close":
            columns, cells = [cell[:MAX_CONTEXT_CHARS] for cell in cells], []
        elif token.type == "tr_close" and opener.type == "td_close":
            yield Instruction(file, _row(columns, cells), under, lead_ins.get(depth, ""))
            cells = []
        elif token.type != "inline":
            continue
        elif opener.type in ("th_open", "td_open"):
            cells.append(" ".join(token.content.split()))
        elif opener.type == "heading_open":
            headings = {tag: words for tag, words in headings.items() if tag < opener.tag}
            headings[opener.tag], lead_ins = token.content[:MAX_CONTEXT_CHARS], {}
        else:
            lines = [re.sub(CHECKBOX, "", token.content)] if depth else _statements(token.content)
            lines = [" ".join(line.split()) for line in lines]
            lead_ins = {level: words for level, words in lead_ins.items() if level < depth}
            lead_in = " ".join(lead_ins.values())
            if lines and _leads_in(lines[-1], tokens[at + 2].type if at + 2 < len(tokens) else ""):
                lead_ins[depth] = lines.pop().replace("**", "").rstrip(":：")[:MAX_CONTEXT_CHARS] + ":"
            yield from (Instruction(file, line, under, lead_in) for line in lines)


def _leads_in(line: str, next_block: str) -> bool:
    is_bold = re.fullmatch(r"\W{0,4}\*\*[^*]+\*\*", line) and line.count(" ") < TITLE_WORDS
    is_title = next_block.endswith("list_open") and (line.count(" ") < TITLE_WORDS or line.endswith("**"))
    is_sentence = line.rstrip("*_").endswith((".", "!", "。"))
    return line.rstrip("*_").endswith((":", "：")) or (bool(is_bold or is_title) and not is_sentence)


def _row(columns: list[str], cells: list[str]) -> str:
    """A cell means what its column says, which may be "Don't"."""
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in zip(columns, cells, strict=False) if cell)


def _statements(paragraph: str) -> list[str]:
    """A paragraph's lines, joined where one only wraps into the next. Plain rule files have a rule on each line."""
    found = []
    for part in re.split(r"\n(?=[✅❌🚫⚠⛔✓✔✗✘])", paragraph):
        wrapped = any(len(line) > 70 and line[-1] not in ".!?。" for line in part.splitlines()[:-1])
        found += [part] if wrapped else re.split(r"(?<=[.!?。])\n|\n(?=[A-Z][a-z]|NEVER|ALWAYS|DO |DON'T|\*\*)", part)
    return [line for line in found if not line.startswith("|")]


def _commands(script: str) -> Iterator[str]:
    """Each with the `cd` above it, without which it would run in the wrong folder."""
    folder = ""
    for line in script.replace("\\\n", " ").splitlines():
        command = " ".join(line.removeprefix("$ ").split())
        if moved := re.fullmatch(r"(cd \S+)(?: #.*)?", command):
            folder = f"{folder}{moved[1]} && "[:MAX_CONTEXT_CHARS]
        elif re.match(r"(?:[A-Z_]+=\S+ )*(?:\./)?[a-z][\w./-]*(?<!/)(?: [^=({│├]|$)", command):
            yield command if command.startswith("cd ") else folder + command
            if "<<" in command:  # the lines below are its input
                return
