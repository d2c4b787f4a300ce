"""Measure redaction: kinds caught, look-alikes kept and speed. Run from the repository's root:

    python -m benchmarks.redaction [--db opencode.db]

With --db it lists what is redacted in that database, to be read for false alarms. That list shows the secrets.
"""

import argparse
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import polars as pl

from memento.redact import REDACTED, redacted
from tests.support.secrets import LOOK_ALIKES, SECRETS

# Where OpenCode 1 keeps each sort of text.
_TOOL = "SELECT data ->> '$.state.{}' FROM part WHERE data ->> '$.tool' = 'bash'"
SOURCES = {
    "prompts": """SELECT part.data ->> '$.text' FROM part JOIN message ON message.id = part.message_id
                  WHERE message.data ->> '$.role' = 'user' AND part.data ->> '$.type' = 'text'""",
    "commands": _TOOL.format("input.command"),
    "outputs": _TOOL.format("output"),
}
CONTEXT = 30  # Characters shown before a hit: enough for its label.


def timed(texts: list[str]) -> tuple[list[str], float]:
    frame = pl.DataFrame({"text": texts}, schema={"text": pl.String})
    start = time.perf_counter()
    result = frame.select(redacted(pl.col("text")))
    seconds = time.perf_counter() - start
    return result["text"].to_list(), seconds


def hits(original: str, output: str) -> Iterator[str]:
    """Each removed span in its context, found by lining up the text that stayed."""
    first, *rest = output.split(REDACTED)
    start = len(first)
    for kept in rest:
        end = original.find(kept, start + 1) if kept else len(original)
        if original[start:end] != REDACTED:
            yield f"{original[max(0, start - CONTEXT) : start]}«{original[start:end][:80]}»"
        start = end + len(kept)


def report_kinds() -> None:
    first, *later = (timed(["git status"])[1] * 1000 for _ in range(21))
    print(f"one short row: first call {first:.1f} ms, then a median of {sorted(later)[10]:.2f} ms")
    outputs, _ = timed([planted.text for planted in SECRETS])
    missed = [planted.kind for planted, output in zip(SECRETS, outputs, strict=True) if planted.leaks_into(output)]
    print(f"kinds caught: {len(SECRETS) - len(missed)} of {len(SECRETS)}", *missed, sep="\n  missed: ")
    kept = sum(text == output for text, output in zip(LOOK_ALIKES, timed(LOOK_ALIKES)[0], strict=True))
    print(f"look-alikes kept: {kept} of {len(LOOK_ALIKES)}")


def report_database(path: Path) -> None:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        for source, query in SOURCES.items():
            texts = [text for (text,) in database.execute(query) if text]
            outputs, first = timed(texts)
            best = min(timed(texts)[1] for _ in range(10))
            found = Counter(hit for pair in zip(texts, outputs, strict=True) for hit in hits(*pair))
            megabytes = sum(len(text.encode()) for text in texts) / 1e6
            print(
                f"\n{source}: {found.total()} hits in {len(texts)} texts, {megabytes:.2f} MB;"
                f" {megabytes / first:.0f} MB/s at first, {megabytes / best:.0f} MB/s at best"
            )
            for hit, count in found.most_common():
                print(f"{count:6} {hit!r}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--db", type=Path, help="an OpenCode 1 database, opened read-only")
    db = parser.parse_args().db
    report_kinds()
    if db:
        report_database(db)
