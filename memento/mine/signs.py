"""What in a command's output proves that it failed, or passed, when its exit code does not say."""

from memento.mine.programs import Check


def lines(*patterns: str) -> str:
    """A pattern for a line that, after its indent, starts with any of `patterns`."""
    return rf"(?m)^[ \t]*(?:{'|'.join(patterns)})"


SOME = "[1-9][0-9]*"
# These are strict: "0 errors", a warning, or a test with "error" in its name fits none.
FAILURES = {
    Check.TEST: lines(
        r"(?:--- )?FAIL(?:ED|URES!)?(?:[ \t:]|$)|\(fail\) |not ok [0-9]|Failed! |test result: FAILED",
        rf"(?:=+ |Tests?:? +|Test (?:Files|Suites):? +)?(?:[0-9]+ [a-z]+, )*{SOME} (?:failed|failing|fail$)",
        rf"(?:=+ )?(?:[0-9]+ [a-z]+, )*{SOME} errors? in [0-9.]+s|[ℹ#] fail {SOME}"
        rf"|[0-9]+ tests completed, {SOME} failed",
        rf"[0-9]+ (?:examples?|tests?|runs?), (?:[0-9]+ assertions, )?(?:{SOME} failures?|0 failures, {SOME} errors?)",
        rf"(?:\[ERROR\] )?Tests(?: run)?: .*(?:Failures|Errors): {SOME}|The following tests FAILED",
    ),
    Check.TYPES: lines(r"(?:[^ \n]+ (?:- )?)?error TS[0-9]|[^ \n]+\.pyi?:[0-9:]+ (?:- )?error:|Type error: "),
    Check.LINT: lines(
        rf"[0-9]+:[0-9]+ +error |✖ [0-9]+ problems? \({SOME} error|Found (?:[0-9]+ warnings? and )?{SOME} errors?\.$",
        rf"[^ \n]+:[0-9]+:[0-9]+: [A-Z]+[0-9]{{3}}|Would reformat|\[warn\] Code style|.* inspected, {SOME} offense",
        r"[×✖] Some (?:errors|warnings) were emitted",
    ),
    Check.ANY: lines(
        r"(?:[^ \n]+ )?(?:fatal )?error(?:\[E[0-9]+\]| [A-Z]+[0-9]+)?: |fatal: |panic: |Traceback \(most recent",
        r"g?make(?:\[[0-9]+\])?: \*\*\*|npm (?:ERR!|error) |ELIFECYCLE|(?:\[INFO\] )?BUILD FAIL"
        r"|Build (?:FAILED|failed)",
        r"Failed to compile|error during build|ERROR: failed to|CMake Error|[^ \n]+\.go:[0-9]+:[0-9]+: ",
        r"[^ \n]*sh: .*not found|Segmentation fault|(?:ModuleNotFound|Import|Syntax)Error|Error: Cannot find module",
        r"│ Error: |\*\* \([A-Za-z.]+\) |Exception in thread |[A-Za-z]*Error: .*\n +at ",
    ),
}
# A summary of success. It outweighs errors that passing tests log on the way.
SUCCESS = lines(
    rf"(?:=+ |Tests?:? +)?{SOME} pass(?:ed|ing|$)|test result: ok|ok[ \t]|OK(?: \(|$)|Passed! |.*, 0 failures",
    r"All checks passed|Success: no issues|(?:\[INFO\] )?BUILD SUCCESS|Build succeeded",
)
# Words that prove nothing, but keep a run whose exit code was hidden from counting as a pass.
DOUBT = r"(?m)(?:^|[^0o] )(?i-u:errors?|fail(?:ed|ures?)?)(?:[ :.]|$)"
# The script or target that a runner says it is starting, or that failed.
TASK = r'(?m)^(?:> [^ \n]+@[^ \n]* |g?make: \*\*\* \[(?:[^ \n]+ )?|error: script ")[^ \n\]"]+'
