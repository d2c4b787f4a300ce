"""Kinds of clause, as patterns over tags (see cues/en.toml). Each tag is followed by a space.

The model weighs the evidence. The form of a clause says how much evidence it needs, and what it cannot be at all.
"""

import polars as pl

from memento.mine.language.wordings import HANDS_OFF, SUBJECTLESS, VALIDATION

MAX_IMPLICIT_TAGS = 18  # a longer clause with no outright cue is a request or a description
PLAIN = 0.8  # the least probability of a statement in its plainest form, however unfamiliar its words
DOUBT = 2.2  # the power to which an implicit statement's probability is raised: 0.82 then counts as 0.65
CHOICE_DOUBT = 4.0  # the same for a choice put as plain fact, since most plain facts are only background

ANY = "(?:[A-Z]+ )"
START = "^(?:FILL |AND |OKAY |COMMA |SO |NOW |YES |BUT |RETHINK )*"


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


CONTENT = (
    "(?:^| )(?:X|XS|XED|XING|CODE|TOOL|NAME|CRAFT|GUARDED|SCREEN|TONGUE|MANNER|NUMBER|SHIP|CONSULT|TASK|FAULT|MEANS"
)
CONTENT += "|DESIGN|CHORE|NOTE) |USE (?:THE )?EVERY $"
ACTION = "(?:USE|EDIT|SHIP|RUN|KEEP|CONSULT|TASK|LOOK|PREFER|UNDO) "
LASTING = "(?:ALWAYS|NEVER|FUTURE|HERE|NORM) "
GENERAL = "(?:ALWAYS|NEVER|FUTURE|EVERY|WHEN|WHENEVER|BEFORE|SESSION|UNTIL) "
# Said outright to hold beyond the task at hand.
DECLARED = either("FUTURE ", START + "(?:(?:PREP|THE|OUR|X|A) ){0,2}(?:RECALL|NORM) ")
# Something that orders, forbids, generalises or prefers.
NORMATIVE = either(
    GENERAL,
    "(?:DONT|NOT|ISNT|STOP|MUST|MUSTNT|CANT|RECALL|ONLY|USE|PUT|KEEP|PREFER|WE|OUR|INSTEAD|CONSULT|TONGUE|MANNER) ",
    "(?:WITHOUT|VIA|EDIT|RUN|ARE|HERE|NORM|YOU CRAFT) ",
    f"^{ANY}?CRAFT [A-Z]",
)
# The forms in which rules are usually given. Others are implicit.
EXPLICIT_RULE = either(
    DECLARED,
    f"^{ANY}{{0,8}}(?:MUSTNT|HERE|SESSION) |(?:ALWAYS|NEVER|MUSTNT|ONLY|SESSION) $|DONT .*UNTIL ",
    "(?:^|(?:COMMA|COLON|SO|AND|FILL|WE|YOU|MUST|CRAFT|GUARDED|CODE) )(?:ARE )?(?:ALWAYS|NEVER) ",
    f"(?:ALWAYS|NEVER) (?:NOT )?{ACTION}",
    START + "(?:STOP|UNTIL|OUR NORM|(?:YOU |WE |I )?PREFER|(?:WE|YOU) (?:DONT|ONLY|MUST)|WE (?:USE|KEEP|RUN)) ",
    START + f"(?:EVERY {ANY}{{1,6}}MUST|CRAFT {ANY}?(?:PUT|MUST)|(?:USE )?TOOL (?:COMMA )?(?:NOT|INSTEAD)) ",
    START + f"(?:DONT|NOT) {ANY}{{0,3}}(?:CRAFT|TOOL|SHIP|WITHOUT|UNTIL) ",
)
# Forms that are rules whatever follows: "never commit...", "stop adding...", "from now on...", "whenever you...".
PLAIN_RULE = either(
    START
    + f"(?:YOU )?(?:(?:MUST|RECALL) (?:PREP |YOU |COLON )?|DONT )?(?:ALWAYS|NEVER) (?:ALWAYS |NEVER |NOT )?{ACTION}",
    START + "(?:(?:USE|EDIT|SHIP|RUN|KEEP|YES|YOU MUST|WE MUST) (?:ALWAYS|NEVER)|DONT NEVER|I NEVER WANT) ",
    START + f"(?:FUTURE (?:COMMA |COLON )?(?:{ACTION}|DONT |NOT |EVERY |CRAFT |ALWAYS |NEVER |ONLY )|WHENEVER YOU )",
    START + f"RECALL (?:THIS |COMMA |COLON )?WE (?:ALWAYS |NEVER |ONLY |DONT )?{ACTION}",
    f"(?:MUST [A-Z ]*|BE NUMBER )FUTURE $|^WE USE {ANY}{{1,2}}NOW $",
    START + "(?:STOP (?:XING|USE|EDIT|RUN|CONSULT|KEEP)|WE (?:ONLY|DONT|ALWAYS|NEVER) (?:USE|SHIP|EDIT)) ",
    START + "(?:NEVER YES |DONT YES (?:NEVER |AGAIN )|(?:ONLY USE|USE ONLY) (?:TOOL|NAME) )",
    START + "(?:USE TOOL (?:COMMA )?(?:NOT|NEVER) |(?:DONT|NEVER) USE TOOL $)",
    START + f"DONT {ACTION}{ANY}{{0,4}}(?:UNTIL|WITHOUT) (?:I|ME|CONSULT) ",
    START + "(?:DONT (?:USE|RUN|TASK|X) (?:A |THE |EVERY )?MEANS |NOTE .*MUST (?:USE|RUN) )",
    f"(?:ALWAYS|NEVER) {ANY}{{1,4}}(?:KINDLY|DONT) $|NEVER (?:SHIP|EDIT|USE) $",  # where the verb comes last
)
PLAIN_ENGLISH_RULE = START + "(?:ALWAYS|NEVER) X [A-Z]"  # in English, any bare verb will do

