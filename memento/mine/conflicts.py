"""When one statement repeats, replaces or lifts an earlier one."""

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

    def has(self, *tags: str) -> bool:
        return not self._tag_set.isdisjoint(tags)

    @cached_property
    def _tag_set(self) -> frozenset[str]:
        return frozenset(self.tags.split())

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(term[:STEM_CHARS] for term in self.claim.terms)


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
    return how == Relation.OPPOSED or (how is None and _changes_topic(new, old))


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
        return same_topic or (not contested.isdisjoint(_tools()) and (changing or not rest))
    if any(map(str.isdigit, added)) and any(map(str.isdigit, dropped)):
        return same_topic and (changing or all(map(str.isdigit, added)) or all(map(str.isdigit, dropped)))
    both_choose = new.move == old.move == Move.DECISION
    other_tool = not (added.isdisjoint(_tools()) or dropped.isdisjoint(_tools())) and _tools().isdisjoint(mine & theirs)
    return both_choose and same_topic and (other_tool or changing or (new.has("INSTEAD") and shared > 1))


def lifts(retraction: Statement, old: Statement) -> bool:
    shared = retraction.stems & old.stems
    named = bool(shared) and len(shared) >= NAMED_SHARE * len(retraction.stems)
    if old.order == retraction.order and not (named and old.reach == Reach.SESSION):
        return False
    if old.reach == Reach.SESSION:
        return old.session == retraction.session and _ends_the_wait(retraction, old, named)
    if retraction.tentative:
        return False
    if retraction.has("FORGET", "NORM", "RETHINK"):
        return bool(shared) and len(shared) >= TOPIC_SHARE * len(retraction.stems)
    wanted = not retraction.claim.terms.isdisjoint(old.claim.wanted)
    if retraction.has("UNDO") or (retraction.has("AGAIN") and retraction.has("USE")):
        return named and wanted and (old.move == Move.DECISION or retraction.claim.terms <= _tools())
    # Leave to do a thing now is no end to a lasting rule, unless it says so or names all that was forbidden.
    forbidden = {term for span in old.claim.refused for term in span}
    covered = bool(forbidden) and forbidden <= retraction.claim.terms and not old.has("SHIP")
    for_good = retraction.has("AGAIN", "FUTURE") and bool(shared) and len(shared) >= TOPIC_SHARE * len(retraction.stems)
    return old.move == Move.RULE and (for_good or covered)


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
        return not statement.stems and statement.has("UNDO", "FORGET") and statement.has("THIS", "IT", "SAY", "PAST")
    changing = statement.has("RETHINK") or statement.tags.endswith("INSTEAD ")
    return statement.move == Move.DECISION and not statement.by_agent and changing and not statement.claim.refused
