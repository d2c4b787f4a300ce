"""Following statements through time: which restate, replace or lift which."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from memento.mine.abandonment import DOUBT, abandons
from memento.mine.conflicts import STEM_CHARS, Statement, echoes, replaces, swaps_out
from memento.mine.language.model import Move
from memento.mine.lifting import lifts, takes_back_the_last
from memento.schema import Reach
from memento.text.compare import NEIGHBOURS, Relation, candidates, relation

RECENT_TURNS = 1  # "undo that" means a choice of this turn or of so many before it


@dataclass(eq=False)
class Thread:
    """One rule or decision, and every time that it was stated."""

    key: str
    statements: list[Statement] = field(default_factory=list)
    in_force: bool = True
    replaced_by: str | None = None

    @property
    def latest(self) -> Statement:
        return self.statements[-1]


def threads(statements: list[Statement]) -> list[Thread]:
    """The threads of `statements`, which are in the order of history."""
    stated = [statement for statement in statements if statement.move != Move.RETRACTION]
    keys, near = _keys(stated)
    sessions, firm = defaultdict(set), set()
    for statement in (each for each in stated if not each.is_swap):
        sessions[keys[statement]].add(statement.session)
        if not statement.tentative:
            firm.add(keys[statement])
    ledger = _Ledger()
    for statement in statements:
        if statement.move == Move.RETRACTION:
            ledger.retract(statement)
        elif statement.is_swap:
            ledger.swap(statement, keys[statement], near[statement.text])
        elif (key := keys[statement]) in firm or len(sessions[key]) > 1:
            ledger.state(statement, key, near[statement.text])
    return list(ledger.by_key.values())


def _keys(stated: list[Statement]) -> tuple[dict[Statement, str], dict[str, list[str]]]:
    """Each statement's key, which restatements share, and the texts that are worth comparing with each text."""
    by_text = {statement.text: statement.claim for statement in stated}
    texts, claims = list(by_text), list(by_text.values())
    leaders = list(range(len(texts)))
    near = defaultdict(list)
    for earlier, later in candidates(claims):
        near[texts[later]].append(texts[earlier])
        near[texts[earlier]].append(texts[later])
        free = leaders[earlier] == earlier and leaders[later] == later
        if free and relation(claims[earlier], claims[later]) == Relation.SAME:
            leaders[later] = earlier
    content = {
        text: " ".join(texts[at].lower().split()).rstrip(".!。") for text, at in zip(texts, leaders, strict=True)
    }
    keys = {each: content[each.text] + (f" @{each.session}" if each.reach == Reach.SESSION else "") for each in stated}
    return keys, near


class _Ledger:
    """The threads so far."""

    def __init__(self) -> None:
        self.by_key: dict[str, Thread] = {}
        self.by_text: dict[str, Thread] = {}
        self.by_term: dict[str, list[Thread]] = defaultdict(list)
        self.by_session: dict[str, list[Thread]] = defaultdict(list)
        self.just_lifted: list[tuple[int, Thread]] = []
        self.undone_at: int | None = None

    def state(self, statement: Statement, key: str, near: list[str]) -> None:
        recent = self.by_session[statement.session][-NEIGHBOURS:]
        if any(echoes(statement, thread.latest) for thread in recent):
            return
        thread = self.by_key.setdefault(key, Thread(key))
        if not (thread.statements and thread.in_force):
            alike = (self.by_text[text] for text in near if text in self.by_text)
            spoken_of = statement.context.terms if statement.is_switch or statement.has("FUTURE") else ()
            rivals = dict.fromkeys([*alike, *recent, *self._holding(spoken_of)])
            held = (old for old in rivals if old.in_force)
            replaced = [old for old in held if replaces(statement, old.latest) or abandons(statement, old.latest)]
            lifted = [old for order, old in self.just_lifted if order == statement.order and old is not thread]
            if not (replaced or lifted) and (takes_back_the_last(statement) or self.undone_at == statement.order):
                replaced = self._last_choice(statement)
            for old in replaced + [old for old in lifted if statement.reach == old.latest.reach]:
                old.in_force, old.replaced_by = False, key
            self.just_lifted.clear()
            for stem in statement.stems:
                self.by_term[stem].append(thread)
        thread.statements.append(statement)
        thread.in_force, thread.replaced_by = True, None
        self.by_text[statement.text] = thread
        self.by_session[statement.session].append(thread)

    def swap(self, swap: Statement, key: str, near: list[str]) -> None:
        alike = (self.by_text[text] for text in near if text in self.by_text)
        named = dict.fromkeys([*alike, *self._holding(swap.context.terms)])
        if replaced := [old for old in named if old.in_force and old.key != key and swaps_out(swap, old.latest)]:
            self.state(swap, key, near)
            for old in replaced:
                old.in_force, old.replaced_by = False, key

    def retract(self, retraction: Statement) -> None:
        """A session's own rules are the first that it can mean, then whatever shares the most with it."""
        own = self.by_session[retraction.session][-NEIGHBOURS:]
        named = self._holding(retraction.stems or retraction.context.terms)
        held = [old for old in dict.fromkeys([*own, *named]) if old.in_force]
        outright = not (retraction.by_agent or retraction.has(DOUBT))
        meant = [
            old for old in held if abandons(retraction, old.latest) or (outright and lifts(retraction, old.latest))
        ]
        for_session = [old for old in meant if old.latest.reach == Reach.SESSION]
        meant.sort(key=lambda old: (len(old.latest.stems & retraction.stems), old.latest.order))
        lifted = for_session or (meant if retraction.has("TOOL", DOUBT) else meant[-1:])
        if outright and not lifted and takes_back_the_last(retraction):
            lifted, self.undone_at = self._last_choice(retraction), retraction.order
        for old in lifted:
            old.in_force = False
        self.just_lifted += [(retraction.order, old) for old in lifted]

    def _holding(self, terms: Iterable[str]) -> list[Thread]:
        return [thread for term in sorted(terms) for thread in self.by_term[term[:STEM_CHARS]][-NEIGHBOURS:]]

    def _last_choice(self, statement: Statement) -> list[Thread]:
        """The latest choice of the turn before, or of the session if both name a tool; the user's before others."""
        names_tool = self.undone_at == statement.order and statement.has("TOOL", "NAME")
        meant = Move.RULE if statement.move == Move.RETRACTION and statement.has("NORM") else Move.DECISION
        recent = [
            old
            for old in self.by_session[statement.session][-NEIGHBOURS:]
            if old.in_force
            and old.latest.order < statement.order
            and (statement.turn - old.latest.turn <= RECENT_TURNS or (names_tool and old.latest.has("TOOL", "NAME")))
            and (old.latest.move == meant or statement.has("FORGET"))
        ]
        return sorted(recent, key=lambda old: not old.latest.by_agent)[-1:]
