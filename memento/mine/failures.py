"""Each failed run: what it said, and whether it was only a slip."""

import polars as pl

from memento.mine import telling
from memento.mine.commands import FAILED
from memento.mine.telling import Clarity

# The command was wrong, or came at the wrong moment. The project is not at fault.
SLIP = (
    r"(?i-u)(?:unknown|unrecognized|invalid|unexpected|illegal|no such) (?:option|argument|flag|switch|(?:sub)?command)"
    r"|missing script|script not found|command [!-~]+ not found|no rule to make target [!-~]+ +stop"
    r"|task [!-~]+ not found|^usage:"
    r"|no tests? (?:files? )?(?:found|ran|collected|to run)|did not match any|file or directory not found"
    r"|^error: not found"
    r"|not expected in this context|arguments are required|(?:^|[ :])(?:cd|source):|no configuration file"
    r"|could not find `cargo"
    r"|no makefile found|enoent[ -~]*package\.json|go\.mod file not found|not a git|unstaged changes"
    r"|uncommitted changes"
    r"|local changes|no upstream|no tracking info|no files were processed|no files matching"
)
# A slip too, when what is missing is a word of the command itself.
MISSING = r"(?i-u)not found|no such file|cannot find module|no module named|can't open|not recognized|does not exist"
SOURCE_FILE = (
    r"[A-Za-z0-9_@./-]+\.(?:py|[cm]?[jt]sx?|vue|svelte|rs|go|rb|php|java|kt|cs|swift|exs?|dart|c|cc|cpp|h|hpp|s?css"
    r"|json|ya?ml|toml|sql|mdx?|sh)(?-u:\b)"
)
# Where a test runner names the file, when the telling line has only the test.
FAILED_FILE = rf"(?m)^ *(?:FAILED|FAIL|ERROR|rspec) +{SOURCE_FILE}"

TEXT, OUTPUT, CLARITY = pl.col("text"), pl.col("detail"), pl.col("clarity")


def failures(runs: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """The failed `runs`, with their output's `detail`, `text`, `clarity`, `signature` and `file`, and `slip`."""
    failed = runs.filter(FAILED)
    ended = events.select("detail", "exit")[events["order"].search_sorted(failed["order"])]
    silent = "failed with exit code " + pl.col("exit").cast(pl.String)
    told = failed.hstack(ended).hstack(telling.telling_lines(ended["detail"])).lazy()
    names_own_word = (
        _words(TEXT.str.replace("^g?make: ", "")).list.set_intersection(_words(pl.col("key"))).list.len() > 0
    )
    is_missing = TEXT.str.contains(MISSING) & names_own_word & (CLARITY >= Clarity.ERROR)
    return (
        told.with_columns(text=TEXT.fill_null(silent), clarity=CLARITY.fill_null(Clarity.LAST_LINE.value))
        .pipe(described)
        .with_columns(
            slip=(TEXT.str.contains(SLIP) & (CLARITY >= Clarity.ERROR)) | is_missing,
            # A vague line, such as "1 failed", is the same error only from the same command.
            signature=pl.when(CLARITY >= Clarity.HINT).then(pl.col("stem") + ": ").otherwise(pl.lit(""))
            + pl.col("signature"),
        )
        .collect()
    )


def described(told: pl.LazyFrame) -> pl.LazyFrame:
    """Makes `text` relative to the checkout, and adds its `signature` and the `file` that it is about."""
    in_summary = pl.when(CLARITY == Clarity.TEST).then(OUTPUT).str.extract(FAILED_FILE, 0).str.split(" ").list.last()
    return told.with_columns(text=telling.without_checkout(TEXT, pl.col("checkout"))).with_columns(
        signature=telling.signature(TEXT),
        file=pl.coalesce(in_summary, TEXT.str.extract(SOURCE_FILE, 0)).str.strip_prefix("./"),
    )


def _words(text: pl.Expr) -> pl.Expr:
    return text.str.extract_all(r"[A-Za-z0-9_][A-Za-z0-9_.-]+[A-Za-z0-9_]")
