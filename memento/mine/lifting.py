"""When a retraction takes an earlier statement back."""

from memento.mine.conflicts import NAMED_SHARE, STEM_CHARS, TOPIC_SHARE, Statement, tools
from memento.mine.language.model import Move
from memento.schema import Reach
from memento.text.claims import Claim

POINTED_TERMS = 4  # how far back an "it" reaches
# "Never push directly to main" forbids no less without one of these.
MANNERS = frozenset({"direct", "straight", "yourself", "haga", "faça", "faz", "fai"})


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
        a_rival = retraction.claim.terms <= tools() or (old.has("TONGUE") and len(shared) > 1)
        return named and wanted and (old.move == Move.DECISION or a_rival)
    # Leave to do a thing now is no end to a lasting rule, unless it says so or names all that was forbidden.
    forbidden = {term for span in old.claim.refused for term in span} - MANNERS
    a_step = old.has("SHIP") and (len(forbidden) == 1 or not retraction.has("NOW"))
    now_allowed = retraction.has("NOW") and not old.has("SHIP") and retraction.claim.terms <= forbidden
    named_all = forbidden <= retraction.claim.terms or (now_allowed and bool(retraction.claim.terms))
    covered = bool(forbidden) and named_all and not (a_step or retraction.has("SESSION"))
    for_good = retraction.has("AGAIN", "FUTURE") and bool(shared) and len(shared) >= TOPIC_SHARE * len(retraction.stems)
    return old.move == Move.RULE and (for_good or covered)


def _points_at(context: Claim, old: Statement) -> bool:
    """The "it" of "remove it" is what `old` chose, if the words before it end near that."""
    return bool(old.choice) and old.choice <= set(context.wanted[-POINTED_TERMS:])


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
