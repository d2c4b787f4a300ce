"""What history teaches that a maintainer would write down. When in doubt, nothing is proposed."""

import re
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from memento.mine.commands import PASSED
from memento.mine.habits import UNSAFE
from memento.mine.programs import Check
from memento.project import Project
from memento.schema import KIND, STATUS, Finding, Kind, Reach, Status, records
from memento.skills import wording
from memento.skills.model import CATEGORIES, MAX_CONTENT_CHARS, Proposal
from memento.skills.registry import fingerprint
from memento.skills.triggers import triggers_of
from memento.templating import render

# The sessions that it takes. A user's word needs only one.
FIX_SESSIONS, HABIT_SESSIONS, TODO_SESSIONS = 2, 3, 3
MOST_OF_A_KIND = 100  # the best are worded; a session stores only a few

# A command for one task's files or tests, or for one machine.
PARTICULAR = (
    r"::|(?:^| )(?:-k|-t|-run|--grep|--tests|-Dtest|--testNamePattern)[ =]|(?:tests?|specs?)/[^ .]"
    r"|[ =](?:/|~|[A-Z]:)[^ ]"
    r"|\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|php|cs|exs?|c|cpp|swift)(?: |:|$)"
)
SCRIPT = r"(?:^|&& )(?:(?:uv run|python[0-9.]*|node|bun(?: run)?|tsx|deno run|ruby|php) )+[^ ]+"
SKIPS_A_CHECK = r"(?i)no.verify|skip|ignore|insecure|sudo|deselect|exclude|unauthorized|accept|update-?snap| -u$"
FORMATS = r"format|fmt|prettier|black"
# The steps of any task.
ROUTINE = r"(?i)^(?:re-?run|run|verify|test|check|review|commit|push|read|explore|investigate|understand|analy[sz]e)\b"

TEXT, SESSIONS, FIX = pl.col("text"), pl.col("sessions"), pl.col("fix_command")


def proposals(project: Project) -> list[Proposal]:
    """The best attested first. Among equals, a user's rule comes before a fix, a habit and a TODO."""
    ranked = project.findings.sort("sessions", "strength", "order", descending=True, maintain_order=True)
    current = ranked.filter(STATUS == Status.CURRENT)
    fixes = list(_fixes(ranked, project))
    habits = _habits(current.filter(~TEXT.is_in([fix.command for fix in fixes] or [""])), project.mined.runs)
    found = [
        each for each in (*_rules(current), *fixes, *habits, *_todos(current)) if len(each.content) <= MAX_CONTENT_CHARS
    ]
    return sorted(found, key=lambda each: -each.sessions)


def origin_of(finding: Finding) -> str:
    return f"{finding.kind}:{fingerprint(finding.fix_command or finding.key)}"


def _proposal(found: Finding, category: str | None, content: str, subject: str, command: str | None = None) -> Proposal:
    return Proposal(
        category=category if category in CATEGORIES else "Convention",
        content=content,
        trigger=triggers_of(subject),
        origin=origin_of(found),
        sessions=found.sessions,
        evidence=tuple(found.refs),
        time=found.time or 0,
        command=command,
    )


def _worded(**values: object) -> str:
    return " ".join(render("skill.md.j2", **values).split())


def _rules(current: pl.DataFrame) -> Iterator[Proposal]:
    rules = current.filter(KIND == Kind.RULE, pl.col("reach") == Reach.PROJECT).head(MOST_OF_A_KIND)
    for rule in records(wording.as_skills(rules)) if rules.height else ():
        yield _proposal(rule, rule.label, rule.text, rule.text)


def _fixes(findings: pl.DataFrame, project: Project) -> Iterator[Proposal]:
    """Failures that one command mended in several sessions. Edits are no recipe: they differ each time."""
    recurring = findings.filter(KIND == Kind.ERROR, SESSIONS >= FIX_SESSIONS, pl.col("command").is_not_null())
    safe = recurring.filter(~FIX.str.contains(UNSAFE), ~FIX.str.contains(SKIPS_A_CHECK))
    for error in records(safe.unique("fix_command", keep="first", maintain_order=True).head(MOST_OF_A_KIND)):
        fix, command = error.fix_command or "", error.command or ""
        if len(refs := _mended_alike(error, project)) >= FIX_SESSIONS:
            first = fix.removesuffix(f" && {command}") if fix.endswith(f" && {command}") else None
            content = _worded(kind="fix", found=error, first=first)
            mended = replace(error, refs=refs, sessions=len(refs))
            yield _proposal(mended, "Command", content, f"{fix} {error.text}", fix)


def _mended_alike(error: Finding, project: Project) -> list[str]:
    """The error's refs from the sessions in which every step of its latest fix passed."""
    met = project.history.events.filter(pl.col("ref").is_in(error.refs)).select("ref", "session").unique()
    in_fix = pl.lit(f"&& {error.fix_command} &&").str.contains("&& " + pl.col("step") + " &&", literal=True)
    passed = project.mined.runs.join(met, on="session").filter(PASSED).filter(in_fix)
    whole = passed.filter(pl.col("step").n_unique().over("session") == pl.col("step").n_unique())
    return [ref for ref in error.refs if ref in set(whole["ref_right"])]


def _habits(current: pl.DataFrame, runs: pl.DataFrame) -> Iterator[Proposal]:
    """Routines of several steps, and the most used command for each kind of check."""
    general = ~TEXT.str.replace_all(SCRIPT, "").str.contains(PARTICULAR) & ~TEXT.str.contains(SKIPS_A_CHECK)
    habits = current.filter(KIND == Kind.PATTERN, SESSIONS >= HABIT_SESSIONS, general).head(MOST_OF_A_KIND)
    if habits.is_empty():
        return
    checks = dict(runs.drop_nulls("check").select("step", "check").unique("step").iter_rows())
    sessions = dict(habits.select("key", "sessions").iter_rows())
    # A step that has no life outside a routine is left to it.
    bound = {
        key
        for routine, count in sessions.items()
        for key in routine.split(" && ")
        if key != routine and sessions.get(key, 0) <= count
    }
    served: set[tuple[str, str]] = set()
    for habit in records(habits):
        folder = found[0] if (found := re.match(r"cd .*? && ", habit.text)) else ""
        steps = habit.text.removeprefix(folder).split(" && ")
        if len(steps) == 1:
            purpose = None if habit.key in bound else checks.get(steps[0])
        else:
            purpose = None if bound.isdisjoint(habit.key.split(" && ")) else "routine"
        if purpose == Check.LINT and re.search(FORMATS, steps[0]):
            purpose = "format"
        if purpose and (slot := (folder, steps[-1] if len(steps) > 1 else purpose)) not in served:
            served.add(slot)
            content = _worded(
                kind=purpose, found=habit, steps=steps, folder=folder.removeprefix("cd ").removesuffix(" && ")
            )
            yield _proposal(habit, habit.label, content, habit.text, habit.text)


def _todos(current: pl.DataFrame) -> Iterator[Proposal]:
    """Work that session after session left undone. A comment is in plain sight already."""
    kept = current.filter(KIND == Kind.TODO, SESSIONS >= TODO_SESSIONS, pl.col("label") != "comment")
    if kept.height:
        kept = kept.filter(~TEXT.str.contains(ROUTINE), wording.stands_alone(TEXT)).head(MOST_OF_A_KIND)
        for todo in records(kept):
            yield _proposal(todo, "Convention", _worded(kind="todo", found=todo), todo.text)
