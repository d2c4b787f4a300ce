"""Signs that a choice was given up, whatever the words: it is named, and then dropped or followed by another."""

import re
from collections.abc import Sequence
from itertools import pairwise

import polars as pl

from memento.mine.conflicts import LIGHT_VERBS, WHOLES, Statement, tools
from memento.mine.context import SURE
from memento.mine.language.model import Move
from memento.mine.lifting import POINTED_TERMS
from memento.schema import ACT, Act, Reach
from memento.text.claims import Claim
from memento.text.terms import terms_of_words

NEAR_TERMS = 6  # how far back in the message the thing given up is looked for
ENDING_CHARS = 3  # that a word may have after its stem
SHORT_ANSWER_TERMS = 2  # each word of an answer this short names it

# The agent's own evidence. Each pattern captures the name of what went, and nothing that is only a part of it.
NAME = r"`?([A-Za-z][A-Za-z0-9.@/-]*[A-Za-z0-9])`?"
REPORTED = (
    rf"^(?:I(?:'ve| have)? )?(?:(?:[Rr]emoved|[Uu]ninstalled|[Dd]ropped) {NAME}(?:[.,;](?: |$)| and |$)"
    rf"|(?:[Rr]eplaced|[Ss]wapped) {NAME} (?:with|for) [^ ]+(?:[.,;](?: |$)| and |$))"
)
UNINSTALLED = r"^(?:npm|pnpm|yarn|bun|uv|poetry|cargo|bundle|composer) (?:uninstall|remove|rm) ([a-z][a-z0-9.-]*)$"
REPLY_CHARS = 80


# Tags of a sentence that gives something up, and of one that finds fault with something.
GIVING_UP = "UNDO |FORGET |SWITCH |INSTEAD "
FINDING_FAULT = "FAULT |ISNT |CANT |NOT |DONT |WAS "
NOT_MEANT = "QUESTION $|(?:DONT|NEVER|NOT|WHEN|HEDGE|WH|BEFORE) (?:[A-Z]+ ){0,3}(?:UNDO|FORGET|SWITCH) |ONCE |LATER "
DOUBT = "DOUBT"  # the tag of such a sentence, as a retraction
# After these words a name is a place or what is wanted: "remove the print from Redis", "switch to Redis".
WANTED_AFTER = frozenset(
    "in into inside on at to from for with via of by use using keep keeping and "  # noqa: SIM905
    "en de del a para usa no na do da im aus von zu auf dans du à vers sur avec в из на для с".split()
)
ARTICLES = frozenset({"the", "our", "that", "this", "el", "la", "o", "le", "der", "die", "das", "dem", "den"})
# Before any other English word a name only says which: "the Redis client".
WHOLE_BEFORE = frozenset(
    "is was are were has keeps isn doesn can won just turned out and but so then because entirely altogether "  # noqa: SIM905
    "thing idea stuff approach".split()
)
WORD_OR_MARK = r"[0-9a-zß-ÿа-яё]+|[,;:!]|\.(?= |$)"


def doubts(spans: pl.DataFrame) -> pl.DataFrame:
    """The user's sentences that give something up, or that find fault in a message which also makes a choice."""
    tags, said = pl.col("tags").str.contains, pl.col("said")
    choosing = ((pl.col(Move.DECISION) >= SURE) | tags("SWITCH ")).any().over("order")
    against = tags(GIVING_UP) | said.str.contains(r"^[^ ]+(?: [^ ]+)? out\.$") | (choosing & tags(FINDING_FAULT))
    return (
        spans.lazy()
        .filter(against & (pl.col("start") == 0), ~tags(NOT_MEANT))
        .select("order", "nth", "text", move=pl.lit(Move.RETRACTION), tags=pl.lit(DOUBT))
        .collect()
    )


