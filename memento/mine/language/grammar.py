"""Kinds of clause, as patterns over tags (see cues/en.toml). Each tag is followed by a space.

The model weighs the evidence. The form of a clause says how much evidence it needs, and what it cannot be at all.
"""

import polars as pl

MAX_IMPLICIT_TAGS = 18  # a longer clause with no outright cue is a request or a description
PLAIN = 0.8  # the least probability of a statement in its plainest form, however unfamiliar its words
DOUBT = 2.2  # the power to which an implicit statement's probability is raised: 0.8 then counts as 0.6
AGENT_DOUBT = 1.4  # the same for an agent that gives a reason but does not say that it chose

START = r"^(?:FILL |AND |OKAY |COMMA |SO |NOW |YES |BUT |RETHINK )*"
CONTENT = r"(?:^| )(?:X|XS|XED|XING|CODE|TOOL|NAME|CRAFT|GUARDED|SCREEN|TONGUE|MANNER|NUMBER|SHIP|CONSULT|TASK|FAULT) "
LASTING = "(?:ALWAYS|NEVER|FUTURE|HERE|NORM) "
# Said outright to hold beyond the task at hand.
DECLARED = rf"FUTURE |{START}(?:(?:PREP|THE|OUR|X|A) ){{0,2}}(?:RECALL|NORM) "
GENERAL = "(?:ALWAYS|NEVER|FUTURE|EVERY|WHEN|WHENEVER|BEFORE|SESSION|UNTIL) "
# Something that orders, forbids, generalises or prefers.
NORMATIVE = (
    GENERAL
    + "|(?:DONT|NOT|ISNT|STOP|MUST|MUSTNT|CANT|RECALL|ONLY|USE|PUT|KEEP|PREFER|WE|OUR|INSTEAD|CONSULT|TONGUE|MANNER"
    "|WITHOUT|VIA|EDIT|RUN|ARE|HERE|NORM) |^(?:[A-Z]+ )?CRAFT [A-Z]|YOU CRAFT "
)
# The forms in which rules are usually given. Others are implicit.
EXPLICIT_RULE = (
    rf"{DECLARED}|^(?:[A-Z]+ ){{0,8}}(?:ALWAYS|NEVER|MUSTNT|HERE|SESSION) |(?:ALWAYS|NEVER|MUSTNT|ONLY|SESSION) $|^(?:[A-Z]+ )*DONT .*UNTIL "
    rf"|{START}(?:STOP |(?:YOU |WE |I )?PREFER |(?:WE|YOU) (?:DONT|ONLY|MUST) |WE (?:USE|KEEP|RUN) |UNTIL |EVERY (?:[A-Z]+ ){{1,6}}MUST "
    r"|(?:DONT|NOT) (?:[A-Z]+ ){0,3}(?:CRAFT|TOOL|SHIP|WITHOUT|UNTIL) |(?:USE )?TOOL (?:COMMA )?(?:NOT|INSTEAD) |CRAFT (?:[A-Z]+ )?(?:PUT|MUST) )"
)
ACTION = "(?:USE|EDIT|SHIP|RUN|KEEP|CONSULT|TASK|LOOK|PREFER|UNDO)"
# Forms that are rules whatever follows: "never commit...", "stop adding...", "from now on...", "whenever you...".
PLAIN_RULE = START + (
    rf"(?:(?:YOU )?(?:MUST |DONT )?(?:ALWAYS|NEVER) (?:ALWAYS |NEVER |NOT )?{ACTION} |(?:USE|EDIT|SHIP|RUN|KEEP) (?:ALWAYS|NEVER) "
    r"|DONT NEVER |(?:YOU|WE) MUST (?:ALWAYS|NEVER) |FUTURE (?:[A-Z]+ ){2}|STOP (?:XING|USE|EDIT|CONSULT|KEEP) |I NEVER WANT "
    rf"|WHENEVER YOU |WE (?:ONLY|DONT|ALWAYS|NEVER) (?:USE|SHIP|EDIT) |USE TOOL (?:COMMA )?(?:NOT|NEVER) |(?:DONT|NEVER) USE TOOL $"
    rf"|DONT {ACTION} (?:[A-Z]+ ){{0,4}}(?:UNTIL|WITHOUT) (?:I|ME|CONSULT) )"
    r"|(?:ALWAYS|NEVER) (?:[A-Z]+ ){1,4}(?:KINDLY|DONT) $|NEVER (?:SHIP|EDIT|USE) $"
)
# In English, any bare verb will do.
PLAIN_ENGLISH_RULE = START + "(?:ALWAYS|NEVER) X [A-Z]"
PLAIN_CHOICE = START + (
    "(?:(?:LETS|WE|WERE|I|WILL) (?:BE |FILL )?)?CHOOSE (?:PREP )?(?:TOOL|NAME) |^(?:LETS|WE|WERE|I) CHOOSE (?:PREP )?(?:A|THE|X|XS|USE) "
    "|^(?:LETS|WE|WERE) (?:USE|SWITCH) (?:PREP )?(?:TOOL|NAME) "
)
CHOOSING = "(?:CHOOSE|SWITCH|LETS|USE|WILL|TOOL|NAME|INSTEAD|WERE|WE|RETHINK|WHY) "
EXPLICIT_CHOICE = "CHOOSE |(?:LETS|WERE|WE) (?:USE|SWITCH) |(?:SWITCH|USE|LETS) .*(?:TOOL|NAME) "

