"""Hiding a finding by its content. Only a fingerprint is stored, so no word of history reaches a shared file.

A fingerprint is a kind and a digest, such as `error-3fa2c91b07de`. Hidden words do not return under another kind,
except as a rule: what the user lays down is hidden only as a rule, which the agent cannot do.
"""

from collections.abc import Collection, Sequence

import polars as pl

from memento.config import Workspace
from memento.errors import MementoError
from memento.notes.model import digest
from memento.notes.store import changing, load_or_skip
from memento.schema import KIND, Finding, Kind

# Two of these with the same words are still two things.
NAMED_BY_KEY = (Kind.SESSION, Kind.CHANGE, Kind.NOTE)
# What differs between two runs of one failure: addresses, line numbers and durations.
VARYING = r"0x[0-9a-f]+|[:(][0-9]+(?:[:,][0-9]+)?|line [0-9]+|[0-9.]+ ?m?s(?-u:\b)"


def bare(text: pl.Expr) -> pl.Expr:
    """`text` without case, spaces or punctuation, unless that is all of it. C, C++ and C# stay apart."""
    letters = text.str.normalize("NFKC").str.to_lowercase().str.replace_all(r"[^\p{L}\p{M}\p{N}+#]", "")
    return pl.when(letters != "").then(letters).otherwise(text)


def bared(texts: Sequence[str]) -> list[str]:
    return pl.Series("text", texts, pl.String).to_frame().select(bare(pl.col("text"))).to_series().to_list()


def digests(findings: pl.DataFrame) -> pl.Series:
    text = pl.col("text")
    steady = pl.when(KIND == Kind.ERROR).then(text.str.replace_all(VARYING, "")).otherwise(text)
    content = pl.when(KIND.is_in(NAMED_BY_KEY)).then(KIND + ":" + pl.col("key")).otherwise(bare(steady))
    return pl.Series("digest", map(digest, findings.select(content.fill_null("")).to_series()), pl.String)


def fingerprints(findings: pl.DataFrame) -> pl.Series:
    return (findings["kind"] + "-" + digests(findings)).rename("fingerprint")


def fingerprint(finding: Finding) -> str:
    row = {"kind": [str(finding.kind)], "key": [finding.key], "text": [finding.text]}
    result: str = fingerprints(pl.DataFrame(row, schema=dict.fromkeys(row, pl.String))).item()
    return result


def conflict_id(one: str, other: str) -> str:
    """Names two statements in either order, whether they are rules, notes or lines of a file."""
    return "conflict-" + digest(*sorted(bared([one, other])))


def without(findings: pl.DataFrame, hidden: Collection[str]) -> pl.DataFrame:
    if not hidden:
        return findings
    own = pl.lit(digests(findings))
    as_rule = (f"{Kind.RULE}-" + own).is_in(list(hidden))
    as_anything = own.is_in([mark.rpartition("-")[2] for mark in hidden])
    return findings.filter(~pl.when(KIND == Kind.RULE).then(as_rule).otherwise(as_anything))


def visible(findings: pl.DataFrame, workspace: Workspace) -> pl.DataFrame:
    """`findings` without those that are hidden in this project."""
    return without(findings, load_or_skip(workspace, "project").hidden)


def hide(workspace: Workspace, finding: Finding) -> str:
    """Hide a finding in this project. It returns the fingerprint, which `restore` takes."""
    with changing(workspace, "project") as file:
        file.hidden.append(mark := fingerprint(finding))
    return mark


def restore(workspace: Workspace, mark: str) -> None:
    with changing(workspace, "project") as file:
        if mark not in file.hidden:
            raise MementoError("Nothing is hidden under that fingerprint; `memento notes hidden` lists them.")
        file.hidden = [other for other in file.hidden if other != mark]
