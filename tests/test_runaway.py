"""No text makes a Python regex run away. Polars' regexes are linear by construction."""

import ast
import pickle
import random
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import memento

PACKAGE = Path(memento.__file__).parent
FUNCTIONS = ("compile", "search", "match", "fullmatch", "findall", "finditer", "split", "sub")
LONG = 100_000  # a linear pattern takes milliseconds on this, and a quadratic one many seconds
# Modules whose patterns are quadratic, and the longest text that reaches them.
SHORT = {
    "recall/query.py": 4000,  # a query
    "rank/signals.py": 4000,  # a task
    "history/git.py": 4000,  # the URL of the user's own remote
    "vectors/service/startup.py": 1000,  # a flag of the user's
    "install.py": 4000,  # what `opencode --version` prints
}
CHILD = """
import faulthandler, pickle, re, sys
for place, method, pattern, flags, length, attacks in pickle.load(sys.stdin.buffer):
    run = getattr(re.compile(pattern, flags), method)
    for start, unit in attacks:
        print(place, ascii(pattern), ascii(start), "and then many of", ascii(unit), flush=True)
        text = start + unit * (length // len(unit)) + "\\0"
        faulthandler.dump_traceback_later(int(sys.argv[1]), exit=True)
        run(text.encode() if isinstance(pattern, bytes) else text)
"""


def method_of(function):
    return function if function in ("match", "fullmatch") else "findall"


def written():
    """Patterns that are literals or constants. A compiled one is tried the way that its module uses it."""
    for path in sorted(PACKAGE.rglob("*.py")):
        source, place = path.read_text(encoding="utf-8"), path.relative_to(PACKAGE).as_posix()
        if not re.search(r"(?m)^import re$", source):
            continue
        names = vars(import_module("memento." + place.removesuffix(".py").replace("/", ".")))
        for name, value in names.items():
            if isinstance(value, re.Pattern):
                for function in re.findall(rf"\b{name}\.({'|'.join(FUNCTIONS)})\(", source) or ["search"]:
                    yield place, method_of(function), value.pattern, value.flags
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in [f"re.{f}" for f in FUNCTIONS[1:]]:
                try:
                    pattern = eval(ast.unparse(call.args[0]), dict(names))
                except NameError:
                    continue  # made at run time
                yield place, method_of(name[3:]), pattern, re.IGNORECASE * ("IGNORECASE" in ast.unparse(call))


def used(history, monkeypatch):
    """Patterns that are made while commands run."""
    found, compile_ = [], re._compile

    def recording(pattern, flags):
        function, file = sys._getframe(1).f_code.co_name, Path(sys._getframe(2).f_code.co_filename)
        if file.is_relative_to(PACKAGE) and function in FUNCTIONS[1:] and isinstance(pattern, str):
            found.append((file.relative_to(PACKAGE).as_posix(), method_of(function), pattern, int(flags)))
        return compile_(pattern, flags)

    history.session().user("Always use pnpm").asked("Which one?", "Redis").ran("pytest", exit=1, output="E  KeyError")
    with monkeypatch.context() as patch:
        patch.setattr(re, "_compile", recording)
        for command in (["context"], ["search", "why pnpm?"], ["report", "-o", "report.md"]):
            assert history.run(*command).exit_code == 0
    return found


def attacks(pattern):
    """Runs of the pattern's own characters and words, bare and after an opening that it may like."""
    text = pattern.decode() if isinstance(pattern, bytes) else pattern
    own = sorted({*re.findall(r"[A-Za-z]{2,}|[^A-Za-z0-9]", text)})
    chance = random.Random(ascii(text))
    usual = [" ", "\n", "a", "A", "1", "a ", "a-", "a/"]
    units = usual + chance.sample(own, min(len(own), 20))
    pairs = [(chance.choice(own + usual), chance.choice(units) + chance.choice(["", *units])) for _ in range(12)]
    return [("", unit) for unit in units] + pairs


def runaway(patterns, seconds):
    """The attack that the child was ended in, if any."""
    work = [(*each, SHORT.get(each[0], LONG), attacks(each[2])) for each in patterns]
    done = subprocess.run(
        [sys.executable, "-c", CHILD, str(seconds)], input=pickle.dumps(work), capture_output=True, timeout=300
    )
    return (done.stdout.splitlines()[-1] + b"\n" + done.stderr).decode() if done.returncode else None


def test_no_pattern_runs_away(history, monkeypatch):
    patterns = list(dict.fromkeys([*written(), *used(history, monkeypatch)]))
    assert {"recall/periods.py", "instructions.py", "history/git.py"} <= {place for place, *_ in patterns}
    assert runaway(patterns, seconds=5) is None


def test_a_pattern_that_runs_away_is_named():
    assert "(a+)+b" in runaway([("nowhere.py", "findall", "(a+)+b", 0)], seconds=1)
