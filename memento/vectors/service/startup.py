"""Putting the service together from the command's options and the environment."""

import os
import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from memento.errors import MementoError
from memento.loopback import Guard, is_loopback, listen, needs_extra, serve, url_of
from memento.storage import xdg_home
from memento.vector_protocol import MAX_BODY_BYTES, TOKEN_VARIABLE
from memento.vectors.service.embedders import KEY_VARIABLE, Embedder, EndpointEmbedder, LocalEmbedder
from memento.vectors.service.index import Index
from memento.vectors.service.store import Store, prepare


def run_service(
    host: str, port: int, location: str | None, model: str, embeddings_url: str | None, say: Callable[[str], None]
) -> None:
    """Serve until Ctrl-C. The quick checks come first, so that no mistake waits for a model's download."""
    token = token_for(host)
    with needs_extra("vectors"):
        from memento.vectors.service.app import create_app

    os.umask(0o077)  # the store and its log hold the user's history
    with listen(host, port) as listener, closing(open_store(location)) as store:
        prepare(store)
        index = Index(_embedder(model, embeddings_url), store)
        say(f"Serving {index.model} ({index.dimension} dimensions) from {store.location} at {url_of(listener)}")
        serve(Guard(create_app(index), token, MAX_BODY_BYTES, any_host=True), listener, extra="vectors")


def token_for(host: str) -> str | None:
    token = _secret(TOKEN_VARIABLE)
    if not token and not is_loopback(host):
        raise MementoError(
            f"{host!r} is not loopback, so the service needs a token; set {TOKEN_VARIABLE} here and on every client."
        )
    return token


def open_store(location: str | None) -> Store:
    if location and location.startswith(("postgresql://", "postgres://")):
        with needs_extra("postgres"):
            from memento.vectors.service.postgres_store import PostgresStore
        return PostgresStore(location)
    # A mistyped address must not become a file's name, password and all.
    if location and re.search(r"://|password\s*=|:.*:.*@", location):
        raise MementoError("--store is neither a file nor a postgresql:// URL; give one of those.")
    from memento.vectors.service.duckdb_store import DuckDBStore

    default = xdg_home("XDG_DATA_HOME", ".local/share") / "memento" / "vectors.duckdb"
    return DuckDBStore(Path(location) if location else default)


def _embedder(model: str, embeddings_url: str | None) -> Embedder:
    if embeddings_url:
        return EndpointEmbedder(model, embeddings_url, _secret(KEY_VARIABLE))
    with needs_extra("vectors"):
        return LocalEmbedder(model)


def _secret(variable: str) -> str | None:
    secret = os.environ.get(variable, "").strip()
    if not (secret.isascii() and secret.isprintable()):
        raise MementoError(f"{variable} cannot be sent in a header; use printable ASCII only.")
    return secret or None
