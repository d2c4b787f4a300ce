"""Time and peak memory of every interface, beside a keyword search and the floor, in one run. POSIX only.

python -m benchmarks.speed                          generated histories: small and medium, in both generations
python -m benchmarks.speed small large-2.x long     the generated histories that you name
python -m benchmarks.speed path/to/opencode.db      any database, read only, for its largest project
"""

import argparse
import compileall
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.speed import references
from benchmarks.speed.generate import generate
from benchmarks.speed.interfaces import INTERFACES, Figure, Target

# Name -> the project's sessions, other projects' sessions, and messages in each of the project's.
SIZES = {"small": (20, 20, None), "medium": (200, 1800, None), "large": (2000, 8000, None), "long": (1, 0, 5000)}
COMPARED = ("context", "hook: block", "hook: block, again")
ROOT = Path(__file__).parents[2]
GENERATED = ROOT / ".cache" / "benchmarks"


def database(name: str) -> Path:
    size = name.removesuffix("-2.x")
    if size not in SIZES:
        return Path(name).resolve(strict=True)
    done = GENERATED / f"{name}.db"
    if not done.exists():
        GENERATED.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=GENERATED) as folder:
            generate(Path(folder), 1 if size == name else 2, *SIZES[size]).rename(done)
    return done


def largest_project(path: Path) -> tuple[str, str]:
    """Its directory and its newest session."""
    with closing(references.connect(path)) as connection:
        _, sessions = references.tables(connection)
        query = f"select directory, id, max(time_updated) from {sessions} where parent_id is null group by 1"
        directory, session, _ = connection.execute(f"{query} order by count(*) desc").fetchone()
    return directory, session


def measure(name: str, interfaces: list[str], runs: int) -> dict[str, Figure]:
    path = database(name)
    with tempfile.TemporaryDirectory() as scratch:
        target = Target(path, *largest_project(path), Path(scratch), runs)
        target.options()
        figures = [
            target.timed(reference.__name__, partial(reference, path, target.directory))
            for reference in (references.keyword, references.floor)
        ]
        figures += [figure for interface in interfaces for figure in INTERFACES[interface](target)]
    return {figure.name: figure for figure in figures}


def cell(figure: Figure, keyword: Figure) -> str:
    parts = []
    if figure.seconds is not None:
        ratio = f" ({keyword.seconds / figure.seconds:.1f}x)" if figure.name in COMPARED else ""
        parts.append(f"{figure.seconds * 1000:,.{1 if figure.seconds < 0.01 else 0}f} ms{ratio}")
    if figure.megabytes:
        parts.append(f"{figure.megabytes:,.0f} MB")
    return ", ".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("histories", nargs="*", default=["small", "small-2.x", "medium", "medium-2.x"])
    parser.add_argument("--only", action="append", choices=INTERFACES, help="only these interfaces")
    parser.add_argument("--runs", type=int, default=3, help="of which the median is shown")
    asked = parser.parse_args()
    compileall.compile_dir(ROOT / "memento", quiet=1)  # as pip does on installing
    columns = {Path(name).name: measure(name, asked.only or list(INTERFACES), asked.runs) for name in asked.histories}
    print("| |", " | ".join(columns), "|\n|---" + "|---:" * len(columns) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} |", " | ".join(cell(each[row], each["keyword"]) for each in columns.values()), "|")


if __name__ == "__main__":
    main()
