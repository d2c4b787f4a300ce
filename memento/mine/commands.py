"""Every command line as steps: what ran, where, and how it ended."""

from enum import StrEnum

import polars as pl

from memento.mine import programs, shell, signs
from memento.mine.programs import Check
from memento.schema import ACT, Act


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNKNOWN = "unknown"  # it may not have run, was cut short, or nothing says how it ended


# One row for each step of each command line, in the order in which they ran.
RUNS = pl.Schema(
    {
        "order": pl.UInt32(),  # this and the next five are its event's, so a line's steps share them
        "session": pl.String(),
        "subagent": pl.String(),
        "checkout": pl.String(),
        "ref": pl.String(),
        "time": pl.Int64(),
        "line": pl.String(),  # the whole line, as typed
        "step": pl.String(),  # as typed, without pipes and redirected output: what one would run again
        "folder": pl.String(),  # where it ran: relative to the checkout ("" is its top), or absolute outside it
        "key": pl.String(),  # the step without variables, wrappers, quotes and verbosity flags
        "look_around": pl.Boolean(),  # nothing worth remembering: ls, grep, git status, an inline script
        "is_check": pl.Boolean(),  # a test, lint, type check or build
        "check": pl.String(),  # which of those, as a `Check`; else null
        "outcome": pl.String(),  # an `Outcome`
    }
)
FAILED = pl.col("outcome") == Outcome.FAILED
PASSED = pl.col("outcome") == Outcome.PASSED
# Folders outside the checkout, or of a dependency.
NOT_OURS = r"^(?:[/~]|[A-Za-z]:)|(?:^|/)(?:node_modules|site-packages|vendor)/"

# Steps that all but never fail, so a line's failure is not theirs.
SAFE = r"^(?:cd|echo|printf|export|set|sleep|mkdir|source|\.|pwd|true|touch|chmod|git (?:status|log))(?: |$)"
# Pipes and redirections after which a failure would not be seen in the output.
HIDES_OUTPUT = r"\| *(?:[ef]?grep|rg|wc|awk|sed|jq)|>>? *[^& ]"
# Exit codes of a process that was stopped: by `timeout`, Ctrl-C, a kill or a closed pipe.
STOPPED = (124, 130, 137, 141, 143)

KEY, CHECK, EXIT, NTH, JOINER = (pl.col(name) for name in ("key", "check", "exit", "nth", "joiner"))
WORK = ~pl.col("look_around")


def runs(events: pl.DataFrame) -> pl.DataFrame:
    """The steps of every command in `events`, as `RUNS`."""
    commands = events.lazy().filter(ACT == Act.COMMAND).rename({"command": "line"})
    commands = commands.select(*RUNS.names()[:7], "path", "exit", "status", "detail").with_columns(
        pl.col("path").fill_null(""), id=pl.col("order").first().over("line")
    )
    ran = commands.collect()
    if ran.is_empty():
        return RUNS.to_frame()
    parsed = _parsed(ran.lazy().filter(pl.col("id") == pl.col("order")))
    steps = _with_folders(ran.join(parsed, on="id", maintain_order="left_right"))
    return _with_outcomes(steps).select(RUNS.names()).collect()


def to_run_again(step: pl.Expr, folder: pl.Expr, *, returning: bool = False) -> pl.Expr:
    """A step as it would be typed at the top of the checkout; `returning` there, for another step to follow."""
    quoted = "'" + folder.str.replace_all("'", r"'\''", literal=True) + "'"
    target = pl.when(folder.str.contains(r"^[A-Za-z0-9_./@~:+-]*$")).then(folder).otherwise(quoted)
    moved = "cd " + target + " && " + step
    return pl.when(folder == "").then(step).otherwise("(" + moved + ")" if returning else moved)


def _parsed(lines: pl.LazyFrame) -> pl.DataFrame:
    """All that follows from a line's text alone, worked out once for each distinct line."""
    tail = pl.col("tail")
    is_last = pl.col("id").ne_missing(pl.col("id").shift(-1))
    breaks_chain = ((JOINER != "&&") & ~is_last) | (JOINER == "&")
    return (
        shell.steps(lines)
        .with_columns(key=programs.key(pl.col("step")))
        .with_columns(look_around=programs.is_look_around(KEY))
        .with_columns(
            check=programs.check(pl.when(WORK).then(KEY)),
            # Steps joined by && form a chain. The line's exit code is that of its last chain.
            chain=breaks_chain.shift(fill_value=False).cum_sum(),
            optional=(JOINER.shift(fill_value="") == "||") & (NTH > 0),
            piped=tail.str.contains("|", literal=True),
            hidden=tail.str.contains(HIDES_OUTPUT) | (JOINER == "&"),
            fallible=~KEY.str.contains(SAFE),
        )
        .with_columns(
            # Tests report at the end, which `head` cuts off.
            hidden=pl.col("hidden") | (CHECK.eq_missing(Check.TEST) & tail.str.contains("head", literal=True)),
            is_check=CHECK.is_not_null(),
            sets_exit=(pl.col("chain") == pl.when(is_last).then("chain").backward_fill())
            & ~pl.col("piped")
            & (JOINER != "&"),
            alone_in_chain=pl.col("fallible") & (pl.col("fallible").sum().over("id", "chain") == 1),
            retells=KEY.str.contains(programs.MEMENTO).any().over("id"),
            alone=pl.col("fallible") & (pl.col("fallible").sum().over("id") == 1),
        )
        .collect()
    )


