"""The one line of an output that says what went wrong."""

from enum import IntEnum

import polars as pl

from memento.mine.signs import lines

MAX_CHARS = 400  # of a telling line; the block clips it further


class Clarity(IntEnum):
    """How the line was recognised, the surest first."""

    TEST = 0
    DIAGNOSTIC = 1
    ERROR = 2
    HINT = 3
    LAST_LINE = 4


NEXT_LINE = r".*\n[ \t\n]*[^ \t\n].*"
EXCEPTION = r"[A-Za-z0-9_.:\\$]*(?:Error|Exception|Exit|Interrupt|NotFound|DoesNotExist|Timeout)"
THROWN = (
    rf'(?:Uncaught (?:\(in promise\) )?|Unhandled [Ee]xception[.:] |Exception in thread ".*" |Caused by: )?{EXCEPTION}'
)
ACTUAL_LABEL = "(?:Received(?: [a-z]+)?|got):"
ACTUAL = rf"(?:\n *{ACTUAL_LABEL}.*)?"  # the line under an expected value, which is told with it
TRACEBACK = r"Traceback \(most recent call last\):\n(?:[ \t].*\n)*[A-Za-z].*"

# The first match of the first form that has one is the excerpt. Its first and last lines make the telling line.
# No form has a capturing group, which would cost the regex engine its fast path.
FORMS = {
    # A failed test's name, down to its reason.
    Clarity.TEST: lines(
        r"_+ [^_ \n].* _+\n(?:.*\n)*?E  +[^ \n].*|E   +[A-Za-z].*|(?:FAILED|ERROR) [^ \n]+\.py.* - .*",  # pytest
        rf"(?:FAIL|ERROR): .*\n(?:.*\n)??-+\n{TRACEBACK}",  # unittest
        rf"● (?:[^C\n]|C(?:[^o]|o[^n]|on[^s])){NEXT_LINE}(?:\n+ *Expected.*)?{ACTUAL}",  # jest, but for its "● Console"
        r"FAIL  .*\n(?: FAIL  .*\n)*[A-Za-z].*",  # vitest
        r"error: .*\n(?:(?:[^(\n].*)?\n)*?\(fail\) .*",  # bun
        r"--- FAIL: .*\n(?: +--- FAIL.*\n)*(?:.*: *\n(?:.*Error Trace.*\n(?:.*\n)*?.*Error:.*\n)?)?(?: +"
        r"|panic: )[^ \n].*",
        r"thread '.*panicked at .*:\n.*",  # Rust
        # rspec, PHPUnit, Playwright, mocha
        rf"[0-9]+\) .*\n.*Failure/Error:.*(?:\n(?:[ \t]*\n)*(?:.*:\n)?   +[^ #\n].*{ACTUAL})?",
        rf"[0-9]+\) .*\n(?:.*:\n)*\n? *(?:{EXCEPTION}|Failed asserting).*",
        r"[0-9]+\) test .*\n(?:.*\.exs:[0-9]+\n)? +[^ \n].*",  # ExUnit
        r"(?:Failure|Error):\n[A-Z].*#.*\n.*",  # minitest
        r"[^ \n].* > .* FAILED\n +[^ \n].*",  # Gradle
        r"\[ERROR\] +[A-Z][A-Za-z0-9_]*\.[A-Za-z0-9_]+:[0-9]+.*",  # Maven
        r"Failed [^ \n].*\n +Error Message:\n.*",  # dotnet
    ),
    # A compiler's or linter's complaint, with its place.
    Clarity.DIAGNOSTIC: lines(
        r"[^ \n]+[:(][0-9][0-9:,)]* (?:- )?error: cannot find symbol\n.*\n.*\n +symbol:.*",  # javac
        r"[^ \n]+[:(][0-9][0-9:,)]* (?:- )?(?:fatal )?error[: ].*",  # tsc, mypy, gcc, clang, dotnet
        r"(?:[^ \n]+ : )?error [A-Z]+[0-9]+: .*|[^ \n]+:[0-9]+:[0-9]+\nType error: .*",
        r"(?:error(?:\[.*\])?:|[A-Z]+[0-9]+|unformatted:|invalid-syntax:) .*\n +--> .*",  # rustc, ruff
        r"[^ \n]+:[0-9]+:[0-9]+: (?:[A-Z]+[0-9]+|[CWEF]:) .*|[^ \n]+\.go:[0-9]+:[0-9]+: .*",  # flake8, rubocop, go
        r"[^ \n]+\n(?: +[0-9]+:[0-9]+ +warning .*\n)* +[0-9]+:[0-9]+ +error .*",  # eslint
        r"[^ \n]+ [a-z]+(?:/.*| )━+\n\n +[×✖] .*|[×x] .*\n +(?:╭─|,-)\[.*",  # biome, oxlint
        r"\[ERROR\] [^ \n]+:\[[0-9].*|e: [^ \n]+\.kts?:.*",  # Maven, Kotlin
        rf".*undefined reference to .*|Undefined symbols{NEXT_LINE}|CMake Error.*:\n.*|CONFLICT \(.*",
    ),
    # An exception, or a line that calls itself an error.
    Clarity.ERROR: lines(
        rf"(?:{TRACEBACK}\n+(?:During handling|The above exception).*\n+)*{TRACEBACK}",
        r"Error: .*\n[ \n]*(?:with .*\n *)?on [^ \n]+ line [0-9]+",  # Terraform
        rf"{THROWN}(?: \[[A-Z_]+\])?:(?: .+|\n +.+)|{THROWN}$|Exception in thread .*",
        rf"\*\* \([A-Za-z.]+\) .*|{EXCEPTION} \(.*\):$",  # Elixir, Rails
        r"(?:PHP )?(?:Fatal|Parse) error: .*|[^ \n]+:[0-9]+:in .*\([A-Za-z:]+\)$",  # PHP, Ruby
        r"(?:error|ERROR|fatal|FATAL|panic|ssh): .+|Error response from daemon.*|Cannot connect to the Docker.*",
        r"remote: (?:Permission|error).*|! \[(?:remote )?rejected\].*",
        r"\* What went wrong:\n(?:Execution failed.*\n)?.*|\[ERROR\] +[^ \n].*"
        r"|(?:Compilation|Database|Runtime) Error.*\n .*",
        r"(?:npm (?:ERR!|error)|\[?ERR_PNPM_[A-Z_]+\]?) +[^ \n].*"
        r"|.*(?:command not found|: not found|Segmentation fault).*",
        r"[^ \n]+ [a-z]+(?:/.*| )━+\n\n +[!⚠] .*",  # biome, when warnings are fatal
    ),
    # Any other tool: the first line that sounds like a complaint.
    Clarity.HINT: r"(?m)^FAIL .*\n\s*[✕×] .*"
    r"|^.*(?:(?i-u:\b(?:errors?|fail(?:ed|ure|s)?|fatal|cannot|can't|could not|couldn't|unable to"
    r"|not found|no such|no test|no rule|denied|refused|invalid|unsupported|unknown|unrecognized|missing|timed out"
    r"|expected|usage|not ok)\b)|[✗✘✕×] )(?:.*:\n +[^ \n])?.*",
    Clarity.LAST_LINE: r"[^ \t\n].*[ \t\n]*\z",
}
# Lines that say only that something failed, or that did not fail. They go before the last three forms are tried.
NOISE = (
    lines(
        r"g?make(?:\[[0-9]+\])?: (?:\*\*\* \[|Entering|Leaving)|> [^ \n]+@.*\n> |\$ |\[?ELIFECYCLE|info Visit|hint: ",
        r"npm (?:ERR!|error)(?: *$| (?:code|errno|syscall|path|command|workspace|location|Lifecycle|A complete) )",
        r'error:? (?:script )?"[^ \n]+" (?:exited|was terminated)',
        r"error Command failed|error: (?:could not compile|test failed)",
        r"(?:npm )?(?:warn|WARN|[Ww]arning)|(?:\[INFO\]|[✓✔√]|PASS|ok )|.* PASSED|(?:FAILURE: |BUILD FAILED)|FAIL$",
        r"(?:Found )?0 (?:errors|fail)|Node\.js v|Bun v|Exit code|exit status|\(no output\)"
        r"|</?(?:bash|shell)_metadata>",
        r"#[0-9]+ ERROR|.*\.\.\.[\\|/] |\.\.\.output truncated|Full output saved|at .*:[0-9]|>? *[0-9]+ *[|│]",
    )
    + ".*|^[╷│╵] ?"  # and the box around a message
)
# What tools put around a name or a message.
DECORATION = (
    r"^(?:_+ |E +|● |--- FAIL: |FAIL(?:ED|:)? +|\(fail\) |[0-9]+\) |\[ERROR\] +|[×✖!⚠] |- |> |npm (?:ERR!|error) "
    r"|Traceback \(most.*|\* What went wrong:|(?:Failure|Error):$)"
    r"| _+$|(?: +FIXABLE)? *━+$| [(\[][0-9.]+ ?m?s[)\]]$| \[[^ ]+proj\]$| // Object.is equality| \([0-9]+\)( panicked)"
    r"| \[ [^ ]+ \]$|:$"
)
SUITES = " > .* > "  # between a test's file and its name
# What differs between two sightings of one error: scratch folders, ids, numbers and the place within a file.
INCIDENTAL = r"/(?:tmp|var/folders)/[^ :]*|[:(][0-9]+(?:[:,][0-9]+)?\)?|(?:0x)?[0-9a-f-]*[0-9][0-9a-f]*|[ :-]+"

