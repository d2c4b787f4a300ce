"""The forms in which an agent tells of a choice, and those that only look like one, as patterns over tags."""

import polars as pl

from memento.mine.language.grammar import ANY, CHOICE_DOUBT, PLAIN, either, has

AGENT_DOUBT = 1.3  # for an agent that says what it did and why, but not that it chose

# The agent telling what it is about to do, what went wrong, or why something is so.
NARRATION = either(
    "(?:^|SO |COMMA )(?:FILL |NOW |AND )*(?:I (?:FILL |NOW )?(?:XING|EDIT|RUN|SHIP|CONSULT|WANT|MUST)) ",
    "^WILL (?:LOOK|RUN|TASK|.*BEFORE) |(?:FILL|AND|COMMA|NOW) WILL ",
    f"^{ANY}{{0,6}}(?:FAULT|CANT) {ANY}{{0,3}}WHY |^(?:XING|WHY|THIS|IT) |HEDGE {ANY}{{0,4}}WHY ",
)
# In the present tense, only these verbs tell of the product rather than of the next step. This one matches the text.
DESIGNING = (
    "^I(?:['’]m| am) (?:using|storing|keeping|enforcing|caching|modell?ing) "
    ".*(?:because|since|so that|rather than|instead of)"
)
AGENT_CHOOSING = f"^{ANY}{{0,3}}CHOOSE |(?:I|COMMA) (?:FILL )?CHOOSE "
AGENT_DOING = "^(?:FILL |COMMA |YES )*(?:I|WE|LETS|WILL|DESIGN|USE|PUT|SWITCH|KEEP|XED|WAS) "
PLAIN_AGENT_CHOICE = (
    "^(?:I )?CHOOSE (?:TOOL|NAME) (?:PREP|INSTEAD|WHY) |^(?:I )?SWITCH (?:TOOL|NAME) PREP (?:TOOL|NAME) "
    "|COMMA SO I CHOOSE (?:TOOL|NAME|CODE) "
)
# A choice of how to go about the work, or one that is only offered.
PASSING = "CHORE |^WHEN |^(?:I |WE )?PROPOSE |CHOOSE PREP (?:RUN|LOOK) |^I SWITCH (?:ORDINAL|THE WILL) "
# A line of the agent's summary that names what it built on, and what it passed over. This one matches the text.
AGENT_SUMMARY = (
    "^(?:I |I['’]ve )?(?:(?:[Rr]eused|[Ww]ired|[Mm]odell?ed|[Dd]erived|[Bb]uilt on) .* (?:instead of|rather than) "
    "|(?:[Ss]wapped|[Ss]witched|[Mm]igrated) (?:[a-z]+ ){0,3}[`A-Z][^ ]* (?:for|to) [`A-Z])"
)


def as_agents_choice(probability: pl.Expr) -> pl.Expr:
    doubted = ~(has(NARRATION) & ~pl.col("text").str.contains(DESIGNING)) * probability ** pl.when(
        has(AGENT_DOING)
    ).then(AGENT_DOUBT).otherwise(CHOICE_DOUBT)
    return (
        pl.when(has(PASSING) | (has("^(?:I )?SWITCH THE ") & ~has("TOOL |NAME |WHY |INSTEAD ")))
        .then(0.0)
        .when(pl.col("text").str.contains(AGENT_SUMMARY) | has(PLAIN_AGENT_CHOICE))
        .then(probability.clip(lower_bound=PLAIN))
        .when(has(AGENT_CHOOSING))
        .then(probability)
        .otherwise(doubted)
    )
