"""Decisions that the user did not put in words: the agent's choices, accepted proposals and answers."""

import polars as pl

from memento.mine.language.grammar import CONTENT, START
from memento.mine.language.model import Move
from memento.mine.utterances import Utterances
from memento.schema import ACT, Act

TEXT, TAGS = pl.col("text"), pl.col("tags")
SURE = 0.6  # the probability from which the agent's sentence is taken for a decision
PROPOSED = 0.4  # and for a proposal, which the user's yes then confirms
AGENT_STRENGTH = 0.7  # of the user's own decision: nobody has agreed to it
AGREED_STRENGTH = 0.9
MAX_QUESTION_CHARS = 160

# Tags of a message's first words.
ACCEPTING = (
    "^(?:FILL |OKAY |COMMA )*(?:YES|OKAY) (?:FILL |OKAY |YES )*"
    "(?:$|COMMA |AND |LETS |THIS |KINDLY |X $|CHOOSE (?:IT|THIS|YOU) )"
)
OTHER_WORK = START + "(?:TASK|LOOK|RUN|SHIP) (?:THE|A|CRAFT|CODE) |^NOW |(?:CHOOSE|USE) (?:TOOL|NAME|X|THE|A) "
DEMURRING = r"^(?:[A-Z]+ ){0,3}(?:BUT|NOT|DONT|INSTEAD|LATER|HEDGE|RETHINK|UNTIL|WH|ORDINAL|SKIP) |QUESTION $"
NOT_THE_AGENTS = (
    r"(?i-u:\bas (?:you )?(?:requested|asked|agreed|decided)|\bper your|\byou (?:chose|asked|wanted))|[:：?？]$"
    r"|^(?:Use|We could|You could|Good|Nice) "  # advice, or praise of another's choice
)
RECOMMENDING = (
    "(?:^| )I(?:'d|’d| would)? (?:suggest|recommend|propose) (?:we|an?|the|[a-z]+ing) "
    "|(?:^| )I(?:'d|’d| would) (?:use|go with|pick) |^Use .*(?:, not|instead of|rather than) "
)
# A question about the next step of the work, or about a fact, rather than about the product.
PROCEDURAL = (
    r"(?i-u:(?:^|\b(?:i|we|to|and) )(?:commit|push|proceed|continue|go ahead|re-?run|stash|start with|open a pr)\b"
    r"(?: [a-z]+){0,4}\?|^ready\b|should i do\?|\b(?:next|now|first)\?"
    r"|\b(?:(?:should|shall|can|may) i (?:open|run|read|look|start|apply|fix|delete|show|review|handle it|also)"
    r"|(?:should|shall|can|may) i (?:commit|push)"
    r"|me to (?:open|run|start|apply|fix|show|also)|(?:like|want) to proceed"
    r"|which (?:files?|branch|pr|ticket|issue|task|test|session|plan)s? (?:should|do|did|to|is|are)"
    r"|what (?:should i do (?:next|now|first|here)|would you like|do you (?:want to|see|mean))"
    r"|did you|have you|can you|are you|look (?:good|right)"
    r"|sigo|prosseguir|fortfahren|weitermachen|committen|hago commit|faço o commit"
    r"|je continue|je commite)\b)"
    r"|родолжать|оммит|继续吗|提交吗|続けますか|進めて|コミットし"
)
NO_ANSWER = r"(?i)^(?:unanswered|skip|cancel|other|not sure|i don'?t know|idk|you decide|up to you|whatever|later|\W*$)"
ORDINALS = {"first": 0, "1": 0, "a": 0, "second": 1, "2": 1, "b": 1, "third": 2, "3": 2, "c": 2}
PICKING = (
    r"(?i-u)^(?:(?:ok|okay|yes|yeah|let'?s|go|with|do|take|use|the|i prefer|i like)[, ]+)*"
    r"(?:option ([1-3a-c])\b|(first|second|third) (?:one|option|approach)\b|([1-3a-c])[.!]?$)"
)
LISTED = r"(?m)^[#* ]*(?:(?:[-*] +)?\**Option [1-3A-C]|[1-3A-C][.)]|[-*] ).*"


