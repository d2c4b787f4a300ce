"""A skill as it is stored, as history proposes it, and as it stands today."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from memento.options import Category
from memento.text.display import moment

CATEGORIES: tuple[Category, ...] = get_args(Category)
REFLECTION, MANUAL, PROMOTED, SEEDED = "reflection", "manual", "promoted", "options"
MAX_CONTENT_CHARS = 500  # what the block shows of a skill

FIRST_CONFIDENCE, CONFIRMED_CONFIDENCE, CONFIRMING_SESSIONS = 0.3, 0.8, 4
READY_USES = 3


def category_named(name: str) -> Category | None:
    return next((category for category in CATEGORIES if category.lower() == name.strip().lower()), None)


def confidence_from(sessions: int) -> float:
    share = (min(sessions, CONFIRMING_SESSIONS) - 1) / (CONFIRMING_SESSIONS - 1)
    return round(FIRST_CONFIDENCE + share * (CONFIRMED_CONFIDENCE - FIRST_CONFIDENCE), 2)


def stamp(time: int) -> str:
    """Epoch milliseconds as JavaScript writes a date."""
    return moment(time).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def time_of(written: str | None) -> int | None:
    try:
        when = datetime.fromisoformat(written or "")
    except ValueError:
        return None
    return round(when.replace(tzinfo=when.tzinfo or UTC).timestamp() * 1000)


class Skill(Struct, frozen=True, kw_only=True, rename="camel"):
    """The fields of a record that we know. Its text is one line, without secrets."""

    id: str = ""
    category: Category
    trigger: tuple[str, ...] = ()
    content: Annotated[str, Meta(pattern=r"\S", max_length=20 * MAX_CONTENT_CHARS)]
    source: str = MANUAL
    confidence: Annotated[float, Meta(ge=0)] = FIRST_CONFIDENCE
    use_count: Annotated[int, Meta(ge=0)] = 0
    last_used: str | None = None
    created_at: str | None = None
    approved: bool = False
    rejected: bool = False
    origin: str | None = None
    """A fingerprint of the finding that it was proposed from, which outlasts a rewording."""
    evidence: tuple[str, ...] = ()
    last_seen: str | None = None
    proposed_in: str | None = None


@dataclass(frozen=True)
class Proposal:
    category: Category
    content: str
    trigger: tuple[str, ...]
    origin: str
    sessions: int
    evidence: tuple[str, ...]
    time: int
    command: str | None = None
    """What it tells the agent to run."""


class State(StrEnum):
    PROPOSED = "proposed"
    APPROVED = "approved"
    PROMOTED = "promoted"  # or the instruction file says it anyway
    FADED = "faded"  # a proposal that nothing confirmed for too long
    OUTDATED = "outdated"  # the user has since lifted or reversed it
    REJECTED = "rejected"


@dataclass(frozen=True)
class Review:
    """A skill in the light of today's history and instruction files."""

    skill: Skill
    """With its confidence, use and evidence brought up to date."""
    status: State
    confidence: float
    """The skill's own, less what has faded."""
    conflicts: tuple[str, ...] = ()
    """What it contradicts, each as `source: text`."""
    overruled: bool = False
    """One of those has the better claim, so this one is not injected."""
    unknown: dict[str, Any] = field(default_factory=dict)
    """The record's other fields, without secrets."""

    @property
    def ready(self) -> bool:
        """Whether it is promoted without being named."""
        proven = self.confidence >= CONFIRMED_CONFIDENCE and self.skill.use_count >= READY_USES
        return self.status == State.APPROVED and proven and not self.conflicts

    def as_json(self) -> dict[str, Any]:
        known = {name: value for name, value in msgspec.to_builtins(self.skill).items() if value is not None}
        judged = {"confidence": self.confidence, "status": self.status, "conflicts": self.conflicts}
        return known | self.unknown | judged | {"ready": self.ready}


@dataclass(frozen=True)
class Promotion:
    file: Path
    added: tuple[Skill, ...] = ()
    already_said: tuple[Skill, ...] = ()
    diff: str = ""