def removals(events: pl.DataFrame) -> pl.DataFrame:
    """What the agent uninstalled, or opened a reply by saying that it removed, as retractions."""
    reported = pl.coalesce(pl.col("text").str.extract_groups(REPORTED).struct.unnest())
    top = events.lazy().filter(pl.col("subagent").is_null())
    replies = top.filter(ACT == Act.REPLY).select("order", pl.col("text").str.head(REPLY_CHARS))
    removing = pl.col("text").str.contains_any(["emoved ", "ninstalled ", "ropped ", "eplaced ", "wapped "])
    commands = top.filter(ACT == Act.COMMAND, pl.col("exit") == 0)
    found = [
        replies.filter(removing).select("order", text=reported),
        commands.select("order", text=pl.col("command").str.extract(UNINSTALLED)),
    ]
    return pl.concat(found).drop_nulls().with_columns(move=pl.lit(Move.RETRACTION), by_agent=True).collect()


def abandons(new: Statement, old: Statement) -> bool:
    if new.order == old.order or old.reach == Reach.SESSION or new.reach == Reach.SESSION:
        return False
    if new.by_agent:
        gone = new.move == Move.RETRACTION and old.move == Move.DECISION and new.claim.terms
        return bool(gone) and new.claim.terms <= _names(old) and (old.session, old.turn) != (new.session, new.turn)
    if new.has(DOUBT):
        return old.move == Move.DECISION and _is_subject(old, new.text)
    before = _said(new.context)[-NEAR_TERMS:]
    if new.move != Move.RETRACTION:
        # "Five seeds is no longer possible. From now on, three seeds."
        changing = new.has("FUTURE", "RETHINK", "SWITCH") and bool(new.context.refused)
        return changing and _pairs(before, old) and not _pairs(_said(new.claim), old)
    if new.tentative or not new.has("UNDO", "FORGET"):
        return False
    if old.move == Move.RULE and not new.has("FORGET"):
        return False
    if not new.stems:  # "...is too slow, rip it out"
        return _pairs(before, old) or not _names(old).isdisjoint(
            before if old.move == Move.RULE else before[-POINTED_TERMS:]
        )
    return (
        old.move == Move.DECISION and new.claim.terms <= old.claim.terms and not _names(old).isdisjoint(new.claim.terms)
    )


def _is_subject(old: Statement, sentence: str) -> bool:
    """The sentence speaks of what `old` chose as a whole, and not as a place or as what is wanted."""
    names, own = tuple(_names(old)), tuple(_answer(old))
    words = [word for word in re.findall(WORD_OR_MARK, sentence.lower()) if word not in ARTICLES]
    for at, word in enumerate(words):
        if word.startswith(names) and len(word) <= max(map(len, names)) + ENDING_CHARS:
            before = next((each for each in reversed(words[:at]) if not each.startswith(own)), "")
            after = next((each for each in words[at:] if not each.startswith(own)), "")
            whole = after in WHOLE_BEFORE or not (after.isascii() and after.isalnum())
            if whole and before not in WANTED_AFTER:
                return True
    return False


def _said(claim: Claim) -> list[str]:
    return [*claim.wanted, *(term for span in claim.refused for term in span)]


def _pairs(terms: Sequence[str], old: Statement) -> bool:
    """Two of the terms stand side by side in `old` too."""
    return not set(pairwise(terms)).isdisjoint(pairwise(_answer(old)))


def _answer(old: Statement) -> Sequence[str]:
    """Its terms, without those of the question that it answers."""
    if not old.question:
        return old.claim.wanted
    words = re.findall(r"\w+", old.text.removeprefix(old.question).lower())
    return [term for terms in terms_of_words(words) for term in terms]


def _names(old: Statement) -> frozenset[str]:
    """The terms that call `old` to mind by themselves."""
    terms = _answer(old)
    if old.question:
        return frozenset(terms if len(terms) <= SHORT_ANSWER_TERMS else terms[:1])
    return (old.choice | (tools() & set(terms[:NEAR_TERMS] if old.move == Move.RULE else ()))) - LIGHT_VERBS - WHOLES
