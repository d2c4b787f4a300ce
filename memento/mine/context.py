"""Whether a clause that reads like a rule or a choice is one, going by what was said and done around it.

"Never boot an unsigned image" and "never commit a key" have one form. The first comes with a request for work, in the
product's words, and the agent answers in those words. benchmarks/quality/train.py fits the weight of each such sign.
"""

import polars as pl

from memento.mine.language import model
from memento.mine.language.grammar import (
    EXPLICIT_CHOICE,
    EXPLICIT_RULE,
    MAX_IMPLICIT_TAGS,
    PLAIN_CHOICE,
    PLAIN_RULE,
    START,
    TASK,
)
from memento.mine.language.model import BIAS, STATING, Move
from memento.mine.language.wordings import ACKNOWLEDGING, ASIDES, FOR_THE_MOMENT, MENDED, REPROACHES
from memento.mine.speech import SOURCE
from memento.schema import ACT, Act

TEXT, TAGS, SAID = pl.col("text"), pl.col("tags"), pl.col("said")
BY_FORM = (pl.col(Move.RULE) + pl.col(Move.DECISION)).clip(upper_bound=1)
CANDIDATE = 0.25  # the probability, by its words alone, from which a clause is worth a second look
SURE = 0.65  # the probability from which a clause is a statement by its form alone
CONFIRMED = 0.75  # the probability in context that such a clause needs
RAISED = 0.8  # and that any other needs
CERTAINTY = 0.98  # beyond this, a higher probability says no more
REPLY_CHARS = 160  # of the turn's first and last replies are read
STEM = "[a-zà-ÿа-я]{5}|[一-鿿ァ-ヿ]{2}"
CRAFT = "(?:CRAFT|TOOL|CODE|GUARDED|SHIP|TONGUE|MANNER|MEANS) "
FENCING_OFF = START + "DONT EDIT "
QUOTED = "^[“「«][^”」»]*[”」»][.。]?$"
THIRD_PARTY = START + "(?:PREP |A |THE )*(?:(?:X|XS|XED|XING|NAME|THEY|SCREEN|PREP|THE) )+"
THIRD_PARTY += "(?:MUST|MUSTNT|CANT|HEDGE|NEVER|ALWAYS|ARE|BE|NOT|ISNT) "
LOG_LINE = r"\n(?:\[[^\]\n]+\] )?(?i-u:warn|warning|error|hint|help|info|fatal|deprecated|[ew][0-9]{3,})[: ][^\n]*\z"


