"""`memento notes` and `memento profile`."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memento.cli.flags import echo_json, history_options, json_option, project_option
from memento.errors import MementoError

if TYPE_CHECKING:
    from memento.curate import Keep
    from memento.notes import NoteScope, NoteType
    from memento.notes.changes import Saved
    from memento.notes.exchange import Format
    from memento.project import Project

PROGRESS_SECONDS = 2
SCOPE = click.Choice(["project", "user"], case_sensitive=False)
TYPE = click.Choice(["convention", "decision", "context", "preference"], case_sensitive=False)
only_scope = click.option("--scope", type=SCOPE, help="Only this scope's.")
only_type = click.option("--type", type=TYPE, help="Only this type.")
force_option = click.option("--force", is_flag=True, help="Store it even if a note says the same.")


@click.group()
def notes() -> None:
    """Keep what you or the agent want remembered, and hide what is wrong.

    \b
    Example:
      memento notes add "Prices are integer cents" --type convention --pin
    """


@notes.command()
@click.argument("text")
@click.option("--scope", type=SCOPE, default="project", help="user: for all your projects. Default: project.")
@click.option("--type", type=TYPE, help="Default: context, or preference in the user scope.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="A topic that it bears on. May be repeated.")
@click.option("--pin", is_flag=True, help="Put it in every block, whatever the task.")
@force_option
@project_option
@json_option
def add(text: str, directory: Path | None, pin: bool, as_json: bool, **how: Any) -> None:
    """Add a note. One that says the same as another is merged into it.

    \b
    Example:
      memento notes add "Staging's database is on port 5433" --tag deploy
    """
    from memento.config import Workspace
    from memento.notes import changes

    _report(changes.add(Workspace.at(directory), text, pinned=pin, **how), as_json)


@notes.command("list")
@only_scope
@only_type
@click.option("--tag", metavar="TAG", help="Only those with this tag.")
@project_option
@json_option
def list_(
    scope: "NoteScope | None", type: "NoteType | None", tag: str | None, directory: Path | None, as_json: bool
) -> None:
    """List the project's notes, then your own.

    \b
    Example:
      memento notes list --scope user
    """
    from memento.config import Workspace
    from memento.notes import listed

    found = listed(Workspace.at(directory), scope, type, tag)
    if as_json:
        echo_json([note.as_json() for note in found])
    elif found:
        click.echo("\n".join(note.line for note in found))
    else:
        click.echo("No notes; `memento notes add TEXT` adds one.", err=True)


@notes.command()
@click.argument("id")
@click.argument("text", required=False)
@click.option("--type", type=TYPE, help="Its new type.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help='Replaces its tags; "" clears them. May be repeated.')
@click.option("--pin/--unpin", "pinned", default=None, help="Put it in every block, or only where it is relevant.")
@project_option
@json_option
def edit(id: str, text: str | None, tags: tuple[str, ...], directory: Path | None, as_json: bool, **how: Any) -> None:
    """Change a note's text, type, tags or pin.

    \b
    Example:
      memento notes edit note-3fa2c9 "Staging's database is on port 5434" --pin
    """
    from memento.config import Workspace
    from memento.notes import changes

    if text is None and not tags and all(value is None for value in how.values()):
        raise click.UsageError("Give the new text, --type, --tag, --pin or --unpin.")
    _report(changes.edit(Workspace.at(directory), id, content=text, tags=tags or None, **how), as_json)


@notes.command()
@click.argument("item")
@history_options
def forget(item: str, db: Path | None, directory: Path | None) -> None:
    """Delete a note, or hide a mined item.

    ITEM is a note's id, an item's ref (from `context --explain` or `search`), or the text of either.

    \b
    Example:
      memento notes forget "always run the linter twice"
    """
    from memento.config import Workspace
    from memento.notes import changes, readable

    workspace = Workspace.at(directory)
    if changes.looks_like_id(item) or any(item in (note.id, note.content) for note in readable(workspace)):
        id = next((note.id for note in readable(workspace) if note.content == item), item)
        click.echo(f"Deleted {changes.forget(workspace, id).line}")
        return

    from memento import curate
    from memento.project import Project
    from memento.templating import describe

    project = Project.open(db, directory)
    found = curate.find(project, item)
    if mark := curate.forget(project, found):
        click.echo(f"Hid {mark}  {describe(found)}")
        click.echo(f"`memento notes restore {mark}` undoes it.", err=True)
    else:
        click.echo(f"Deleted {found.key}  {found.text}")


@notes.command()
@history_options
@json_option
def hidden(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """List the items that are hidden in this project.

    \b
    Example:
      memento notes hidden
    """
    from memento import curate
    from memento.project import Project
    from memento.templating import describe

    found = curate.hidden(Project.open(db, directory))
    lines = {each.fingerprint: each.finding and describe(each.finding) for each in found}
    if as_json:
        echo_json([{"id": mark, "text": text} for mark, text in lines.items()])
    elif lines:
        click.echo("\n".join(f"{mark}  {text or '(no longer in this history)'}" for mark, text in lines.items()))
    else:
        click.echo("Nothing is hidden.", err=True)


@notes.command()
@click.argument("id")
@project_option
def restore(id: str, directory: Path | None) -> None:
    """Bring back a hidden item, by its id in `notes hidden`.

    \b
    Example:
      memento notes restore rule-3fa2c91b07de
    """
    from memento.config import Workspace
    from memento.notes.hidden import restore

    restore(Workspace.at(directory), id)
    click.echo(f"Restored {id}")


@notes.command()
@history_options
@json_option
def conflicts(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """List the rules, notes and instruction-file lines that contradict each other.

    \b
    Example:
      memento notes conflicts
    """
    from memento import curate
    from memento.project import Project
    from memento.templating import render

    found = curate.conflicts(Project.open(db, directory))
    if as_json:
        echo_json(
            [
                {"id": each.id, "first": each.first.text, "second": each.second.text, "superseded": each.superseded}
                for each in found
            ]
        )
    elif found:
        click.echo(render("conflicts.txt.j2", conflicts=found))
    else:
        click.echo("No conflicts.", err=True)


@notes.command()
@click.argument("id")
@click.option("--keep", type=click.Choice(["first", "second", "both"]), required=True, help="The side that holds.")
@history_options
def settle(id: str, keep: "Keep", db: Path | None, directory: Path | None) -> None:
    """Say which side of a conflict holds.

    \b
    Example:
      memento notes settle conflict-3fa2c91b07de --keep first
    """
    from memento import curate
    from memento.project import Project

    click.echo(curate.settle(Project.open(db, directory), id, keep))


@notes.command()
@click.option(
    "-o", "--output", type=click.Path(path_type=Path, dir_okay=False), metavar="FILE", help="Default: stdout."
)
@click.option("--format", type=click.Choice(["json", "md"]), help="Default: by the file's name, else json.")
@only_scope
@only_type
@project_option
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


@notes.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--scope", type=SCOPE, help="Put them all in this scope. Default: each one's own, else project.")
@click.option("--type", type=TYPE, help="Give them all this type.")
@force_option
@project_option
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
        _point_out_contradictions(each)
    count = Counter(each.outcome for each in saved)
    click.echo(f"{count['added']} added, {count['merged']} merged, {count['known']} already known.")


@click.command()
@history_options
@json_option
def profile(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """Show your own notes, and the rules that you have given in several projects.

    \b
    Example:
      memento profile
    """
    from dataclasses import asdict

    from memento import curate
    from memento.config import Workspace
    from memento.project import Project
    from memento.templating import render

    workspace = Workspace.at(directory)
    try:
        projects = Project.every(db, directory)
    except MementoError as error:
        if db:
            raise
        click.echo(f"Showing notes only. {error}", err=True)
        projects = []
    found = curate.profile(workspace, _with_progress(projects))
    if as_json:
        echo_json({"notes": [note.as_json() for note in found.notes], "rules": [asdict(rule) for rule in found.rules]})
    else:
        click.echo(render("profile.txt.j2", profile=found))


def _with_progress(projects: "list[Project]") -> "Iterator[Project]":
    told = time.monotonic()
    for count, project in enumerate(projects, 1):
        if time.monotonic() - told > PROGRESS_SECONDS:
            click.echo(f"Reading project {count} of {len(projects)}…", err=True)
            told = time.monotonic()
        yield project


def _report(saved: "Saved", as_json: bool) -> None:
    if as_json:
        echo_json(saved.note.as_json() | {"outcome": saved.outcome, "contradicts": [n.id for n in saved.contradicts]})
    else:
        click.echo(saved.summary)
    _point_out_contradictions(saved)


def _point_out_contradictions(saved: "Saved") -> None:
    for other in saved.contradicts:
        click.echo(f"{saved.note.id} contradicts {other.line}\n  `memento notes forget ID` deletes either.", err=True)
