"""`memento notes`."""

import click

from memento.cli.notes.curating import conflicts, forget, hidden, restore, settle
from memento.cli.notes.exchange import export, import_
from memento.cli.notes.writing import add, edit, list_


@click.group(commands=[add, list_, edit, forget, hidden, restore, conflicts, settle, export, import_])
def notes() -> None:
    """Keep what you or the agent want remembered, and hide what is wrong.

    \b
    Example:
      memento notes add "Prices are integer cents" --type convention --pin
    """
