"""Skills and instructions as statements that can be compared."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

import polars as pl

from memento.instructions import Instruction
from memento.skills.model import Proposal, Skill
from memento.text.claims import claims
from memento.text.compare import Relation, relation
from memento.text.rivals import rivals
from memento.text.sentences import sentences

MAX_HOLDERS = 40  # of one term are compared, which keeps the time linear; a rarer term finds the rest
LABELLED = re.compile(r"\*\*\[([\w-]+)\]\*\* \\?(.*)")
# Under these, "Commit to main" means the opposite.
FORBIDDING = re.compile(r"(?i)\W*(?:never(?: do)?|do not|don['’]?ts?|avoid|anti-?patterns?|forbidden)\W*")
NEGATED = re.compile(
    r"(?i)\b(?:never|not|no|nothing|cannot|avoid|stop|quit|dont|instead|nunca|jam[aá]i?s|não|nie|nicht|kein\w*|pas)\b"
    r"|n['’]t\b|[^\x00-\u024f\u2000-\u206f]"
)


def statement(skill: Skill | Proposal) -> str:
    return _under(skill.category, skill.content)


def _under(label: str, text: str) -> str:
    return f"Never {text}" if FORBIDDING.fullmatch(label) and not NEGATED.search(text) else text


def statements(instructions: Iterable[Instruction]) -> list[tuple[str, str]]:
    """The file and text of each instruction, and of each sentence of a longer one."""
    rows = [
        (each.file, _under(*labelled.groups()))
        if (labelled := LABELLED.fullmatch(each.text))
        else (each.file, _under("".join(each.headings[-1:]), f"{each.lead_in.rstrip(':')} {each.text}".strip()))
        for each in instructions
    ]
    whole = pl.DataFrame(rows, schema={"file": pl.String, "text": pl.String}, orient="row")
    parts = whole.with_columns(sentences(pl.col("text"))).explode("text").drop_nulls()
    return pl.concat([whole, parts]).unique(maintain_order=True).rows()


def related(ours: Sequence[str], others: Sequence[str]) -> list[dict[int, Relation]]:
    """For each of `ours`, how it stands to those of `others` that it has a relation to, by their position."""
    if not (ours and others):
        return [{} for _ in ours]
    parsed = claims([*ours, *others])
    holders: dict[str, list[int]] = defaultdict(list)
    copies: dict[str, list[int]] = defaultdict(list)
    for at, claim in enumerate(parsed[len(ours) :]):
        copies[others[at]].append(at)
        for term in claim.terms:
            holders[term].append(at)
    found = []
    for text, claim in zip(ours, parsed, strict=False):
        probes = claim.terms.union(*(rivals().get(term, ()) for term in claim.terms))
        near = sorted({at for term in probes for at in holders[term][-MAX_HOLDERS:]})
        judged = {at: how for at in near if (how := relation(claim, parsed[len(ours) + at]))}
        found.append(judged | dict.fromkeys(copies[text][:MAX_HOLDERS], Relation.SAME))
    return found


def among(ours: Sequence[str], others: Sequence[str]) -> list[bool]:
    """Whether each of `ours` says the same as one of `others`."""
    return [Relation.SAME in found.values() for found in related(ours, others)]
