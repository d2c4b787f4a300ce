"""From a ref to the view that it names."""

import re
from dataclasses import dataclass

import polars as pl

from memento.errors import MementoError
from memento.project import Project
from memento.recall.digest import Digest, digests
from memento.recall.message import Message, message
from memento.recall.searchable import kept
from memento.recall.timeline import TIMELINE, Month, Timeline, month, timeline
from memento.schema import records
from memento.templating import describe

MIN_PART_CHARS = 4  # of an id; fewer would fit by chance
MAX_REF_CHARS = 200
CHOICES_NAMED = 3


@dataclass(frozen=True)
class Kept:
    """A note or a skill."""

    ref: str
    kind: str
    text: str
    """As one line of Markdown."""


View = Timeline | Month | Digest | Message | Kept


def show(project: Project, ref: str | None = None) -> View:
    """Open the timeline, a month, a session, a message, a note or a skill. `REF:2` is a second page."""
    name, number = _name_and_page(ref or "")
    if name in ("", TIMELINE):
        return timeline(project.history, project.name, number)
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}", name):
        return month(project.history, name, number)
    history, session, message_ref = project.history, pl.col("session"), pl.col("ref")
    if len(name) < MIN_PART_CHARS:
        return _kept(project, name)
    in_part = session.str.starts_with(name) | session.str.starts_with(f"ses_{name}") | session.str.ends_with(name)
    sessions = history.sessions.filter(session == name if name in history.sessions["session"] else in_part)
    tops = sessions["top"].unique().sort().to_list()
    messages = history.events.filter(message_ref.str.starts_with(name))["ref"].unique().sort().to_list()
    if len(choices := tops + messages) > 1:
        raise MementoError(
            f"{name!r} fits {len(choices)} refs, such as {', '.join(choices[:CHOICES_NAMED])}; give more of it."
        )
    if messages:
        return message(history, messages[0], number)
    return next(iter(digests(project, tops[0], number) if tops else ()), None) or _kept(project, name)


def _name_and_page(ref: str) -> tuple[str, int]:
    if len(ref) > MAX_REF_CHARS or not ref.strip().isprintable():
        raise MementoError("That is no ref; give one from a search or the timeline.")
    paged = re.fullmatch(r"(.*):([0-9]{1,6})", ref.strip())
    return (paged[1], int(paged[2])) if paged else (ref.strip(), 1)


def _kept(project: Project, name: str) -> Kept:
    for found in records(kept(project).filter(pl.col("ref") == name)):
        return Kept(name, found.kind, describe(found))
    raise MementoError(f"This project has no ref {name[:60]!r}; give one from a search or the timeline.")
