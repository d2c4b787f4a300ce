"""Write the generated parts of the docs, and the options' JSON Schema. With --check, fail if any is out of date."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from memento.block import make_block
from memento.cli import memento
from memento.demo import demo_project
from memento.options import Options

ROOT = Path(__file__).parent.parent
SCHEMA = ROOT / "memento" / "session-context.schema.json"
# Of the demo's block, the README shows these sections, and this many of their lines.
EXCERPT = {"Standing Instructions": 2, "Outstanding TODOs": 1, "Known Issues & Errors": 3, "Recent Decisions": 1}


def schema() -> dict:
    definitions = msgspec.json.schema(Options)["$defs"]
    options = definitions.pop("Options")
    options["properties"]["$schema"] = {"type": "string", "description": "Where editors find this schema."}
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return draft | options | {"additionalProperties": False, "$defs": definitions}


def options() -> str:
    rows = (
        f"| `{name}` | `{json.dumps(option['default'])}` | {option['description']} |"
        for name, option in schema()["properties"].items()
        if name != "$schema"
    )
    return "\n".join(["| Option | Default | Meaning |", "|---|---|---|", *rows])


def helps(
    command: click.Command, parent: click.Context | None = None, name: str = "memento"
) -> Iterator[tuple[str, str]]:
    """Each command's full name and help."""
    context = click.Context(command, parent, name, terminal_width=100, max_content_width=100)
    if not isinstance(command, click.Group):
        yield context.command_path, re.sub(r"\n  --help .*|\n\nOptions:(?=\n  --help)", "", command.get_help(context))
        return
    for child in command.list_commands(context):
        yield from helps(command.get_command(context, child), context, child)


def commands() -> str:
    return "\n\n".join(f"## {name}\n\n```text\n{text}\n```" for name, text in helps(memento))


def demo() -> str:
    with demo_project() as project:
        block = make_block(project)
    lines = [block.text.splitlines()[0]]
    for heading, count in EXCERPT.items():
        lines += [f"### {heading}", *[f"- {item.text}" for item in block.items if item.section == heading][:count]]
    return "\n".join(["```markdown", *lines, "…", "```"])


def with_part(path: Path, part: str) -> str:
    before, _, after = re.split(r"(?<=<!-- generated -->\n)(.*?)(?=<!-- end -->)", path.read_text("utf-8"), flags=re.S)
    return f"{before}{part}\n{after}"


def main() -> None:
    pages = {"README.md": demo, "docs/options.md": options, "docs/commands.md": commands}
    wanted = {ROOT / name: with_part(ROOT / name, part()) for name, part in pages.items()}
    wanted[SCHEMA] = json.dumps(schema(), indent=2) + "\n"
    outdated = [path for path, text in wanted.items() if not path.exists() or path.read_text("utf-8") != text]
    if "--check" in sys.argv and outdated:
        sys.exit(f"Out of date: {', '.join(path.name for path in outdated)}. Run python docs/generate.py.")
    for path in outdated:
        path.write_text(wanted[path], encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
