"""What history teaches that a maintainer would write down."""

import re

from memento.options import Category
from memento.project import Project
from memento.schema import KIND, STATUS, Finding, Kind, Status, records
from memento.skills.model import Proposal
from memento.skills.registry import fingerprint
from memento.skills.triggers import triggers_of


def origin_of(finding: Finding) -> str:
    return f"{finding.kind}:{fingerprint(finding.key)}"


def category_of(text: str) -> Category:
    return "Never" if re.match("(?i)never|don'?t|do not", text) else "Convention"


def proposals(project: Project) -> list[Proposal]:
    rules = records(project.findings.filter(KIND == Kind.RULE, STATUS == Status.CURRENT, reach="project"))
    return [
        Proposal(category_of(r.text), r.text, triggers_of(r.text), origin_of(r), r.sessions, tuple(r.refs), r.time or 0)
        for r in rules
    ]
