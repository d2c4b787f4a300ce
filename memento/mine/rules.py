"""The user's own statements: rules and choices, each cut to the words that stand alone."""

import polars as pl

from memento.mine.context import weighed
from memento.mine.language.clauses import without_lead_in
from memento.mine.language.grammar import CONTENT, LASTING, START
from memento.mine.language.model import Move
from memento.schema import Reach

TEXT, TAGS, HEAD, MOVE = pl.col("text"), pl.col("tags"), pl.col("head"), pl.col("move")
AS_RULE = pl.col(Move.RULE)
LASTING_FROM = 0.8  # the probability in context that a bare "don't" needs to outlast its session
SESSION_SHARE = 0.4  # of a rule's probability; under a half, since a session's rule does harm in other sessions
LEAD_IN_CHARS = 12  # a sentence with no more than this before its rule has only an "and" or a "btw" there
MAX_CONTEXT_CHARS = 160  # of the words put before a rule to say what "that" is
MAX_FRAGMENT_TAGS = 3  # a sentence this short belongs to the rule before it: "Ids only."

# The patterns below match tags (see language/cues/en.toml), each of which is followed by a space.
REQUEST = r"KINDLY |^FUTURE |COMMA (?:OKAY|YES|X) QUESTION $"
# A short correction may be for the moment. It is kept as tentative, to count if it comes back in another session.
CORRECTING = START + r"(?:DONT |STOP XING |USE (?:[A-Z]+ )+(?:NOT|INSTEAD) |NOT (?:TOOL|CRAFT|CODE) )(?:[A-Z]+ ){0,6}$"
# A pronoun is the object before anything has been named.
DANGLING = (
    r"^(?:(?:FILL|AND|DONT|NEVER|NOT|STOP|ALWAYS|FUTURE|RECALL|MUST|MUSTNT|YOU|WE|COMMA|LETS|PREP) )*"
    r"(?:(?:X|XING|EDIT|RUN|USE|KEEP|CHOOSE|SWITCH|TASK|UNDO|LOOK|BE) )?(?:PREP )?"
    r"(?:IT |THIS (?:$|AGAIN|PREP|COMMA|FUTURE|ALWAYS|NEVER|HERE|WITHOUT|BEFORE|UNTIL|VIA|FILL|WHY|INSTEAD|BE|MUST))"
)
LEANING = "(?:TOOL|NAME|X|XS) PREP (?:X )?(?:YES|THIS) $"  # a choice "for this"
# An "instead" that does not say instead of what. This one matches the text.
IN_ITS_PLACE = r"(?i:instead|en su lugar|no lugar|à la place)(?:[,.!]|$)|(?i:stattdessen)|вместо этого|代わりに|改用"
# An opening that is about the moment, and is better left off a statement that follows it.
CHATTER = START + (
    r"(?:$|TASK |LOOK |UNDO |FORGET |SKIP |WH |RECALL $|(?:THIS|IT) (?:BE |FAULT |NOT |$)|YOU (?:XED|WAS|BE) )"
    r"|WAS |FAULT "
)
# The first that matches gives a rule its category.
LABELS = {
    "Anti-Pattern": START + "STOP ",
    "Boundary": "(?:DONT|NEVER|NOT|ONLY) (?:[A-Z]+ )?EDIT .*(?:CODE|GUARDED)|(?:CODE|GUARDED) .*MUSTNT",
    "Never": START + r"(?:[A-Z]+ COMMA |RECALL |FUTURE |WE |YOU )*(?:DONT|NOT) |NEVER |MUSTNT ",
    "Command": r"RUN .*(?:TOOL|CODE)",
    "Always": r"ALWAYS |MUST |EVERY ",
}
ABOUT_TESTS = r"(?i-u:\b(?:tests?|testing|testes|specs?|mocks?|fixtures?|pruebas))|тест|测试|テスト"


