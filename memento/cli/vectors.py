"""`memento vectors`: the service behind semantic ranking."""

import sys
from functools import partial
from pathlib import Path

import click

from memento.cli.flags import echo_json, history_options, json_option
from memento.vector_protocol import DEFAULT_MODEL, DEFAULT_PORT


@click.group()
def vectors() -> None:
    """Run and fill the service that ranks by meaning.

    Example: memento vectors serve
    """


@vectors.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Beyond loopback, set MEMENTO_VECTOR_TOKEN.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, help="0 takes any free port."
)
@click.option(
    "--store",
    metavar="FILE|URL",
    help="A DuckDB file, or a postgresql:// URL. Default: ~/.local/share/memento/vectors.duckdb.",
)
@click.option("--model", default=DEFAULT_MODEL, show_default=True, help="A model of fastembed, or of the endpoint.")
@click.option(
    "--embeddings-url",
    metavar="URL",
    help="Embed through this OpenAI-compatible endpoint, with the key in MEMENTO_EMBEDDING_API_KEY.",
)
def serve(host: str, port: int, store: str | None, model: str, embeddings_url: str | None) -> None:
    """Run the vector service until Ctrl-C. The first run downloads the model (90 MB).

    Example: memento vectors serve --store postgresql://memento@localhost/memento
    """
    from memento.vectors.service.startup import run_service

    run_service(host, port, store, model, embeddings_url, say=partial(click.echo, err=True))


@vectors.command()
@history_options
@click.option("--rebuild", is_flag=True, help="Forget this project's vectors and send everything, as for a new model.")
@click.option("--quiet", is_flag=True, help="Print only failures.")
def sync(db: Path | None, directory: Path | None, rebuild: bool, quiet: bool) -> None:
    """Send new and changed sessions to the service, and remove deleted ones. The plugin does this by itself.

    Example: memento vectors sync
    """
    from rich.console import Console
    from rich.progress import Progress

    from memento.project import Project
    from memento.vectors import sync as syncing

    with Progress(console=Console(stderr=True), transient=True, disable=quiet or not sys.stderr.isatty()) as bar:
        task = bar.add_task("Syncing", total=None)
        done = syncing.sync(
            Project.open(db, directory),
            rebuild=rebuild,
            progress=lambda sent, total: bar.update(task, completed=sent, total=total),
        )
    if not quiet:
        sent = f"Sent {len(done.due):,} of {done.sessions:,} sessions ({done.due_chunks:,} chunks)"
        click.echo(f"{sent}, and removed {len(done.gone):,}.")


@vectors.command()
@history_options
@json_option
def status(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """Say how much of this project the service holds, or what is wrong. Exits 1 when it cannot rank.

    Example: memento vectors status
    """
    from dataclasses import asdict

    from memento.project import Project
    from memento.vectors.status import status as status_of

    found = status_of(Project.open(db, directory))
    if as_json:
        echo_json(asdict(found))
    else:
        click.echo(found)
