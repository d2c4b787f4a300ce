"""Known issues: one finding for each error, however many commands and sessions met it."""

import polars as pl

from memento.mine import programs
from memento.mine.commands import FAILED, to_run_again
from memento.mine.episodes import episodes
from memento.mine.failures import SOURCE_FILE
from memento.mine.pasted import pasted
from memento.mine.telling import Clarity
from memento.schema import (
    ACT,
    DAY_MS,
    EDITED_SINCE,
    FADED,
    FINDINGS,
    INSIDE_CHECKOUT,
    Act,
    Kind,
    Reach,
    Status,
    as_findings,
)

# How long an error that nobody looked at again is believed. A command that is no check, and failed in only one
# session, served a moment.
CHECK_SESSIONS, OTHER_SESSIONS, MAX_DAYS = 8, 3, 30
MAX_FIX_EDITS, MAX_FIX_PATHS = 12, 4  # past these, the edits before a pass are ordinary work and not a fix
MAX_NAMED_FILES = 20  # of a failure's output, whose later edits may have mended it
STRENGTH = {Clarity.TEST: 1.0, Clarity.DIAGNOSTIC: 1.0, Clarity.ERROR: 0.9, Clarity.HINT: 0.7, Clarity.LAST_LINE: 0.5}
NOT_A_CHECK = 0.8  # the share of that strength for other commands and for pastes

ORDER, SOLVED, STATE, FIX = (pl.col(name) for name in ("order", "solved", "state", "fix_command"))
IS_CHECK = pl.col("is_check")

# What an episode and a paste have in common, and the value for one that lacks it.
SIGHTING = {
    "step": pl.lit(None, pl.String),
    "folder": pl.lit(""),
    "is_check": pl.lit(False),
    "slip": pl.lit(False),
    "outdated": pl.lit(False),
    "fix_command": pl.lit(None, pl.String),
    "worked_around": pl.lit(False),
    "only_edits": pl.lit(True),
    "last_like_it": pl.lit(0, pl.UInt32),  # the order of the latest run of its program, on any target
    "sidestepped": pl.lit(0, pl.UInt32),  # the order of its session's last test run, if only some tests ran and passed
    "attended": pl.lit(None, pl.UInt32),  # the order of an edit that was made in answer
}
SHARED = ("order", "session", "checkout", "ref", "time", "detail", "text", "clarity", "signature", "file")
SETTLED = ("solved", "last_try", "passed_order", "passed_session")


def errors(events: pl.DataFrame, runs: pl.DataFrame) -> pl.DataFrame:
    """Failed commands and pasted errors, each open, solved or stale."""
    any_failed = runs.select((FAILED & ~pl.col("look_around")).any()).item()
    sources = [episodes(events, runs) if any_failed else None, pasted(events, runs)]
    found = [
        rows.select(*SHARED, *SETTLED, *(name if name in rows else lack.alias(name) for name, lack in SIGHTING.items()))
        for rows in sources
        if rows is not None and rows.height
    ]
    if not found:
        return FINDINGS.to_frame()
    edits = events.filter((ACT == Act.EDIT) & INSIDE_CHECKOUT).select("order", "session", "checkout", "path")
    sightings = pl.concat(found).sort("order", maintain_order=True)
    issues = sightings.pipe(_with_states, events, edits).pipe(_merged).pipe(_with_fixing_edits, edits)
    is_open = STATE == Status.CURRENT
    clarity = pl.col("clarity").replace_strict({int(each): worth for each, worth in STRENGTH.items()})
    signature = pl.col("signature")
    return as_findings(
        issues,
        kind=Kind.ERROR,
        key=pl.when(signature.is_duplicated()).then(signature + " in " + pl.col("checkout")).otherwise(signature),
        status=STATE,
        reach=pl.when(STATE == Status.SOLVED).then(pl.lit(Reach.PROJECT)).otherwise(pl.lit(Reach.CHECKOUT)),
        strength=clarity * pl.when(IS_CHECK).then(1.0).otherwise(NOT_A_CHECK),
        command=to_run_again(pl.col("step"), pl.col("folder")),
        fix_command=pl.when(is_open | (STATE == Status.SOLVED)).then(FIX),
        about=pl.concat_str("file", pl.col("paths").list.join(" "), separator=" ", ignore_nulls=True),
    )


