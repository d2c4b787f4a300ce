"""When one statement repeats or replaces an earlier one."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from memento.mine.language.model import Move
from memento.mine.language.tags import cues
from memento.schema import Reach
from memento.text.claims import TELLING, Claim
from memento.text.compare import Relation, relation
from memento.text.rivals import rivals
from memento.text.terms import terms_of_words

STEM_CHARS = 5  # enough to tell "commit" from "comment", and to join "commit" with "commitar"
NAMED_SHARE = 0.6  # of a retraction's subject that a statement must hold
TOPIC_SHARE = 0.5  # of the shorter statement's other terms that two on one topic share, if one speaks of a change
UNSPOKEN_SHARE = 0.75  # and if neither does
LIGHT_VERBS = frozenset({"write", "keep", "run", "put", "make", "go", "get", "store", "went"})  # name no topic
WRITINGS = frozenset({"commit", "comment", "doc", "answer"})  # each is written in one language
# "Revert the X change" and "no need to ask about X" are about X.
WRAPPING = frozenset({"chang", "decis", "choic", "plan", "ask", "tell"})
# To move one of these to another tool is to move everything.
WHOLES = frozenset({"test", "suit", "app", "api", "backend", "frontend", "build", "databas", "db", "everyth", "code"})
NAME = r"(?<=[^.!?:] )[A-Z]\w+|(?<=`)\w+"


@dataclass(frozen=True, eq=False)
class Statement:
    row: int
    order: int
    session: str
    turn: int
    move: Move
    text: str
    tags: str
    reach: Reach
    tentative: bool
    by_agent: bool
    question: str | None
    claim: Claim
    context: Claim
    """Of the words that come just before it in its message."""

    def has(self, *tags: str) -> bool:
        return not self._tag_set.isdisjoint(tags)

    @cached_property
    def _tag_set(self) -> frozenset[str]:
        return frozenset(self.tags.partition("COMMA WHY ")[0].split())

    @cached_property
    def stems(self) -> frozenset[str]:
        stems = frozenset(term[:STEM_CHARS] for term in self.claim.terms)
        return (stems - WRAPPING or stems) if self.move == Move.RETRACTION else stems

    @property
    def is_switch(self) -> bool:
        """It speaks of a change, or picks a thing without saying what for."""
        bare = self.move == Move.DECISION and set(self.claim.wanted) <= self.choice
        return bare or self.has("SWITCH", "RETHINK", "INSTEAD", "UNDO")

    @property
    def is_swap(self) -> bool:
        """It asks to replace its `context`, which may be a choice or any other thing."""
        return self.tentative and self.move == Move.DECISION

    @cached_property
    def choice(self) -> frozenset[str]:
        """The terms by which later words would name what it chose: an answer, or the first tool or name."""
        answer = self.text.removeprefix(self.question or "")
        names = [word.lower() for word in re.findall(r"\w+" if self.question else NAME, answer)]
        named = [term for term in self.claim.wanted if term in tools() or any(w.startswith(term) for w in names)]
        return frozenset(named[-2:] if self.question else named[:1] or filter(None, [self.claim.chosen]))


@cache
def tools() -> frozenset[str]:
    names = [word for word, tag in cues("en").items() if tag == "TOOL"]
    return frozenset(term for terms in terms_of_words(names) for term in terms)


def echoes(new: Statement, old: Statement) -> bool:
    """The agent tells of a choice that was made earlier in the same turn."""
    if not new.by_agent or new.turn != old.turn:
        return False
    wanted = set(old.claim.wanted)
    shared = wanted & set(new.claim.wanted)
    same_pick = old.claim.chosen in shared and new.claim.chosen in (None, *wanted) and not old.by_agent
    return bool(shared) and (len(shared) >= NAMED_SHARE * len(wanted) or same_pick)


def replaces(new: Statement, old: Statement) -> bool:
    """Nothing but the user's own lasting word replaces a project's rule."""
    if old.reach == Reach.SESSION and old.session != new.session:
        return False
    if new.order == old.order or (new.by_agent and old.move == Move.RULE):
        return False
    if new.reach == Reach.SESSION and old.reach != Reach.SESSION:
        return False
    if new.question and old.question:
        return new.question.lower() == old.question.lower()
    both_ways = ((new, old), (old, new))
    if any(_is_precondition(one) and other.has("BEFORE") and not other.claim.refused for one, other in both_ways):
        return False  # "never commit without tests" agrees with "always test before you commit"
    how = relation(new.claim, old.claim)
    if how:
        return how == Relation.OPPOSED
    if new.by_agent:
        return _changes_topic(new, old)
    return any(test(new, old) for test in (_changes_topic, _bans, _unbans, _refills, _turns_from))


def swaps_out(swap: Statement, old: Statement) -> bool:
    """It gives up what `old` chose, and not some one use of that, or it names a rival of it."""
    if swap.order == old.order or not (old.choice and (old.move == Move.DECISION or old.claim.chosen)):
        return False
    given_up = swap.context.terms
    brought = swap.claim.terms - given_up
    if not brought.isdisjoint(old.choice):
        return False
    for_rival = any(not brought.isdisjoint(rivals().get(term, ())) for term in old.choice & tools())
    of_it = old.choice <= given_up
    return (of_it and given_up <= old.claim.terms) or (for_rival and given_up - old.claim.terms <= WHOLES)


def _is_precondition(statement: Statement) -> bool:
    return statement.has("WITHOUT") and statement.has("NEVER", "DONT", "MUSTNT")


def _unbans(new: Statement, old: Statement) -> bool:
    """From now on `new` wants what `old` only forbade."""
    forbidden = {term for span in old.claim.refused for term in span}
    reversing = new.has("FUTURE", "RETHINK") and not (new.claim.refused or old.claim.wanted or new.has("ONLY"))
    return reversing and bool(forbidden) and forbidden <= set(new.claim.wanted)


def _refills(new: Statement, old: Statement) -> bool:
    """From now on `new` uses something else for the same purpose."""
    if not (new.claim.chosen and old.claim.chosen and new.has("FUTURE", "RETHINK", "INSTEAD")):
        return False
    another = new.claim.chosen not in old.claim.terms and old.claim.chosen not in new.claim.wanted
    return another and new.claim.wanted[-1:] == old.claim.wanted[-1:] != () and " for " in new.text


def _bans(new: Statement, old: Statement) -> bool:
    """`new` forbids outright the very thing that `old` asked for in some case."""
    if not (new.claim.refused and old.claim.wanted) or new.has("WITHOUT", "UNTIL", "BEFORE", "WHEN", "ONLY"):
        return False
    banned = set(new.claim.refused[0])
    outright = not new.claim.wanted or len(set(new.claim.wanted) - LIGHT_VERBS) == 1
    asked = banned <= set(old.claim.wanted) and (old.claim.chosen or old.claim.wanted[0]) in banned
    return outright and asked and not banned <= LIGHT_VERBS


def _turns_from(new: Statement, old: Statement) -> bool:
    """The user speaks of what `old` chose, and then switches: "Isar is unmaintained. Let's move to Drift."."""
    if not (new.is_switch and (old.move == Move.DECISION or old.claim.chosen)):
        return False
    known = [rivals()[term] for term in (*old.choice, *new.choice) if term in rivals()]
    unrelated = len(known) > 1 and known[0].isdisjoint(new.choice)
    return bool(old.choice) and old.choice <= new.context.terms - set(new.claim.wanted) and not unrelated


def _changes_topic(new: Statement, old: Statement) -> bool:
    """`new` drops what `old` chose, brings back what it dropped, or fills its place with a rival or a number."""
    mine, theirs = set(new.claim.wanted) - LIGHT_VERBS, set(old.claim.wanted) - LIGHT_VERBS
    added, dropped = mine - theirs, theirs - mine
    if not (added and dropped):
        return False
    changing = new.has("SWITCH", "RETHINK", "UNDO", "FORGET", "FUTURE")
    shared, rest = len(mine & theirs), min(len(mine), len(theirs)) - 1
    same_topic = shared > 0 and shared >= (TOPIC_SHARE if changing else UNSPOKEN_SHARE) * rest
    if any(dropped.issuperset(span) for span in new.claim.refused):
        return same_topic or ((changing or len(mine) == 1) and old.move == Move.DECISION and not new.by_agent)
    if changing and old.move == Move.DECISION and any(added.issuperset(span) for span in old.claim.refused):
        return True
    if contested := {term for term in added - TELLING if not dropped.isdisjoint(rivals().get(term, ()))}:
        if "english" in contested or "english" in rivals()[min(contested)]:
            return not WRITINGS.isdisjoint(mine & theirs) or (same_topic and WRITINGS.isdisjoint(mine | theirs))
        return same_topic or (not contested.isdisjoint(tools()) and (changing or not rest))
    if any(map(str.isdigit, added)) and any(map(str.isdigit, dropped)):
        return same_topic and (changing or all(map(str.isdigit, added)) or all(map(str.isdigit, dropped)))
    both_choose = new.move == Move.DECISION and (old.move == Move.DECISION or (changing and old.has("TOOL", "NAME")))
    other_tool = not (added.isdisjoint(tools()) or dropped.isdisjoint(tools())) and tools().isdisjoint(mine & theirs)
    other_name = new.has("NAME") and old.has("NAME") and new.choice <= added and old.choice <= dropped
    other_tool |= other_name and bool(new.choice and old.choice)
    contrasted = new.has("INSTEAD") and shared > 1 and (old.by_agent or not new.by_agent)
    if old.move == Move.DECISION and same_topic and other_tool:
        return True
    return both_choose and same_topic and (other_tool or changing or contrasted)
