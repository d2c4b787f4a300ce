"""Kinds of clause, as patterns over tags (see cues/en.toml). Each tag is followed by a space.

The model weighs the evidence. The form of a clause says how much evidence it needs, and what it cannot be at all.
"""

import polars as pl

MAX_IMPLICIT_TAGS = 18  # a longer clause with no outright cue is a request or a description
DOUBT = 2.2  # the power to which an implicit statement's probability is raised: 0.8 then counts as 0.6

START = r"^(?:FILL |AND |OKAY |COMMA |SO |NOW |YES |BUT |RETHINK )*"
CONTENT = r"(?:^| )(?:X|XS|XED|XING|CODE|TOOL|NAME|CRAFT|GUARDED|SCREEN|TONGUE|MANNER|NUMBER|SHIP|CONSULT|TASK|FAULT) "
LASTING = "(?:ALWAYS|NEVER|FUTURE|HERE|NORM) "
# Said outright to hold beyond the task at hand.
DECLARED = rf"FUTURE |{START}(?:(?:PREP|THE|OUR|X|A) ){{0,2}}(?:RECALL|NORM) "
GENERAL = LASTING + "|(?:EVERY|WHEN|BEFORE|SESSION|UNTIL) "
# Something that orders, forbids, generalises or prefers.
NORMATIVE = (
    GENERAL
    + "|(?:DONT|NOT|ISNT|STOP|MUST|MUSTNT|CANT|RECALL|ONLY|USE|PUT|KEEP|PREFER|WE|OUR|INSTEAD|CONSULT|TONGUE|MANNER"
    "|WITHOUT|VIA|EDIT|RUN|ARE|CRAFT) "
)
# The forms in which rules are usually given. Others are implicit.
EXPLICIT_RULE = (
    rf"{DECLARED}|^(?:[A-Z]+ ){{0,8}}(?:ALWAYS|NEVER|MUSTNT|HERE|SESSION) |(?:ALWAYS|NEVER|MUSTNT|ONLY|SESSION) $|^(?:[A-Z]+ )*DONT .*UNTIL "
    rf"|{START}(?:STOP |(?:YOU |WE |I )?PREFER |(?:WE|YOU) (?:DONT|ONLY|MUST) |WE (?:USE|KEEP|RUN) |UNTIL |EVERY (?:[A-Z]+ ){{1,6}}MUST "
    r"|(?:DONT|NOT) (?:[A-Z]+ ){0,3}(?:CRAFT|TOOL|SHIP|WITHOUT|UNTIL) |(?:USE )?TOOL (?:COMMA )?(?:NOT|INSTEAD) |CRAFT (?:[A-Z]+ )?(?:PUT|MUST) )"
)
CHOOSING = "(?:CHOOSE|SWITCH|LETS|USE|WILL|TOOL|NAME|INSTEAD|WERE|WE|RETHINK|WHY) "
EXPLICIT_CHOICE = "CHOOSE |(?:LETS|WERE|WE) (?:USE|SWITCH) |(?:SWITCH|USE|LETS) .*(?:TOOL|NAME) "

# A piece of work to do: "add a helper", "can you make...", "I need a page".
TASK = (
    START
    + r"(?:(?:PREP )?CODE (?:COMMA )?|KINDLY |MAY |I |WE |FILL )*(?:TASK|LOOK|UNDO|WANT (?:PREP )?(?:A|THE|TASK)) "
)
# News of what is or was: "you edited it", "I always forget", "my old team never did", "it never loads".
REPORT = START + (
    r"(?:I (?:ALWAYS |NEVER |FILL )*(?:XED|XING|WAS|THINK|LOOK|USE|FORGET) |I (?:ALWAYS|NEVER) X "
    r"|(?:THE )?(?:ME|THEY) (?:[A-Z]+ )?(?:ALWAYS|NEVER) |(?:PREP (?:[A-Z]+ ){1,2})?YOU (?:FILL )?(?:XED|WAS|ARE (?:XING|USE)|XING) "
    r"|(?:THE |OUR |ME )?(?:[A-Z]+ )?(?:WAS|SAY|PAST) |(?:IT|THIS|THE [A-Z]+) (?:[A-Z]+ )?(?:ALWAYS|NEVER) FAULT )"
)
ONE_OFF = "ONCE |COMMA (?:[A-Z]+ ){0,3}LATER "
MUSING = START + "(?:(?:I|WE|WERE|IT) )?(?:HEDGE|WH) |(?:ISNT|MUST|HEDGE) CHOOSE "
PERMITTING = START + "(?:YOU )?MAY |MAY .*AGAIN "

# The agent telling what it is about to do, what went wrong, or why something is so.
NARRATION = (
    r"(?:^|SO |COMMA )(?:FILL |NOW |AND )*(?:I (?:FILL |NOW )?(?:XING|EDIT|RUN|SHIP|CONSULT)|WILL (?:LOOK|RUN|TASK)|I WANT|I MUST) "
    r"|(?:FILL|AND|COMMA) WILL |^WILL .*BEFORE |^(?:[A-Z]+ ){0,6}(?:FAULT|CANT) (?:[A-Z]+ ){0,3}WHY |^(?:XING|WHY|THIS|IT) |HEDGE .*WHY "
)
AGENT_CHOOSING = r"^(?:[A-Z]+ ){0,3}CHOOSE |(?:I|COMMA) (?:FILL )?CHOOSE "


def _has(*patterns: str) -> pl.Expr:
    return pl.col("tags").str.contains("|".join(patterns))


def _weighed(possible: pl.Expr, explicit: pl.Expr, probability: pl.Expr) -> pl.Expr:
    """The factor by which a clause's form changes the model's `probability`."""
    short = pl.col("tags").str.count_matches(" ", literal=True) <= MAX_IMPLICIT_TAGS
    return (
        pl.when(~possible)
        .then(0.0)
        .when(explicit)
        .then(1.0)
        .when(short)
        .then(probability ** (DOUBT - 1))
        .otherwise(0.0)
    )


def rule_factor(probability: pl.Expr) -> pl.Expr:
    directive = _has(NORMATIVE) & ~_has(REPORT, ONE_OFF, MUSING) & (~_has(TASK) | _has(GENERAL))
    return _weighed((_has(DECLARED) | directive) & ~_has(PERMITTING), _has(EXPLICIT_RULE), probability)


def choice_factor(probability: pl.Expr) -> pl.Expr:
    choosing = _has(CHOOSING) & ~_has(REPORT, ONE_OFF) & (~_has(TASK) | _has("INSTEAD |SWITCH |USE "))
    return _weighed((_has("CHOOSE ") | choosing) & ~_has(MUSING), _has(EXPLICIT_CHOICE), probability)


def agent_choice_factor(probability: pl.Expr) -> pl.Expr:
    return pl.when(_has(AGENT_CHOOSING)).then(1.0).when(_has(NARRATION)).then(0.0).otherwise(probability.sqrt())
