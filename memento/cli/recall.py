"""`memento search` and `memento show`."""

import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from memento import history
from memento.cli.flags import echo_json, history_options, json_option
from memento.errors import MementoError

if TYPE_CHECKING:
    from memento.project import Project


@click.command()
@click.argument("query", nargs=-1, required=True)
@history_options
@click.option("--all-projects", is_flag=True, help="Search every project in the database.")
@click.option(
    "--kind",
    "kinds",
    metavar="K",
    multiple=True,
    help="Only this kind, and may be repeated: prompt, reply, delegation, command, failure, error, rule, decision, "
    "todo, pattern, change, session, note or skill.",
)
@click.option("--since", metavar="D", help="A date, or 7d, 2w or 3m before the newest event.")
@click.option("--regex", is_flag=True, help="QUERY is a regular expression. The newest matches come first.")
@click.option("--limit", type=int, default=10, show_default=True, metavar="N", help="The most hits to print.")
@json_option
def search(
    query: tuple[str, ...],
    db: Path | None,
    directory: Path | None,
    all_projects: bool,
    kinds: tuple[str, ...],
    since: str | None,
    regex: bool,
    limit: int,
    as_json: bool,
) -> None:
    """Search history, notes and skills.

    QUERY may be a question, a name or a path. What is in double quotes must occur exactly.

    \b
    Examples:
      memento search why did we drop redis
      memento search '"connection refused"' --kind failure --since 2w
    """
    history.get_ready()
    from memento import recall

    sources = _sources(db, directory, all_projects)
    wanted = [kind for listed in kinds for kind in listed.split(",")]
    hits = recall.search(sources, " ".join(query), kinds=wanted, since=since, regex=regex, limit=limit)
    if no_database := sources[0].no_database:
        if not hits:
            raise no_database
        click.echo(f"Only notes and skills were searched. {no_database}", err=True)
    if as_json:
        echo_json([asdict(hit) for hit in hits])
    if not (as_json and hits):
        highlight = partial(click.style, fg="yellow", bold=True) if sys.stdout.isatty() else str
        flags = _flags(db, None if all_projects else directory)
        click.echo(recall.render_hits(hits, flags=flags, name_projects=all_projects, highlight=highlight), err=not hits)


@click.command()
@click.argument("ref", required=False)
@history_options
@json_option
def show(ref: str | None, db: Path | None, directory: Path | None, as_json: bool) -> None:
    """Open the timeline, a month, a session or a message.

    REF is a month, a session's id or a unique start or end of it, or a ref from a search. REF:2 is its second page.

    \b
    Examples:
      memento show
      memento show 2026-02
      memento show 3fa94c07d1
    """
    history.get_ready()
    from memento import recall

    (source,) = _sources(db, directory, all_projects=False)
    no_database = source.no_database
    try:
        view = recall.show(source, ref)
    except MementoError as error:
        raise no_database or error from None
    if no_database and not isinstance(view, recall.Kept):
        raise no_database
    if as_json:
        echo_json({"view": type(view).__name__.lower(), **asdict(view)})
    else:
        click.echo(recall.render_view(view, flags=_flags(db, directory)))


def _flags(db: Path | None, directory: Path | None) -> list[str]:
    """What a suggested command needs to reach the same history."""
    return [word for flag, path in (("--db", db), ("--project", directory)) if path for word in (flag, str(path))]


def _sources(db: Path | None, directory: Path | None, all_projects: bool) -> "list[Project]":
    """The projects to look in. This folder's is among them even without sessions, since it may have notes."""
    from memento.project import Project

    here = Project.open_if_stored(db, directory)
    if here.no_database or not all_projects:
        return [here]
    projects = Project.every(db, directory)
    return projects if any(each.workspace.root == here.workspace.root for each in projects) else [*projects, here]
