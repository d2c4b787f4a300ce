"""The offline report, and the same views live."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from memento.cli.flags import history_options
from memento.errors import MementoError

FORMATS = ("html", "md", "json")
SUFFIXES = {".md": "md", ".markdown": "md", ".json": "json"}
TOKEN_BYTES = 24


@click.command()
@history_options
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True),
    metavar="FILE",
    help="Where to write, or - for stdout. Default: memento-report.html.",
)
@click.option("--format", "form", type=click.Choice(FORMATS), help="Default: by the file's suffix, else html.")
@click.option("--since", metavar="D", help="Only what happened since a date (2026-02-22) or in a span (7d, 2w, 3m).")
@click.option("--all-projects", is_flag=True, help="Every project in the database, in one file.")
def report(
    db: Path | None,
    directory: Path | None,
    output: Path | None,
    form: str | None,
    since: str | None,
    all_projects: bool,
) -> None:
    """Write what this project's history teaches, as one offline file.

    \b
    memento report
    memento report --since 2w -o week.md
    """
    from memento.project import Project
    from memento.report import make_report, render_report, with_own_options
    from memento.storage import write_atomically

    form = form or SUFFIXES.get(output.suffix.lower() if output else "", "html")
    output = output or Path(f"memento-report.{form}")
    if str(output) != "-":
        _check_output(output, db, directory)
    projects = Project.every(db, directory) if all_projects else [Project.open(db, directory)]
    if all_projects:
        projects = [with_own_options(project) for project in projects]
    with _progress() as progress:
        text = render_report(make_report(projects, since, progress), form)
    if str(output) == "-":
        click.echo(text, nl=False)
    else:
        write_atomically(output, text.encode())
        click.echo(f"Wrote {output}", err=True)


def _check_output(output: Path, db: Path | None, directory: Path | None) -> None:
    from memento.config import Workspace
    from memento.history import locate

    if output.exists() and not output.is_file():
        raise MementoError(f"{output} is not a regular file; use -o - to print the report.")
    databases = locate.databases(db or Workspace.at(directory).options.db_path)
    if any(output.resolve() == Path(f"{each.resolve()}{part}") for each in databases for part in ("", "-wal", "-shm")):
        raise MementoError(f"{output} is OpenCode's database; write the report to another file.")


@contextmanager
def _progress() -> Iterator[Callable[[str], object]]:
    """A line on stderr that says what is being done, if that is a terminal."""
    from rich.console import Console

    with Console(stderr=True, force_terminal=sys.stderr.isatty()).status("Starting") as status:
        yield status.update


@click.command()
@history_options
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one.")
def ui(db: Path | None, directory: Path | None, port: int) -> None:
    """Browse the report live, and edit notes and skills, on loopback.

    \b
    memento ui --port 8700
    """
    import secrets

    from memento import loopback

    with loopback.needs_extra("ui"):
        from memento.web import Site, guarded_app

    site, token = Site(db, directory), secrets.token_urlsafe(TOKEN_BYTES)
    site.project()  # a bad database or options file is named now, not at the first request
    with loopback.listen("127.0.0.1", port) as listener:
        # A browser keeps what follows the # to itself, so the token is in no request line or referrer.
        click.echo(f"{loopback.url_of(listener)}/#token={token}")
        click.echo("Open that address in a browser. Ctrl-C stops the server.", err=True)
        loopback.serve(guarded_app(site, token), listener, extra="ui")
