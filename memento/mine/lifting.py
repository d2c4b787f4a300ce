"""When a retraction takes an earlier statement back."""

import re
from collections.abc import Set

from memento.mine.conflicts import NAMED_SHARE, STEM_CHARS, TOPIC_SHARE, Statement, tools
from memento.mine.language.model import Move
from memento.schema import Reach
from memento.text.claims import Claim

POINTED_TERMS = 4  # how far back an "it" reaches
# "Never push directly to main" forbids no less without one of these.
MANNERS = frozenset({"direct", "straight", "yourself", "haga", "faça", "faz", "fai"})
OBJECT_TERMS = 3  # after a verb, among which its object is
# Tags of a verb that is given something to act on, after it or, as in German and Japanese, before it.
WITH_OBJECT = (
    r"(?:SHIP|RUN|EDIT) (?:(?:THE|THIS|A|IT|EVERY|OUR|YOU|ME|PREP|VIA|FILL|NUMBER) )*"
    r"(?:X|XS|XED|XING|SCREEN|CRAFT|NAME|TOOL|CHOOSE|THEY|FAULT|DESIGN|VAGUE) "
    r"|(?:SHIP|RUN|EDIT) (?:THE )?CODE |(?:SCREEN|CRAFT) (?:PREP |BE )?SHIP "
)
AS_NOUN = r"(?:THE|A) SHIP (?:X|XS|SCREEN) "  # "the push notification"
BLANKET = r"(?:DONT|NOT|NEVER) [A-Z]+ (?:EVERY|CRAFT|UNTIL|BEFORE) "  # "don't edit anything"
# How the words begin for what is pushed, merged or deployed, for where it goes, and for leave itself.
SHIPPED = (
    r"(?:chang|work|code|fix|diff|patch|branch|commit|push|pull|tag|version|build|everyth|featur|messag|updat|edit|"
    r"site|servic|releas|origin|remot|upstream|git|main|master|dev|prod|stag|preview|live|stuff|thing|whole|away|ahead|readi|freeli|want|like|pleas|"
    r"cambio|rama|código|todo|mudan|altera|tudo|änder|alles|modif|tout|изменен|ветк|код|правк|"
    r"代码|分支|改动|修改|変更|ブラ|コー)|(?:prs?|mr|up|app|вс[её]?)$"
)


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
    left = forbidden - retraction.claim.terms
    only_where = left < forbidden and left <= tools() and not old.has("SHIP") and old.claim.refused[0][0] not in left
    named_all = not left or (only_where and retraction.has("CRAFT")) or (now_allowed and bool(retraction.claim.terms))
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
    if _acts_on_another_thing(retraction, rule, held_back):
        return False
    if named or not held_back.isdisjoint(retraction.stems):
        return not retraction.tentative or retraction.has("SHIP", "RUN", "EDIT", "MAY")
    free_to_edit = retraction.has("EDIT") or (retraction.has("YES", "MAY") and not retraction.stems)
    return waiting and free_to_edit and not rule.has("SHIP", "RUN", "CODE")


def _acts_on_another_thing(retraction: Statement, rule: Statement, held_back: Set[str]) -> bool:
    """The rule's verb in another sense, or with another object: "push the footer down", "run the linter"."""
    if retraction.has("NORM", "SAY") or not re.search(WITH_OBJECT, retraction.tags):
        return False
    if not rule.has("SHIP", "RUN", "EDIT") or (re.search(BLANKET, rule.tags) and not rule.has("SHIP")):
        return False
    terms = retraction.claim.wanted
    verb = next((at for at, term in enumerate(terms) if term[:STEM_CHARS] in held_back), 0)
    acted_on = terms[verb + 1 :][:OBJECT_TERMS] or terms[:verb]
    if not acted_on or any(term[:STEM_CHARS] in rule.stems for term in acted_on):
        return False
    if not rule.has("SHIP"):
        return not any(term[:STEM_CHARS] in rule.stems for term in terms[1 : verb + 1])
    committed_files = "file" in acted_on and "commit" in terms
    shipped = committed_files or any(re.match(SHIPPED, term) for term in acted_on)
    return not shipped or (retraction.has("UNDO", "FORGET") and bool(re.search(AS_NOUN, retraction.tags)))


def takes_back_the_last(statement: Statement) -> bool:
    """It says "undo that", or "actually, go with this", and names nothing that it replaces."""
    if statement.move == Move.RETRACTION:
        pointing = statement.has("THIS", "SAY", "PAST") or (statement.has("IT") and not statement.context.terms)
        return not statement.stems and statement.has("UNDO", "FORGET") and pointing
    changing = statement.has("RETHINK") or statement.tags.endswith("INSTEAD ")
    return statement.move == Move.DECISION and not statement.by_agent and changing and not statement.claim.refused
