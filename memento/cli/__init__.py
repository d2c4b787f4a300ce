"""The `memento` command. Each module adds its commands, and imports its work only when one of them runs."""

import gc
import logging
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from memento.errors import MementoError

# Command name -> the module of this package that defines it under that name.
COMMANDS = {
    "demo": "context",
    "install": "setup",
    "uninstall": "setup",
    "doctor": "doctor",
    "context": "context",
    "search": "recall",
    "show": "recall",
    "notes": "notes",
    "profile": "profile",
    "skills": "skills",
    "report": "report",
    "ui": "report",
    "vectors": "vectors",
    "worker": "worker",
}


class Commands(click.Group):
    """Loads a command when it is named, and turns a failure into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone
        except (MementoError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opencode-memento")
def memento() -> None:
    """Memory for OpenCode's agent, mined from OpenCode's own database.

    Start with `memento demo`, then `memento install`.
    """


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    # History is Unicode, and a pipe on Windows would default to a legacy code page.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    handler, warned = logging.StreamHandler(), set[str]()

    def is_new(record: logging.LogRecord) -> bool:
        """A broken file may be read several times by one command."""
        fresh = record.getMessage() not in warned
        warned.add(record.getMessage())
        return fresh

    handler.addFilter(is_new)
    logging.basicConfig(format="memento: %(message)s", handlers=[handler])
    # On Windows click would expand variables and globs, even in a quoted note.
    try:
        memento(prog_name="memento", windows_expand_args=False)
    except SystemExit as ending:
        # The command has closed its files, and taking DuckDB and Polars apart would add a tenth to its time.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(int(ending.code or 0))
