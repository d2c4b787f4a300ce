"""The block and its parts, as templates and callers see them."""

from dataclasses import dataclass, field
from typing import Any

from memento.schema import Finding, Kind
from memento.text.display import tokens

HEADINGS = {
    Kind.RULE: "Standing Instructions",
    Kind.TODO: "Outstanding TODOs",
    Kind.ERROR: "Known Issues & Errors",
    Kind.DECISION: "Recent Decisions",
    Kind.FILE: "Working Set",
    Kind.COMMAND: "Working Set",
    Kind.CHANGE: "Recent File Changes",
    Kind.SESSION: "Recent Sessions",
    Kind.PATTERN: "Key Patterns from Prior Work",
    Kind.SKILL: "Memento Skills",
    Kind.CUSTOM: "Project-Specific Notes",
    Kind.NOTE: "Project-Specific Notes",
}


@dataclass(frozen=True)
class Item:
    finding: Finding
    text: str
    """As it is printed."""
    score: float
    relevance: float
    recency: float
    recurrence: float
    worth: float
    """Under the budget, the lowest goes first."""
    replaces: tuple[str, ...]
    """The rules and decisions that it superseded."""

    @property
    def kind(self) -> Kind:
        return self.finding.kind

    @property
    def section(self) -> str:
        return HEADINGS[self.kind]


@dataclass(frozen=True)
class Section:
    heading: str
    items: list[Item]
    more: int
    """Rules, own todos, custom lines and pinned notes that were cut."""


@dataclass(frozen=True)
class Block:
    text: str = ""
    items: list[Item] = field(default_factory=list)
    cut: list[Item] = field(default_factory=list)
    """Chosen, but over the budget."""
    task: str = ""
    budget: int = 0
    why_empty: str = ""

    @property
    def tokens(self) -> int:
        return tokens(self.text)

    def as_json(self, *, explain: bool = False) -> dict[str, Any]:
        def texts(kind: Kind) -> list[str]:
            return [item.finding.text for item in self.items if item.kind == kind]

        def described(item: Item) -> dict[str, Any]:
            found = item.finding
            shown = {"section": item.section, "text": item.text, "session": found.session, "ref": found.ref}
            factors = {name: round(getattr(item, name), 4) for name in ("relevance", "recency", "recurrence")}
            why = {"factors": factors | {"strength": round(found.strength, 4)}, "replaces": item.replaces}
            return shown | {"score": round(item.score, 4)} | (why if explain else {})

        return {
            "block": self.text,
            "tokens": self.tokens,
            "items": [described(item) for item in self.items],
            "working_set": {"files": texts(Kind.FILE), "commands": texts(Kind.COMMAND)},
        }