def _with_folders(steps: pl.DataFrame) -> pl.DataFrame:
    place = ["trail", "path", "checkout"]
    moves = steps.select(place).filter(pl.col("trail") != "").unique()
    if moves.is_empty():
        return steps.with_columns(folder="path")
    moves = moves.with_columns(folder=shell.folder(*map(pl.col, place)))
    return steps.join(moves, on=place, how="left", maintain_order="left").with_columns(
        folder=pl.coalesce("folder", "path")
    )


def _with_outcomes(steps: pl.DataFrame) -> pl.LazyFrame:
    """Exit codes settle most steps. Only the rest have their output read."""
    ended = (pl.col("status") == "done") & ~EXIT.is_in(STOPPED).fill_null(False)
    sets_exit = pl.col("sets_exit") & ~pl.col("optional")
    by_exit = (
        pl.when(~ended)
        .then(pl.lit(Outcome.UNKNOWN))
        .when(sets_exit & (EXIT == 0))
        .then(pl.lit(Outcome.PASSED))
        .when("retells")  # old failures in the output would pass for new ones
        .then(pl.lit(Outcome.UNKNOWN))
        .when(sets_exit & (EXIT != 0) & pl.col("alone_in_chain"))
        .then(pl.lit(Outcome.FAILED))
        .when(~WORK)
        .then(pl.lit(Outcome.UNKNOWN))
    )
    settled = steps.with_columns(outcome=by_exit)
    unsettled = settled["outcome"].is_null()
    if unsettled.any():
        read = _by_output(settled.lazy().filter(unsettled))
        settled = settled.with_columns(settled["outcome"].scatter(unsettled.arg_true(), read))
    return settled.lazy()


def _by_output(steps: pl.LazyFrame) -> pl.Series:
    """A failure in the output is blamed on the one step that it fits best, and on none when several fit alike."""
    failure, fit, blamed, is_check = (pl.col(name) for name in ("failure", "fit", "blamed", "is_check"))
    shown = {kind: pl.col(f"shows_{kind}") for kind in signs.FAILURES}
    specific = [kind for kind in shown if kind != Check.ANY]
    own_kind = pl.any_horizontal(shown[kind] & CHECK.eq_missing(kind) for kind in specific)
    could_be = CHECK.is_in([Check.ANY, Check.BUILD]).fill_null(False)
    tests_failed = shown[Check.TEST] & CHECK.eq_missing(Check.TEST)
    best = (fit == fit.max().over("order")) & (fit > 0)
    unopposed = best & (best.sum().over("order") == 1) & (is_check | pl.col("alone") | NTH.eq_missing(pl.col("named")))

    clean = (EXIT == 0) & ~pl.col("hidden") & ~pl.col("optional") & ~pl.col("doubt")
    reported = pl.col("success") & ((pl.len().over("order") == 1) | CHECK.eq_missing(Check.TEST))
    led_to_failure = (pl.when(blamed).then(NTH).max().over("order", "chain") > NTH) & ~pl.col("piped")
    outcome = (
        pl.when(blamed)
        .then(pl.lit(Outcome.FAILED))
        .when((is_check & ~failure & (clean | reported)) | led_to_failure)
        .then(pl.lit(Outcome.PASSED))
        .otherwise(pl.lit(Outcome.UNKNOWN))
    )
    general = shown[Check.ANY] & ((EXIT != 0).fill_null(False) | ~pl.col("success"))
    return (
        steps.pipe(_with_signs)
        .with_columns(
            failure=pl.any_horizontal(general, *(shown[kind] for kind in specific)),
            fit=~pl.col("cleared") * (1 + is_check + could_be + 2 * own_kind + tests_failed),
        )
        .with_columns(blamed=failure & unopposed)
        .select(outcome)
        .collect()
        .to_series()
    )


def _with_signs(steps: pl.LazyFrame) -> pl.LazyFrame:
    """What the output shows. A step is `cleared` when a runner's banner shows that the line stopped at another."""
    output, banner, named = pl.col("detail").fill_null(""), pl.col("banner"), pl.col("named")
    task = banner.str.extract(r'[^ "\[]+$', 0)
    names_it = (KEY + " ").str.contains(" " + task + " ", literal=True)
    # A later script of the same runner would have printed its own banner, unless an earlier one failed.
    never_began = ~banner.str.starts_with(">") | KEY.str.contains("^p?npm ")
    chained = pl.col("order").is_duplicated() & (pl.col("chain").n_unique().over("order") == 1)
    return (
        steps.with_columns(
            *(output.str.contains(sign).alias(f"shows_{kind}") for kind, sign in signs.FAILURES.items()),
            success=output.str.contains(signs.SUCCESS),
            doubt=output.str.contains(signs.DOUBT),
            banner=pl.when(chained).then(output).str.extract_all(signs.TASK).list.last(),
        )
        .with_columns(named=pl.when(names_it).then(NTH).min().over("order"))
        .with_columns(cleared=((named > NTH) | ((named < NTH) & never_began)).fill_null(False))
    )
