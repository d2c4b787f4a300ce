"""Adding, listing and editing notes."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memento.cli.flags import echo_json, file_options, json_option
from memento.cli.notes.flags import SCOPE, TYPE, force_option, only_scope, only_type

if TYPE_CHECKING:
    from memento.notes import NoteScope, NoteType
    from memento.notes.changes import Saved


@click.command()
@click.argument("text")
@click.option("--scope", type=SCOPE, default="project", help="user: for all your projects. Default: project.")
@click.option("--type", type=TYPE, help="Default: context, or preference in the user scope.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="A topic that it bears on. May be repeated.")
@click.option("--pin", is_flag=True, help="Put it in every block, whatever the task.")
@force_option
@file_options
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


@click.command("list")
@only_scope
@only_type
@click.option("--tag", metavar="TAG", help="Only those with this tag.")
@file_options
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


@click.command()
@click.argument("id")
@click.argument("text", required=False)
@click.option("--type", type=TYPE, help="Its new type.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help='Replaces its tags; "" clears them. May be repeated.')
@click.option("--pin/--unpin", "pinned", default=None, help="Put it in every block, or only where it is relevant.")
@file_options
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


def _report(saved: "Saved", as_json: bool) -> None:
    if as_json:
        echo_json(saved.note.as_json() | {"outcome": saved.outcome, "contradicts": [n.id for n in saved.contradicts]})
    else:
        click.echo(saved.summary)
    point_out_contradictions(saved)


def point_out_contradictions(saved: "Saved") -> None:
    for other in saved.contradicts:
        click.echo(f"{saved.note.id} contradicts {other.line}\n  `memento notes forget ID` deletes either.", err=True)