# A piece of work to do: "add a helper", "can you make...", "I need a page".
TASK = (
    START
    + r"(?:(?:PREP )?CODE (?:COMMA )?|KINDLY |MAY |I |WE |LETS |FILL )*(?:TASK|LOOK|UNDO|WANT (?:PREP )?(?:A|THE|TASK)) "
)
# News of what is or was: "you edited it", "I always forget", "my old team never did", "it never loads".
REPORT = START + (
    r"(?:I (?:ALWAYS |NEVER |FILL )*(?:XED|XING|WAS|THINK|LOOK|USE|FORGET) |I (?:ALWAYS|NEVER) X "
    r"|(?:THE )?(?:ME|THEY) (?:[A-Z]+ )?(?:ALWAYS|NEVER) |(?:PREP (?:[A-Z]+ ){1,2})?YOU (?:FILL )?(?:XED|WAS|ARE (?:XING|USE)|XING) "
    r"|(?:THE |OUR |ME )?(?:[A-Z]+ )?(?:WAS|SAY|PAST) |(?:IT|THIS|THE [A-Z]+) (?:[A-Z]+ )?(?:ALWAYS|NEVER) FAULT )"
)
ONE_OFF = "ONCE |COMMA (?:[A-Z]+ ){0,3}LATER "
MUSING = START + "(?:(?:I|WE|WERE|IT) )?(?:HEDGE|WH) |(?:ISNT|MUST|HEDGE) CHOOSE |CHOOSE (?:YOU|ME|WH|EVERY) "
PERMITTING = START + "(?:YOU )?MAY |MAY .*AGAIN "

# The agent telling what it is about to do, what went wrong, or why something is so.
NARRATION = (
    r"(?:^|SO |COMMA )(?:FILL |NOW |AND )*(?:I (?:FILL |NOW )?(?:XING|EDIT|RUN|SHIP|CONSULT)|WILL (?:LOOK|RUN|TASK)|I WANT|I MUST) "
    r"|(?:FILL|AND|COMMA) WILL |^WILL .*BEFORE |^(?:[A-Z]+ ){0,6}(?:FAULT|CANT) (?:[A-Z]+ ){0,3}WHY |^(?:XING|WHY|THIS|IT) |HEDGE .*WHY "
)
AGENT_CHOOSING = r"^(?:[A-Z]+ ){0,3}CHOOSE |(?:I|COMMA) (?:FILL )?CHOOSE "


def _has(*patterns: str) -> pl.Expr:
    return pl.col("tags").str.contains("|".join(patterns))


def _weighed(
    probability: pl.Expr, stating: pl.Expr, *, possible: pl.Expr, explicit: pl.Expr, plain: pl.Expr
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
        .otherwise(short * probability * stating ** (DOUBT - 1))
    )


def as_rule(probability: pl.Expr, stating: pl.Expr) -> pl.Expr:
    directive = ~_has(REPORT, ONE_OFF, MUSING) & _has(NORMATIVE) & (~_has(TASK) | _has(GENERAL))
    plain = _has(PLAIN_RULE) | (_has(PLAIN_ENGLISH_RULE) & (pl.col("language") == "en"))
    possible = (_has(DECLARED) | directive) & ~_has(PERMITTING)
    return _weighed(probability, stating, possible=possible, explicit=_has(EXPLICIT_RULE), plain=plain)


def as_choice(probability: pl.Expr, stating: pl.Expr) -> pl.Expr:
    choosing = _has(CHOOSING) & ~_has(REPORT, ONE_OFF) & (~_has(TASK) | _has("INSTEAD |SWITCH |USE "))
    possible = (_has("CHOOSE ") | choosing) & ~_has(MUSING)
    return _weighed(probability, stating, possible=possible, explicit=_has(EXPLICIT_CHOICE), plain=_has(PLAIN_CHOICE))


def as_agents_choice(probability: pl.Expr) -> pl.Expr:
    doubted = ~_has(NARRATION) * probability**AGENT_DOUBT
    return pl.when(_has(AGENT_CHOOSING)).then(probability).otherwise(doubted)
