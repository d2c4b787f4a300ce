"""Correcting what is recalled, where that needs history: hiding items, settling conflicts, and the user's profile."""

from memento.curate.hiding import Hidden, find, forget, hidden
from memento.curate.opposites import Conflict, Keep, conflicts, rules_against, settle
from memento.curate.user_profile import Profile, SharedRule, profile
from memento.notes.hidden import fingerprint, hide, restore

__all__ = [
    "Conflict",
    "Hidden",
    "Keep",
    "Profile",
    "SharedRule",
    "conflicts",
    "find",
    "fingerprint",
    "forget",
    "hidden",
    "hide",
    "profile",
    "restore",
    "rules_against",
    "settle",
]
