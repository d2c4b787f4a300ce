"""The project's habits: commands, and short sequences of them, that keep working in session after session."""

import polars as pl

from memento.mine.commands import FAILED, NOT_OURS, PASSED, to_run_again
from memento.mine.programs import Check
from memento.schema import FINDINGS, Kind, as_findings

MIN_SESSIONS = 2  # for one command
MIN_SEQUENCE_SESSIONS = 3  # two commands follow each other by chance more easily
SURE_SESSIONS = 5  # from here on the evidence is as strong as it gets
MIN_SEQUENCE_SHARE = 0.5  # of the sessions that ran a sequence's last step
MAX_STEP_CHARS = 160  # longer ones carry a message or data, and are not typed twice

# What the agent must not take up as a habit: it destroys, publishes, or needs a secret that was removed.
UNSAFE = (
    r"(?i-u)^git |(?:^|[ :_-])(?:force|hard|drop|reset|destroy|delete|remove|uninstall|prune|purge|truncate|flush[a-z]*"
    r"|wipe|rm|down|kill|push|publish|deploy|release|apply|close|prod|production)(?:[ :=_.-]|$)|\[redacted"
)

HABIT, TEXT = pl.col("habit"), pl.col("text")
WHERE = ("order", "session", "checkout", "ref", "time")


def habits(runs: pl.DataFrame) -> pl.DataFrame:
    """`Kind.PATTERN` findings, labelled Testing when they run tests and Command otherwise."""
    step, folder = pl.col("step"), pl.col("folder")
    work = runs.filter(~pl.col("look_around") & (PASSED | FAILED))
    if work["session"].n_unique() < MIN_SESSIONS:
        return FINDINGS.to_frame()
    fit = ~step.str.contains(UNSAFE) & ~folder.str.contains(NOT_OURS) & (step.str.len_chars() <= MAX_STEP_CHARS)
    steps = work.select(
        *WHERE,
        "subagent",
        "folder",
        "step",
        habit=pl.when(folder == "").then("key").otherwise(folder + ": " + pl.col("key")),
        passed=PASSED,
        fit=fit,
        testing=pl.col("check").eq_missing(Check.TEST),
    ).lazy()
    singles = steps.filter("fit").with_columns(text=to_run_again(step, folder)).pipe(_recurring, MIN_SESSIONS)
    single = singles.collect()
    common = single.lazy().select(last="habit", last_sessions="sessions")
    sequences = (
        pl.concat([_sequences(steps, length) for length in (2, 3)])
        .pipe(_recurring, MIN_SEQUENCE_SESSIONS)
        .with_columns(last=HABIT.str.split("\n").list.last())
        .join(common, on="last")
        .filter(pl.col("sessions") >= MIN_SEQUENCE_SHARE * pl.col("last_sessions"))
        .select(single.columns)
        .collect()
    )
    return as_findings(
        pl.concat([single, _longest(sequences)]).sort("order", "habit"),
        kind=Kind.PATTERN,
        key=HABIT.str.replace_all("\n", " && ", literal=True),
        command=TEXT,
        label=pl.when("testing").then(pl.lit("Testing")).otherwise(pl.lit("Command")),
        strength=(pl.col("sessions") / SURE_SESSIONS).clip(upper_bound=1.0),
    )


def _sequences(steps: pl.LazyFrame, length: int) -> pl.LazyFrame:
    """Each run of `length` different steps by one agent in one folder, of which all but the last passed."""
    back = range(length - 1, 0, -1)
    same = [pl.col(name).eq_missing(pl.col(name).shift(n)) for n in back for name in ("session", "subagent", "folder")]
    sound = [(pl.col("passed") & pl.col("fit")).shift(n) & (HABIT.shift(n) != HABIT) for n in back]
    # Tests that follow tests are a selection for one task, not a routine.
    sound.append(pl.sum_horizontal(pl.col("testing").shift(n) for n in range(length)) <= 1)
    typed = pl.concat_str(*(pl.col("step").shift(n) for n in back), "step", separator=" && ")
    return (
        steps.sort("session", "subagent", maintain_order=True)
        .with_columns(
            fit=pl.all_horizontal("fit", *same, *sound, HABIT.shift(1) != HABIT.shift(2) if length > 2 else True),
            habit=pl.concat_str(*(HABIT.shift(n) for n in back), HABIT, separator="\n"),
            text=to_run_again(typed, pl.col("folder")),
        )
        .filter("fit")
        .sort("order", maintain_order=True)
    )


def _recurring(rows: pl.LazyFrame, min_sessions: int) -> pl.LazyFrame:
    """Habits that passed in enough sessions and on their latest run, as they were last typed."""
    return (
        rows.with_columns(pl.col("passed").last().over("habit").alias("works"))
        .filter("works", "passed")
        .unique(["habit", "session"], keep="last", maintain_order=True)
        .group_by("habit")
        .agg(pl.col(*WHERE, "text", "testing").last(), sessions=pl.len(), refs="ref")
        .filter(pl.col("sessions") >= min_sessions)
    )


def _longest(sequences: pl.DataFrame) -> pl.DataFrame:
    """Without the pairs that a sequence of three already holds."""
    steps = HABIT.str.split("\n")
    triples = sequences.filter(steps.list.len() == 3)
    held = pl.concat([triples.select(part.list.join("\n")) for part in (steps.list.head(2), steps.list.tail(2))])
    return sequences.join(held, on="habit", how="anti")
