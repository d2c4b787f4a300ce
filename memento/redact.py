"""Remove secrets from text. Redact before splitting or clipping: half a secret no longer looks like one."""

from functools import cache
from typing import NamedTuple

import polars as pl

from memento.secret_patterns import PASSES, Rule

REDACTED = "[redacted]"

# A replacement cannot depend on which branch matched. So each match leaves this pair of Unicode noncharacters
# around the look-alike that it spared, and an empty pair is where a secret stood.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"


class _Scan(NamedTuple):
    pattern: str
    replacement: str


def redacted(text: pl.Expr) -> pl.Expr:
    """`text` with each secret replaced by `[redacted]`. Labels and nulls stay."""
    for rules in PASSES:
        scan = _merged(rules)
        text = text.str.replace_all(scan.pattern, scan.replacement)
        text = text.str.replace_all(_OPEN + _CLOSE, REDACTED, literal=True).str.replace_all(f"[{_OPEN}{_CLOSE}]", "")
    return text


def redact(text: str) -> str:
    """`redacted` for one value. For many, use the expression on a column."""
    result: str = pl.select(redacted(pl.lit(text, pl.String))).item()
    return result


@cache
def _merged(rules: tuple[Rule, ...]) -> _Scan:
    """Rules as one regex. Groups that took no part in a match expand to nothing, so one replacement serves all."""
    branches = []
    for n, rule in enumerate(rules):
        spared = f"(?<spared{n}>{rule.unless})|" if rule.unless else ""
        branches.append(f"(?<label{n}>{rule.label})(?:{spared}(?:{rule.secret})(?<after{n}>{rule.after}))")

    def every(group: str) -> str:
        return "".join(f"${{{group}{n}}}" for n in range(len(rules)))

    return _Scan("(?-u)" + "|".join(branches), every("label") + _OPEN + every("spared") + _CLOSE + every("after"))
