"""Print the skills that reflection would propose, for a reader to judge.

python benchmarks/quality/proposals.py benchmarks/quality/tuning   # a folder of composed histories
python benchmarks/quality/proposals.py path/to/opencode.db         # every project in a database
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from benchmarks.quality.score import composed
from memento.project import Project
from memento.skills import proposals


def projects(source):
    if source.is_file():
        yield from ((project.name, project) for project in Project.every(source))
    yield from ((file.stem, project) for file, project, _ in composed(source))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path)
    for name, project in projects(parser.parse_args().source):
        for each in proposals(project):
            print(f"{name} ({each.sessions}): [{each.category}] {each.content}")