def _none() -> pl.DataFrame:
    """Returned early, since compiling a query's patterns takes longer than running it."""
    return pl.DataFrame(schema={"order": pl.UInt32, "text": pl.String, "question": pl.String})


def agent_choices(said: Utterances) -> pl.DataFrame:
    chosen = said.agent.filter(pl.col(Move.DECISION) >= SURE, ~pl.col("said").str.contains(NOT_THE_AGENTS))
    return chosen.select("order", "nth", "tags", text="said", strength=pl.col(Move.DECISION) * AGENT_STRENGTH)


def accepted_proposals(said: Utterances) -> pl.DataFrame:
    """What the agent proposed last before the user said yes."""
    if not said.agent["answered"].count():
        return _none()
    openings = said.user.lazy().filter(pl.col("order").is_first_distinct())
    # A lead-in such as "yes, " is not part of a span, so a span that is shorter than its sentence had one.
    said_yes = pl.col("said").str.contains(r"^(?i:(?:oh,? )?yes|yeah|ok|okay|alright|vale)[,:]? ") & ~TAGS.str.contains(
        OTHER_WORK
    )
    demurring = TAGS.str.replace("THIS HEDGE ", "", literal=True).str.contains(DEMURRING)  # "that would help" is none
    agreed = openings.filter(TAGS.str.contains(ACCEPTING) | said_yes, ~demurring)
    proposals = said.agent.lazy().filter(
        (pl.col(Move.PROPOSAL) >= PROPOSED) | pl.col("said").str.contains(RECOMMENDING),
        TAGS.str.contains(CONTENT),
        ~TAGS.str.contains("COLON $|(?:^|COLON )WH .*QUESTION $"),
        ~pl.col("said").str.contains(", or ", literal=True),  # a yes to two options picks neither
    )
    return (
        proposals.join(agreed.select(answered="order"), on="answered")
        .sort("answered", Move.PROPOSAL, "nth")
        .filter(pl.col("answered").is_last_distinct())
        .select("tags", order="answered", text="said", strength=AGREED_STRENGTH)
        .collect()
    )


def picked_options(said: Utterances) -> pl.DataFrame:
    """The item of the agent's list that the user named by its place."""
    place = pl.coalesce(pl.col("said").str.extract_groups(PICKING).struct.unnest()).str.to_lowercase()
    picks = (
        said.user.lazy()
        .filter(pl.col("order").is_first_distinct(), ~TAGS.str.contains("QUESTION "))
        .select(answered="order", place=place.replace_strict(ORDINALS, default=None))
        .drop_nulls()
        .collect()
    )
    if picks.is_empty():
        return _none()
    offered = TEXT.str.contains(r"(?i-u:option|approach|alternative|which|prefer|ways)") & ~TEXT.str.contains(
        "(?i-u:next step)"
    )
    item = TEXT.str.extract_all(LISTED).list.get(pl.col("place"), null_on_oob=True)
    plain = item.str.replace_all(r"\*\*|^[-#* ]*(?:Option [1-3A-C]|[1-3A-C][.)])?[-–—:.)* ]*", "")
    chosen = said.replies.lazy().join(picks.lazy(), on="answered").filter(offered)
    return chosen.select(order="answered", text=plain, strength=AGREED_STRENGTH).drop_nulls().collect()


def answers(events: pl.DataFrame) -> pl.DataFrame:
    """The user's answers to the question tool, after the question's last sentence."""
    if not (events["act"] == Act.ANSWER).any():
        return _none()
    question = pl.col("question")
    answer = TEXT.str.replace_all(r" ?\((?i:recommended)\)", "")
    asked = pl.col("detail").str.extract(r"(?:^|[.!] |[。\n])((?:[^.!。\n]|[.!][^ \n])*[?？])[^?？]*$")
    whole = pl.col("detail").str.len_chars() <= MAX_QUESTION_CHARS
    return (
        events.lazy()
        .filter(ACT == Act.ANSWER)
        .with_columns(question=pl.when(whole).then("detail").otherwise(asked))
        .filter(~question.str.contains(PROCEDURAL), ~TEXT.str.contains(NO_ANSWER))
        .select("order", "question", text=question + " → " + answer, strength=AGREED_STRENGTH)
        .collect()
    )
