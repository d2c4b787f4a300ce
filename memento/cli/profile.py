"""`memento profile`."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from memento.cli.flags import echo_json, history_options, json_option
from memento.errors import MementoError

if TYPE_CHECKING:
    from memento.project import Project

PROGRESS_SECONDS = 2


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
