"""One project, as one request sees it. Nothing here outlives the request."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import polars as pl

from memento.config import Workspace
from memento.errors import MementoError
from memento.history import events, locate, scope
from memento.history.events import History
from memento.history.scope import Scope
from memento.history.sessions import slashed
from memento.mine import Mined, mine
from memento.notes.hidden import visible
from memento.options import Options

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Project:
    """Its history is read, and mined, when first asked for."""

    workspace: Workspace
    scope: Scope
    until: str | None = None
    """Read history as of this message."""
    usage: bool = False
    """Also read what each model call cost."""
    no_database: MementoError | None = None
    """Why it has no history, if that is for want of a database."""

    @classmethod
    def open(
        cls,
        db: Path | None = None,
        directory: Path | None = None,
        session: str | None = None,
        *,
        until: str | None = None,
        usage: bool = False,
    ) -> Self:
        """The project of `session`, else of `directory`, else of the current folder."""
        workspace = None if db else Workspace.at(directory)
        found = scope.find(locate.databases(workspace.options.db_path if workspace else db), directory, session)
        # A session alone names its folder, and with it the options.
        folder = directory or Path(found.directory)
        if workspace is None or (directory is None and folder != Path.cwd()):
            workspace = Workspace.at(folder)
        return cls(workspace, found, until, usage)

    @classmethod
    def open_if_stored(cls, db: Path | None = None, directory: Path | None = None, *, usage: bool = False) -> Self:
        """`open`, but before OpenCode has a database, a project without history: notes and skills need none."""
        try:
            return cls.open(db, directory, usage=usage)
        except locate.NoDatabase as error:
            if db:
                raise
            return replace(cls.without_history(Workspace.at(directory)), no_database=error)

    @classmethod
    def every(cls, db: Path | None = None, directory: Path | None = None, *, usage: bool = False) -> list[Self]:
        """Every project in the database, the most recently used first. Only the user's own options apply."""
        scopes = scope.every_project(locate.databases(db or Workspace.at(directory).options.db_path)[0])
        return [cls(Workspace.without_its_options(Path(found.directory)), found, None, usage) for found in scopes]

    @classmethod
    def without_history(cls, workspace: Workspace) -> Self:
        folder = slashed(workspace.root)
        return cls(workspace, Scope(Path(), None, folder, folder, None, (), {}))

    @property
    def options(self) -> Options:
        return self.workspace.options

    @property
    def name(self) -> str:
        return self.scope.checkout.rsplit("/", 1)[-1] or self.scope.checkout

    @cached_property
    def history(self) -> History:
        history = events.read(self.scope, until=self.until, usage=self.usage)
        if history.skipped_rows:
            log.warning("Skipped %d unreadable or oversized rows of %s.", history.skipped_rows, self.scope.database)
        return history

    @cached_property
    def mined(self) -> Mined:
        return mine(self.history)

    @cached_property
    def findings(self) -> pl.DataFrame:
        """What was mined, without what the user has hidden."""
        return visible(self.mined.findings, self.workspace)
