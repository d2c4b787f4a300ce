"""Everything that could go into the block, from history and from the project's files."""

import os
from dataclasses import replace
from pathlib import Path

import polars as pl

from memento import notes
from memento.errors import MementoError
from memento.history.clean import plain
from memento.instructions import instructions
from memento.mine.conventions import conventions
from memento.notes.hidden import visible
from memento.project import Project
from memento.rank.working_set import working_set
from memento.redact import REDACTED
from memento.schema import FADED, FINDINGS, KIND, STATUS, Kind, Reach, Status, as_findings
from memento.storage import read_bytes

COMMENTS_CHECKED = 200  # the newest; each costs a file's reading
MAX_SOURCE_BYTES = 2_000_000


def earlier_sessions(project: Project) -> int:
    history = project.history
    return history.sessions.filter(pl.col("parent").is_null(), pl.col("session").ne_missing(history.session)).height


def candidates(project: Project, query: str | None, task: str) -> pl.DataFrame:
    workspace = project.workspace
    return pl.concat(
        [
            _from_history(project, query),
            visible(conventions(instructions(workspace.root) if project.options.max_patterns else []), workspace),
            _skills(project, task),
            notes.findings(workspace),
            _custom(project.options.custom_context),
        ]
    )


def _from_history(project: Project, query: str | None) -> pl.DataFrame:
    history, options, runs = project.history, project.options, project.mined.runs
    own = pl.col("session").eq_missing(history.session)
    # That a diagnostic was mended by editing the very file that it names is no news.
    edited_elsewhere = (pl.col("paths").list.len() > 1) | ~pl.col("text").str.contains(
        pl.col("paths").list.first().str.extract("([^/]*)$"), literal=True
    )
    has_fix = pl.col("fix_command").is_not_null() | edited_elsewhere.fill_null(False)
    findings = project.findings.filter(
        (STATUS == Status.CURRENT)
        | (KIND == Kind.ERROR) & ((STATUS == Status.SOLVED) & has_fix | (pl.col("label") == FADED)),
        own | (pl.col("reach") != Reach.SESSION),
        ~own | (KIND != Kind.SESSION),
    )
    findings = without_removed_comments(findings, Path(history.checkout))
    if earlier_sessions(project) < options.min_sessions:
        findings = findings.filter(own & (KIND != Kind.PATTERN) | (KIND == Kind.RULE))
        history, runs = replace(history, events=history.events.filter(own)), runs.filter(own)
    at_hand = working_set(history, runs, query, options.max_files, options.max_commands)
    return pl.concat([findings, visible(at_hand, project.workspace)])


def without_removed_comments(findings: pl.DataFrame, checkout: Path) -> pl.DataFrame:
    """People edit files too, so where the checkout is at hand, a TODO comment must still be in it."""
    if not os.path.isdir(checkout):
        return findings
    is_comment = (KIND == Kind.TODO) & (pl.col("label") == "comment")
    comments = findings.with_row_index("row").filter(is_comment).tail(COMMENTS_CHECKED)
    present = [
        row
        for row, text, (path,) in comments.select("row", "text", "paths").iter_rows()
        if _holds(checkout / path, text.split(REDACTED)[0])
    ]
    return findings.filter(~is_comment | pl.int_range(pl.len()).is_in(present))


def _holds(file: Path, text: str) -> bool:
    try:
        return text.encode() in read_bytes(file, MAX_SOURCE_BYTES)
    except (OSError, MementoError):
        return False


def _skills(project: Project, task: str) -> pl.DataFrame:
    if not project.options.enable_skill_memory:
        return FINDINGS.to_frame()
    from memento.skills import for_task

    return visible(for_task(project, task), project.workspace)


def _custom(lines: tuple[str, ...]) -> pl.DataFrame:
    rows = pl.DataFrame({"text": [line for line in lines if line.strip()]}, schema={"text": pl.String})
    return as_findings(rows.with_row_index("order"), kind=Kind.CUSTOM, text=plain(pl.col("text")))
