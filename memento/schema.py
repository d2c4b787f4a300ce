"""The frames that the layers hand to each other: sessions, events and findings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import polars as pl

# Our frames are small, and the default streaming engine spends longer setting a query up than running it.
pl.Config.set_engine_affinity("in-memory")

DAY_MS = 86_400_000

SESSIONS = pl.Schema(
    {
        "session": pl.String(),
        "parent": pl.String(),  # null for a top-level session
        "top": pl.String(),  # the top-level session that it belongs to, or itself
        "title": pl.String(),
        "directory": pl.String(),  # where OpenCode ran, with forward slashes
        "checkout": pl.String(),  # the worktree or clone that holds `directory`
        "created": pl.Int64(),  # epoch milliseconds, like every time
        "updated": pl.Int64(),
    }
)


class Act(StrEnum):
    """What an event is, and the columns that it fills."""

    PROMPT = "prompt"  # text: what was sent as the user; it may still be a template, a script or a paste
    FEEDBACK = "feedback"  # text: the user's words on refusing a tool call; command or path: what was refused
    ANSWER = "answer"  # text: the user's answer to the question tool; detail: the question
    DELEGATION = "delegation"  # text: a subagent's prompt, which a model wrote
    REPLY = "reply"  # text: the agent's visible prose; never reasoning or a summary
    COMMAND = "command"  # command, exit, status; path: its working folder; detail: output, if it may show a failure
    READ = "read"  # path: a file that the agent read or the user attached
    EDIT = "edit"  # path, added, removed, status; text, detail: lines added and removed that hold TODO or FIXME
    TODO = "todo"  # text, status: an item of a todo list, whose items share `part`; an empty list has null text
    COMPACTION = "compaction"
    USAGE = "usage"  # tokens, cost of one model call; only in a history that was read with `usage`


# Text is clean (no escapes or quotes of our block) and redacted. Reverted, synthetic and forked copies are gone.
EVENTS = pl.Schema(
    {
        "order": pl.UInt32(),  # position in the project's history; the frame is sorted by it
        "session": pl.String(),  # always the top-level session
        "subagent": pl.String(),  # the child session that it happened in, or null
        "checkout": pl.String(),
        "ref": pl.String(),  # short, stable name of its message
        "part": pl.String(),  # shared by the events of one text or tool call
        "time": pl.Int64(),
        "act": pl.String(),
        "text": pl.String(),
        "detail": pl.String(),
        "command": pl.String(),  # as it was typed
        "exit": pl.Int64(),  # null when it did not end by itself, or the user ran it
        # COMMAND: done, timeout or interrupted. EDIT: add, update, overwrite or delete. TODO: as OpenCode has it.
        "status": pl.String(),
        "path": pl.String(),  # relative to the checkout ("" is its top), or absolute when outside it
        "added": pl.Int64(),
        "removed": pl.Int64(),
        "tokens": pl.Int64(),
        "cost": pl.Float64(),
    }
)
ACT = pl.col("act")
INSIDE_CHECKOUT = ~pl.col("path").str.contains(r"^(?:/|[A-Za-z]:|\.\./|~|[a-z]+:/)")


class Kind(StrEnum):
    """What a finding is, in the order of the block's sections, and what its columns hold."""

    RULE = "rule"  # text: the user's words
    TODO = "todo"  # text; label: in_progress, pending, deferred or comment; paths: a comment's file
    ERROR = "error"  # text: the telling line; command (null when pasted); fix_command or paths: what fixed it
    DECISION = "decision"  # text: the choice and its reason
    FILE = "file"  # text: a path of the working set
    COMMAND = "command"  # text: a command of the working set; paths: its folder, unless that is the top
    CHANGE = "change"  # one session's edits: added, removed, paths (the main ones first)
    SESSION = "session"  # text: its title
    PATTERN = "pattern"  # text; label: Command, Convention, ...; paths: the instruction file that says it
    SKILL = "skill"  # text; label: its category; status PROPOSED until approved
    CUSTOM = "custom"  # text: a line of customContext
    NOTE = "note"  # text; label: its type, or "agent" when the agent wrote it; status PINNED when pinned


