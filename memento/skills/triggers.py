"""The words that tie a skill to a task."""

import re
from collections import Counter

import polars as pl

from memento.history.events import History
from memento.mine.speech import typed
from memento.rank.task import LATEST_PROMPTS, PROMPT_CHARS, telling_words
from memento.skills.model import Skill, time_of
from memento.text.claims import FILLER
from memento.text.terms import term_sets, terms

MAX_TRIGGERS = 6
SHARED_TERMS = 2  # of a skill's sentence, that a task without any of its triggers must have
# Words of any instruction, which say nothing about its subject.
INSTRUCTING = FILLER | frozenset(
    "never avoid prefer first stop without rather unless plain fails failed passes works known unfinished "  # noqa: SIM905
    "anything everything directly put goes stay stays".split()
)


def triggers_of(content: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W\d_][^\W_]+", telling_words(content).lower())
    words = [word for word in dict.fromkeys(words) if word not in INSTRUCTING]
    telling = [word for word, found in zip(words, term_sets(pl.Series(words, dtype=pl.String)), strict=True) if found]
    return tuple(telling[:MAX_TRIGGERS])


def matches(skills: list[Skill], tasks: pl.Series) -> list[set[int]]:
    """For each skill, the positions of the tasks that hold one of its triggers, or two of its own words."""
    holders = {term: set(docs) for term, docs in terms(tasks).group_by("term").agg("doc").iter_rows()}
    subjects = [" ".join(w for w in telling_words(s.content).split() if w.lower() not in INSTRUCTING) for s in skills]
    phrases = [phrase for skill in skills for phrase in skill.trigger]
    terms_of = dict(zip(subjects + phrases, term_sets(pl.Series(subjects + phrases, dtype=pl.String)), strict=True))

    def holding(text: str, least: int | None = None) -> set[int]:
        counts = Counter(doc for term in terms_of[text] for doc in holders.get(term, ()))
        return {doc for doc, count in counts.items() if count >= (least or len(terms_of[text]))}

    return [
        holding(subject, min(SHARED_TERMS, len(terms_of[subject]))).union(*map(holding, skill.trigger))
        for skill, subject in zip(skills, subjects, strict=True)
    ]


def uses(skills: list[Skill], history: History) -> list[list[int]]:
    """For each skill, when the later sessions whose task matched it began. A template or a fork sets no task."""
    opening = pl.col("text").head(LATEST_PROMPTS).str.head(PROMPT_CHARS).str.join("\n")
    asked = typed(history.events).group_by("session").agg(opening, pl.col("time").first())
    tasks = asked.join(history.sessions, on="session").select("time", task=pl.col("title") + "\n" + pl.col("text"))
    times = tasks["time"].to_list()
    since = [time_of(skill.created_at) or 0 for skill in skills]
    return [
        sorted(times[at] for at in found if times[at] > created)
        for created, found in zip(since, matches(skills, tasks["task"]), strict=True)
    ]
