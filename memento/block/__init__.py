"""The block that the agent gets after a compaction, and the shorter brief that it gets at a session's start."""

from typing import TYPE_CHECKING

import polars as pl

from memento.block import choose, gather, prune
from memento.block.layout import laid_out
from memento.block.model import Block, Item
from memento.notes.store import load_or_skip
from memento.project import Project
from memento.rank import score
from memento.rank.task import current_task
from memento.redact import redact
from memento.schema import Kind, records
from memento.templating import describe

if TYPE_CHECKING:
    from memento.rank.semantic import TaskMeaning


def make_block(project: Project, *, query: str | None = None, brief: bool = False) -> Block:
    """Rank by `query`, or else by what the current session is doing."""
    options = project.options
    if not options.enabled:
        return Block(why_empty="the `enabled` option is false")
    if brief and not options.inject_at_session_start:
        return Block(why_empty="the `injectAtSessionStart` option is false")
    if brief and project.scope.in_subagent:
        return Block(why_empty="a subagent gets no brief")
    history = project.history
    query = query and redact(query)
    task = current_task(history, project.findings, query)
    meaning = _meaning_of(task, project)
    candidates = gather.candidates(project, query, task)
    relevance = score.relevance(candidates, history, task)
    if meaning:
        relevance = meaning.raised(relevance, candidates, history.session)
    scored = score.scored(candidates, history, relevance)
    eligible = choose.eligible(scored, project, brief=brief, has_task=bool(task))
    settled = load_or_skip(project.workspace, "project").settled
    chosen, over = choose.within_limits(prune.pruned(eligible, choose.limits(options), settled), options)
    items = _items(chosen, project)
    budget = options.max_start_tokens if brief else options.max_context_tokens
    text, printed = laid_out(
        items,
        over,
        budget,
        own_template=options.template,
        default="brief.md.j2" if brief else "block.md.j2",
        left_out=history.left_out_sessions,
    )
    cut = [item for item in items if not any(item is other for other in printed)]
    return Block(text, printed, cut, task, budget, "" if text else _why_empty(project, budget if items else None))


def _meaning_of(task: str, project: Project) -> "TaskMeaning | None":
    """Asked for early, so that the vector service works while the candidates are gathered."""
    if not (project.options.enable_vector_search and task and project.scope.sessions):
        return None
    from memento.rank.semantic import TaskMeaning  # only now is requests imported

    return TaskMeaning(project.options.vector_search_url, project.scope, task)


def _items(rows: pl.DataFrame, project: Project) -> list[Item]:
    shown = project.history.sessions.filter(pl.col("session").is_in(rows["session"].implode()))
    titles = dict(shown.select("session", "title").iter_rows())
    replaced = dict(project.findings.drop_nulls("replaced_by").group_by("replaced_by").agg("text").iter_rows())
    factors = rows.select("score", "relevance", "recency", "recurrence", "worth").iter_rows(named=True)
    return [
        Item(
            found,
            # A source would triple the size of a path.
            describe(found, None if found.kind in (Kind.FILE, Kind.COMMAND, Kind.SKILL) else titles.get(found.session)),
            replaces=tuple(replaced.get(found.key, ())),
            **numbers,
        )
        for found, numbers in zip(records(rows), factors, strict=True)
    ]


def _why_empty(project: Project, too_small_budget: int | None) -> str:
    if too_small_budget is not None:
        return f"nothing fits in {too_small_budget} tokens"
    if not project.scope.sessions:
        return f"{project.scope.database} has no session in {project.scope.directory}; `memento doctor` says more"
    if (earlier := gather.earlier_sessions(project)) < project.options.min_sessions:
        return f"minSessions is {project.options.min_sessions}, and this project has {earlier} earlier sessions"
    return "this project's history holds nothing worth recalling for this task"
