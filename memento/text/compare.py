"""Which short statements say the same, and which contradict each other.

>>> relations("use bun, not npm", ["Always use bun", "use npm", "use tabs"])
[<Relation.SAME: 'same'>, <Relation.OPPOSED: 'opposed'>, None]
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance import OSA

from memento.text.claims import TELLING, Claim, claims
from memento.text.rivals import rivals

RESTATED_SHARE = 0.75  # of the longer statement's terms, that the shorter must have
OPPOSED_SHARE = 0.6  # of what one wants, that the other must refuse; less is an exception to it
TYPO_CHARS = 5  # shorter words that differ by a letter are different words: npm, pnpm
PROBED_TERMS = 3  # a statement is compared with those that share one of its rarest terms...
NEIGHBOURS = 12  # ...and only with the latest of them, which keeps the time linear


class Relation(StrEnum):
    SAME = "same"
    OPPOSED = "opposed"


class Pair(NamedTuple):
    earlier: int
    later: int
    relation: Relation


def relations(text: str, others: Sequence[str]) -> list[Relation | None]:
    """How `text` stands to each of `others`."""
    claim, *rest = claims([text, *others])
    return [Relation.SAME if text == other else relation(claim, its) for other, its in zip(others, rest, strict=True)]


def pairs(texts: Sequence[str]) -> list[Pair]:
    """The related statements, by position. A copy of a text is paired with its first occurrence alone."""
    first: dict[str, int] = {}
    copies = [Pair(first[text], at, Relation.SAME) for at, text in enumerate(texts) if first.setdefault(text, at) != at]
    places, distinct = list(first.values()), claims(list(first))
    found = (
        Pair(places[earlier], places[later], how)
        for earlier, later in candidates(distinct)
        if (how := relation(distinct[earlier], distinct[later]))
    )
    return sorted([*copies, *found])


def groups(texts: Sequence[str]) -> list[int]:
    """For each text, the position of the first one that says the same, which may be its own."""
    leaders = list(range(len(texts)))
    for earlier, later, how in pairs(texts):
        # Joining only a group's first keeps a chain of small differences from adding up.
        if (
            how == Relation.SAME
            and leaders[later] == later
            and (leaders[earlier] == earlier or texts[earlier] == texts[later])
        ):
            leaders[later] = leaders[earlier]
    return leaders


def candidates(statements: Sequence[Claim]) -> Iterator[tuple[int, int]]:
    """The pairs of positions that are worth comparing, ordered by the later one."""
    rival = rivals()
    counts = Counter(chain.from_iterable(claim.terms for claim in statements))
    holders: dict[str, list[int]] = defaultdict(list)
    for later, claim in enumerate(statements):
        probes = sorted((counts[term], term) for term in claim.terms if term in holders)[:PROBED_TERMS]
        contested = (other for term in claim.terms for other in rival.get(term, ()) if other in holders)
        near = {at for term in chain((term for _, term in probes), contested) for at in holders[term][-NEIGHBOURS:]}
        yield from ((earlier, later) for earlier in sorted(near))
        for term in claim.terms:
            holders[term].append(later)


def relation(one: Claim, other: Claim) -> Relation | None:
    shared, fewest = len(one.terms & other.terms), min(len(one.terms), len(other.terms))
    if not fewest or (shared * 2 < fewest - 1 and not (one.refused or other.refused)):
        return None
    if _refuses(one, other) or _refuses(other, one) or _pick_rivals(one, other):
        return Relation.OPPOSED
    return Relation.SAME if shared and _same(one, other) else None


def _same(one: Claim, other: Claim) -> bool:
    refused, also_refused = list(chain(*one.refused)), list(chain(*other.refused))
    if one.wanted and other.wanted:
        # Naming the rejected alternative adds nothing to a choice, but "without X" does add to a task.
        beside_a_choice = bool(one.chosen and other.chosen) and not (refused and also_refused)
        in_order = not (one.directed and other.directed) or _same_order(one.wanted, other.wanted)
        return in_order and _alike(one.wanted, other.wanted) and (beside_a_choice or _alike(refused, also_refused))
    return bool(refused) and not (one.wanted or other.wanted) and _alike(refused, also_refused)


def _same_order(one: Sequence[str], other: Sequence[str]) -> bool:
    return [term for term in dict.fromkeys(one) if term in other] == [t for t in dict.fromkeys(other) if t in one]


def _alike(one: Collection[str], other: Collection[str]) -> bool:
    """One has all the terms of the other, and at most a few more that are no numbers or names of rivals."""
    fewer, more = sorted((set(one), set(other)), key=len)
    if len(fewer) < RESTATED_SHARE * len(more):
        return False
    missing, extra = fewer - more, more - fewer
    for term in missing:
        if not (meant := next((word for word in sorted(extra) if _is_typo(term, word)), None)):
            return False
        extra.remove(meant)
    return not any(term in TELLING or term in rivals() or not term.isalpha() for term in extra)


def _is_typo(one: str, other: str) -> bool:
    """A letter dropped, doubled or swapped. A changed letter more often makes another word: block, clock."""
    slip = len(one) != len(other) or sorted(one) == sorted(other)
    plain = one[0] == other[0] and (one + other).isalpha() and max(len(one), len(other)) >= TYPO_CHARS
    # A typo near a word's end keeps the stemmer from cutting that end off.
    short, long = sorted((one, other), key=len)
    uncut = len(short) > TYPO_CHARS and long.startswith(short) and len(long) - len(short) <= 2
    return plain and (uncut or (slip and OSA.distance(one, other, score_cutoff=1) == 1))


def _refuses(one: Claim, other: Claim) -> bool:
    """`other` wants what `one` refuses, and little else that `one` does not speak of."""
    wanted = set(other.wanted)
    return any(
        wanted.issuperset(span)
        and not set(span) <= set(one.wanted)
        and not any(set(span) <= set(theirs) for theirs in other.refused)
        and len(wanted & one.terms) >= OPPOSED_SHARE * len(wanted)
        for span in one.refused
    )


def _pick_rivals(one: Claim, other: Claim) -> bool:
    """They fill one slot differently: with other numbers, known rivals, or another tool for the same purpose."""
    mine, theirs = set(one.wanted) - set(other.wanted), set(other.wanted) - set(one.wanted)
    if not (mine and theirs):
        return False
    has_frame = len(mine) < len(set(one.wanted))
    if all(term.isdigit() for term in mine | theirs):
        return has_frame
    if len(mine) > 1 or len(theirs) > 1:
        return False
    (term,), (rival,) = mine, theirs
    both_chosen = has_frame and (term, rival) == (one.chosen, other.chosen) and not _is_typo(term, rival)
    return both_chosen or rival in rivals().get(term, ())