def user_statements(spans: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """The best span of each part of a sentence that states a rule or a choice."""
    tags = TAGS.str.contains
    firm = pl.col("firm")
    is_question = pl.col("said").str.contains(r"[?？:：]$|^\(") & ~pl.col("part_tags").str.contains(REQUEST)
    chatter = HEAD.str.contains(CHATTER) & ~HEAD.str.contains(LASTING)
    return (
        weighed(spans, events)
        .lazy()
        .with_columns(
            part_tags=pl.when(pl.col("start") == 0).then(TAGS).forward_fill(),
            opens_timed=pl.when(pl.col("sentence").ne_missing(pl.col("sentence").shift()))
            .then(tags(START + "(?:PREP |ONLY )*SESSION "))
            .forward_fill(),
            fragment=pl.when(_is_fragment()).then("said").shift(-1),
        )
        .filter(
            firm | (tags(CORRECTING) & ~tags("ONCE |SESSION |UNTIL |SCREEN |NOW |LATER ")),
            ~is_question,
        )
        .sort("order", "nth", "part", ~firm, ~TAGS.str.starts_with("FUTURE "), chatter, "start")
        .filter(pl.struct("order", "nth", "part").is_first_distinct(), ~(_is_fragment() & _follows_statement()))
        .with_columns(move=pl.when(firm & pl.col("choosing")).then(pl.lit(Move.DECISION)).otherwise(pl.lit(Move.RULE)))
        .with_columns(alone=_standing_alone())
        .drop_nulls("alone")
        .select(
            "order",
            "nth",
            "move",
            "tags",
            "strength",
            tentative=~firm,
            context=words_before(),
            text=pl.concat_str("alone", "fragment", separator=" ", ignore_nulls=True),
            reach=pl.when((MOVE == Move.RULE) & _is_for_session())
            .then(pl.lit(Reach.SESSION))
            .otherwise(pl.lit(Reach.PROJECT)),
            label=pl.when(MOVE == Move.RULE).then(_label()),
        )
        .collect()
    )


def words_before() -> pl.Expr:
    """What its sentence says before a span, or else the sentence before."""
    earlier = pl.col("said").str.splitn(TEXT, 2).struct[0]
    return pl.when(earlier.str.len_chars() > LEAD_IN_CHARS).then(earlier).otherwise("before")


def _is_for_session() -> pl.Expr:
    """A limit in time binds a rule from within its first clause. Further on it may be part of the reason."""
    whole, share, lasting = pl.col("part_tags").str.contains, pl.col(Move.SESSION_RULE), TAGS.str.contains(LASTING)
    first_clause = pl.col("part_tags").str.replace("(?:COMMA|WHY) .*", "")
    bound = first_clause.str.contains("SESSION ") | (first_clause.str.contains("UNTIL ") & ~lasting)
    likely = whole("SESSION |UNTIL ") & (share > SESSION_SHARE) & ~whole("(?:WAS|XED|FAULT) (?:[A-Z]+ ){0,4}SESSION ")
    timed = bound | likely | ((pl.col("opens_timed") | whole("^DONT .*MEANS ")) & ~lasting)
    # A bare "don't" that barely passed may well be about the work at hand, and does least harm there.
    doubtful = TAGS.str.contains(START + "DONT ") & ~lasting & pl.col("firm") & ~pl.col("by_form")
    return (timed | (doubtful & (pl.col("strength") < LASTING_FROM))) & ~whole("FUTURE ")


def _is_fragment() -> pl.Expr:
    short = TAGS.str.count_matches(" ", literal=True) <= MAX_FRAGMENT_TAGS
    return short & (pl.col("nth") > 0) & pl.col("said").eq(TEXT) & TAGS.str.contains(r"ONLY $|^(?:ALWAYS|NEVER) $")


def _follows_statement() -> pl.Expr:
    return (pl.col("order") == pl.col("order").shift()).fill_null(False) & (pl.col("nth") == pl.col("nth").shift() + 1)


def _standing_alone() -> pl.Expr:
    """A span's text, after what its pronoun stands for if it has one. Null if nothing says what that is."""
    said, before = pl.col("said"), pl.col("before")
    earlier = (
        pl.when(said.str.len_chars() > TEXT.str.len_chars() + LEAD_IN_CHARS).then(said).otherwise(before + " " + TEXT)
    ).pipe(without_lead_in)
    context = pl.when(earlier.str.len_chars() <= TEXT.str.len_chars() + MAX_CONTEXT_CHARS).then(earlier)
    refused = TEXT + " (refused: " + pl.col("command").str.head(MAX_CONTEXT_CHARS) + ")"
    lasting = TAGS.str.contains(LASTING + "|AGAIN |STOP |SESSION |UNTIL |MUSTNT |BEFORE |WITHOUT ")
    return (
        pl.when(refused.is_not_null() & TEXT.str.contains(IN_ITS_PLACE) & ~TAGS.str.contains("DONT |NEVER |NOT "))
        .then(refused)
        .when((MOVE == Move.DECISION) & TAGS.str.contains(LEANING) & context.is_not_null())
        .then(context)
        .when(TAGS.str.contains(CONTENT) & ~TAGS.str.contains(DANGLING + "|CHOOSE ORDINAL "))
        .then(TEXT)
        .when((MOVE == Move.RULE) & lasting & pl.col("firm"))
        .then(pl.coalesce(refused, context))
    )


def _label() -> pl.Expr:
    by_tags = (pl.when(TAGS.str.contains(pattern)).then(pl.lit(label)) for label, pattern in LABELS.items())
    return pl.coalesce(pl.when(TEXT.str.contains(ABOUT_TESTS)).then(pl.lit("Testing")), *by_tags, pl.lit("Convention"))
