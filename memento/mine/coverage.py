"""Which runs speak for which: `pytest` passing settles a failure of `pytest tests/test_cart.py`, but not the reverse.

A run offers names, and a failure waits for names. Matching them is a join on equal names, so its time stays linear.
"""

import polars as pl

from memento.mine import programs
from memento.mine.programs import Check

MAX_TARGETS = 12  # of one command, and folders deep in one target

JS = "(?:npm|pnpm|yarn|bun)"
# Commands that do the same work under different names.
SAME_WORK = {
    "js-test": rf"^(?:{JS} test|(?:{JS} )?(?:jest|vitest(?: run)?|mocha))(?: |$)",
    "js-types": rf"^(?:{JS} (?:type-?check|check-types)|(?:{JS} )?tsc(?: --noEmit| -b| -p \.)*)(?: |$)",
    "js-lint": rf"^(?:{JS} lint|(?:{JS} )?(?:eslint|oxlint|biome (?:check|lint)))(?: |$)",
    "js-install": rf"^{JS} (?:install|i|ci|add)(?: |$)",
}
# Flags that pick some of the tests.
SELECTOR = (
    r" (?:-[ktmgep]|-run|-Dtest|--(?:filter|grep|tests?|package|lib|lf|last-failed|testNamePattern|testPathPatterns?))"
    r"(?:[ =][^ ]*(?: [^ -][^ ]*)*|$| )"
)
# A project's own task, such as `make test`, runs whichever tools of that kind the project has.
UMBRELLA = r"^(?:g?make|just|task|tox|nox)(?: [a-z]+)?$"

KEY, CHECK, STEM, NAME = (pl.col(name) for name in ("key", "check", "stem", "name"))
TARGETS, FLAGS = pl.col("targets"), pl.col("flags")


def scopes(runs: pl.DataFrame) -> pl.DataFrame:
    """Each distinct `key` as its `stem` (program and task), `flags` and `targets`, and whether it is `selective`."""
    own = pl.coalesce(KEY.str.extract(programs.CHECK, 0), KEY.str.extract("^[^ ]*(?: -m)?(?: [^ -][^ ]*)?", 0))
    aliases = [KEY.str.extract(pattern, 0).alias(name) for name, pattern in SAME_WORK.items()]
    alias = (pl.when(pl.col(name).is_not_null()).then(pl.lit(name)) for name in SAME_WORK)
    rest, word = pl.col("rest"), pl.element()
    words = rest.str.replace_all(SELECTOR, " ").str.split(" ")
    path = word.str.replace_all(r"^\./|/?\.\.\.$|/$|^\.$", "").str.replace_all(":+", "/")
    return (
        runs.lazy()
        .select("key")
        .unique()
        .with_columns(*aliases, own=own)
        .with_columns(
            stem=pl.coalesce(*alias, pl.col("own").str.strip_chars()),
            rest=" " + KEY.str.strip_prefix(pl.coalesce(*SAME_WORK, "own")),
        )
        .with_columns(words=words, selective=rest.str.contains(SELECTOR), umbrella=KEY.str.contains(UMBRELLA))
        .select(
            "key",
            "stem",
            "selective",
            "umbrella",
            flags=pl.col("words").list.filter(word.str.starts_with("-")).list.sort().list.join(" "),
            targets=pl.col("words").list.filter((word != "") & ~word.str.starts_with("-")).list.eval(path),
        )
        .with_columns(TARGETS.list.head(MAX_TARGETS))
        .collect()
    )


def offered(commands: pl.LazyFrame) -> pl.LazyFrame:
    """The `name`s that a run of each `command` (a key in a folder, with its scope) speaks for."""
    broad = (
        commands.filter(~pl.col("selective")).explode("targets", empty_as_null=True).with_columns(TARGETS.fill_null(""))
    )
    return pl.concat(
        [
            commands.select("command", name=_name("is", KEY)),
            commands.select("command", name=_name("like", STEM)),
            commands.select("command", name="kind " + CHECK),
            commands.filter("umbrella").select("command", name=_name("all", CHECK)),
            broad.select("command", name=_name("covers", STEM, FLAGS, TARGETS)),
            broad.filter(FLAGS != "").select("command", name=_name("covers", STEM, pl.lit(""), TARGETS)),
        ]
    ).drop_nulls()


def awaited(failures: pl.LazyFrame) -> pl.LazyFrame:
    """The `name`s that bear on each failure, which `at` numbers.

    A pass under a `sure` name solves it. One under another name only shows that its telling line may be out of date.
    """
    several = TARGETS.list.len() > 1
    target = pl.when(several).then(pl.coalesce("file", TARGETS.list.first())).otherwise(TARGETS.list.first())
    checks = failures.filter("is_check")
    is_tool = ~KEY.str.contains(rf"^(?:g?make|just|task|{JS}) ") & (CHECK != Check.ANY)

    def names(rows: pl.LazyFrame, name: pl.Expr, sure: pl.Expr | bool) -> pl.LazyFrame:
        return rows.select("at", "checkout", name=name, sure=sure)

    covers = _name("covers", STEM, FLAGS, pl.col("within"))
    return pl.concat(
        [
            names(failures, _name("is", KEY), True),
            names(_with_folders_above(failures, target), covers, ~several | (pl.col("within") == "")),
            names(checks.filter(is_tool), _name("all", CHECK), True),
            names(_with_folders_above(checks.drop_nulls("file"), pl.col("file")), covers, False),
            names(failures.filter(~pl.col("is_check")), _name("like", STEM), False),
            names(checks.filter("slip"), "kind " + CHECK, False),
        ]
    )


def _name(relation: str, *parts: pl.Expr) -> pl.Expr:
    return pl.concat_str(pl.lit(relation), "folder", *parts, separator="\n")


def _with_folders_above(rows: pl.LazyFrame, path: pl.Expr) -> pl.LazyFrame:
    """A row for `path` and for each folder above it, as `within`; "" stands for everything."""
    parts = pl.col("parts")
    return (
        rows.with_columns(parts=path.fill_null("").str.split("/").list.head(MAX_TARGETS))
        .with_columns(depth=pl.int_ranges(parts.list.len() + 1))
        .explode("depth")
        .with_columns(within=parts.list.head(pl.col("depth")).list.join("/"))
    )
