"""Short outputs of many tools, from the command to the block."""

import pytest

ISSUES = "Known Issues & Errors"
ROUND = "FAILED tests/test_tax.py::test_round - AssertionError: assert 5 == 6\n1 failed, 3 passed in 0.2s"
ADDS = "FAIL src/cart.test.js\n  ● cart › adds item\n\n    Expected: 2\n    Received: 1\nTests: 1 failed, 5 total"
ZONE = "--- FAIL: TestZone (0.00s)\n    tax_test.go:9: got 1, want 2\nFAIL"


def issues(history):
    return history.block().section(ISSUES)


def statuses(history):
    return [found.status for found in history.findings("error")]


@pytest.mark.parametrize(
    ("failed", "output", "passed", "is_open"),
    [
        ("pytest", ROUND, "pytest tests/test_other.py", True),
        ("pytest", ROUND, 'pytest -k "not test_round"', True),
        ("pytest", ROUND, "pytest --deselect tests/test_tax.py::test_round", True),
        ("pytest", ROUND, "pytest --ignore=tests/test_tax.py", True),
        ("pytest", ROUND, "pytest tests/test_tax.py::test_round_up", True),
        ("make test", ROUND, "pytest tests/test_other.py", True),
        ("npm test", ADDS, "npm test -- --testPathIgnorePatterns cart", True),
        ("go test ./...", ZONE, "go test ./... -skip TestZone", True),
        ("pytest", ROUND, "pytest tests/test_tax.py::test_round", False),
        ("pytest", ROUND, 'pytest -k "total or round"', False),
        ("pytest", ROUND, "pytest --lf", False),
        ("make test", ROUND, "pytest tests/test_tax.py", False),
        ("make test", ROUND, "pytest tests/", False),
        ("make test", ROUND.replace("tests/", "tests/unit/"), "pytest tests/unit", False),
        ("npm test", ADDS, 'npx jest -t "adds item"', False),
        ("npm test", ADDS, "npm test -- cart", False),
        ("go test ./...", ZONE, "go test ./... -run TestZone", False),
    ],
)
def test_a_narrower_run_counts_only_if_it_holds_the_failed_test(history, failed, output, passed, is_open):
    history.session().ran(failed, 1, output).edited("tax.py").edited("src/cart.js").ran(passed)
    history.session().user("next")
    assert (statuses(history) == ["current"]) == is_open


@pytest.mark.parametrize(
    ("command", "returns"),
    [("make billing", True), ("./scripts/billing.sh", True), ("npm run billing", True), ("rsync billing x", False)],
)
def test_an_old_failure_of_the_projects_own_task_returns_for_a_task_that_names_it(history, command, returns):
    history.session().ran(command, 2, "error: ledger is locked")
    for _ in range(5):
        session = history.session().user("tweak the css")
    assert issues(history) == ""
    session.user(f"why does {command} fail")
    assert ("ledger is locked" in issues(history)) == returns


@pytest.mark.parametrize(
    ("failed", "output", "fix"),
    [
        ("python run.py", "bash: python: command not found", "python3 run.py"),
        ("pip install -r dev.txt", "zsh: command not found: pip", "pip3 install -r dev.txt"),
        ("docker-compose up -d", "sh: 1: docker-compose: not found", "docker compose up -d"),
        ("npm install", "npm ERR! code ERESOLVE\nnpm ERR! unable to resolve tree", "npm install --legacy-peer-deps"),
        ("rspec", "Gem::LoadError: wrong rake is active", "bundle exec rspec"),
        ("./gen.sh", "bash: ./gen.sh: Permission denied", "bash gen.sh"),
        ("cargo test", "test result: FAILED. 1 passed; 1 failed", "cargo test -- --test-threads=1"),
    ],
)
def test_a_correction_made_in_three_sessions_is_one_item(history, failed, output, fix):
    for _ in range(3):
        history.session().ran(failed, 1, output).ran("git status").ran(fix)
    history.session().user("add a footer")
    (line,) = issues(history).splitlines()
    assert line.startswith("- Solved")
    assert fix in line


