"""Saying each thing once, and nothing against the user's own rules."""

from collections.abc import Collection

import polars as pl

from memento.block.choose import OWN_TODO
from memento.mine.conventions import as_stated
from memento.notes.hidden import conflict_id
from memento.schema import KIND, STATUS, Kind, Status
from memento.text.compare import Relation, pairs

STATEMENTS = (Kind.RULE, Kind.TODO, Kind.DECISION, Kind.PATTERN, Kind.SKILL, Kind.CUSTOM, Kind.NOTE)
SPARE = 3  # times its limit of a kind are compared, so that there are others to take the place of those dropped


def pruned(rows: pl.DataFrame, limits: dict[Kind, int], settled: Collection[str] = ()) -> pl.DataFrame:
    """`rows`, worthiest first, without the lesser of two that say the same, or what contradicts a rule.

    `settled` names the conflicts of which the user keeps both sides.
    """
    near_the_top = pl.col("counted").cum_sum().over("kind") <= KIND.replace_strict(limits) * SPARE
    rows = _without_sources_of_skills(rows, limits[Kind.SKILL]).with_row_index("row")
    # An approved skill is the reviewed form of the rule that it came from, so it goes first.
    approved = (KIND == Kind.SKILL) & (STATUS != Status.PROPOSED)
    said = rows.filter(KIND.is_in(STATEMENTS), near_the_top | ~pl.col("counted")).sort(~approved, maintain_order=True)
    kinds, protected = said["kind"].to_list(), (said["worth"] >= OWN_TODO).to_list()
    texts = said["text"].to_list()
    by_agent = (KIND == Kind.NOTE) & (pl.col("label") == "agent") & (STATUS != Status.PINNED)
    yields_to_rules = said.select(KIND.is_in([Kind.PATTERN, Kind.SKILL]) | by_agent).to_series()
    dropped: set[int] = set()
    for first, second, how in pairs(list(map(as_stated, texts, said["label"]))):
        if first in dropped:
            continue
        if how == Relation.SAME:
            if not protected[second] or (kinds[first] in (kinds[second], Kind.SKILL) and kinds[second] == Kind.RULE):
                dropped.add(second)
        elif (kinds[first] == Kind.RULE) != (kinds[second] == Kind.RULE):
            other = second if kinds[first] == Kind.RULE else first
            if yields_to_rules[other] and conflict_id(texts[first], texts[second]) not in settled:
                dropped.add(other)
    return rows.filter(~pl.col("row").is_in(said["row"].gather(sorted(dropped)).implode())).drop("row")


def _without_sources_of_skills(rows: pl.DataFrame, most: int) -> pl.DataFrame:
    """A skill that gives a fix or a habit's command says what the line that it came from does."""
    skills = "\n".join(rows.filter(KIND == Kind.SKILL)["text"].head(most))
    if not skills:
        return rows
    taught = pl.when(STATUS == Status.SOLVED).then("fix_command").when(KIND == Kind.PATTERN).then("command")
    return rows.filter(~pl.lit(skills).str.contains("`" + taught + "`", literal=True).fill_null(False))
