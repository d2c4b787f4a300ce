"""Flags that the commands of `memento notes` share."""

import click

SCOPE = click.Choice(["project", "user"], case_sensitive=False)
TYPE = click.Choice(["convention", "decision", "context", "preference"], case_sensitive=False)
only_scope = click.option("--scope", type=SCOPE, help="Only this scope's.")
only_type = click.option("--type", type=TYPE, help="Only this type.")
force_option = click.option("--force", is_flag=True, help="Store it even if a note says the same.")
