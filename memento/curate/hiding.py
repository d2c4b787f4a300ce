"""Finding the item that someone names, to forget it; and naming the items that are hidden."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from memento import notes
from memento.errors import MementoError
from memento.history.clean import plain
from memento.instructions import instructions
from memento.mine.conventions import conventions
from memento.notes import changes
from memento.notes.frame import as_note_findings
from memento.notes.hidden import bare, bared, digests, fingerprints, hide, visible
from memento.notes.model import Author
from memento.notes.store import load
from memento.project import Project
from memento.rank.candidates import command_uses, file_uses
from memento.schema import KIND, Finding, Kind, as_findings, records
from memento.templating import describe
from memento.text.display import clip

MIN_PART_CHARS = 8  # a shorter part of an item's text may match by accident
OPENING_CHARS = 30  # of an item's text, which even a clipped line shows
MAX_NAME_CHARS = 5000
LISTED_MATCHES = 6
# A printed line's bullet, and its source.
AROUND_A_LINE = r"^\s*- | \[[^\[\]]*\] \([A-Z][a-z]{2} [0-9]{1,2}\)\s*$"


@dataclass(frozen=True)
class Hidden:
    fingerprint: str
    finding: Finding | None
    """None when history no longer holds it."""


def forget(project: Project, finding: Finding, *, by: Author = "user") -> str | None:
    """Delete a note, or hide anything else and return its fingerprint."""
    if finding.kind == Kind.NOTE:
        changes.forget(project.workspace, finding.key, by=by)
        return None
    if by == "agent" and (finding.kind == Kind.RULE or (finding.kind == Kind.PATTERN and not finding.ref)):
        raise MementoError("That is the user's own instruction, which only the user can hide; say so if it is wrong.")
    return hide(project.workspace, finding)


def find(project: Project, name: str) -> Finding:
    """The one note or item that `name` means: its id, fingerprint, ref, text or printed line, or part of its text."""
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME_CHARS:
        raise MementoError(f"Name a note's id, or an item's ref or text, in 1 to {MAX_NAME_CHARS:,} characters.")
    items = visible(_everything(project), project.workspace)
    items = items.with_columns(fingerprints(items), digests(items), bare=bare(pl.col("text")))
    for matches in _matches(items, name):
        # The same words may be an instruction and something else too. Hiding either hides both, so name the first.
        distinct = matches.sort(KIND != Kind.RULE, pl.col("ref").is_not_null(), maintain_order=True).unique(
            "digest", keep="first", maintain_order=True
        )
        if distinct.height == 1:
            return records(distinct)[0]
        if distinct.height:
            raise MementoError(_several(distinct))
    raise MementoError("No note or item has that id, ref or text, or it is hidden already; search shows their refs.")


def hidden(project: Project) -> list[Hidden]:
    marks = load(project.workspace, "project").hidden
    if not marks:
        return []
    items = _everything(project)
    items = items.with_columns(fingerprints(items)).filter(pl.col("fingerprint").is_in(marks))
    known = dict(zip(items["fingerprint"], records(items), strict=True))
    return [Hidden(mark, known.get(mark)) for mark in marks]


def _everything(project: Project) -> pl.DataFrame:
    """All that a block could show from history, instruction files and notes, hidden or not."""
    history, runs = project.history, project.mined.runs
    uses = pl.concat([file_uses(history.events, runs), command_uses(history.events, runs, history.session)]).collect()
    folder = pl.when(pl.col("folder") != "").then(pl.concat_list("folder")).otherwise([])
    return pl.concat(
        [
            project.mined.findings,
            as_findings(uses.unique(["kind", "text", "folder"], keep="last", maintain_order=True), paths=folder),
            conventions(instructions(project.workspace.root)),
            as_note_findings(notes.readable(project.workspace)),
        ]
    )


def _matches(items: pl.DataFrame, name: str) -> Iterator[pl.DataFrame]:
    """The items that fit each reading of `name`, the strictest first."""
    yield items.filter((pl.col("fingerprint") == name) | (KIND == Kind.NOTE) & (pl.col("key") == name))
    yield items.filter(
        (pl.col("ref") == name) | (KIND == Kind.SESSION) & pl.lit(name).str.contains(pl.col("session"), literal=True)
    )
    yield items.filter(pl.col("refs").list.contains(name))
    words, line = pl.select(
        words=bare(plain(pl.lit(name))), line=bare(plain(pl.lit(name)).str.replace_all(AROUND_A_LINE, ""))
    ).row(0)
    # A session's changes are printed as numbers and paths, whatever their text.
    yield items.filter(pl.col("bare").is_in([words, line]), KIND != Kind.CHANGE)
    opens = pl.lit(line).str.contains(pl.col("bare").str.head(OPENING_CHARS), literal=True)
    near = items.filter(opens | (KIND == Kind.CHANGE) & pl.lit(name).str.contains(r"\+[0-9]+/-[0-9]+"))
    yield near.filter(pl.Series(bared([describe(found) for found in records(near)]), dtype=pl.String) == line)
    if len(line) >= MIN_PART_CHARS:  # deleting a note cannot be undone, so a part of one does not name it
        yield items.filter(pl.col("bare").str.contains(line, literal=True), ~KIND.is_in([Kind.NOTE, Kind.CHANGE]))


def _several(items: pl.DataFrame) -> str:
    shown = items.head(LISTED_MATCHES)
    names = shown.select(pl.when(KIND == Kind.NOTE).then("key").otherwise("fingerprint")).to_series()
    listed = "; ".join(
        f"{name}: {clip(describe(found), 90)}" for name, found in zip(names, records(shown), strict=True)
    )
    more = "; …" if items.height > shown.height else ""
    return f"That fits {items.height} items, so name one by its id: {listed}{more}"
