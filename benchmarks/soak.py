"""Two OpenCodes write to one database through many compactions, while their workers are killed and stopped.

    python -m benchmarks.soak [--compactions 100] [--generations 1 2] [--seed 0]

It passes when no prompt or compaction fails, no process is left, and the database is intact. POSIX only.
"""

import random
import signal
import sqlite3
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import click
import psutil

from tests.support.opencode import git_project
from tests.support.opencode_generations import GENERATIONS
from tests.support.opencode_memento import blocks_in, processes_of, run_memento, set_options, warnings_of
from tests.support.scripted_model import ScriptedModel

RULE = "Always use tabs for indentation in this project"
TIMEOUT_MS = 2000  # each stopped worker costs this much
BLOW_EVERY_SECONDS = (0.5, 4)  # long enough for some workers to start and answer
GRACE_SECONDS = 15  # for workers to notice that their OpenCode has gone


def converse(opencode, compactions):
    """Compact again and again. A prompt or compaction that fails raises."""
    seen = Counter()
    session = opencode.session()
    opencode.say(session, f"Fix the checkout. {RULE}.")
    for number in range(compactions):
        opencode.compact(session)
        first, second = opencode.say(session, f"Go on with part {number}.", opencode.shell("sh check.sh"), "It fails.")
        blocks = blocks_in(first)
        assert len(opencode.model.compactions) == number + 1, "a compaction did not reach the model"
        assert blocks == blocks_in(second), "the block changed between two steps"
        assert len(blocks) <= 1 and all(RULE in block for block in blocks), f"a wrong block: {blocks}"
        seen["compactions with a block" if blocks else "compactions without"] += 1
    return seen


def harass(opencode, chance, done):
    """Kill or stop a worker now and then. Only processes with the scratch home are candidates."""
    blows = Counter()
    while not done.wait(chance.uniform(*BLOW_EVERY_SECONDS)):
        if workers := processes_of(opencode):
            blow = chance.choice([signal.SIGKILL, signal.SIGSTOP])
            with suppress(psutil.NoSuchProcess):
                chance.choice(workers).send_signal(blow)
                blows[blow.name] += 1
    return blows


def soak(scratch, generations, compactions, seed):
    project = git_project(scratch / "shop", {"check.sh": "echo \"KeyError: 'currency'\" >&2\nexit 1\n"})
    with ExitStack() as stack:
        opencodes = []
        for generation in generations:
            opencode = GENERATIONS[generation](project, scratch / "home", stack.enter_context(ScriptedModel()))
            # They share a home for the database's sake, and each has its own config for its model's.
            opencode.use_config_home(scratch / f"config-{len(opencodes)}")
            run_memento(opencode, "install")
            set_options(opencode, timeoutMs=TIMEOUT_MS)
            opencodes.append(stack.enter_context(opencode))
            opencode.session()  # the database is set up by one OpenCode at a time

        done = threading.Event()
        with ThreadPoolExecutor() as pool:
            blows = pool.submit(harass, opencode, random.Random(seed), done)
            try:
                seen = sum(pool.map(converse, opencodes, [compactions // 2] * 2), Counter())
            finally:
                done.set()
        seen += blows.result()
        seen["warnings"] = sum(len(warnings_of(each)) for each in opencodes)

        # A stopped process cannot notice anything, so one that the plugin has had no cause to kill is let go on.
        workers = processes_of(opencode)
        assert len(workers) <= len(opencodes), f"{len(workers)} workers for {len(opencodes)} OpenCodes"
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()
        for each in opencodes:
            each.process.kill()
        psutil.wait_procs(workers, timeout=GRACE_SECONDS)
        assert not processes_of(opencode), "a worker outlived its OpenCode"

    with closing(sqlite3.connect(opencode.db)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert seen["compactions with a block"], "no block was ever delivered"
    return seen


@click.command(help=__doc__)
@click.option("--compactions", type=click.IntRange(2, 10_000), default=100, help="In all, half in each OpenCode.")
@click.option("--generations", type=click.IntRange(1, 2), nargs=2, default=(1, 2), help="Of the two OpenCodes.")
@click.option("--seed", default=0)
def main(compactions, generations, seed):
    start = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="memento-soak-") as scratch:
        seen = soak(Path(scratch), generations, compactions, seed)
    for name, count in sorted(seen.items()):
        click.echo(f"{count:5} {name}")
    click.echo(f"Passed in {time.monotonic() - start:.0f} s: no prompt failed, no process is left, the database is ok.")


if __name__ == "__main__":
    main()
