"""`memento doctor`."""

from pathlib import Path

import click

from memento.cli.flags import echo_json, history_options, json_option

COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command()
@history_options
@json_option
def doctor(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """Say what was found, and how to mend what is wrong. Exits 1 on a problem.

    \b
    Example:
      memento doctor
    """
    from dataclasses import asdict

    from memento.doctor import examine
    from memento.text.display import one_line

    checks = examine(db, directory)
    if as_json:
        echo_json([asdict(check) for check in checks])
    else:
        for check in checks:
            verdict = click.style(f"{check.verdict:8}", fg=COLOURS[check.verdict])
            click.echo(f"{verdict} {check.topic:9} {one_line(check.message)}")
    if any(check.verdict == "problem" for check in checks):
        raise click.exceptions.Exit(1)
