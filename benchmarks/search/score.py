"""How often a search leads to the right session.

    python -m benchmarks.search.score                                    # the composed chat
    python -m benchmarks.search.score --db opencode.db --questions q.json

The questions are a JSON list of {"project": a folder, "question", "session": an id, "type"}, with an optional "part".
"""

import json
import tempfile
from collections import defaultdict
from datetime import UTC, datetime, time
from functools import cache
from pathlib import Path

import click
import yaml

from memento import recall
from memento.project import Project
from tests.support.history import History

TOP = 5


def ranks(db, questions, search=recall.search):
    """For each question, the place of the first hit from its session, or None when that is past the top five."""
    project_at = cache(lambda folder: Project.open(db, Path(folder)))
    for asked in questions:
        sessions = [hit.session for hit in search([project_at(asked["project"])], asked["question"], limit=TOP)]
        yield sessions.index(asked["session"]) + 1 if asked["session"] in sessions else None


def composed_chat(folder):
    """The database of chat.yaml, and its questions."""
    history, questions = History(folder), []
    for chat in yaml.safe_load(Path(__file__).with_name("chat.yaml").read_text(encoding="utf-8")):
        history.now = int(datetime.combine(chat["date"], time(9), UTC).timestamp() * 1000)
        session = history.session("Chat")
        for at, turn in enumerate(chat["turns"]):
            (session.said if at % 2 else session.user)(turn)
        where = {"project": str(history.directory), "session": session.id, "type": "chat"}
        questions += [where | {"question": question} for question in chat["questions"]]
    return history.close(), questions


def report(questions, places):
    groups = defaultdict(list)
    for asked, place in zip(questions, places, strict=True):
        for group in {"all", asked["type"], asked.get("part", "all")}:
            groups[group].append(place)
    click.echo(f"{'':12}{'questions':>10}{'rank 1':>8}{'top 5':>8}")
    for group, found in sorted(groups.items()):
        first, near = found.count(1) / len(found), 1 - found.count(None) / len(found)
        click.echo(f"{group:12}{len(found):>10}{first:>8.0%}{near:>8.0%}")


@click.command(help=__doc__)
@click.option("--db", type=click.Path(exists=True, path_type=Path))
@click.option("--questions", "file", type=click.File(encoding="utf-8"))
@click.option("--part", help="Only the questions of this part.")
@click.option("--misses", is_flag=True, help="List the questions whose session was not first.")
def main(db, file, part, misses):
    if bool(db) != bool(file):
        raise click.UsageError("Give both --db and --questions, or neither.")
    with tempfile.TemporaryDirectory() as folder:
        db, questions = (db, json.load(file)) if db else composed_chat(folder)
        questions = [asked for asked in questions if part in (None, asked.get("part"))]
        places = list(ranks(db, questions))
    report(questions, places)
    for asked, place in zip(questions, places, strict=True):
        if misses and place != 1:
            click.echo(f"{place or '-'}  {asked['question']}")


if __name__ == "__main__":
    main()
