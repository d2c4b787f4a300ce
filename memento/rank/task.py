"""What the agent is working on now, as text to rank by."""

import re

import polars as pl

from memento.history.events import History
from memento.schema import ACT, KIND, STATUS, Act, Kind, Status

LATEST_PROMPTS = 3  # the last one is often just "go on"
PROMPT_CHARS = 600  # a request comes before its pastes
LATEST_FILES = 6
MAX_QUERY_CHARS = 4000
# Nearly every task has these words, so sharing one says nothing. A short history's IDF cannot know that.
EVERYDAY = re.compile(
    r"\b(?:add|change|check|code|continue|create|file|fix|get|go|help|implement|index|keep|lib|look|make|need|new|next"
    r"|project|run|see|src|start|thank|thing|try|update|use|using|want|way|work|write|js|md|py|rs|ts|tsx)(?:e?[sd]|ing)?\b",
    re.IGNORECASE,
)


def current_task(history: History, findings: pl.DataFrame, query: str | None) -> str:
    """`query`, else the session's title and its latest prompts, files and failures."""
    if query is not None:
        return query[:MAX_QUERY_CHARS]
    if history.session is None:
        return ""
    own = history.events.filter(pl.col("session") == history.session, pl.col("subagent").eq_missing(history.subagent))
    prompts = own.filter(ACT.is_in([Act.PROMPT, Act.DELEGATION]))["text"].tail(LATEST_PROMPTS).str.head(PROMPT_CHARS)
    paths = own.filter(ACT.is_in([Act.READ, Act.EDIT]))["path"].reverse().unique(maintain_order=True)
    failures = findings.filter(KIND == Kind.ERROR, STATUS == Status.CURRENT, pl.col("session") == history.session)
    title = history.sessions.filter(pl.col("session") == (history.subagent or history.session))["title"]
    names = ("/".join(path.split("/")[-2:]) for path in paths.head(LATEST_FILES))
    return "\n".join([*prompts.reverse(), *title, *names, *failures["text"].tail(2).str.head(PROMPT_CHARS)])


def telling_words(task: str) -> str:
    return EVERYDAY.sub(" ", task)