class Status(StrEnum):
    CURRENT = "current"  # in force, or still open
    SOLVED = "solved"  # a failure that later passed, or a TODO that was done or cancelled
    STALE = "stale"  # never settled, but the work has moved on
    SUPERSEDED = "superseded"  # lifted or replaced, by `replaced_by`
    PROPOSED = "proposed"
    PINNED = "pinned"


FADED = "faded"  # the label of a failure that is stale by its age alone: nothing since has borne on it
EDITED_SINCE = "edited since"  # the label of an open failure that later edits may have mended


class Reach(StrEnum):
    """Where a finding applies."""

    SESSION = "session"
    CHECKOUT = "checkout"
    PROJECT = "project"


# One row for each distinct thing found, however often it recurs. `Finding` says what the columns mean.
FINDINGS = pl.Schema(
    {
        "kind": pl.String(),
        "key": pl.String(),
        "text": pl.String(),
        "label": pl.String(),
        "status": pl.String(),
        "reach": pl.String(),
        "strength": pl.Float64(),
        "about": pl.String(),
        "session": pl.String(),
        "checkout": pl.String(),
        "ref": pl.String(),
        "time": pl.Int64(),
        "order": pl.UInt32(),
        "sessions": pl.UInt32(),
        "refs": pl.List(pl.String),
        "replaced_by": pl.String(),
        "command": pl.String(),
        "fix_command": pl.String(),
        "attempts": pl.UInt32(),
        "paths": pl.List(pl.String),
        "added": pl.Int64(),
        "removed": pl.Int64(),
    }
)
KIND = pl.col("kind")
STATUS = pl.col("status")


@dataclass(frozen=True)
class Finding:
    """A row of a findings frame, for the few that are shown."""

    kind: Kind
    key: str  # its normalised content: the same whichever message it came from
    text: str  # plain text, not yet clipped or quoted
    label: str | None
    status: Status
    reach: Reach
    strength: float  # of the evidence, from 0 to 1
    about: str | None  # more words that say what it bears on; for relevance, never shown
    session: str | None  # this and the next four: its latest occurrence; null when not from history
    checkout: str | None
    ref: str | None
    time: int | None
    order: int | None
    sessions: int  # distinct top-level sessions in which it occurs
    refs: list[str]  # its evidence: a message from each of those sessions, oldest first
    replaced_by: str | None  # the key of the finding that superseded it; null when it was just lifted
    command: str | None
    fix_command: str | None
    attempts: int | None  # failed runs
    paths: list[str]
    added: int | None
    removed: int | None


def records(findings: pl.DataFrame) -> list[Finding]:
    return [Finding(**row) for row in findings.select(FINDINGS.names()).iter_rows(named=True)]


def as_findings(rows: pl.DataFrame, /, **columns: Any) -> pl.DataFrame:
    """`rows` in the findings schema. A column comes from `columns`, else from `rows`, else from its default.

    A plain string in `columns` is a value, not a column's name. Events have a `status` of their own, so that one
    is never taken from `rows`.
    """
    if rows.is_empty():
        return FINDINGS.to_frame()
    given = {name: value if isinstance(value, pl.Expr) else pl.lit(value) for name, value in columns.items()}
    held = {name: pl.col(name) for name in rows.columns if name != "status"}
    chosen = held | given
    defaults = {
        "key": chosen["text"],
        "status": pl.lit(Status.CURRENT),
        "reach": pl.lit(Reach.PROJECT),
        "strength": pl.lit(1.0),
        "sessions": pl.lit(1),
        "refs": pl.concat_list(chosen["ref"]) if "ref" in chosen else pl.lit([]),
        "paths": pl.lit([]),
    }
    chosen = defaults | chosen
    filled = (chosen.get(name, pl.lit(None)).cast(dtype).alias(name) for name, dtype in FINDINGS.items())
    return rows.with_columns(filled).select(FINDINGS.names())
