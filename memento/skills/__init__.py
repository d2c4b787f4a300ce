"""Skill memory: from what recurs in history to a reviewed line in the instruction file.

Every function takes a `Project`. `open_project` gives one even where there is no database.
"""

from memento.skills.inject import findings, for_task
from memento.skills.lifecycle import (
    add,
    after_compaction,
    approve,
    open_project,
    promote,
    reflect,
    reject,
    store,
    unstored,
)
from memento.skills.model import CATEGORIES, Promotion, Proposal, Review, Skill, State
from memento.skills.propose import proposals
from memento.skills.review import reviews

__all__ = [
    "CATEGORIES",
    "Promotion",
    "Proposal",
    "Review",
    "Skill",
    "State",
    "add",
    "after_compaction",
    "approve",
    "findings",
    "for_task",
    "open_project",
    "promote",
    "proposals",
    "reflect",
    "reject",
    "reviews",
    "store",
    "unstored",
]
