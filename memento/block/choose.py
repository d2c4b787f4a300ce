"""Which scored findings deserve a place, and what each is worth when the budget is short."""

from collections import Counter

import polars as pl

from memento.block.model import HEADINGS
from memento.instructions import LOADED_BY_OPENCODE, existing
from memento.notes.frame import GENERAL
from memento.options import Options
from memento.project import Project
from memento.rank.score import CLOSELY_RELATED, RELATED, WORKING_SET
from memento.schema import KIND, STATUS, Kind, Reach, Status

# What does not bear on the task is shown only while it is fresh (about a month), and only a few of a kind.
FRESH = 0.22
UNRELATED_ITEMS = 3
FADING = (Kind.TODO, Kind.ERROR, Kind.DECISION, Kind.CHANGE)
LIKELY_NEEDED = 0.3  # the chance from which a file or command is worth a place in the brief

# An ordinary item is worth a base plus a share of its score: a line that prevents a mistake beats one that only
# orients, and the working set's entries cost a quarter of the tokens of the others.
WORTH = {
    Kind.TODO: (0.15, 1.0),
    Kind.ERROR: (0.2, 1.0),
    Kind.DECISION: (0.15, 1.0),
    Kind.FILE: (0.35, 0.6),
    Kind.COMMAND: (0.35, 0.6),
    Kind.CHANGE: (0.05, 0.3),
    Kind.SESSION: (0.05, 0.3),
    Kind.PATTERN: (0.05, 0.4),
    Kind.SKILL: (0.4, 1.0),
    Kind.NOTE: (0.4, 1.0),
}
ALREADY_LOADED = -1.0
OWN_TODO, PINNED, RULE = 10.0, 20.0, 30.0  # these go last, in this order, and a cut in them is marked

RELEVANCE = pl.col("relevance")


def limits(options: Options) -> dict[Kind, int]:
    return {
        Kind.RULE: options.max_rules,
        Kind.TODO: options.max_todos * options.enable_todos,
        Kind.ERROR: options.max_errors * options.enable_error_patterns,
        Kind.DECISION: options.max_decisions * options.enable_decisions,
        Kind.FILE: options.max_files,
        Kind.COMMAND: options.max_commands,
        Kind.CHANGE: options.max_file_changes * options.enable_file_changes,
        Kind.SESSION: options.search_limit,
        Kind.PATTERN: options.max_patterns,
        Kind.SKILL: options.max_skills,
        Kind.CUSTOM: options.max_custom_context_lines,
        Kind.NOTE: 8,  # relevant ones; pinned ones are not counted
    }


def eligible(scored: pl.DataFrame, project: Project, *, brief: bool, has_task: bool) -> pl.DataFrame:
    """The findings that may be shown, with `worth`, and `counted` for those that a limit applies to. Best first."""
    history, options = project.history, project.options
    own = pl.col("session").is_not_null() & pl.col("session").eq_missing(history.session)
    own_todo = own & (KIND == Kind.TODO) & pl.col("label").is_in(["pending", "in_progress"]) & options.enable_todos
    related, pinned = RELEVANCE >= RELATED, (KIND == Kind.CUSTOM) | (STATUS == Status.PINNED)
    from_file = (KIND == Kind.PATTERN) & pl.col("ref").is_null()
    loaded = [name for name in existing(project.workspace.root) if name in LOADED_BY_OPENCODE][:1]
    already_loaded = from_file & pl.col("paths").list.first().is_in(loaded)
    elsewhere = (pl.col("reach") == Reach.CHECKOUT) & (pl.col("checkout") != history.checkout)
    # A failure that one edit solved once is history, unless the task is that very failure again.
    worth_recalling = (
        (pl.col("sessions") > 1) | related & pl.col("fix_command").is_not_null() | ~own & (RELEVANCE >= CLOSELY_RELATED)
    )
    general_note = (KIND == Kind.NOTE) & (pl.col("strength") == GENERAL)
    always = pinned | (KIND == Kind.RULE) | (KIND == Kind.SKILL) | general_note
    if brief:
        likely = (pl.col("strength") >= LIKELY_NEEDED) & (related & (KIND == Kind.SESSION)).any()
        wanted = ~own & ~already_loaded & (always | related | WORKING_SET & likely) & (KIND != Kind.CHANGE)
    else:
        fresh = (pl.col("recency") >= FRESH) | (pl.col("sessions") > 1) | (KIND == Kind.SESSION)
        wanted = always | own | related | WORKING_SET | (KIND != Kind.NOTE) & fresh & ~elsewhere
    rows = scored.filter(wanted, (STATUS != Status.SOLVED) | worth_recalling, (STATUS != Status.STALE) | related)
    if has_task:
        unrelated = KIND.is_in(FADING) & ~own & ~related
        rows = rows.filter(~unrelated | (unrelated.cum_sum().over("kind") <= UNRELATED_ITEMS))
    base, share = (
        KIND.replace_strict({kind: worth[at] for kind, worth in WORTH.items()}, default=0.0) for at in (0, 1)
    )
    in_order = 1 / (pl.col("order").fill_null(0) + 2.0)
    worth = (
        pl.when(KIND == Kind.RULE)
        .then(RULE + pl.col("score") + own)
        .when(pinned)
        .then(PINNED + (KIND == Kind.CUSTOM) + in_order)
        .when(own_todo)
        .then(OWN_TODO + in_order)
        .when(already_loaded)
        .then(ALREADY_LOADED + pl.col("score"))
        .otherwise(base + share * pl.col("score"))
    )
    counted = ~own_todo & (STATUS != Status.PINNED)
    return rows.with_columns(worth=worth, counted=counted).sort("worth", descending=True, maintain_order=True)


def within_limits(rows: pl.DataFrame, options: Options) -> tuple[pl.DataFrame, Counter[str]]:
    """The rows that the options' limits allow, and by section how many of those whose cut is marked they do not."""
    limit = KIND.replace_strict(limits(options))
    rows = rows.with_columns(fits=~pl.col("counted") | (pl.col("counted").cum_sum().over("kind") <= limit))
    over = rows.filter(~pl.col("fits"), pl.col("worth") >= OWN_TODO, limit > 0)
    return rows.filter("fits"), Counter(HEADINGS[kind] for kind in over["kind"])