@pytest.mark.parametrize(
    ("command", "output", "told"),
    [
        ("npm test", ADDS, "adds item: Expected: 2, Received: 1"),
        ("rspec", "  1) User saves\n     Failure/Error: expect(u).to be_valid\n4 examples, 1 failure", "be_valid"),
        ("terraform plan", "╷\n│ Error: Unsupported argument\n│\n│   on main.tf line 3\n╵", "`Error: Unsupported"),
        ("mix test", "  1) test adds (CartTest)\n     Assertion with == failed\n3 tests, 1 failure", "adds"),
        ("npx mocha", "  1 failing\n\n  1) Cart adds:\n     AssertionError: expected 1 to equal 2", "to equal 2"),
        ("cargo test", "test tax::rounds ... FAILED\ntest result: FAILED. 3 passed; 1 failed", "tax::rounds"),
        ("pytest", "tests/test_a.py::test_b FAILED\n=== 1 failed, 2 passed in 1s ===", "test_b"),
        ("npm test", "  ✓ shows errors\n  ✕ adds item (4 ms)\nTests: 1 failed, 1 passed", "adds item"),
        ("npm test", "FAIL src/a.test.js\n  ✕ adds item (4 ms)\nTests: 1 failed, 1 passed", "adds item"),
        ("node --test", "not ok 1 - adds item\n# fail 1", "adds item"),
        ("swift build", "Sources/a.swift:3:5: error: cannot find 'tax' in scope", "cannot find 'tax'"),
        ("mix compile", "** (CompileError) lib/a.ex:3: undefined function tax/0", "undefined function"),
        ("npm run build", "vite building\nerror during build:\nRollupError: Could not resolve './a'", "resolve"),
        ("npm run migrate", "Error: connect ECONNREFUSED 127.0.0.1:5432\n    at x (net.js:1:2)", "ECONNREFUSED"),
        ("make test", "running\nAssertionError: totals differ\nmake: *** [Makefile:2: test] Error 1", "totals differ"),
    ],
)
@pytest.mark.parametrize("piped", [False, True])
def test_a_failure_is_told_by_its_cause(history, command, output, told, piped):
    history.session().ran(command + " 2>&1 | tail -20" * piped, int(not piped), output)
    assert told in issues(history)


@pytest.mark.parametrize(
    ("paste", "told"),
    [
        ('Exception in thread "main" java.lang.NullPointerException: x is null\n\tat a.B.c(B.java:3)', "x is null"),
        ("help\njava.lang.NullPointerException\n\tat a.B.c(B.java:3)", "NullPointerException"),
        ("it crashes: java.lang.IllegalStateException: closed\n\tat a.B.c(B.kt:3)", "closed"),
        ("Unhandled exception. System.FormatException: Bad\n   at A.B() in /a/B.cs:line 3", "FormatException"),
        ("Error: boom\n    at run (/app/a.js:3:9)", "boom"),
        ("Uncaught (in promise) TypeError: Failed to fetch", "Failed to fetch"),
        ("NoMethodError (undefined method 'tax' for nil):\napp/models/cart.rb:3:in 'total'", "undefined method"),
        ("** (KeyError) key :tax not found\n    (shop) lib/cart.ex:3: Cart.total/1", "key :tax"),
        ("why?\n```\npanic: runtime error: index out of range\n\ngoroutine 1 [running]:\n```", "index out of range"),
        ("  File \"a.py\", line 3, in total\n    rates[zone]\nKeyError: 'eu'", "KeyError"),
    ],
)
def test_a_pasted_trace_is_an_issue(history, paste, told):
    history.session().user(paste).said("Let me look.")
    assert told in issues(history)


@pytest.mark.parametrize(
    ("command", "code", "output"),
    [
        ("memento context", 0, ROUND),
        ("/opt/tools/bin/memento show ses_1", 1, ROUND),
        ("python -m memento search tax", 0, ROUND),
        ("systemctl is-active nginx", 3, "inactive"),
        ("service nginx status", 3, "nginx failed"),
        ("pg_isready", 2, "no response"),
        ("redis-cli ping", 1, "Could not connect"),
        ("journalctl -u shop | tail", 0, "error: disk full"),
    ],
)
def test_our_own_commands_and_probes_are_neither_issues_nor_offered(history, command, code, output):
    for _ in range(2):
        history.session().ran(command, code, output)
    assert command.split(" |")[0] not in history.block()
    assert statuses(history) == []


def test_failures_that_we_retold_are_not_blamed_on_the_next_step(history):
    history.session().ran("memento show ses_1; pytest | tail", 0, ROUND)
    assert statuses(history) == []
