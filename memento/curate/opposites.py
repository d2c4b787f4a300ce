"""Instructions that contradict each other, and the user's word on which holds."""

from dataclasses import dataclass
from typing import Literal, get_args

import polars as pl

from memento import notes
from memento.errors import MementoError
from memento.instructions import instructions
from memento.mine.conventions import as_stated, conventions
from memento.notes import changes
from memento.notes.hidden import conflict_id, fingerprint, visible
from memento.notes.store import changing, load_or_skip
from memento.project import Project
from memento.schema import KIND, STATUS, Finding, Kind, Reach, Status, records
from memento.text.compare import Relation, pairs, relations

Keep = Literal["first", "second", "both"]


@dataclass(frozen=True)
class Conflict:
    id: str
    """From the two texts alone."""
    first: Finding
    """Lines of instruction files come before notes, notes before rules, and an older one before a newer."""
    second: Finding

    @property
    def superseded(self) -> bool:
        """The first is a rule that the second has replaced, and is not in force."""
        return self.first.status == Status.SUPERSEDED


def conflicts(project: Project) -> list[Conflict]:
    """Those not yet settled: among what is in force, and between a rule and the one that it replaced."""
    workspace, rules = project.workspace, _project_rules(project)
    current = records(rules.filter(STATUS == Status.CURRENT))
    lines = records(visible(conventions(instructions(workspace.root)), workspace))
    said = [*lines, *records(notes.findings(workspace)), *current]
    texts = [as_stated(each.text, each.label) for each in said]
    opposed = [
        (said[first], said[second])
        for first, second, how in pairs(texts)
        # One file's lines differ on purpose, under the headings that say when each applies.
        if how == Relation.OPPOSED and not (second < len(lines) and said[first].paths == said[second].paths)
    ]
    by_key = {rule.key: rule for rule in current}
    replaced = records(rules.filter(STATUS == Status.SUPERSEDED, pl.col("replaced_by").is_in(list(by_key))))
    opposed += [(old, by_key[old.replaced_by]) for old in replaced if old.replaced_by]
    found: dict[str, Conflict] = {}
    for one, other in opposed:
        found.setdefault(id := conflict_id(one.text, other.text), Conflict(id, one, other))
    settled = load_or_skip(workspace, "project").settled
    return [conflict for id, conflict in found.items() if id not in settled]


def rules_against(project: Project, text: str) -> list[Finding]:
    """The user's rules in force that `text` contradicts."""
    rules = records(_project_rules(project).filter(STATUS == Status.CURRENT))
    stances = relations(text, [rule.text for rule in rules])
    return [rule for rule, how in zip(rules, stances, strict=True) if how == Relation.OPPOSED]


def settle(project: Project, id: str, keep: Keep) -> str:
    """Keep one side or both, and say what that did.

    The other side is hidden in this project, which `restore` undoes. A replaced rule returns as a pinned note.
    """
    if keep not in get_args(Keep):
        raise MementoError("Keep first, second or both.")
    conflict = next((each for each in conflicts(project) if each.id == id), None)
    if conflict is None:
        raise MementoError("There is no open conflict with that id; `memento notes conflicts` lists them.")
    done = []
    if conflict.superseded and keep != "second":
        saved = changes.add(project.workspace, conflict.first.text, type="convention", pinned=True)
        done.append(f"The older rule is back in force, as the pinned note {saved.note.id}.")
    dropped = {"first": conflict.second, "second": conflict.first}.get(keep)
    with changing(project.workspace, "project") as file:
        # Hiding a side ends the conflict by itself, and restoring that side should bring the conflict back.
        if dropped is None or dropped.status == Status.SUPERSEDED:
            file.settled.append(id)
            done.append("The newer rule stays in force." if dropped else "Both are kept.")
        else:
            file.hidden.append(mark := fingerprint(dropped))
            done.append(f"The other is hidden as {mark}.")
            if dropped.kind == Kind.PATTERN:
                done.append(f"It is still in {dropped.paths[0]}, which an agent may read; remove it there.")
    return " ".join(done)


def _project_rules(project: Project) -> pl.DataFrame:
    lasting = project.findings.filter(KIND == Kind.RULE, pl.col("reach") != Reach.SESSION)
    return lasting.sort("order", maintain_order=True)
