"""Timing each way in which memento is called. Nothing is written outside a scratch folder."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import requests

from memento.bundled import PLUGIN
from tests.support.vector_service import WordEndpoint, vector_service

MEMENTO = (sys.executable, "-m", "memento")
QUERY = "why does the config test fail"
UI_PAGES = ("overview", "decisions", "code", "activity", "sessions", "block", "search?q=config+test")
# The command would write its proposals into the project's own folder.
REFLECT = (
    "import sys; from pathlib import Path; from memento import skills; from memento.project import Project\n"
    "skills.reflect(Project.open(None, Path.cwd(), sys.argv[1]))"
)


class Figure(NamedTuple):
    name: str
    seconds: float | None
    megabytes: float | None = None


@dataclass(frozen=True)
class Target:
    db: Path
    directory: str
    session: str
    scratch: Path
    runs: int

    @property
    def environment(self) -> dict[str, str]:
        folders = {name: str(self.scratch) for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME")}
        return os.environ | folders | {"OPENCODE_DB": str(self.db)}

    def options(self, **options: object) -> None:
        (self.scratch / "opencode").mkdir(exist_ok=True)
        (self.scratch / "opencode" / "session-context.json").write_text(json.dumps({"minSessions": 0, **options}))

    def timed(self, name: str, call: Callable[[], object], runs: int | None = None) -> Figure:
        """The median time, and the most megabytes that `call` says it used."""
        times, peaks = [], []
        for _ in range(runs or self.runs):
            start = time.perf_counter()
            peaks.append(call())
            times.append(time.perf_counter() - start)
        return Figure(name, median(times), max(peaks) if isinstance(peaks[0], float) else None)

    def process(self, name: str, *argv: str, runs: int | None = None) -> Figure:
        def run() -> float:
            quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            child = subprocess.Popen(argv, cwd=self.scratch, env=self.environment, **quiet)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode:
                raise SystemExit(f"{name} failed: {' '.join(argv)}")
            return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

        return self.timed(name, run, runs)

    def command(self, name: str, *arguments: str, runs: int | None = None) -> Figure:
        return self.process(name, *MEMENTO, *arguments, "--project", self.directory, runs=runs)


def commands(target: Target) -> Iterator[Figure]:
    yield target.process("import duckdb, polars", sys.executable, "-c", "import duckdb, polars")
    yield target.process("--help", *MEMENTO, "--help")
    yield target.command("context", "context")
    yield target.command("context --brief", "context", "--brief", "--query", QUERY)
    yield target.command("search", "search", QUERY)
    yield target.command("show", "show")
    yield target.command("show SESSION", "show", target.session)
    yield target.process("skills reflect", sys.executable, "-c", REFLECT, target.session)
    yield target.command("doctor", "doctor")
    yield target.command("report", "report", "-o", "report.html", runs=1)


def plugin(target: Target) -> Iterator[Figure]:
    script = Path(__file__).with_name("hooks.mjs")
    argv = ["node", script, PLUGIN, sys.executable, target.scratch, target.session, QUERY, str(target.runs)]
    told = json.loads(subprocess.check_output(argv, env=target.environment))
    for name in told["seconds"] | told["megabytes"]:
        seconds = median(told["seconds"][name]) if name in told["seconds"] else None
        yield Figure(name, seconds, told["megabytes"].get(name))


def ui(target: Target) -> Iterator[Figure]:
    argv = [*MEMENTO, "ui", "--project", target.directory]
    server = psutil.Popen(argv, env=target.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        url, token = server.stdout.readline().strip().split("/#token=")
        with requests.Session() as browser:
            browser.trust_env, browser.headers["Authorization"] = False, f"Bearer {token}"
            for page in UI_PAGES:

                def load(page: str = page) -> float:
                    browser.get(f"{url}/views/{page}", timeout=300).raise_for_status()
                    return server.memory_info().rss / 2**20

                yield target.timed(f"ui: {page.split('?')[0]}", load)
    finally:
        server.kill()
        server.wait()


def vectors(target: Target) -> Iterator[Figure]:
    """With a stand-in for the model, whose own speed is not ours to measure."""
    with WordEndpoint() as endpoint, vector_service(target.scratch / "vectors", *endpoint.flags) as service:
        target.options(enableVectorSearch=True, vectorSearchUrl=service.url)
        yield target.command("vectors sync, first", "vectors", "sync", runs=1)
        yield target.command("vectors sync, up to date", "vectors", "sync")
        yield target.command("context, with vectors", "context")
    target.options()


INTERFACES = {"commands": commands, "plugin": plugin, "ui": ui, "vectors": vectors}