def _with_states(sightings: pl.DataFrame, events: pl.DataFrame, edits: pl.DataFrame) -> pl.DataFrame:
    """Adds `state`. An error that is not proved solved is stale once the work has moved on."""
    error = ("signature", "checkout")
    is_latest = ORDER.max().over(error) == ORDER
    # One cause seen through several commands is in doubt as soon as any of them passes.
    passed_elsewhere = (pl.col("passed_order").max().over(error) > ORDER).fill_null(False)
    sightings = sightings.with_columns(unsettled=is_latest & ~SOLVED & ~pl.col("outdated") & ~passed_elsewhere)
    unsettled = sightings.with_columns(recurs=pl.col("session").n_unique().over(error) > 1).filter("unsettled")
    left = _left_as_they_were(unsettled, events, edits) if unsettled.height else unsettled.select("order", recent=True)
    untouched = pl.col("unsettled") & ORDER.is_in(left["order"].implode())
    state = (
        pl.when(SOLVED)
        .then(pl.lit(Status.SOLVED))
        .when(untouched & ORDER.is_in(left.filter("recent")["order"].implode()))
        .then(pl.lit(Status.CURRENT))
        .otherwise(pl.lit(Status.STALE))
    )
    step = pl.col("step")
    faded = untouched & (state == Status.STALE) & (IS_CHECK | step.is_null() | programs.is_projects_own(step))
    last_edits = edits.group_by("checkout").agg(last_edit=ORDER.max())
    edited_since = (state == Status.CURRENT) & (pl.col("last_edit") > ORDER)
    label = pl.when(faded).then(pl.lit(FADED)).when(edited_since).then(pl.lit(EDITED_SINCE))
    return sightings.join(last_edits, on="checkout", how="left", maintain_order="left").with_columns(
        state=state, label=label
    )


def _left_as_they_were(unsettled: pl.DataFrame, events: pl.DataFrame, edits: pl.DataFrame) -> pl.DataFrame:
    """`order` and `recent` of those that were not worked on and then left, by a new turn or another target."""
    starts = events.filter(pl.col("session").is_first_distinct())["order"]
    last_turn = max(starts[-1], events.filter(ACT == Act.PROMPT)["order"].last() or 0)
    sessions_since = len(starts) - pl.lit(starts).search_sorted(ORDER, side="right")
    lasting = IS_CHECK | pl.col("step").is_null() | pl.col("recurs")
    recent = (sessions_since <= pl.when(lasting).then(CHECK_SESSIONS).otherwise(OTHER_SESSIONS)) & (
        pl.col("time") >= events["time"][-1] - MAX_DAYS * DAY_MS
    )
    unattended = unsettled.lazy().filter(
        IS_CHECK | (pl.col("clarity") < Clarity.LAST_LINE),
        pl.col("attended").fill_null(last_turn) >= last_turn,
    )
    # A diagnostic is about its own file. A test or a crash may be about any file that it names.
    named = (
        pl.when(pl.col("clarity") == Clarity.DIAGNOSTIC)
        .then("text")
        .otherwise(pl.concat_str("file", "text", "step", "detail", separator=" ", ignore_nulls=True))
    )
    files = unattended.select(
        "order",
        "checkout",
        "last_like_it",
        "sidestepped",
        path=named.str.extract_all(SOURCE_FILE).list.head(MAX_NAMED_FILES),
    )
    latest = (
        edits.lazy()
        .group_by("checkout", "path")
        .agg(edited=ORDER.max(), before=pl.when(last_turn > ORDER).then(ORDER).max())
    )
    last_edits = latest.group_by("checkout", _subject()).agg(pl.col("edited", "before").max())
    edited = pl.col("edited")
    # Who runs other tests after an edit, and not the one that failed, has not mended it.
    left_untried = pl.col("before") > pl.max_horizontal(ORDER, "sidestepped")
    moved_on = left_untried | ((edited > ORDER) & (edited < pl.col("last_like_it")))
    touched = files.explode("path").with_columns(_subject()).join(last_edits, on=["checkout", "path"])
    return unattended.join(touched.filter(moved_on), on="order", how="anti").select("order", recent=recent).collect()


