import shlex

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.mine.commands import RUNS, Outcome, runs, to_run_again
from memento.mine.errors import errors
from memento.mine.habits import habits
from memento.schema import EVENTS, FINDINGS

TESTS_FAILED = "FAIL src/cart.test.js\nTests: 1 failed, 2 passed"
TYPES_FAILED = "cart.ts(1,2): error TS2304: Cannot find name 'tax'."


def events(*lines, **columns):
    usual = {"act": "command", "checkout": "/shop", "ref": "r", "time": 0, "path": "", "exit": 0, "status": "done"}
    rows = [usual | {"order": n, "session": f"s{n}", "command": line} | columns for n, line in enumerate(lines)]
    return pl.DataFrame(rows, schema=EVENTS)


def column(name, line, **columns):
    return runs(events(line, **columns))[name].to_list()


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("a && b || c; d\ne & f", ["a", "b", "c", "d", "e", "f"]),
        ("CI=1 npm test 2>&1 | tail -20", ["CI=1 npm test"]),
        ("make >log 2>&1 && ./app 2>/dev/null", ["make", "./app"]),
        (
            """git commit -m "a && b; it's" && pytest -k 'x | y'""",
            ['git commit -m "a && b; it\'s"', "pytest -k 'x | y'"],
        ),
        ("make -j$(nproc; true) all", ["make -j$(nproc; true) all"]),
        ("cat <<'END' > a.py\nrm it; don't\nEOF\nEND\npytest", ["cat <<…", "pytest"]),
        ("cat > a <<A\nx\nA\ncat > b <<B\ny\nB\npytest", ["cat", "cat", "pytest"]),
        ("# it's slow\npytest # isn't it; yes\nmypy", ["pytest", "mypy"]),
        ("pytest \\\n  tests", ["pytest tests"]),
        ("(cd web && npm test)", ["cd web", "npm test"]),
        ("psql shop < schema.sql", ["psql shop < schema.sql"]),
    ],
)
def test_a_line_splits_into_its_steps(line, steps):
    assert column("step", line) == steps


@pytest.mark.parametrize(
    ("line", "workdir", "folder"),
    [
        ("make", "web", "web"),
        ("cd web && cd src && make", "", "web/src"),
        ("cd ../api && make", "web", "api"),
        ("cd .. && make", "web", ""),
        ("cd /shop && make", "web", ""),
        ('cd "/shop/my app"; make', "", "my app"),
        ("cd /shop2 && make", "", "/shop2"),
        ("cd web; (cd src && ls); make", "", "web"),
        ("cd web; cd -; make", "", ""),
    ],
)
def test_a_step_runs_where_the_cds_before_it_lead(line, workdir, folder):
    assert column("folder", line, path=workdir)[-1] == folder


@pytest.mark.parametrize(
    "ways",
    [
        ["pytest a.py", "TZ=UTC uv run pytest -q a.py", "timeout 60 python3 -m pytest 'a.py'", ".venv/bin/pytest a.py"],
        ["npm test", "npm run test", 'A="b c" time npm run test --silent'],
        ["tsc --noEmit", "npx -y tsc --noEmit --pretty", "./node_modules/.bin/tsc  --noEmit"],
    ],
)
def test_ways_of_typing_a_command_share_a_key(ways):
    assert set(runs(events(*ways))["key"]) == {ways[0]}


def test_looking_around_is_told_from_work():
    looks = ["ls -la", "git -C web status", "python3 -c 'print(1)'", "node /tmp/x.js", "X=$(git rev-parse HEAD)"]
    looks += ["cargo --version", "docker compose ps", "for f in *; do pytest $f; done", "python - <<E\n1\nE"]
    work = ["make", "python manage.py migrate", "docker compose up -d", "./scripts/seed.sh", "git push"]
    assert runs(events(*looks, *work)).filter(~pl.col("look_around"))["line"].to_list() == work