OUTPUT, EXCERPT = pl.col("output"), pl.col("excerpt")


def telling_lines(outputs: pl.Series) -> pl.DataFrame:
    """The `text` and `clarity` of each output, in order; both null when it says nothing."""
    asked = outputs.rename("output").to_frame().with_row_index("row")
    asked = asked.with_columns(first=pl.col("row").first().over("output"))
    left = asked.filter((pl.col("row") == pl.col("first")) & OUTPUT.is_not_null())
    found = []
    for clarity, form in FORMS.items():
        if clarity == Clarity.ERROR:
            left = left.with_columns(OUTPUT.str.replace_all(NOISE, ""))
        left = left.with_columns(excerpt=OUTPUT.str.extract(form, 0), clarity=pl.lit(clarity.value, pl.Int8))
        found.append(left.select("first", "excerpt", "clarity").drop_nulls())
        left = left.filter(EXCERPT.is_null())
        if left.is_empty():
            break
    excerpt = EXCERPT.str.replace(rf"\n *({ACTUAL_LABEL})", ", $1").str.strip_chars().str.split("\n")
    told = pl.concat(found).lazy().with_columns(excerpt).pipe(_on_one_line)
    answers = asked.lazy().select("first").join(told, on="first", how="left", maintain_order="left")
    return answers.select("text", "clarity").collect()