CHOOSING = "(?:CHOOSE|SWITCH|LETS|USE|WILL|TOOL|NAME|INSTEAD|WERE|WE|RETHINK|WHY) "
EXPLICIT_CHOICE = "CHOOSE |^LETS |^(?:WERE|WE) (?:USE|SWITCH) |(?:SWITCH|USE|LETS) .*(?:TOOL|NAME) "
PLAIN_CHOICE = either(
    START + "(?:(?:LETS|WE|WERE|I|WILL) (?:BE |FILL )?)?CHOOSE (?:PREP )?(?:TOOL|NAME) ",
    "^(?:LETS|WE|WERE|I) (?:CHOOSE (?:PREP )?(?:A|THE|X|XS|USE)) ",
    "^(?:WE|WERE) (?:USE|SWITCH) (?:PREP )?(?:TOOL|NAME) (?:PREP|INSTEAD) ",
    "^LETS (?:USE|SWITCH) (?:PREP )?(?:TOOL|NAME) |^CHOOSE CODE ",
    f"^INSTEAD {ANY}{{0,2}}(?:CODE|TOOL) {ANY}{{0,3}}(?:(?:TASK|RUN|KEEP) IT|SWITCH|USE|LETS) ",
    "^I WANT PREP SWITCH .*PREP |^USE (?:X|TOOL|NAME) (?:X )?NUMBER $|^USE (?:TOOL|NAME) $",
    "^(?:USE (?:TOOL|NAME)|LETS USE (?:X|XS|XING|CODE)) PREP (?:THE )?(?:(?:X|XS|XING|CRAFT|GUARDED|FAULT) ){1,2}$",
    "^UNDO .*(?:SWITCH|CHOOSE) (?:X|TOOL|NAME) $",
    "^(?:A |THE )?(?:X|XS|XING|CODE) (?:XS )?CHOOSE $",  # "polling it is"
    f"(?:TOOL|NAME) {ANY}{{0,4}}CHOOSE $",  # where the verb comes last
)

