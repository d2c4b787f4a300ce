"""`memento vectors`: the service behind semantic ranking."""

from functools import partial

import click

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