def without_checkout(text: pl.Expr, checkout: pl.Expr) -> pl.Expr:
    """`text` with its paths relative to the checkout, in either slash."""
    for prefix in (
        "file://" + checkout + "/",
        checkout + "/",
        (checkout + "/").str.replace_all("/", "\\", literal=True),
    ):
        text = text.str.split(prefix).list.join("")
    return text


def signature(text: pl.Expr) -> pl.Expr:
    """The same for every sighting of one error."""
    return text.str.to_lowercase().str.replace_all(INCIDENTAL, " ").str.replace_all(" +", " ").str.strip_chars()


def _on_one_line(excerpts: pl.LazyFrame) -> pl.LazyFrame:
    def tidy(line: pl.Expr) -> pl.Expr:
        return line.str.head(2 * MAX_CHARS).str.strip_chars().str.replace_all(DECORATION, "$1").replace("", None)

    head, foot = pl.col("head"), pl.col("foot")
    last = pl.when(EXCERPT.list.len() > 1).then(EXCERPT.list.last())
    place = foot.str.extract(r"^(?:--> |╭─\[|,-\[)([^\]]*)")
    # The place or the test's name comes first, also where the tool prints it last.
    text = (
        pl.when(place.is_not_null() | EXCERPT.list.last().str.starts_with("(fail)"))
        .then(pl.concat_str(pl.coalesce(place, foot), head, separator=": ", ignore_nulls=True))
        .otherwise(pl.concat_str(head, foot, separator=": ", ignore_nulls=True))
    )
    name = EXCERPT.list.first().str.replace(SUITES, " > ")
    return excerpts.with_columns(head=tidy(name), foot=tidy(last)).select(
        "first", "clarity", text=text.str.replace_all(r"[ \t]+", " ").str.head(MAX_CHARS).replace("", None)
    )
