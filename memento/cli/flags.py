"""Flags and output that the commands share."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

db_option = click.option(
    "--db", type=click.Path(path_type=Path), metavar="PATH", help="OpenCode's database. Default: the one OpenCode uses."
)
project_option = click.option(
    "--project",
    "directory",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="A folder of the project. Default: the current one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def file_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that reads no history `--project`. It ignores `--db`, so that a script can pass both to all."""
    return click.option("--db", hidden=True, expose_value=False)(project_option(command))


def history_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--db` and `--project`, as its `db` and `directory` arguments."""
    return db_option(project_option(command))


def echo_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))
