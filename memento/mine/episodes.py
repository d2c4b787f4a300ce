"""Following each failed run to what came of it: a pass, a fix, another failure, or nothing."""

import polars as pl

from memento.mine import coverage, programs
from memento.mine.commands import FAILED, NOT_OURS, PASSED, to_run_again
from memento.mine.failures import failures
from memento.mine.telling import Clarity
from memento.schema import ACT, Act

MAX_FIX_STEPS = 2  # more commands than this between a failure and its pass, and none can be called the fix

# Shell steps that change files, as an edit does.
CHANGES_FILES = (
    r"^(?:sed -i|perl -[a-z]*i|patch |mv |cp |rm |tee |git (?:checkout|switch|restore|reset|apply|revert|stash))"
    r"|^(?:cat|python[0-9.]*|node)(?: .*)?<<|^cat$"
)
# Steps that rewrite files until a linter is content.
REFORMATS = r" --(?:write|fix)|(?:^| )(?:format|fmt|fix|black|[a-z]+:fix)(?: |$)"
ENDS_MERGE = r"^git (?:commit|reset|[a-z-]+ --(?:continue|abort))"
# Targets that name every test.
WHOLE_SUITE = r"^(?:tests?|specs?|__tests__|src)?$"
# A pipe that picks lines from the output.
FILTERED = r"\| *(?:[ef]?grep|rg) "

AT, ORDER, KEY, STEP = (pl.col(name) for name in ("at", "order", "key", "step"))


def episodes(events: pl.DataFrame, runs: pl.DataFrame) -> pl.DataFrame:
    """A row for each failed run, as `failures` describes it, and what followed.

    `passed_order`: the first pass that bears on it, or null. `solved`: a pass proves it gone. `outdated`: something
    less than proof says that its line no longer holds. `last_try`: it did not fail again before that pass.
    `fix_command`: what made it pass, when no file changed. `worked_around`: the command itself was right.
    `only_edits`: no command that could have mended it ran before the pass.
    """
    work = _work(events, runs)
    failed = failures(work, events)
    offers = work.lazy().unique("command").pipe(coverage.offered)
    awaits = coverage.awaited(failed.lazy())
    offers, awaits = (frame.lazy() for frame in pl.collect_all([offers, awaits]))
    awaits = awaits.join(offers, on="name", how="semi").sort("at").collect().lazy()
    later = work.lazy().select("at", "checkout", "command", "outcome", "rerun").join(offers, on="command")
    later = later.join(awaits, on="name", how="semi").sort("at").collect().lazy()

    def next_of(which: pl.Expr, name: str) -> pl.Expr:
        return pl.when(which).then(AT).alias(name)

    # Neither a slip nor a search of the output for one error shows that the earlier failure has changed.
    real = failed.filter(~pl.col("slip") & ~pl.col("line").str.contains(FILTERED))["at"].implode()
    marks = [next_of(PASSED, "passed"), next_of(FAILED & AT.is_in(real), "failed"), next_of(pl.col("rerun"), "reran")]
    upcoming = later.select("at", "checkout", "name", *marks).with_columns(
        pl.col("passed", "failed", "reran").backward_fill().over("checkout", "name")
    )
    following = (
        awaits.join_asof(
            upcoming,
            on="at",
            by=["checkout", "name"],
            strategy="forward",
            allow_exact_matches=False,
            check_sortedness=False,
        )
        .with_columns(proved=pl.col("sure") & pl.col("passed").is_not_null())
        .group_by("at")
        .agg(pl.col("passed", "failed", "reran").min(), pl.col("proved").max())
    )
    passes = work.lazy().select(
        "at",
        "order",
        "session",
        "key",
        "step",
        "folder",
        "selective",
        "setting",
        "edits",
        "shell_changes",
        "preparations",
    )
    return (
        failed.lazy()
        .join(following, on="at", how="left", maintain_order="left")
        .join(passes.rename(lambda name: f"passed_{name}"), left_on="passed", right_on="passed_at", how="left")
        .pipe(_with_fixes, work)
        .sort("at")
        .collect()
    )


