"""Exporting and importing notes."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memento.cli.flags import file_options
from memento.cli.notes.flags import SCOPE, TYPE, force_option, only_scope, only_type
from memento.cli.notes.writing import point_out_contradictions
from memento.errors import MementoError

if TYPE_CHECKING:
    from memento.notes.exchange import Format


@click.command()
@click.option(
    "-o", "--output", type=click.Path(path_type=Path, dir_okay=False), metavar="FILE", help="Default: stdout."
)
@click.option("--format", type=click.Choice(["json", "md"]), help="Default: by the file's name, else json.")
@only_scope
@only_type
@file_options
def export(output: Path | None, format: "Format | None", directory: Path | None, **only: Any) -> None:
    """Write notes as JSON or Markdown. `notes import` reads either back.

    \b
    Example:
      memento notes export --scope project -o notes.md
    """
    from memento.config import Workspace
    from memento.notes import SCOPES, listed
    from memento.notes.exchange import FORMATS, exported
    from memento.notes.store import path_of
    from memento.storage import write_atomically

    workspace = Workspace.at(directory)
    found = listed(workspace, **only)
    if output is None or str(output) == "-":
        click.echo(exported(found, format or "json"), nl=False)
        return
    if any(output.resolve() == path_of(workspace, scope).resolve() for scope in SCOPES):
        raise MementoError(f"{output} is where the notes are kept; export to another file.")
    if output.exists() and not output.is_file():
        raise MementoError(f"{output} is not a regular file; leave out -o to print the notes.")
    write_atomically(output, exported(found, format or FORMATS.get(output.suffix.lower(), "json")).encode())
    click.echo(f"Notes written to {output}: {len(found)}.", err=True)


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--scope", type=SCOPE, help="Put them all in this scope. Default: each one's own, else project.")
@click.option("--type", type=TYPE, help="Give them all this type.")
@force_option
@file_options
def import_(file: Path, force: bool, directory: Path | None, **how: Any) -> None:
    """Add the notes of an export, or of a Markdown list: all of them, or none. FILE may be - for stdin.

    \b
    Example:
      memento notes import notes.md
    """
    from memento.config import Workspace
    from memento.notes import changes, exchange
    from memento.storage import MAX_FILE_BYTES, decode, read_bytes

    source = "stdin" if str(file) == "-" else str(file)
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if str(file) == "-" else read_bytes(file)
    if len(data) > MAX_FILE_BYTES:
        raise MementoError(f"{source} is larger than the limit of {MAX_FILE_BYTES:,} bytes; split it.")
    saved = changes.add_all(Workspace.at(directory), exchange.parsed(decode(data, source), source, **how), force=force)
    for each in saved:
        point_out_contradictions(each)
    count = Counter(each.outcome for each in saved)
    click.echo(f"{count['added']} added, {count['merged']} merged, {count['known']} already known.")
