"""The user's words that may take back an earlier statement, or put another choice in its place."""

import polars as pl

from memento.mine.context import SURE
from memento.mine.language.grammar import CONTENT, START
from memento.mine.language.model import Move
from memento.mine.language.tags import without_cues
from memento.mine.rules import AS_RULE, HEAD, REQUEST, TAGS, TEXT, words_before

SWAP_STRENGTH = 0.9

# These match tags (see language/cues/en.toml), each of which is followed by a space.
ASKING = r"QUESTION $"
TAKING_BACK = r"(?:UNDO|FORGET) "
NOT_TAKING_BACK = (
    r"(?:DONT|NEVER|NOT|STOP|WHEN|HEDGE|ONCE|ALWAYS|WH|^BEFORE|MUSTNT|LATER) .*(?:UNDO|FORGET|MAY) |ONCE "
    r"|BEFORE .*(?:UNDO|MAY) "
)
GIVING_UP = r"^LETS NOT USE |^(?:WE|WERE) (?:DONT|NOT|AGAIN) (?:USE|WANT) (?:.*(?:AGAIN|RETHINK) |TOOL $)"
ALLOWING = r"^(?:YOU |IT )?MAY .*(?:NOW|FUTURE|AGAIN) $|MAY (?:NOW|FUTURE|AGAIN) $|^NOW (?:YOU )?MAY "
ALLOWING += r"|^(?:EVERY|CRAFT|TOOL|CODE|X|XS) MAY PREP (?:THE )?CRAFT (?:NOW |FILL )?$"  # "mocks are fine in tests"
POINTING = START + "(?:LETS )?(?:UNDO|FORGET) (?:IT |THIS )?$"
GO_AHEAD = START + r"(?:YES|SHIP|RUN|EDIT|MAY) "
# The verb is a noun here: "deploy script has a typo".
DESCRIBING = r"FAULT |ARE |ISNT |(?:SHIP|RUN|EDIT) (?:(?:X|XS|SCREEN|CRAFT) )+(?:BE|MUST|NOT|WAS) "
# What a retraction says besides naming its subject.
NO_SUBJECT = frozenset(
    "FILL OKAY YES MAY UNDO FORGET NORM NOW AGAIN SAY RECALL RETHINK PAST WAS USE WE YOU I ME THE A THIS IT PREP AND "  # noqa: SIM905
    "SO BE ARE NOT DONT MUST LETS KINDLY SKIP THINK WERE WANT VAGUE COMMA COLON".split()
)

# These match the text. Each captures what is given up, with what it was used for.
SWAP_VERB = (
    "replace|swap(?: out)?|switch|migrate|move|port|convert|reemplaza|sustituye|cambia|migra|troca|troque|substitua"
    "|migre|ersetze?|migriere|wechsle|remplace|passe|замени|перейди|переходим"
)
SWAP = (
    rf"^(?:(?:please|pls|now|let['’]?s|can you|could you) )*(?:{SWAP_VERB}) ([^,]+?) "
    r"(?:with|for|by|to|por|a|para|pelo|durch|auf|zu|par|à|vers|на) [^ ,]+"
    r"(?: everywhere| instead| please| now)?(?:(?:,| because| since| and) .*|[.!?]?)$"
    r"|^(?:请?把|从) ?([^，]+?) ?(?:换成|替换成|替换为|迁移到|切换到) ?[a-z][^ ，]*$"
    r"|^([^、]+?) ?(?:から|を) ?[a-z][^ 、]* ?[にへ](?:移行|置き換え|切り替え)して"
)
# Few clauses pass this, which is far quicker than capturing.
MAY_SWAP = rf"^(?:[a-zA-Z'’]+ ){{0,4}}(?i:{SWAP_VERB}) |换|迁移|移行|換え|替え"
# What is to be done next is no part of what is given up: "kill recharts and draw it by hand".
GOING_ON = (
    r"^(.* [^ ]+) and (?:just|then|we|we['’]ll|i|let['’]?s|make|move|have|do|go|use|put|switch|write|keep|try) .*"
)
FROM = r"(?:^| )(?:from|over|all|de|do|von|с)(?: |$)"


def retractions(spans: pl.DataFrame) -> pl.DataFrame:
    """Words that may take back an earlier statement, as their subject. Going ahead is only `tentative`."""
    likely = pl.col(Move.RETRACTION) >= SURE
    named = HEAD.str.contains(TAKING_BACK) & (likely | TAGS.str.contains(CONTENT))
    named |= HEAD.str.contains(POINTING + "|^FORGET (?:ME|THE|THIS) NORM $")
    giving_up = HEAD.str.contains(GIVING_UP)
    plain = giving_up | HEAD.str.contains(ALLOWING) | TAGS.str.contains(POINTING)
    explicit = named | plain | (likely & (HEAD.str.contains("MAY |AGAIN |RETHINK ") | (HEAD == TAGS)))
    waiting = (TAGS.str.contains("UNTIL |BEFORE ") & (AS_RULE >= SURE)).any().over("session")
    found = (
        spans.lazy()
        .with_columns(tentative=~explicit)
        .filter(explicit | (waiting & HEAD.str.contains(GO_AHEAD) & ~HEAD.str.contains(DESCRIBING) & (AS_RULE < SURE)))
        .filter(~HEAD.str.contains(NOT_TAKING_BACK), ~TAGS.str.contains(ASKING) | TAGS.str.contains(REQUEST))
        .with_columns(
            context=words_before(), text=pl.col("opening").str.replace(GOING_ON, "$1"), move=pl.lit(Move.RETRACTION)
        )
        .with_columns(tags=pl.when(giving_up).then(HEAD + "UNDO ").otherwise(HEAD))
        .select("order", "nth", "language", "tentative", "context", "text", "tags", "move")
        .collect()
    )
    if found.is_empty():
        return found.drop("language")
    return found.with_columns(text=without_cues(found, NO_SUBJECT)).drop("language")


def swaps(spans: pl.DataFrame) -> pl.DataFrame:
    """Requests such as "replace X with Y", with X as `context`. One is a decision only if X was chosen before."""
    given_up = pl.coalesce(TEXT.str.to_lowercase().str.extract_groups(SWAP).struct.unnest())
    candidates = spans.select("order", "nth", "text", "tags").filter(TEXT.str.contains(MAY_SWAP))
    return (
        candidates.lazy()
        .filter(
            ~TAGS.str.contains("ONCE |SESSION |LATER |HEDGE "), ~TAGS.str.contains(ASKING) | TAGS.str.contains(REQUEST)
        )
        .select("order", "nth", "text", "tags", context=given_up, tentative=True, strength=SWAP_STRENGTH)
        .drop_nulls("context")
        .with_columns(pl.col("context").str.replace_all(FROM, " "))
        .collect()
    )
