"""The uses of files and commands that may be offered to the agent again."""

import polars as pl

from memento.mine.commands import FAILED, PASSED, to_run_again
from memento.mine.programs import either
from memento.schema import ACT, INSIDE_CHECKOUT, Act, Kind

MAX_COMMAND_CHARS = 160
WHEN = ("order", "session", "subagent", "checkout", "ref", "time")
# A use is one read, edit or run. `key` names the file or command, and `worked` is an edit or a run that did not fail.
USE = (*WHEN, "kind", "key", "text", "folder", "worked", "is_check")

# Other people's code, caches, and where OpenCode saves long tool output.
FOREIGN_FOLDERS = "node_modules bower_components [.]?venv site-packages __pycache__ [.]git Pods opencode/tool-output"
NOT_THE_PROJECTS = rf"(?:^|/){either(FOREIGN_FOLDERS)}(?:/|$)|\[redacted\]"
# What counts only once it was edited: vendored code, pictures, and names with no dot, which are mostly folders.
SELDOM_WORKED_ON = r"(?:^|/)vendor/|\.(?:png|jpe?g|gif|webp|ico|pdf|log)$|(?:^|/)[^./]+$"
BUILD_FILE = r"[a-z]file$"  # Makefile, Dockerfile, Gemfile

# Never offered: what loses data, and git, whose use is the user's call.
DESTRUCTIVE = (
    r"(?:^| )git |(?:^|[ :])(?i-u:"
    + either("rm rmi rimraf remove uninstall delete destroy drop dropdb truncate purge prune wipe flush[a-z]* reset")
    + r")(?:[ :]|$)| (?:--force|--hard|--delete|--accept-data-loss)(?: |$)| down .*(?:-v|--volumes)|^(?:dd|mkfs|shred)"
)
# Offered only as a habit of several sessions: what reaches other people, or has done its job after one run.
ONE_OFF = (
    r"[ :/]" + either("push publish deploy release apply rollback add create init new close login") + r"(?:[ :.]|$)"
    "|[0-9][A-Za-z0-9]{19}"  # an id or a hash
)
HABIT_SESSIONS = 2
SHELL_WORD = r""""[^"]*"|'[^']*'|[^ ]+"""

PATH, KEY, ORDER = pl.col("path"), pl.col("key"), pl.col("order")


def file_uses(events: pl.DataFrame, runs: pl.DataFrame) -> pl.LazyFrame:
    """Reads and edits of files that, as far as history tells, are still there."""
    touches = events.lazy().filter(ACT.is_in([Act.READ, Act.EDIT])).with_columns(worked=ACT == Act.EDIT)
    files = touches.group_by("path").agg(pl.col("order", "status").last(), edited=pl.col("worked").any())
    doubtful = ~INSIDE_CHECKOUT | PATH.str.contains(SELDOM_WORKED_ON) & ~PATH.str.contains(BUILD_FILE)
    is_folder = PATH.is_in(PATH.str.extract("^(.*)/").implode())
    files = files.filter(
        pl.col("status").ne_missing("delete"),
        ~PATH.str.contains(NOT_THE_PROJECTS),
        pl.col("edited") | ~(doubtful | is_folder),
    )
    removed = pl.col("removed").is_not_null() & (pl.col("removed") > ORDER)
    removals = _removals(runs).lazy()
    for place in (PATH, PATH.str.extract("^(.*)/")):
        files = files.join(removals, left_on=place, right_on="place", how="left", coalesce=False)
        files = files.filter(~removed).select("path", "order")
    return (
        touches.join(files, on="path", how="semi", maintain_order="left")
        .with_columns(kind=pl.lit(Kind.FILE.value), key=PATH, text=PATH, folder=pl.lit(""), is_check=False)
        .select(USE)
    )


def command_uses(events: pl.DataFrame, runs: pl.DataFrame, session: str | None) -> pl.LazyFrame:
    """Runs of commands that are safe and useful to run again."""
    step, folder = pl.col("step"), pl.col("folder")
    work = runs.filter(~pl.col("look_around"))
    edits = events["order"].filter(events["act"] == Act.EDIT)
    # With no edit in between, it was the command that had to change.
    attempt = ["session", "edits_before", pl.coalesce("check", KEY.str.extract("^[^ ]*", 0))]
    steps = (
        work.lazy()
        .with_columns(edits_before=edits.search_sorted(work["order"]))
        .with_columns(instead=pl.when(PASSED).then(KEY).backward_fill().over(attempt))
    )
    # The same check on fewer tests corrects nothing.
    narrowed = pl.col("instead").str.strip_prefix(KEY).str.contains("^ [^-]")
    corrected = (~narrowed).fill_null(False)
    own = pl.col("session").eq_missing(session)
    commands = steps.group_by("key", "folder").agg(
        usable=PASSED.any() | ~FAILED.any(),
        being_fixed=(pl.col("is_check") | own).any() & ~corrected.last(),
        sessions=pl.col("session").n_unique(),
    )
    commands = commands.filter(
        pl.col("usable") | pl.col("being_fixed"),
        ~KEY.str.contains(ONE_OFF) | (pl.col("sessions") >= HABIT_SESSIONS),
        ~folder.str.contains(NOT_THE_PROJECTS),
    )
    return (
        steps.join(commands, on=["key", "folder"], how="semi", maintain_order="left")
        .filter(step.str.len_chars() <= MAX_COMMAND_CHARS, ~step.str.contains(rf"\[redacted\]|\n|{DESTRUCTIVE}"))
        .with_columns(kind=pl.lit(Kind.COMMAND.value), key=to_run_again(KEY, folder), text=step, worked=~FAILED)
        .select(USE)
    )


def _removals(runs: pl.DataFrame) -> pl.DataFrame:
    """Each `place` that `rm` or `mv` took away, and the order of the last time that it was `removed`."""
    word, folder = pl.col("word"), pl.col("folder")
    words = pl.col("step").str.extract_all(SHELL_WORD)
    is_move = KEY.str.contains("^(?:git )?mv ")
    inside = word.str.strip_prefix(pl.col("checkout") + "/")
    place = pl.when((inside != word) | (folder == "")).then(inside).otherwise(folder + "/" + word)
    return (
        runs.lazy()
        .filter(KEY.str.contains("^(?:git )?(?:rm|mv) "))
        .filter(~FAILED, ~KEY.str.contains("--cached", literal=True))
        .select("order", "checkout", "folder", word=words.list.head(words.list.len() - is_move))
        .explode("word")
        .with_columns(word.str.strip_chars("\"'").str.strip_prefix("./").str.strip_suffix("/"))
        .group_by(place=place)
        .agg(removed=ORDER.max())
        .collect()
    )
