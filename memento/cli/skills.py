"""`memento skills`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from memento.cli.flags import echo_json, history_options, json_option

if TYPE_CHECKING:
    from memento.skills import Promotion, Review


@click.group()
def skills() -> None:
    """Turn what a project keeps teaching its agent into reviewed instructions.

    \b
    Example:
      memento skills reflect
      memento skills approve use-pnpm-not-npm
      memento skills promote use-pnpm-not-npm
    """


@skills.command()
@history_options
@json_option
def reflect(db: Path | None, directory: Path | None, as_json: bool) -> None:
    """Propose skills from history, at most maxReflectionCandidates for each session.

    With autoPromoteSkills, it then promotes those that are ready.

    \b
    Example:
      memento skills reflect
    """
    from memento import skills
    from memento.project import Project

    project = Project.open(db, directory)
    new = {skill.id for skill in skills.reflect(project)}
    most = project.options.max_reflection_candidates
    shown = [review for review in skills.reviews(project) if review.skill.id in new]
    _print(shown, as_json, f"Nothing new to propose (maxReflectionCandidates allows {most} a session).")
    if project.options.enable_skill_memory and project.options.auto_promote_skills:
        _print_promotion(skills.promote(project, unattended=True), dry_run=False)


@skills.command("list")
@history_options
@click.option("--all", "everything", is_flag=True, help="Also the rejected ones.")
@json_option
def list_(db: Path | None, directory: Path | None, everything: bool, as_json: bool) -> None:
    """Show each skill with its status, confidence, evidence and conflicts.

    \b
    Example:
      memento skills list --json
    """
    from memento import skills

    found = skills.reviews(skills.open_project(db, directory))
    shown = [review for review in found if everything or review.status != skills.State.REJECTED]
    _print(shown, as_json, "There are no skills; try `memento skills reflect` or `memento skills add`.")


@skills.command()
@click.argument("text")
@click.option(
    "--category",
    metavar="NAME",
    help="Always, Never, Command, Convention, Boundary, Anti-Pattern or Testing. Default: Convention, or its "
    "first word.",
)
@click.option(
    "--trigger", multiple=True, metavar="WORDS", help="Inject it only for tasks with these words. Repeatable."
)
@history_options
def add(text: str, category: str | None, trigger: tuple[str, ...], db: Path | None, directory: Path | None) -> None:
    """Store a skill of your own, approved, and print its id.

    \b
    Example:
      memento skills add "Run the migrations before the tests" --trigger migration
    """
    from memento import skills

    click.echo(skills.add(skills.open_project(db, directory), text, category, trigger).id)


@skills.command()
@click.argument("id_", metavar="ID")
@history_options
def approve(id_: str, db: Path | None, directory: Path | None) -> None:
    """Accept a proposal.

    \b
    Example:
      memento skills approve use-pnpm-not-npm
    """
    from memento import skills

    click.echo(f"Approved: {skills.approve(skills.open_project(db, directory), id_).content}", err=True)


@skills.command()
@click.argument("id_", metavar="ID")
@history_options
def reject(id_: str, db: Path | None, directory: Path | None) -> None:
    """Turn a skill down. It is never proposed again.

    \b
    Example:
      memento skills reject use-pnpm-not-npm
    """
    from memento import skills

    click.echo(f"Rejected: {skills.reject(skills.open_project(db, directory), id_).content}", err=True)


@skills.command()
@click.argument("id_", metavar="[ID]", required=False)
@click.option("--dry-run", is_flag=True, help="Print the diff, and write nothing.")
@history_options
def promote(id_: str | None, dry_run: bool, db: Path | None, directory: Path | None) -> None:
    """Write an approved skill into the instruction file; with no ID, all that are ready.

    \b
    Example:
      memento skills promote use-pnpm-not-npm --dry-run
    """
    from memento import skills

    _print_promotion(skills.promote(skills.open_project(db, directory), id_, dry_run=dry_run), dry_run=dry_run)


def _print_promotion(promotion: "Promotion", *, dry_run: bool) -> None:
    from memento.templating import render

    if dry_run and promotion.diff:
        click.echo(promotion.diff)
    click.echo(render("skills_promoted.txt.j2", promotion=promotion, dry_run=dry_run), err=True)


def _print(reviews: "list[Review]", as_json: bool, when_empty: str) -> None:
    from memento.templating import render

    if not reviews:
        click.echo(when_empty, err=True)
    if as_json:
        echo_json([review.as_json() for review in reviews])
    elif reviews:
        click.echo(render("skills.txt.j2", reviews=reviews))
