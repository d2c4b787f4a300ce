"""Search by words alone against search that is fused with meaning, on the same questions.

    memento vectors serve &
    python -m benchmarks.search.meaning                                   # the composed chat
    python -m benchmarks.search.meaning --db opencode.db --questions q.json

The questions are those of `benchmarks.search.score`. Their projects are synced first.
"""

import json
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import click
import msgspec

from benchmarks.search.score import composed_chat, ranks, report
from memento import recall
from memento.errors import logged_warnings
from memento.options import Options
from memento.project import Project
from memento.rank import semantic
from memento.vectors.sync import sync


def searcher(db, url):
    """A search that has the service at `url`, or none."""

    @cache
    def project_at(folder):
        project = Project.open(db, Path(folder))
        options = msgspec.structs.replace(project.options, enable_vector_search=bool(url), vector_search_url=url)
        project = replace(project, workspace=replace(project.workspace, options=options))
        if url:
            sync(project)
        return project

    return lambda projects, query, **how: recall.search([project_at(projects[0].scope.directory)], query, **how)


@click.command(help=__doc__)
@click.option("--db", type=click.Path(exists=True, path_type=Path))
@click.option("--questions", "file", type=click.File(encoding="utf-8"))
@click.option("--url", default=Options().vector_search_url, show_default=True, help="The vector service.")
def main(db, file, url):
    if bool(db) != bool(file):
        raise click.UsageError("Give both --db and --questions, or neither.")
    semantic.WAIT_SECONDS = semantic.REQUEST_SECONDS  # this measures the ranking, however busy the machine is
    with tempfile.TemporaryDirectory() as folder, logged_warnings() as warnings:
        db, questions = (db, json.load(file)) if db else composed_chat(folder)
        apart = [
            asked | {"part": f"{asked['type'][:5]}/{asked['part']}"} if "part" in asked else asked
            for asked in questions
        ]
        for heading, service in (("By words", None), ("Fused", url)):
            click.secho(heading, bold=True)
            report(apart, list(ranks(db, questions, searcher(db, service))))
    if warnings:
        raise click.ClickException(" ".join(warnings))


if __name__ == "__main__":
    main()
