"""The bundled history, as a project."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from memento.bundled import DEMO
from memento.config import Workspace
from memento.history.scope import every_project
from memento.project import Project


@contextmanager
def demo_project(*, usage: bool = False) -> Iterator[Project]:
    """It uses the demo's own files and options, never the user's."""
    with TemporaryDirectory(prefix="memento-demo-") as folder:
        path = Path(folder, "opencode.db")
        with closing(sqlite3.connect(path)) as database:
            database.execute("pragma synchronous = off")
            database.executescript((DEMO / "history.sql").read_text(encoding="utf-8"))
        yield Project(Workspace.alone(DEMO), every_project(path)[0], usage=usage)
