"""Which runs speak for which: `pytest` passing settles a failure of `pytest tests/test_cart.py`, but not the reverse.

A run offers names, and a failure waits for names. Matching them is a join on equal names, so its time stays linear.
"""

import polars as pl

from memento.mine import programs
from memento.mine.programs import Check
from memento.mine.telling import Clarity

MAX_TARGETS = 12  # of one command, and folders deep in one target

JS = "(?:npm|pnpm|yarn|bun)"
# Commands that do the same work under different names.
SAME_WORK = {
    "js-test": rf"^(?:{JS} test|(?:{JS} )?(?:jest|vitest(?: run)?|mocha))(?: |$)",
    "js-types": rf"^(?:{JS} (?:type-?check|check-types)|(?:{JS} )?tsc(?: --noEmit| -b| -p \.)*)(?: |$)",
    "js-lint": rf"^(?:{JS} lint|(?:{JS} )?(?:eslint|oxlint|biome (?:check|lint)))(?: |$)",
    "js-install": rf"^{JS} (?:install|i|ci|add)(?: |$)",
}
# Flags that pick some of the tests, and flags that leave some out.
PICKS = "-[ktmgep]|-run|-Dtest|--(?:filter|grep|tests?|example|package|lib|testNamePattern|testPathPatterns?)"
RETRIES = "--(?:lf|last-failed|only-failures|onlyFailures)"
OMITS = (
    "--?skip|-DskipTests|-short|--(?:deselect|ignore(?:-glob)?|exclude(?:-[a-z]+)?|grep-invert|invert|tag|shard"
    "|testPathIgnorePatterns|onlyChanged|changed)"
)
VALUE = r"(?:[ =][^ ]*(?: [^ -][^ ]*)*|$| )"
SELECTOR = rf" (?:{PICKS}|{RETRIES}|{OMITS}){VALUE}"
# What a command says of the tests that it does not run.
LEFT_OUT = rf" (?:{PICKS}) .* --(?:grep-)?invert.*| (?:{OMITS}){VALUE}| not (?:\(.*\)|[^ ]+)|![^ ]+"
WHATEVER_FAILED = "*"
# A project's own task, such as `make test`, runs whichever tools of that kind the project has.
UMBRELLA = r"^(?:g?make|just|task|tox|nox)(?: [a-z]+)?$"
NO_PROGRAM = "command not found|: not found|is not recognized"

KEY, CHECK, STEM, NAME = (pl.col(name) for name in ("key", "check", "stem", "name"))
TARGETS, FLAGS = pl.col("targets"), pl.col("flags")
ARGUMENTS = pl.when(CHECK.is_null()).then(KEY.str.extract("^(?:docker compose|[^ ]+) (.+)"))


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
            commands.select("command", name=_name("with", ARGUMENTS)),
            _picked(commands.filter(CHECK == Check.TEST)),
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
            # Another program may do the work of one that is not installed: `pip3` for `pip`.
            names(failures.filter("slip", pl.col("text").str.contains(NO_PROGRAM)), _name("with", ARGUMENTS), False),
            names(_with_ways_to_pick(checks.filter(CHECK == Check.TEST)), _name("picks", pl.col("pick")), False),
        ]
    )


def _picked(tests: pl.LazyFrame) -> pl.LazyFrame:
    """The `name` of each test or file that a `command` asks for: `-k round`, `test_tax.py::test_round`."""
    asked = KEY.str.replace_all(LEFT_OUT, " ").str.replace_all(" or |[|,]", " -k ")
    by_flag = asked.str.extract_all(rf" (?:{PICKS})[ =][^ ]+(?: [^ -][^ ]*)*")
    by_target = pl.when(pl.col("selective")).then(TARGETS.list.head(0)).otherwise(TARGETS)
    pick = pl.col("pick").str.replace(rf"^ (?:{PICKS})[ =]", "")
    retries = tests.filter(KEY.str.contains(f" {RETRIES}")).with_columns(pick=pl.lit(WHATEVER_FAILED))
    picks = tests.with_columns(pick=pl.concat_list(by_flag, by_target)).explode("pick").with_columns(_bare(pick))
    return pl.concat([retries, picks.filter(pl.col("pick") != "")]).select(
        "command", name=_name("picks", pl.col("pick"))
    )


def _with_ways_to_pick(tests: pl.LazyFrame) -> pl.LazyFrame:
    """A row for each `pick` that would run the failed test again: its name, a word of that, its file or folder."""
    told = pl.when(pl.col("clarity") == Clarity.TEST).then(pl.col("text").str.extract("^(.*?)(?:: | - | FAILED)"))
    name = _bare(pl.coalesce(pl.col("detail").str.extract(r"FAILED [^ \n]+::[^ \n]+", 0), told))
    words = name.fill_null("").str.split(" ").list.head(MAX_TARGETS)
    file = pl.col("file")
    ways = pl.concat_list(words, name, _bare(file), _bare(file.str.extract("^(.*)/")), pl.lit(WHATEVER_FAILED))
    return tests.select("at", "checkout", "folder", pick=ways).explode("pick")


def _bare(name: pl.Expr) -> pl.Expr:
    """The words of a test's or file's own name: `round`, for `tests/test_tax.py::test_round[2]` and `TestRound`."""
    own = name.str.replace_all(r"\[.*|^.*(?:[/#]|::| [>›] )|(?:\.(?:test|spec))?\.[a-z]{2,4}$", "")
    words = own.str.to_lowercase().str.replace_all(r"[ -/:-@\[-`{-~]+", " ").str.strip_chars()
    return words.str.replace_all("^tests? ?| ?(?:tests?|spec)$", "")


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