def _subject() -> pl.Expr:
    """What a file and its tests have in common: `cart`, for `src/cart.py` and `tests/test_cart.py`."""
    return pl.col("path").str.replace_all(r"^(?:.*/)?(?:test_)?|(?:_test|_spec|Tests?)?\.[^/]*$", "")


def _merged(sightings: pl.DataFrame) -> pl.DataFrame:
    """One row for each error: its latest sighting, with what the others add. Each checkout keeps its own open ones."""
    open_in = pl.when("is_open").then("checkout")
    first_in_session = pl.struct("signature", "place", "session").is_first_distinct()
    return (
        sightings.lazy()
        .drop("detail")
        .with_columns(is_open=(STATE == Status.CURRENT).any().over("signature", "checkout"))
        .with_columns(place=pl.coalesce(open_in, open_in.min().over("signature")))
        .with_columns(evidence=pl.when(first_in_session).then("ref"))
        .sort("is_open", "order", maintain_order=True)
        .group_by("signature", "place")
        .agg(
            pl.exclude("step", "fix_command", "evidence", "folder").last(),
            pl.col("step", "folder").filter(pl.col("step").is_not_null()).last(),
            FIX.drop_nulls().last(),
            attempts=pl.len(),
            refs=pl.col("evidence").sort_by("order").drop_nulls(),
        )
        .with_columns(sessions=pl.col("refs").list.len())
        # A slip is worth knowing only once it is a habit.
        .filter(~pl.col("slip") | (pl.col("sessions") > 1) | pl.col("worked_around"))
        .sort("order", "signature")
        .collect()
    )


def _with_fixing_edits(issues: pl.DataFrame, edits: pl.DataFrame) -> pl.DataFrame:
    """Adds `paths`: the few files edited between the last failure and the pass, by the session that saw the pass."""
    orders = pl.lit(edits["order"])
    first, end = orders.search_sorted(ORDER), orders.search_sorted(pl.col("passed_order").fill_null(0))
    is_own_file = pl.col("path").str.ends_with(pl.col("file")).fill_null(False)
    fixes = (
        issues.lazy()
        .with_columns(first=first, end=end)
        .filter(SOLVED & pl.col("last_try") & (pl.col("end") <= pl.col("first") + MAX_FIX_EDITS))
        .select(
            "order",
            "signature",
            "passed_session",
            "file",
            "only_edits",
            "clarity",
            edit=pl.int_ranges("first", "end", dtype=pl.UInt32),
        )
        .explode("edit")
        .join(edits.lazy().select("session", "path").with_row_index("edit"), on="edit", maintain_order="left")
        .filter(pl.col("session") == pl.col("passed_session"))
        .with_columns(own=is_own_file & (pl.col("clarity") == Clarity.DIAGNOSTIC))
        # An edit of the very file that a diagnostic names is its fix. Other edits are, if nothing else can be.
        .filter(pl.col("own") | (pl.col("only_edits") & ~pl.col("own").any().over("order", "signature")))
        .group_by("order", "signature")
        .agg(paths=pl.col("path").unique(maintain_order=True))
        .filter(pl.col("paths").list.len() <= MAX_FIX_PATHS)
    )
    joined = issues.lazy().join(fixes, on=["order", "signature"], how="left", maintain_order="left")
    return joined.with_columns(pl.col("paths").fill_null([])).collect()
