from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.mine.telling import MAX_CHARS, signature, telling_lines, without_checkout

OUTPUTS = Path(__file__).parents[2] / "fixtures" / "outputs"
NO_LENGTH = "TypeError: Cannot read properties of undefined (reading 'length')"
NOT_A_NUMBER = "cart.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'."
NOT_FOUR = "test_total (cart_case.Cart.test_total): AssertionError: 3 != 4"
TELLING = {
    "biome": "cart.js:2:1 lint/suspicious/noDebugger: This is an unexpected use of the debugger statement.",
    "bun": "adds tax: error: expect(received).toBe(expected)",
    "cargo-build": "src/lib.rs:1:40: error[E0308]: mismatched types",
    "cargo-test": "thread 'adds_tax' panicked at src/lib.rs:2:17: assertion `left == right` failed",
    "clang": "cart.c:2:36: error: use of undeclared identifier 'total'",
    "cmake": 'CMake Error at CMakeLists.txt:3 (add_subdirectory): add_subdirectory given source "billing" which is '
    "not an existing directory.",
    "docker": 'ERROR: failed to solve: failed to compute cache key: "/requirements.txt": not found',
    "dotnet": "Program.cs(1,26): error CS0103: The name 'total' does not exist in the current context",
    "dotnet-test": "Failed Shop.CartTest.AddsTax: Assert.Equal() Failure: Values differ",
    "eslint": "cart.js: 3:5 error 'total' is not defined no-undef",
    "gcc": "cart.c:2:36: error: ‘total’ undeclared (first use in this function)",
    "gcc-link": "link.c:(.text+0x5): undefined reference to `total'",
    "git": "CONFLICT (content): Merge conflict in cart.txt",
    "go-build": "./cart.go:2:27: undefined: tax",
    "go-test": "TestTotal: cart_test.go:3: got 3, want 4",
    "gradle": "src/main/java/Cart.java:1: error: cannot find symbol: symbol: variable tax",
    "gradle-test": "CartTest > addsTax() FAILED: org.opentest4j.AssertionFailedError at CartTest.java:9",
    "jest": "adds tax: Expected: 4, Received: 3",
    "make": NOT_FOUR,
    "maven": "src/main/java/Cart.java:[1,35] incompatible types: java.lang.String cannot be converted to int",
    "mypy": 'cart.py:3: error: Incompatible return value type (got "str", expected "int") [return-value]',
    "node": NO_LENGTH,
    "node-module": "Error: Cannot find module 'left-padder'",
    "npm": NO_LENGTH,
    "npm-missing": 'Missing script: "deploy"',
    "php": "Fatal error: Uncaught Error: Call to undefined function total() in cart.php:1",
    "phpunit": "CartTest::testAddsTax: Failed asserting that 3 is identical to 4.",
    "pnpm": NOT_A_NUMBER,
    "pytest": "test_zone: KeyError: 'tz'",
    "pytest-assert": "test_total: assert 3 == 4",
    "pytest-collection": "ERROR collecting test_load.py: ModuleNotFoundError: No module named 'yamlx'",
    "python": "RuntimeError: no time zone is set",
    "rspec": "Cart adds tax: expected: 4, got: 3",
    "ruby": "cart.rb:1:in '<main>': undefined method 'total' for nil (NoMethodError)",
    "ruff": "cart.py:1:8: F401 [*] `os` imported but unused",
    "ruff-format": "cart.py:2:1: unformatted: File would be reformatted",
    "shell": "bash: line 1: protoc: command not found",
    "tsc": NOT_A_NUMBER,
    "unittest": NOT_FOUR,
    "vitest": "cart.test.js > adds tax: AssertionError: expected 3 to be 4",
    "yarn": NO_LENGTH,
}
SAMPLES = {file.stem: file.read_text(encoding="utf-8") for file in sorted(OUTPUTS.glob("*.txt"))}


def told(output, checkout="/home/dev/shop"):
    lines = telling_lines(pl.Series([output], dtype=pl.String)).with_columns(checkout=pl.lit(checkout))
    return lines.select(without_checkout(pl.col("text"), pl.col("checkout"))).item()


@pytest.mark.parametrize("tool", SAMPLES)
def test_each_tool_has_its_telling_line(tool):
    assert told(SAMPLES[tool]) == TELLING[tool]


@pytest.mark.parametrize(
    ("output", "line"),
    [
        ("warning: failed to read cache\nschema v3 is invalid\nmake: *** [check] Error 1", "schema v3 is invalid"),
        ("✓ shows the error page\n0 errors\nbudget exceeded by 3 kB\n", "budget exceeded by 3 kB"),
        ("Problems, all fatal:\n  - a dead link\nDone", "Problems, all fatal: a dead link"),
        ("make: *** [Makefile:2: test] Error 1", None),
        ("", None),
        (None, None),
    ],
)
def test_an_unknown_tool_is_told_by_its_complaint_or_last_words(output, line):
    assert told(output) == line


def test_a_windows_checkout_is_stripped():
    assert (
        told(r"C:\shop\Cart.cs(1,2): error CS1002: ; expected", "C:/shop") == "Cart.cs(1,2): error CS1002: ; expected"
    )


def test_a_signature_ignores_places_numbers_and_ids_but_not_names():
    lines = [
        "a.py:3: error: job 7f3a9c01 lost /tmp/x1/out after 31 tries",
        "a.py:48:2: error: job 00be77d2 lost /tmp/y/out after 5 tries",
        "b.py:3: error: job 7f3a9c01 lost /tmp/x1/out after 31 tries",
    ]
    first, moved, other = pl.select(signature(pl.lit(pl.Series(lines)))).to_series()
    assert first == moved != other


LINES = sorted({line for sample in SAMPLES.values() for line in sample.splitlines()})


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(LINES) | st.text(), max_size=12).map("\n".join), min_size=1, max_size=6))
def test_any_output_gives_one_short_line_whatever_its_neighbours(outputs):
    lines = telling_lines(pl.Series(outputs))["text"].to_list()
    assert all(line is None or (0 < len(line) <= MAX_CHARS and "\n" not in line) for line in lines)
    assert lines[-1] == telling_lines(pl.Series(outputs[-1:]))["text"].item()
