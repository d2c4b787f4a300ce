"""What a report holds. HTML, Markdown, JSON and the live views all show these records.

Times are epoch milliseconds. Text is plain and redacted. A `line` is a finding as the block words it, in which only
code spans are markup. `evidence` holds keys of `ProjectReport.excerpts`, oldest first.
"""

from dataclasses import dataclass

from memento.recall.digest import ChangedFile, Listed


@dataclass(frozen=True)
class Excerpt:
    """The part of a message that a claim rests on: `match`, between `before` and `after`."""

    ref: str
    session: str
    title: str
    speaker: str
    time: int
    before: str
    match: str
    after: str


@dataclass(frozen=True)
class Claim:
    id: str
    """What `memento notes forget` takes to hide it."""
    kind: str
    line: str
    status: str
    time: int | None
    title: str | None
    """Of the session in which it last occurred."""
    sessions: int
    evidence: list[str]


@dataclass(frozen=True)
class Failure:
    claim: Claim
    command: str | None
    """None when the user pasted the error."""
    output: str
    attempts: int
    fix_command: str | None
    fix_paths: list[str]
    fix_evidence: list[str]


@dataclass(frozen=True)
class Correction:
    claim: Claim
    written_down: bool
    """An instruction file says it already."""


@dataclass(frozen=True)
class SkillCard:
    id: str
    """The stored skill's; for one that is not stored, its origin."""
    category: str
    content: str
    status: str
    stored: bool
    ready: bool
    confidence: float
    uses: int
    conflicts: list[str]
    evidence: list[str]


@dataclass(frozen=True)
class Actions:
    open_failures: Listed[Failure]
    todos: Listed[Claim]
    recurring: Listed[Failure]
    corrections: Listed[Correction]
    skills: Listed[SkillCard]


@dataclass(frozen=True)
class Decision:
    claim: Claim
    replaced_by: Claim | None


@dataclass(frozen=True)
class Clash:
    id: str
    first: Claim
    second: Claim
    superseded: bool
    """The second has replaced the first."""


@dataclass(frozen=True)
class Choices:
    decisions: Listed[Decision]
    conflicts: Listed[Clash]
    rules: Listed[Claim]


@dataclass(frozen=True)
class HotSpot:
    path: str
    sessions: int
    edits: int
    added: int
    removed: int
    evidence: list[str]


@dataclass(frozen=True)
class FilePair:
    first: str
    second: str
    together: int
    """Prompts that led to edits of both."""
    either: int
    evidence: list[str]


@dataclass(frozen=True)
class CommandUse:
    command: str
    runs: int
    sessions: int
    failed: int
    unclear: int
    """Runs that were cut short, or whose outcome nothing shows."""
    evidence: list[str]


@dataclass(frozen=True)
class Code:
    hot_spots: Listed[HotSpot]
    pairs: Listed[FilePair]
    commands: Listed[CommandUse]


@dataclass(frozen=True)
class Totals:
    start: int
    end: int
    sessions: int
    prompts: int
    commands: int
    edits: int
    tokens: int
    """Cached ones included."""
    cost: float
    compactions: int


@dataclass(frozen=True)
class Activity:
    totals: Totals
    unit: str
    """The length of a period: hour, day, week, month or year."""
    periods: list[Totals]


@dataclass(frozen=True)
class Topic:
    words: list[str]
    sessions: int
    files: list[str]
    """Those that several of its sessions edited."""
    evidence: list[str]
    """The opening prompts of its most typical sessions."""


@dataclass(frozen=True)
class DigestLine:
    line: str
    status: str | None
    evidence: list[str]


@dataclass(frozen=True)
class SessionDigest:
    asked: Listed[str]
    changed: Listed[ChangedFile]
    failed: Listed[DigestLine]
    decided: Listed[DigestLine]
    left_open: Listed[DigestLine]
    last_reply: str | None


@dataclass(frozen=True)
class SessionRow:
    id: str
    title: str
    totals: Totals
    digest: SessionDigest | None


@dataclass(frozen=True)
class Scored:
    claim: Claim
    section: str
    injected: bool
    """False when the budget cut it."""
    score: float
    relevance: float
    recency: float
    recurrence: float
    strength: float


@dataclass(frozen=True)
class Injection:
    text: str
    why_empty: str
    task: str
    tokens: int
    budget: int
    weights: dict[str, float]
    scored: Listed[Scored]


@dataclass(frozen=True)
class Heading:
    name: str
    directory: str


@dataclass(frozen=True)
class ProjectReport:
    project: Heading
    left_out_sessions: int
    """The oldest ones, past the cap on what is read."""
    actions: Actions
    choices: Choices
    code: Code
    activity: Activity
    topics: Listed[Topic]
    sessions: Listed[SessionRow]
    block: Injection
    excerpts: dict[str, Excerpt]


@dataclass(frozen=True)
class Report:
    since: int | None
    projects: Listed[ProjectReport]
    others: list[Heading]
    """The next projects, which are only named."""
