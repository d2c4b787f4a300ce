"""`memento worker`."""

import click


@click.command()
def worker() -> None:
    """Answer the plugin's requests on stdin. The plugin starts this itself.

    \b
    Example:
      echo '{"id": 1, "op": "hello", "directory": "."}' | memento worker
    """
    from memento.worker import serve

    serve()