def weighed(spans: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """The user's spans with their `strength`, whether each is `firm`, and `choosing`: more a choice than a rule."""
    found, weights = signs(spans, events), model.trained("context")

    def odds(move: Move) -> pl.Expr:
        table = dict(weights.select("feature", pl.col(move) / 100).rows())
        return pl.lit(table.pop(BIAS)) + pl.sum_horizontal(pl.col(name) * weight for name, weight in table.items())

    def shows(*names: str) -> pl.Expr:
        return pl.any_horizontal(pl.col(names) > 0)

    in_context = 1 / (1 + (-pl.when("choosing").then(odds(Move.DECISION)).otherwise(odds(Move.RULE))).exp())
    # The histories that the weights come from seldom open with a rule, as people do. So these need no support.
    explicit = shows("explicit") & (shows("of the craft") | pl.col("choosing"))
    outright = shows("said to last", "plain", "alone") | explicit
    suspect = shows("third party", "after words about a source", "for the moment")
    by_form = shows("sure by form") & ((outright & ~suspect) | ~pl.col("answered"))
    needed = pl.when(shows("sure by form")).then(CONFIRMED).otherwise(RAISED)
    supported = shows(
        "sure by form", "said to last", "an aside", "after a reproach", "refusal", "acknowledged", "mended"
    )
    confirmed = pl.col("answered") & (supported | pl.col("choosing")) & (in_context >= needed)
    # "Do not touch vendor" binds its own session at the least. Its low strength keeps it there.
    fence = shows("sure by form") & pl.col("fences_off") & ~suspect
    firm = by_form | confirmed | fence
    judged = found.lazy().select("span", "choosing", by_form=by_form, firm=firm, strength=in_context)
    return (
        spans.lazy()
        .with_row_index("span")
        .join(judged, on="span", how="left", maintain_order="left")
        .with_columns(
            pl.col("choosing", "firm").fill_null(False),
            strength=pl.when("by_form").then(BY_FORM).otherwise(pl.coalesce("strength", BY_FORM)),
        )
        .collect()
    )


def signs(spans: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """Each candidate's `span` (its row), `choosing`, `answered`, `alone` in its message, and its signs."""
    asking = TAGS.str.contains(TASK)
    terse = TAGS.str.count_matches(" ", literal=True) <= MAX_IMPLICIT_TAGS
    tags_of_part = pl.when(pl.col("start") == 0).then(TAGS).otherwise(pl.lit(""))
    candidates = (
        spans.lazy()
        .with_row_index("span")
        .with_columns(asking=asking)
        .with_columns(
            asked_before=(pl.col("asking").cum_sum() - pl.col("asking")).over("order") > 0,
            asked=pl.col("asking").any().over("order"),
            message_tags=tags_of_part.str.join("").over("order"),
        )
        .filter((BY_FORM >= SURE) | ((pl.col(STATING) >= CANDIDATE) & terse & ~pl.col("asking")))
        .join(_turns(events), on="order", maintain_order="left")
        .with_columns(
            lead=pl.col("message").str.splitn(TEXT, 2).struct[0],
            alone=(pl.col("message") == SAID) & ~pl.col("asked"),
            choosing=pl.when(BY_FORM >= CANDIDATE).then(pl.col(Move.DECISION) > pl.col(Move.RULE)).otherwise("leaning"),
        )
        .filter(~(pl.col("lead") + TEXT).str.contains(LOG_LINE), ~TEXT.str.contains(QUOTED))
    )
    numbers = (value.cast(pl.Float64).fill_null(0).alias(name) for name, value in _signs().items())
    return candidates.select(
        "span", "choosing", "answered", "alone", *numbers, fences_off=TAGS.str.contains(FENCING_OFF)
    ).collect()


def _signs() -> dict[str, pl.Expr]:
    def stems(text: pl.Expr) -> pl.Expr:
        return text.str.to_lowercase().str.extract_all(STEM)

    tags, lead, reply = TAGS.str.contains, pl.col("lead"), pl.col("reply")
    in_sentence = SAID.str.splitn(TEXT, 2).struct[0]
    plain = tags(PLAIN_RULE) | tags(PLAIN_CHOICE)
    length = TAGS.str.count_matches(" ", literal=True)
    return {
        # The clause itself.
        "words": _logit(pl.col(STATING)),
        "sure by form": BY_FORM >= SURE,
        "ruled out by form": BY_FORM == 0,
        "plain": plain,
        "explicit": tags(f"{EXPLICIT_RULE}|{EXPLICIT_CHOICE}"),
        "said to last": tags("FUTURE |HERE |NORM |RECALL |WHENEVER "),
        "for the moment": _has(" " + TEXT, FOR_THE_MOMENT),
        "of the craft": tags(CRAFT),
        "names a tool": tags("TOOL |NAME "),
        "unknown words": TAGS.str.count_matches("X(?:S|ED|ING)? ") / length,
        "third party": tags(THIRD_PARTY) & ~plain,
        "i or me": tags("(?:^| )(?:I|ME) "),
        "opens with an order": tags(START + "(?:NEVER|ALWAYS|STOP|USE|ONLY) "),
        "opens with don't": tags(START + "DONT "),
        "not English": pl.col("language") != "en",
        # Its message.
        "within a sentence": pl.col("start") > 0,
        "after a request": pl.col("asked_before"),
        "opens the message": lead == "",
        "an aside": _has(" " + in_sentence, ASIDES),
        "after a reproach": _has(" " + lead, REPROACHES)
        | pl.col("message_tags").str.contains("AGAIN |YOU (?:XED|WAS)"),
        "in a later paragraph": lead.str.contains("\n\n", literal=True),
        "after words about a source": lead.str.contains("\n") & lead.str.contains(SOURCE),
        # Its turn.
        "refusal": pl.col("refusal"),
        "opens the session": pl.col("opens"),
        "acknowledged": _has(reply, ACKNOWLEDGING),
        "mended": _has(reply, MENDED),
        "edits follow": pl.col("edits"),
        "words of the reply": stems(TEXT).list.set_intersection(stems(reply)).list.len() > 0,
    }


def _turns(events: pl.DataFrame) -> pl.LazyFrame:
    """What the agent said and edited after each of the user's messages."""
    spoken = ACT.is_in([Act.PROMPT, Act.FEEDBACK])
    replies = TEXT.filter(ACT == Act.REPLY)
    ends = (each.str.head(REPLY_CHARS) for each in (replies.first(), replies.last()))
    return (
        events.lazy()
        .filter(spoken | ACT.is_in([Act.REPLY, Act.EDIT]), pl.col("subagent").is_null() | spoken)
        .select("session", "act", "text", order=pl.when(spoken).then("order").forward_fill().over("session"))
        .group_by("order")
        .agg(
            pl.col("session").first(),
            answered=pl.len() > 1,
            refusal=ACT.first() == Act.FEEDBACK,
            reply=pl.concat_str(pl.lit(""), *ends, separator=" ", ignore_nulls=True),
            edits=(ACT == Act.EDIT).any(),
        )
        .with_columns(opens=pl.col("order") == pl.col("order").min().over("session"))
        .drop("session")
    )


def _logit(probability: pl.Expr) -> pl.Expr:
    """Scaled to lie between -2 and 2, like the other signs."""
    bounded = probability.clip(1 - CERTAINTY, CERTAINTY)
    return (bounded / (1 - bounded)).log() / 2


def _has(text: pl.Expr, cues: str) -> pl.Expr:
    return text.str.to_lowercase().str.contains_any(cues.split("|"))
