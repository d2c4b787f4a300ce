"""What a clause does, by logistic regression on its tags and words. benchmarks/quality/train.py fits the weights."""

from enum import StrEnum
from functools import cache
from importlib.resources import files

import polars as pl

# Tags too common to say anything in a pair.
PLAIN_TAGS = ["X", "PREP", "AND", "FILL", "COMMA", "A"]
LENGTH_STEPS = 4  # tokens to a step of the length feature
MAX_LENGTH_STEP = 6


class Speaker(StrEnum):
    USER = "user"
    AGENT = "agent"


class Move(StrEnum):
    """What a clause does. Each is a column of probabilities."""

    RULE = "rule"
    SESSION_RULE = "session_rule"
    DECISION = "decision"
    RETRACTION = "retraction"  # takes back a rule or a choice
    PROPOSAL = "proposal"
    OTHER = "other"


def features(spans: pl.DataFrame) -> pl.LazyFrame:
    """A row (`span`, `feature`) for each distinct feature of each tagged span."""
    rows = spans.lazy().select("tokens", "tags").with_row_index("span")
    tags = (
        "^ " + pl.col("tags").str.replace(r"^(?:(?:FILL|AND|OKAY|COMMA|SO) )+", "").str.replace_all("FILL ", "") + "$"
    )
    item, span = pl.col("item"), pl.col("span")
    in_tags = rows.select("span", item=tags.str.split(" ")).explode("item")
    in_words = rows.select("span", item=pl.concat_list(pl.lit("^"), "tokens")).explode("item")

    def runs(items: pl.LazyFrame, length: int) -> pl.LazyFrame:
        run = pl.concat_str([item.shift(-at) for at in range(length)], separator=" ")
        return items.select("span", feature=pl.when(span == span.shift(1 - length)).then(run))

    telling = in_tags.filter(~item.is_in([*PLAIN_TAGS, "^", "$"])).unique()
    pairs = telling.join(telling, on="span").filter(item < pl.col("item_right"))
    length = (pl.col("tokens").list.len() // LENGTH_STEPS).clip(upper_bound=MAX_LENGTH_STEP)
    return pl.concat(
        [
            *(runs(in_tags, length) for length in (1, 2, 3)),
            *(runs(in_words, length) for length in (1, 2)),
            pairs.select("span", feature=item + "+" + pl.col("item_right")),
            rows.select("span", feature="#" + length.cast(pl.String)),
        ]
    )


@cache
def trained(speaker: Speaker) -> pl.DataFrame:
    """Each feature's weight for each move. Every span has the feature `^`, which holds the intercepts."""
    table = (files(__package__) / "weights" / f"{speaker}.tsv").read_bytes()
    return pl.read_csv(table, separator="\t", quote_char=None)


def judged(spans: pl.DataFrame, weights: pl.DataFrame) -> pl.DataFrame:
    """`spans` with the probability of each move."""
    moves = weights.columns[1:]
    # Weights are whole hundredths, so that their sum is the same in any order.
    odds = features(spans).join(weights.lazy(), on="feature").unique(["span", "feature"]).group_by("span")
    odds_by_span = odds.agg(pl.col(moves).sum()).sort("span").select((pl.col(moves) / 100).exp())
    return spans.hstack(odds_by_span.select(pl.col(moves) / pl.sum_horizontal(moves)).collect())
