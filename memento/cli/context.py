"""`memento context` and `memento demo`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from memento import history
from memento.cli.flags import echo_json, history_options, json_option

if TYPE_CHECKING:
    from memento.block.model import Block

explain_option = click.option("--explain", is_flag=True, help="Also show the factors of each item's score.")


@click.command()
@history_options
@click.option("--session", metavar="ID", help="Default: the checkout's newest top-level session.")
@click.option("--query", metavar="TEXT", help="Rank for this task instead of the session's.")
@click.option("--brief", is_flag=True, help="The shorter block that a new session starts with.")
@explain_option
@json_option
def context(
    db: Path | None,
    directory: Path | None,
    session: str | None,
    query: str | None,
    brief: bool,
    explain: bool,
    as_json: bool,
) -> None:
    """Print the block as it would be injected now.

    \b
    Example:
      memento context --query "invoice rounding" --explain
    """
    history.get_ready()
    from memento.block import make_block
    from memento.project import Project

    _print(make_block(Project.open(db, directory, session), query=query, brief=brief), explain, as_json)


@click.command()
@explain_option
@json_option
def demo(explain: bool, as_json: bool) -> None:
    """Show the block of a bundled history. It needs no OpenCode.

    \b
    Example:
      memento demo
    """
    from memento.block import make_block
    from memento.demo import demo_project

    with demo_project() as project:
        _print(make_block(project), explain, as_json)


def _print(block: "Block", explain: bool, as_json: bool) -> None:
    from memento.rank.score import WEIGHTS
    from memento.templating import render

    if not block.text:
        click.echo(f"The block is empty: {block.why_empty}.", err=True)
    if as_json:
        echo_json(block.as_json(explain=explain))
    elif block.text:
        click.echo(block.text)
        if explain:
            click.echo("\n" + render("explain.txt.j2", block=block, weights=WEIGHTS))
