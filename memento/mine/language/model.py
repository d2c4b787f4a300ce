"""What a clause does, by logistic regression on its tags and words. benchmarks/quality/train.py fits the weights."""

from enum import StrEnum
from functools import cache
from importlib.resources import files

import polars as pl

from memento.mine.language import grammar
from memento.mine.language.agent_grammar import as_agents_choice

# Tags too common to say anything in a pair.
PLAIN_TAGS = ["X", "PREP", "AND", "FILL", "COMMA", "A"]
BIAS = "(bias)"
STATING = "stating"  # the column of the probability of a rule or a choice, by the words alone
# Evidence is divided by the root of a span's length, or a long request would add up to anything.
USUAL_TOKENS = 8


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


def scale() -> pl.Expr:
    return (USUAL_TOKENS / (pl.col("tokens").list.len() + 2)).sqrt()


def features(spans: pl.DataFrame) -> pl.LazyFrame:
    """A row (`span`, `feature`) for each tag and word, each two that are neighbours, and each two telling tags."""
    rows = spans.lazy().select("tokens", "tags").with_row_index("span")
    tags = pl.col("tags").str.replace_all(r"^(?:(?:FILL|AND|OKAY|COMMA|SO) )+|FILL ", "")
    line = pl.concat_str(pl.lit("^ "), tags, pl.lit("$ < "), pl.col("tokens").list.join(" "), pl.lit(" >"))
    item = pl.col("feature")
    items = rows.select("span", feature=line.str.split(" ")).explode("feature").collect().lazy()
    neighbours = items.with_columns(item + " " + item.shift(-1)).filter(pl.col("span") == pl.col("span").shift(-1))
    telling = items.filter(item.is_between(pl.lit("A"), pl.lit("ZZ")), ~item.is_in(PLAIN_TAGS)).unique()
    pairs = telling.join(telling, on="span").filter(item < pl.col("feature_right"))
    return pl.concat([items, neighbours, pairs.select("span", item + "+" + pl.col("feature_right"))])


@cache
def trained(name: str) -> pl.DataFrame:
    """Each feature's weight for each move, after a first row of intercepts."""
    table = (files(__package__) / "weights" / f"{name}.tsv").read_bytes()
    return pl.read_csv(table, separator="\t", quote_char=None)


def judged(spans: pl.DataFrame, weights: pl.DataFrame) -> pl.DataFrame:
    """`spans` with the probability of each move."""
    moves = weights.columns[1:]
    held = features(spans).join(weights.lazy(), on="feature").unique(["span", "feature"])
    # Weights are whole hundredths, so that their sum is the same in any order.
    sums = held.group_by("span").agg(pl.col(moves).sum())
    return (
        spans.lazy()
        .with_row_index("span")
        .join(sums, on="span", how="left", maintain_order="left")
        .with_columns(((pl.col(move).fill_null(0) * scale() + weights[move][0]) / 100).exp() for move in moves)
        .with_columns(pl.col(moves) / pl.sum_horizontal(moves))
        .drop("span")
        .collect()
    )


def within_grammar(speaker: Speaker) -> list[pl.Expr]:
    """The probabilities in the light of each span's form. `rule` is then of any reach, `session_rule` its share."""
    decision = pl.col(Move.DECISION)
    if speaker == Speaker.AGENT:
        return [as_agents_choice(decision).alias(Move.DECISION)]
    rule = pl.col(Move.RULE) + pl.col(Move.SESSION_RULE)
    return [
        grammar.as_rule(rule, rule + decision).alias(Move.RULE),
        grammar.as_choice(decision, rule + decision).alias(Move.DECISION),
        (pl.col(Move.SESSION_RULE) / rule).alias(Move.SESSION_RULE),
        (rule + decision).alias(STATING),
        (decision > rule).alias("leaning"),
    ]
