"""The block as it would be injected now, with each item's score."""

from memento.block import make_block
from memento.rank.score import WEIGHTS
from memento.recall.digest import Listed
from memento.redact import redact
from memento.report.model import Injection, Scored
from memento.report.source import Source
from memento.text.display import clip

MAX_ITEMS = 150
MAX_BLOCK_CHARS = 60_000  # ten times the usual budget
TASK_CHARS = 240


def injection(source: Source, query: str | None = None) -> Injection:
    block = make_block(source.project, query=query)
    items = [*block.items, *block.cut]
    shown = items[: source.most(MAX_ITEMS)]
    claims = source.claims([item.finding for item in shown], cited=1)
    scored = [
        Scored(
            claim,
            item.section,
            at < len(block.items),
            *(round(x, 4) for x in (item.score, item.relevance, item.recency, item.recurrence, item.finding.strength)),
        )
        for at, (item, claim) in enumerate(zip(shown, claims, strict=True))
    ]
    return Injection(
        block.text[:MAX_BLOCK_CHARS] + "\n…" * (len(block.text) > MAX_BLOCK_CHARS),
        block.why_empty and redact(block.why_empty.encode(errors="replace").decode()),
        clip(block.task, TASK_CHARS),
        block.tokens,
        block.budget,
        WEIGHTS._asdict(),
        Listed(scored, len(items)),
    )
