"""Recall on demand: search a project's history, notes and skills, and open what a ref names."""

from memento.recall.digest import Digest, digests
from memento.recall.hits import Hit
from memento.recall.layout import render_hits, render_view
from memento.recall.message import Message
from memento.recall.searchable import KINDS, PASSAGES, passages
from memento.recall.searching import DEFAULT_LIMIT, MAX_LIMIT, search
from memento.recall.timeline import Month, Timeline
from memento.recall.zoom import Kept, View, show

__all__ = [
    "DEFAULT_LIMIT",
    "KINDS",
    "MAX_LIMIT",
    "PASSAGES",
    "Digest",
    "Hit",
    "Kept",
    "Message",
    "Month",
    "Timeline",
    "View",
    "digests",
    "passages",
    "render_hits",
    "render_view",
    "search",
    "show",
]