def _work(events: pl.DataFrame, runs: pl.DataFrame) -> pl.DataFrame:
    """The runs that can be an issue or settle one, numbered by `at`, with running counts of what came before each."""
    edits = events.filter(ACT == Act.EDIT)["order"]
    ended = events.select("exit", "status")[events["order"].search_sorted(runs["order"])]
    ours = ~pl.col("folder").str.contains(NOT_OURS) & ~pl.col("line").str.contains("git stash", literal=True)
    reformats = PASSED & KEY.str.contains(REFORMATS)
    # A server that ran until it was stopped, or a script behind a pipe, got past what stopped it before.
    survived = (pl.col("status") == "timeout") | (pl.col("exit") == 0)
    work = (
        runs.hstack(ended)
        .lazy()
        .with_columns(
            shell_changes=KEY.str.contains(CHANGES_FILES).cum_sum(),
            edits=pl.lit(edits.search_sorted(runs["order"])),
            merged=pl.when(PASSED & KEY.str.contains(ENDS_MERGE)).then(ORDER).max().over("checkout"),
            rerun=~PASSED & ~FAILED & ~pl.col("is_check") & survived.fill_null(False),
        )
        .filter(~pl.col("look_around") & ours)
        .with_row_index("at")
        .with_columns(
            setting=programs.setting(STEP),
            command=AT.first().over("folder", "key"),
            prepares=~FAILED & (~pl.col("is_check") | reformats | (pl.col("check") == programs.Check.BUILD)),
            reformatted=pl.when(reformats).then(AT).max().over("checkout"),
            last_same_line=pl.when(~FAILED & pl.col("exit").is_not_null())
            .then(ORDER)
            .max()
            .over("checkout", "line", "key"),
        )
        .drop("exit", "status")
        .with_columns(
            preparations=pl.col("prepares").cum_sum() - pl.col("prepares"),
            last_pass_as_typed=pl.when(PASSED).then(AT).max().over("checkout", "command", "setting"),
        )
        .collect()
    )
    scoped = work.join(coverage.scopes(work), on="key", maintain_order="left")
    # Some of the tests say nothing of the others. Those that ask for the failed one are matched by `coverage`.
    some_tests = pl.col("check").eq_missing(programs.Check.TEST) & (
        pl.col("selective") | ~pl.col("targets").list.join(" ").str.contains(WHOLE_SUITE)
    )
    return scoped.with_columns(
        last_like_it=pl.when(~some_tests).then(ORDER).otherwise(0).max().over("checkout", "folder", "stem"),
        sidestepped=pl.when(some_tests & PASSED).then(ORDER).otherwise(0).last().over("session", "folder", "check"),
    )


def _with_fixes(rows: pl.LazyFrame, work: pl.DataFrame) -> pl.LazyFrame:
    """A command is called the fix only if it is all that changed between the failure and the pass."""
    passed_key, slip = pl.col("passed_key"), pl.col("slip")
    passed = pl.col("passed").is_not_null()
    last_try = passed & (pl.col("failed").is_null() | (pl.col("failed") > pl.col("passed")))
    at_once = last_try & _same("session") & _same("edits") & _same("shell_changes")
    extended = ~pl.col("passed_selective") & passed_key.str.starts_with(KEY + " -")
    rewrapped = (passed_key == KEY) & ~_same("setting")
    corrected = at_once & (
        rewrapped | extended | (slip & (pl.col("passed") == AT + 1) & ~(_same("step") & _same("folder")))
    )
    between = pl.col("passed_preparations") - pl.col("preparations")
    prepared = at_once & pl.col("proved") & between.is_between(1, MAX_FIX_STEPS)
    reformatted = pl.col("check").is_in([programs.Check.LINT, programs.Check.ANY]) & (pl.col("reformatted") > AT)
    needless = (pl.col("last_pass_as_typed") > AT).fill_null(False)  # the uncorrected command has passed since
    outdated = pl.any_horizontal(
        pl.col("passed", "failed", "reran").is_not_null(),
        reformatted & (pl.col("clarity") != Clarity.TEST),
        pl.col("last_same_line") > ORDER,
        pl.col("text").str.starts_with("CONFLICT") & (pl.col("merged") > ORDER),
    )
    return rows.with_columns(
        solved=(pl.col("proved") | corrected).fill_null(False),
        outdated=outdated.fill_null(False),
        last_try=last_try,
        worked_around=((at_once & rewrapped) | prepared).fill_null(False),
        fix_command=pl.when((corrected & ~needless) | prepared).then(_recipe(work, pl.when(prepared).then(between))),
        only_edits=(between == 0) & _same("shell_changes"),
    )


def _same(name: str) -> pl.Expr:
    return pl.col(f"passed_{name}") == pl.col(name)


def _recipe(work: pl.DataFrame, count: pl.Expr) -> pl.Expr:
    """The `count` preparations after a failure and then the step that passed, as one line."""
    preparations, there = work.filter("prepares"), pl.col("passed_folder")
    rows = [pl.when(count > nth).then(pl.col("preparations") + nth) for nth in range(MAX_FIX_STEPS)]
    steps, folders = ([pl.lit(preparations[name]).gather(row) for row in rows] for name in ("step", "folder"))
    apart = [to_run_again(step, folder, returning=True) for step, folder in zip(steps, folders, strict=True)]

    def chain(*parts: pl.Expr) -> pl.Expr:
        return pl.concat_str(parts, separator=" && ", ignore_nulls=True)

    return (
        pl.when(pl.any_horizontal(folder != there for folder in folders))
        .then(chain(*apart, to_run_again(pl.col("passed_step"), there)))
        .otherwise(to_run_again(chain(*steps, pl.col("passed_step")), there))
    )
