"""The project that a server shows. Every request opens it afresh."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from memento.config import Workspace
from memento.project import Project


@dataclass(frozen=True)
class Site:
    db: Path | None
    directory: Path | None

    def workspace(self) -> Workspace:
        return Workspace.at(self.directory)

    def project(self, *, usage: bool = False) -> Project:
        return Project.open_if_stored(self.db, self.directory, usage=usage)


def _workspace(request: Request) -> Workspace:
    site: Site = request.app.state.site
    return site.workspace()


async def _site_in_turn(request: Request) -> AsyncIterator[Site]:
    async with request.app.state.readers:
        yield request.app.state.site


Files = Annotated[Workspace, Depends(_workspace)]
"""For a route that needs no history."""
Reading = Annotated[Site, Depends(_site_in_turn)]
"""For a route that holds a history in memory, which only a few may do at once."""
