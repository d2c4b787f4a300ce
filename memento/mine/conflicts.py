"""When one statement repeats, replaces or lifts an earlier one."""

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
MANNERS = frozenset({"direct", "straight", "yourself"})  # "never push directly to main" forbids no less without it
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
        return frozenset(self.tags.split())

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(term[:STEM_CHARS] for term in self.claim.terms)

    @cached_property
    def choice(self) -> frozenset[str]:
        """The terms by which later words would name what it chose: an answer, or the first tool or name."""
        answer = self.text.removeprefix(self.question or "")
        names = [word.lower() for word in re.findall(r"\w+" if self.question else NAME, answer)]
        named = [term for term in self.claim.wanted if term in _tools() or any(w.startswith(term) for w in names)]
        return frozenset(named[-2:] if self.question else named[:1] or filter(None, [self.claim.chosen]))


@cache
def _tools() -> frozenset[str]:
    names = [word for word, tag in cues("en").items() if tag == "TOOL"]
    return frozenset(term for terms in terms_of_words(names) for term in terms)


def echoes(new: Statement, old: Statement) -> bool:
    """The agent tells of a choice that was made earlier in the same turn."""
    if not new.by_agent or new.turn != old.turn:
        return False
    wanted = set(old.claim.wanted)
    shared = wanted & set(new.claim.wanted)
    return bool(shared) and (
        len(shared) >= NAMED_SHARE * len(wanted) or (old.claim.chosen in shared and not old.by_agent)
    )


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
    how = relation(new.claim, old.claim)
    if how:
        return how == Relation.OPPOSED
    return _changes_topic(new, old) or (not new.by_agent and (_bans(new, old) or _turns_from(new, old)))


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
    if not (old.move == new.move == Move.DECISION and new.has("SWITCH", "RETHINK", "INSTEAD", "UNDO")):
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
        return same_topic or (changing and old.move == Move.DECISION)
    if changing and old.move == Move.DECISION and any(added.issuperset(span) for span in old.claim.refused):
        return True
    if contested := {term for term in added - TELLING if not dropped.isdisjoint(rivals().get(term, ()))}:
        if "english" in contested or "english" in rivals()[min(contested)]:
            return not WRITINGS.isdisjoint(mine & theirs) or (same_topic and WRITINGS.isdisjoint(mine | theirs))
        return same_topic or (not contested.isdisjoint(_tools()) and (changing or not rest))
    if any(map(str.isdigit, added)) and any(map(str.isdigit, dropped)):
        return same_topic and (changing or all(map(str.isdigit, added)) or all(map(str.isdigit, dropped)))
    both_choose = new.move == old.move == Move.DECISION
    other_tool = not (added.isdisjoint(_tools()) or dropped.isdisjoint(_tools())) and _tools().isdisjoint(mine & theirs)
    other_name = new.has("NAME") and old.has("NAME") and new.choice <= added and old.choice <= dropped
    other_tool |= other_name and bool(new.choice and old.choice)
    contrasted = new.has("INSTEAD") and shared > 1 and (old.by_agent or not new.by_agent)
    return both_choose and same_topic and (other_tool or changing or contrasted)


def lifts(retraction: Statement, old: Statement) -> bool:
    shared = retraction.stems & old.stems
    named = bool(shared) and len(shared) >= NAMED_SHARE * len(retraction.stems)
    if old.order == retraction.order and not (named and old.reach == Reach.SESSION):
        return False
    if old.reach == Reach.SESSION:
        return old.session == retraction.session and _ends_the_wait(retraction, old, named)
    if retraction.tentative:
        return False
    if not retraction.stems:
        return retraction.has("UNDO", "FORGET") and old.move == Move.DECISION and _points_at(retraction.context, old)
    if retraction.has("FORGET", "NORM", "RETHINK"):
        return bool(shared) and len(shared) >= TOPIC_SHARE * len(retraction.stems)
    wanted = not retraction.claim.terms.isdisjoint(old.claim.wanted)
    if retraction.has("UNDO") or (retraction.has("AGAIN") and retraction.has("USE")):
        a_rival = retraction.claim.terms <= _tools() or (old.has("TONGUE") and len(shared) > 1)
        return named and wanted and (old.move == Move.DECISION or a_rival)
    # Leave to do a thing now is no end to a lasting rule, unless it says so or names all that was forbidden.
    forbidden = {term for span in old.claim.refused for term in span} - MANNERS
    a_step = old.has("SHIP") and (len(forbidden) == 1 or not retraction.has("NOW"))
    covered = bool(forbidden) and forbidden <= retraction.claim.terms and not (a_step or retraction.has("SESSION"))
    for_good = retraction.has("AGAIN", "FUTURE") and bool(shared) and len(shared) >= TOPIC_SHARE * len(retraction.stems)
    return old.move == Move.RULE and (for_good or covered)


def _points_at(context: Claim, old: Statement) -> bool:
    """The "it" of "remove it" is what `old` chose, if the words before it begin or end with that."""
    return bool(old.choice) and old.choice <= {*context.wanted[: len(old.choice)], *context.wanted[-3:]}


def _ends_the_wait(retraction: Statement, rule: Statement, named: bool) -> bool:
    waiting = rule.has("UNTIL", "BEFORE")
    if retraction.tentative and not (waiting and rule.has("DONT", "NOT", "NEVER", "UNTIL")):
        return False
    held_back = {term[:STEM_CHARS] for span in rule.claim.refused for term in span[:2]} or rule.stems
    if "SHIP AND SHIP" in rule.tags and "SHIP AND SHIP" not in retraction.tags and retraction.has("SHIP"):
        return False  # leave to commit is no leave to push
    if named or not held_back.isdisjoint(retraction.stems):
        return not retraction.tentative or retraction.has("SHIP", "RUN", "EDIT", "MAY")
    free_to_edit = retraction.has("EDIT") or (retraction.has("YES", "MAY") and not retraction.stems)
    return waiting and free_to_edit and not rule.has("SHIP", "RUN", "CODE")


def takes_back_the_last(statement: Statement) -> bool:
    """It says "undo that", or "actually, go with this", and names nothing that it replaces."""
    if statement.move == Move.RETRACTION:
        pointing = statement.has("THIS", "SAY", "PAST") or (statement.has("IT") and not statement.context.terms)
        return not statement.stems and statement.has("UNDO", "FORGET") and pointing
    changing = statement.has("RETHINK") or statement.tags.endswith("INSTEAD ")
    return statement.move == Move.DECISION and not statement.by_agent and changing and not statement.claim.refused
