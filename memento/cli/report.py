"""The offline report, and the same views live."""

from pathlib import Path

import click

from memento.cli.flags import history_options

FORMATS = ("html", "md", "json")
SUFFIXES = {".md": "md", ".markdown": "md", ".json": "json"}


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
    db: Path | None, directory: Path | None, output: Path | None, form: str | None, since: str | None, all_projects: bool
) -> None:
    """Write what this project's history teaches, as one offline file.

    \b
    memento report
    memento report --since 2w -o week.md
    """
    from memento.report import write_report

    form = form or SUFFIXES.get(output.suffix.lower() if output else "", "html")
    write_report(db, directory, output or Path(f"memento-report.{form}"), form, since, all_projects)


@click.command()
@history_options
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one.")
def ui(db: Path | None, directory: Path | None, port: int) -> None:
    """Browse the report live, and edit notes and skills, on loopback.

    \b
    memento ui --port 8700
    """
    from memento.web import run

    run(db, directory, port)
