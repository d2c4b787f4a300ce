"""Removing what is wrong: forgetting, hiding, and settling conflicts."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from memento.cli.flags import echo_json, file_options, history_options, json_option

if TYPE_CHECKING:
    from memento.curate import Keep


@click.command()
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


@click.command()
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


@click.command()
@click.argument("id")
@file_options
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


@click.command()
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


@click.command()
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