# A piece of work to do: "add a helper", "can you make...", "I need a page".
TASK = START + either("(?:PREP )?CODE (?:COMMA )?", "KINDLY |MAY |I |WE |LETS |FILL ") + "*"
TASK += "(?:TASK|LOOK|UNDO|WANT (?:PREP )?(?:A|THE|TASK)) "
# News of what is or was: "I always forget", "my old team never did", "you edited it", "it never loads".
REPORT = START + either(
    "I (?:ALWAYS |NEVER |FILL )*(?:XED|XING|WAS|THINK|LOOK|USE|FORGET) |I (?:ALWAYS|NEVER) X ",
    f"(?:THE )?(?:ME|THEY) {ANY}?(?:ALWAYS|NEVER) (?:X|XS|XED|WAS|FAULT|USE|SAY) ",
    f"(?:PREP {ANY}{{1,2}})?YOU (?:FILL )?(?:XED|WAS|ARE XING|ARE USE|XING) ",
    "(?:THE |OUR |ME )?(?:(?:XS?|NAME|THEY|WE|I|IT|THIS|CRAFT|TOOL|CODE|SCREEN|YOU) )?(?:WAS|SAY|PAST) ",
    "(?:SESSION )?THE (?:(?:X|XS|KEEP|SCREEN) ){1,2}FAULT ",
    "I SKIP |(?:NAME|X|THEY) WANT A |THE X BE PREP (?:NAME|CODE) $|WE (?:ALWAYS|NEVER) (?:FAULT|ARE) ",
    "(?:WE )?NEVER (?:WAS|XED|THINK) |ALWAYS (?:THE|A|FAULT|OFFER|MAY) ",
    f"(?:IT|THIS|THE|X|NAME|SCREEN) {ANY}{{0,2}}(?:ALWAYS|NEVER) FAULT ",
)
# A clause that tells of a fault is a complaint, unless it also gives an order.
ORDERING = either(
    ACTION, "(?:DONT|NEVER|MUST|MUSTNT|STOP|FUTURE|PUT|WHEN|WHENEVER|BEFORE|ONLY|NORM|RECALL|TASK|EVERY) "
)
# What a feature has to do, with no word of the craft in it: "orders need to survive a restart".
REQUIREMENT = "^(?:THE )?(?:XS?|SCREEN) MUST (?:(?:X|XS|XED|XING|A|THE|BE|PREP|SHIP|SCREEN|FAULT) )+$"
# And what some piece of code needs in order to work: "nested layouts requires use client".
REQUIREMENT += "|^(?:THE )?(?:X|XED|XING|NAME|CODE) CRAFT WANT (?:USE|TOOL|CODE|NAME) "
REMARK = "COMMA (?:WHY|IT|ME|THE|THIS) .*"  # a reason or an aside, whose words say nothing of the clause before it
ONE_OFF = f"ONCE |COMMA {ANY}{{0,3}}LATER "
MUSING = either(
    START + "(?:(?:I|WE|WERE|IT) )?(?:HEDGE|WH) ",
    "(?:ISNT|MUST|HEDGE) CHOOSE |CHOOSE (?:YOU|ME|WH|EVERY) |^WILL (?:X|BE|TASK|LOOK) ",
)
RELEASING = START + "(?:YOU )?MAY |MAY .*AGAIN |FORGET (?:$|PREP |AGAIN |COMMA |FILL )|^(?:YOU )?FORGET "


def has(*patterns: str) -> pl.Expr:
    return pl.col("tags").str.contains("|".join(patterns))


def _main_clause_has(pattern: str) -> pl.Expr:
    return pl.col("tags").str.replace(REMARK, "").str.contains(pattern)


def _weighed(
    probability: pl.Expr, stating: pl.Expr, doubt: float, *, possible: pl.Expr, explicit: pl.Expr, plain: pl.Expr
) -> pl.Expr:
    """`probability` in the light of a clause's form. `stating` is that of its being a rule or a decision."""
    short = pl.col("tags").str.count_matches(" ", literal=True) <= MAX_IMPLICIT_TAGS
    return (
        pl.when(~possible)
        .then(0.0)
        .when(plain)
        .then(probability.clip(lower_bound=PLAIN))
        .when(explicit)
        .then(probability)
        .otherwise(short * probability * stating ** (doubt - 1))
    )


def as_rule(probability: pl.Expr, stating: pl.Expr) -> pl.Expr:
    directive = (
        ~has(REPORT, MUSING, REQUIREMENT)
        & ~_main_clause_has(ONE_OFF)
        & has(NORMATIVE)
        & (~has(TASK) | has(GENERAL, "^WE .*HERE "))
    )
    plain = has(PLAIN_RULE) | (has(PLAIN_ENGLISH_RULE) & (pl.col("language") == "en"))
    directive &= ~_main_clause_has("FAULT ") | has(ORDERING, "^(?:ALWAYS|NOT) ")
    # A link is nearly always the material of one task.
    directive &= ~pl.col("text").str.contains("https://", literal=True) | has(LASTING)
    words = pl.col("text").str.to_lowercase()
    directive &= ~words.str.contains(f"{SUBJECTLESS}|{VALIDATION}")
    directive &= ~words.str.contains(HANDS_OFF) | has(LASTING, "(?:WHEN|WHENEVER|BEFORE|SESSION|UNTIL) ")
    possible = (has(DECLARED) | directive) & ~has(RELEASING)
    return _weighed(probability, stating, DOUBT, possible=possible, explicit=has(EXPLICIT_RULE), plain=plain)


def as_choice(probability: pl.Expr, stating: pl.Expr) -> pl.Expr:
    choosing = (
        has(CHOOSING) & ~has(REPORT) & ~_main_clause_has("ONCE |LATER ") & (~has(TASK) | has("INSTEAD |SWITCH |USE "))
    )
    possible = (has("CHOOSE ") | choosing) & ~has(MUSING, "FORGET $")
    explicit, plain = has(EXPLICIT_CHOICE), has(PLAIN_CHOICE)
    return _weighed(probability, stating, CHOICE_DOUBT, possible=possible, explicit=explicit, plain=plain)
