"""What the user and the top-level agent said, span by span, with what each span does."""

from dataclasses import dataclass

import polars as pl

from memento.mine.language import model
from memento.mine.language.clauses import spans
from memento.mine.language.model import Speaker, judged, within_grammar
from memento.mine.speech import typed
from memento.schema import ACT, Act
from memento.text.sentences import prose, sentences

TEXT, TAGS = pl.col("text"), pl.col("tags")
MAX_REPLY_CHARS = 8000

# Replies are long and seldom decide anything, so only sentences with one of these are read.
CHOICE_CUES = (
    "chose|picked|opted|opting|decid|decision|settled|landed on|went with|went for|gone with|going with|go with"
    "|sticking|selected|ended up|deliberately|because|since|rather than|instead of|, as |so that|switched|, not "
    "|swapped|migrated|replaced|preferred|adopted|standardi"
    "|elegí|elegid|opté|optado|decant|porque|ya que|en vez de|en lugar de|escolh|optei|fui de|em vez de|pois "
    "|entschied|gewählt|weil |statt |, da |choisi|opté|retenu|parce qu|, car |plutôt qu|pars sur"
    "|ыбрал|ешил|становил|потому что|так как|поскольку|вместо|选|决定|采用|因为|にしました|選び|採用|ため"
)
PROPOSAL_CUES = (
    "suggest|recomm|propos|'d |’d |would|could|how about|what about|shall i|should|want me|option|best|simplest|lean"
    "|propon|sugi|recomiend|recomend|schlag|empfehl|würde|suggère|partirais"
    "|редлага|екоменду| бы |建议|推荐|すすめ|勧め|提案"
)
# Options and work to come are listed under headings like these.
LIST_OF_MAYBES = (
    r"(?im-u:^[#* ]*(?:plan|options?|alternatives|next steps?|possible|trade-?offs|pros|cons|open questions))"
    r".{0,30}\n+(?: *(?:[-*]|[0-9]+[.)]) .*\n?)+"
)


@dataclass(frozen=True)
class Utterances:
    """Spans with their events' `order`, and `nth`, their sentence's place in its message."""

    user: pl.DataFrame
    """Also has its `message`, `before`, the previous sentence, and `command`, what a refusal refused."""
    agent: pl.DataFrame
    """Also has `answered`, the order of the prompt that came next."""
    replies: pl.DataFrame
    """The text of each reply that was `answered`."""


def utterances(events: pl.DataFrame) -> Utterances:
    prompts = typed(events).select("order", "session", "command", "text", message=TEXT)
    talk = events.lazy().filter(ACT.is_in([Act.PROMPT, Act.REPLY]), pl.col("subagent").is_null())
    answered = pl.when(ACT == Act.PROMPT).then("order").shift(-1).over("session")
    replies = talk.select("order", "session", "act", "text", answered=answered).filter(ACT == Act.REPLY).collect()

    last_word = pl.col("answered").is_not_null()
    cued = _has(TEXT, CHOICE_CUES) | (last_word & _has(TEXT, PROPOSAL_CUES))
    own = prose(TEXT.str.head(MAX_REPLY_CHARS).str.replace_all(LIST_OF_MAYBES, "")).str.replace_all(
        "**", "", literal=True
    )
    by_user, by_agent = pl.collect_all(
        [
            _sentences(prompts.lazy(), TEXT),
            _sentences(replies.lazy().filter(cued), own).filter(cued),
        ],
    )
    distinct = pl.concat([by_user["text"], by_agent["text"]]).unique(maintain_order=True).to_frame()
    found = spans(distinct).with_columns(said=pl.lit(distinct["text"]).gather(pl.col("sentence")))
    return Utterances(
        _judged(by_user, found, Speaker.USER),
        _judged(by_agent, found.filter(pl.col("sentence").is_first_distinct()), Speaker.AGENT),
        replies.filter(last_word),
    )


def _has(text: pl.Expr, cues: str) -> pl.Expr:
    return text.str.contains_any(cues.split("|"), ascii_case_insensitive=True)


def _sentences(messages: pl.LazyFrame, own: pl.Expr) -> pl.LazyFrame:
    """A row for each sentence of each message. A text that repeats is split once."""
    split = (
        messages.select(TEXT.unique())
        .with_columns(said=sentences(own))
        .with_columns(nth=pl.int_ranges(pl.col("said").list.len()))
        .explode("said", "nth")
        .drop_nulls()
        .with_columns(before=pl.when(pl.col("nth") > 0).then(pl.col("said").shift()))
    )
    return messages.join(split, on="text", maintain_order="left_right").with_columns(text="said").drop("said")


def _judged(said: pl.DataFrame, found: pl.DataFrame, speaker: Speaker) -> pl.DataFrame:
    theirs = judged(found.filter(pl.col("said").is_in(said["text"].implode())), model.trained(speaker))
    theirs = theirs.with_columns(within_grammar(speaker))
    return said.rename({"text": "said"}).join(theirs.drop("tokens"), on="said", maintain_order="left_right")