def test_checks_are_known_by_kind():
    kinds = {
        "test": ["go test ./...", "pnpm --filter web test:unit", "./gradlew integrationTest", "bin/rails test"],
        "types": ["bun tsc -b", "npm run typecheck", "mypy ."],
        "lint": ["ruff check .", "cargo clippy", "make lint", "golangci-lint run"],
        "build": ["cargo build", "mvn -B clean package", "docker build ."],
        "any": ["npm run check", "make"],
        None: ["pnpm db:migrate:test", "npm install jest", "pip install pytest", "npm run dev", "python latest.py"],
    }
    expected = {line: kind for kind, lines in kinds.items() for line in lines}
    assert dict(runs(events(*expected)).select("line", "check").iter_rows()) == expected


@pytest.mark.parametrize(
    ("line", "code", "output", "outcomes"),
    [
        ("tsc && jest", 0, None, "passed passed"),
        ("cd web && jest", 1, "", "unknown failed"),
        ("tsc && jest", 1, "it broke", "unknown unknown"),
        ("tsc && jest", 1, TESTS_FAILED, "passed failed"),
        ("tsc && jest", 2, TYPES_FAILED, "failed unknown"),
        ("npm run gen && npm run build", 1, "> shop@1.0.0 gen\nerror: no schema", "failed unknown"),
        ("make lint && make test", 2, "make: *** [Makefile:2: test] Error 1", "passed failed"),
        ("jest | tail", 0, TESTS_FAILED, "failed"),
        ("jest || true", 0, TESTS_FAILED, "failed unknown"),
        ("jest | tail", 0, "error: logged on purpose\nTests: 3 passed", "passed"),
        ("tsc | tail", 0, "Found 0 errors.", "passed"),
        ("tsc | grep cart", 1, "", "unknown"),
        ("jest > log; echo done", 0, "done", "unknown passed"),
        ("./lint.sh | tail", 0, "Some checks failed.", "unknown"),
        ("timeout 5 npm run dev", 124, "listening", "unknown"),
        ("jest", None, TESTS_FAILED, "failed"),
    ],
)
def test_a_step_passes_or_fails_only_on_evidence(line, code, output, outcomes):
    assert column("outcome", line, exit=code, detail=output) == outcomes.split()


def test_a_stored_command_keeps_its_folder_and_message(any_history):
    any_history.session().ran("cd ui && npm test", workdir="apps")
    run = runs(any_history.events()).row(-1, named=True)
    assert (run["folder"], run["step"], run["ref"]) == ("apps/ui", "npm test", any_history.events()["ref"][-1])


@settings(max_examples=30)
@given(st.text("ab $;'\"`&", min_size=1))
def test_a_folder_stays_one_word(folder):
    frame = pl.DataFrame({"step": ["make"], "folder": [folder]})
    line = frame.select(to_run_again(pl.col("step"), pl.col("folder"))).item()
    assert shlex.split(line) == ["cd", folder, "&&", "make"]


@settings(max_examples=30)
@given(
    st.lists(st.text("ab ;&|()<>#$`\"\\'é", min_size=1), min_size=1, max_size=4), st.sampled_from([" && ", "; ", "\n"])
)
def test_quoted_text_never_splits_a_step(arguments, joiner):
    steps = [f"tool {shlex.quote(argument)}" for argument in arguments]
    assert column("step", joiner.join(steps)) == steps


PIECES = [*"'\"`()\\\n;&|<>#$ 語", "&&", "<<E", "\nE\n", "$(", "cd ", "..", "pytest", "npm test", " -k ", "A=1 "]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), max_size=8), st.sampled_from([0, 1, None]))
def test_any_lines_are_mined_without_a_fault(lines, code):
    history = events(*lines, exit=code, detail=TESTS_FAILED)
    found = runs(history)
    assert found.schema == RUNS
    assert found.drop("subagent", "check").null_count().sum_horizontal().item() == 0
    assert set(found["outcome"]) <= set(Outcome)
    assert errors(history, found).schema == habits(found).schema == FINDINGS
