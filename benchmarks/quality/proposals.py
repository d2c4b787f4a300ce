"""Print the skills that reflection would propose, for a reader to judge.

python benchmarks/quality/proposals.py benchmarks/quality/tuning   # a folder of composed histories
python benchmarks/quality/proposals.py path/to/opencode.db         # every project in a database
"""

import argparse
import sys
import tempfile
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[2]))

from benchmarks.quality.score import play
from memento.project import Project
from memento.skills import proposals
from tests.support.history import History


def projects(source):
    if source.is_file():
        yield from ((project.name, project) for project in Project.every(source))
    for file in sorted(source.glob("*.yaml")):
        with tempfile.TemporaryDirectory() as folder:
            history, top = History(folder), None
            for told in yaml.safe_load(file.read_text(encoding="utf-8"))["sessions"]:
                parent = top.id if told.get("subagent") and top else None
                session = history.session(told["title"], parent=parent)
                top = top if parent else session
                for step in told["steps"]:
                    play(step, session)
            yield file.stem, history.project()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path)
    for name, project in projects(parser.parse_args().source):
        for each in proposals(project):
            print(f"{name} ({each.sessions}): [{each.category}] {each.content}")
