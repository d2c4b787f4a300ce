"""`memento install` and `memento uninstall`."""

from pathlib import Path

import click

scope_option = click.option(
    "--project",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="For this project only. Default: for all your projects.",
)


@click.command()
@scope_option
def install(project: Path | None) -> None:
    """Add the plugin to OpenCode.

    It is one file, which names this Python. Run this again after upgrading or moving memento.

    \b
    Example:
      memento install --project .
    """
    from memento import install as installer

    click.echo(f"Installed {installer.install(project)}")
    for path in installer.predecessors(project or Path.cwd()):
        click.echo(f"{path} loads the TypeScript opencode-memento too; remove it, or you get two blocks.", err=True)
    click.echo("Restart OpenCode to load it. `memento doctor` checks the setup.", err=True)


@click.command()
@scope_option
def uninstall(project: Path | None) -> None:
    """Remove the plugin from OpenCode.

    Options, notes and skills stay.

    \b
    Example:
      memento uninstall
    """
    from memento import install as installer

    removed = installer.uninstall(project)
    for path in removed:
        click.echo(f"Removed {path}")
    if not removed:
        click.echo(f"The plugin is not installed {f'in {project}' if project else 'for all projects'}.", err=True)
    for copy in installer.copies(project or Path.cwd()):
        click.echo(f"Another copy stays at {copy.path}.", err=True)
