"""The files that change most, those that change together, and how commands fare."""

import polars as pl

from memento.mine.commands import FAILED, PASSED, to_run_again
from memento.recall.digest import Listed
from memento.report.model import Code, CommandUse, FilePair, HotSpot
from memento.report.source import COMMAND_CHARS, PATH_CHARS, Source
from memento.schema import ACT, INSIDE_CHECKOUT, Act
from memento.text.display import clip

MAX_FILES, MAX_PAIRS, MAX_COMMANDS = 50, 20, 50
MIN_USES = 2  # one edit makes no hot spot, and one run no rate
MAX_FILES_A_PROMPT = 25  # a sweep through the code base says nothing about which files belong together
MIN_TOGETHER = 3
MIN_SHARE = 0.4  # of the prompts that changed either file

REF, SESSIONS = pl.col("ref"), pl.col("session").n_unique()


def code(source: Source) -> Code:
    numbered = source.events.select("session", "ref", "act", "path", "added", "removed").with_columns(
        prompt=(ACT == Act.PROMPT).cum_sum().over("session")
    )
    edits = numbered.filter(ACT == Act.EDIT, INSIDE_CHECKOUT)
    return Code(_hot_spots(source, edits), _pairs(source, edits), _commands(source))


def _hot_spots(source: Source, edits: pl.DataFrame) -> Listed[HotSpot]:
    files = (
        edits.group_by("path")
        .agg(SESSIONS.alias("sessions"), pl.len().alias("edits"), pl.col("added", "removed").sum(), REF.last())
        .filter(pl.col("edits") >= MIN_USES)
        .sort("sessions", "edits", "path", descending=[True, True, False])
    )
    shown = [
        HotSpot(clip(path, PATH_CHARS), sessions, count, added, removed, source.cite([ref], path))
        for path, sessions, count, added, removed, ref in files.head(source.most(MAX_FILES)).iter_rows()
    ]
    return Listed(shown, files.height)


def _pairs(source: Source, edits: pl.DataFrame) -> Listed[FilePair]:
    prompt, together, either = ("session", "prompt"), pl.col("together"), pl.col("either")
    changed = (
        edits.lazy()
        .unique([*prompt, "path"], keep="last", maintain_order=True)
        .select(*prompt, "path", "ref", times=pl.len().over("path"), files=pl.len().over(prompt))
        .filter(pl.col("times") >= MIN_TOGETHER, pl.col("files") <= MAX_FILES_A_PROMPT)
    )
    pairs = (
        changed.join(changed, on=prompt, suffix="_2", maintain_order="left")
        .filter(pl.col("path") < pl.col("path_2"))
        .group_by("path", "path_2")
        .agg(pl.col("ref", "ref_2", "times", "times_2").last(), together=pl.len())
        .with_columns(either=pl.col("times") + pl.col("times_2") - together)
        .filter(together >= MIN_TOGETHER, together >= MIN_SHARE * either)
        .sort(together, either, "path", "path_2", descending=[True, False, False, False])
        .select("path", "path_2", "together", "either", "ref", "ref_2")
        .collect()
    )
    shown = [
        FilePair(
            clip(first, PATH_CHARS),
            clip(second, PATH_CHARS),
            both,
            any_,
            source.cite([first_ref], first) + source.cite([second_ref], second),
        )
        for first, second, both, any_, first_ref, second_ref in pairs.head(source.most(MAX_PAIRS)).iter_rows()
    ]
    return Listed(shown, pairs.height)


def _commands(source: Source) -> Listed[CommandUse]:
    """A command goes by its shortest spelling. Its evidence is its latest failure, else its latest run."""
    step = pl.col("step")
    commands = (
        source.recent(source.project.mined.runs)
        .filter(~pl.col("look_around"))
        .group_by("folder", "key")
        .agg(
            step.get(step.str.len_bytes().arg_min()),
            runs=pl.len(),
            sessions=SESSIONS,
            failed=FAILED.sum(),
            unclear=(~FAILED & ~PASSED).sum(),
            ref=pl.coalesce(REF.filter(FAILED).last(), REF.last()),
        )
        .filter(pl.col("runs") >= MIN_USES)
        .sort("runs", "failed", "key", "folder", descending=[True, True, False, False])
    )
    rows = commands.head(source.most(MAX_COMMANDS)).select(
        to_run_again(step, pl.col("folder")).alias("command"), "runs", "sessions", "failed", "unclear", "ref", "step"
    )
    shown = [
        CommandUse(clip(command, COMMAND_CHARS), runs, sessions, failed, unclear, source.cite([ref], words))
        for command, runs, sessions, failed, unclear, ref, words in rows.iter_rows()
    ]
    return Listed(shown, commands.height)
