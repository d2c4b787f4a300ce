"""From projects to a report, with one project's history in memory at a time."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from memento.config import Workspace
from memento.errors import MementoError
from memento.project import Project
from memento.recall.digest import Listed
from memento.report.actions import actions
from memento.report.activity import activity
from memento.report.choices import choices
from memento.report.code import code
from memento.report.injection import injection
from memento.report.model import ProjectReport, Report
from memento.report.sessions import digested_sessions
from memento.report.source import Source, heading
from memento.report.topics import topics
from memento.since import parse_since

log = logging.getLogger(__name__)

MAX_PROJECTS = 15  # the most recently used; each takes up to a second and 300 kB
MAX_NAMED_PROJECTS = 200

Progress = Callable[[str], object]


def make_report(projects: Sequence[Project], since: str | None = None, progress: Progress = str) -> Report:
    """`projects` come the most recently used first. The more there are, the shorter each one's lists."""
    # Copies, each let go of with its history once it is reported on.
    waiting = [replace(project, usage=True) for project in projects]
    start = None
    if since is not None:
        parse_since(since, 0)  # refuse a bad value before history is read
        progress("Reading history")
        start = parse_since(since, waiting[0].history.now if waiting else 0)
        if len(waiting) > 1:
            waiting = [each for each in waiting if any(row.updated >= start for row in each.scope.sessions)]
    total, shown = len(waiting), min(len(waiting), MAX_PROJECTS)
    reports = [
        _project_report(Source(waiting.pop(0), start, 1 / shown), progress, f"Project {at} of {shown}: " * (shown > 1))
        for at in range(1, shown + 1)
    ]
    return Report(start, Listed(reports, total), [heading(each) for each in waiting[:MAX_NAMED_PROJECTS]])


def with_own_options(project: Project) -> Project:
    """One of `Project.every`, whose block should follow its own options, if they can be read."""
    try:
        return replace(project, workspace=Workspace.at(project.workspace.root))
    except (MementoError, OSError) as error:
        log.warning("Going on without a project's options. %s", error)
        return project


def _project_report(source: Source, progress: Progress, count: str) -> ProjectReport:
    progress(f"{count}Reading history")
    over_time = activity(source.events)
    progress(f"{count}Mining {over_time.totals.sessions:,} sessions")
    sections = actions(source), choices(source), code(source)
    progress(f"{count}Finding topics")
    found = topics(source)
    progress(f"{count}Gathering evidence")
    sessions, block = digested_sessions(source), injection(source)
    left_out = source.project.history.left_out_sessions
    excerpts = source.citations.excerpts()
    return ProjectReport(heading(source.project), left_out, *sections, over_time, found, sessions, block, excerpts)
