"""Remove secrets from text. Redact before splitting or clipping: half a secret no longer looks like one."""

from functools import cache
from typing import NamedTuple

import polars as pl

from memento.secret_patterns import QUOTED, SCANS, Rule

REDACTED = "[redacted]"

# A replacement cannot depend on which branch matched. So each match leaves this pair of Unicode noncharacters
# around the look-alike that it spared, and an empty pair is where a secret stood.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"


class _Scan(NamedTuple):
    pattern: str
    replacement: str


def redacted(text: pl.Expr) -> pl.Expr:
    """`text` with each secret replaced by `[redacted]`. Labels and nulls stay."""
    for rules in SCANS:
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
    groups: dict[str, list[str]] = {"before": [], "spared": [], "after": []}

    def kept(place: str, pattern: str) -> str:
        if not pattern:
            return ""
        name = f"{place}{len(groups[place])}"
        groups[place].append(f"${{{name}}}")
        return f"(?<{name}>{pattern})"

    branches = []
    for rule in rules:
        label = kept("before", rule.label)
        values = [kept("spared", rule.unless)] if rule.unless else []
        if rule.or_quoted:
            values += [kept("before", quote) + inside + kept("after", quote) for quote, inside in QUOTED.items()]
        if rule.secret:
            values.append(f"(?:{rule.secret}){kept('after', rule.after)}")
        branches.append(f"{label}(?:{'|'.join(values)})")
    replacement = [*groups["before"], _OPEN, *groups["spared"], _CLOSE, *groups["after"]]
    return _Scan("(?-u)" + "|".join(branches), "".join(replacement))
