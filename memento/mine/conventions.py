"""Patterns from the instruction files."""

import re

import polars as pl

from memento.history.clean import plain
from memento.instructions import SKILLS_HEADING, Instruction
from memento.mine import convention_cues as cues
from memento.schema import Kind, as_findings
from memento.text.sentences import sentences

MIN_CHARS, MAX_CHARS = 4, 240  # a longer passage would be clipped, and half an instruction can mislead
MAX_PARAGRAPH_CHARS = 2000
STRENGTHS = {"Boundary: Never": 1.0, "Boundary: Ask first": 1.0, "Anti-Pattern": 0.9, "Command": 0.8, "Pattern": 0.5}
USUAL_STRENGTH = 0.7
BANS = ("Boundary: Never", "Anti-Pattern")
ROWS = pl.Schema(
    {"file": pl.String(), "said": pl.String(), "lead_in": pl.String(), "runs": pl.Boolean()}
    | {"heading": pl.String(), "outer": pl.String()}
)
SAID, LEAD_IN, HEADING, OUTER, LABEL = map(pl.col, ("said", "lead_in", "heading", "outer", "label"))


def as_stated(text: str, label: str | None) -> str:
    """A finding's text, for comparing with others. A ban may owe its "never" to the heading above it."""
    return f"never {text}" if label in BANS else text


def conventions(instructions: list[Instruction]) -> pl.DataFrame:
    """The instructions that have a label. Promoted skills are left out: they are no longer to be injected."""
    rows = pl.DataFrame(
        [
            (each.file, each.text, each.lead_in, each.is_command, *_places(each.headings))
            for each in instructions
            if SKILLS_HEADING not in each.headings and MIN_CHARS <= len(each.text) <= MAX_PARAGRAPH_CHARS
        ],
        schema=ROWS,
        orient="row",
    )
    if rows.is_empty():
        return as_findings(rows, text="")
    labelled = _in_sentences(rows).filter(_stands_alone()).with_columns(label=_label()).drop_nulls("label")
    words = pl.when("runs").then("`" + SAID + "`").otherwise(SAID)
    line = pl.concat_str(_context(), pl.when(LEAD_IN != "").then(LEAD_IN), words, separator=" ", ignore_nulls=True)
    is_a_name = (LABEL == "Pattern") & SAID.str.contains(r"^[!-~]+(?: [!-~]+)?$")
    return as_findings(
        labelled.with_columns(text=plain(line))
        .filter(pl.col("text").str.len_chars() <= MAX_CHARS, ~is_a_name)
        .unique("text", keep="first", maintain_order=True),
        kind=Kind.PATTERN,
        about=HEADING,
        paths=pl.concat_list("file"),
        strength=LABEL.replace_strict(STRENGTHS, default=USUAL_STRENGTH),
    )


def _places(headings: tuple[str, ...]) -> tuple[str, str]:
    """The nearest heading and the one above it. A file's title, such as "Guidelines", says nothing of each line."""
    outer, nearest = ("", "", *headings)[-2:]
    is_title = len(headings) == 2 and not re.search(cues.FORBIDS, outer, re.IGNORECASE)
    return nearest.replace("**", "").rstrip(":："), "" if is_title else outer


def _in_sentences(rows: pl.DataFrame) -> pl.DataFrame:
    """A paragraph that is too long for a line gives its sentences that instruct, unless it makes an exception."""
    is_long = SAID.str.len_chars() > MAX_CHARS
    parts = pl.when("long").then(sentences(SAID)).otherwise(pl.concat_list(SAID))
    unbolded = pl.when("runs").then(SAID).otherwise(SAID.str.replace_all("**", "", literal=True))
    return (
        rows.with_columns(said=unbolded, long=is_long)
        .filter(~(pl.col("long") & (pl.col("runs") | _has(SAID, cues.EXCEPTION))))
        .with_columns(said=parts)
        .explode("said")
        .filter(~pl.col("long") | _has(SAID, "|".join(words for _, words, _ in cues.LABELS if words)))
    )


def _stands_alone() -> pl.Expr:
    return ~_has(LEAD_IN, cues.LEANS_ON_ANOTHER) & (pl.col("runs") | (LEAD_IN != "") | ~_has(SAID, cues.POINTS_AWAY))


def _label() -> pl.Expr:
    """By its own words, else by the words that it stands under. Prohibitions come first."""

    def labels(table: cues.Table, *places: pl.Expr) -> list[pl.Expr]:
        own: list[pl.Expr] = [pl.when(_has(SAID, words)).then(pl.lit(label)) for label, words, _ in table if words]
        return own + [pl.when(_has(place, words)).then(pl.lit(label)) for place in places for label, _, words in table]

    # Under "Never", advice or a line of "Do:" is the cure, not the mistake.
    forbidden = ~_has(SAID, cues.ADVISES + r"|\binstead\b") & ~_has(LEAD_IN, cues.ADVISES)
    may_be_cure = (LEAD_IN != "") & _has(SAID, "^use ")  # "Class components: Use hooks"
    above = [
        pl.when(forbidden).then(LEAD_IN),
        pl.when(forbidden & ~may_be_cure).then(HEADING),
        pl.when(forbidden & ~may_be_cure & ~_has(HEADING, cues.ADVISES)).then(OUTER),
    ]
    return pl.coalesce(
        pl.when(_has(SAID, cues.REMINDS)).then(pl.lit("Convention")),
        *labels(cues.FORBIDDING, *above),
        pl.when("runs").then(pl.lit("Command")),
        *labels(cues.ADVISING, LEAD_IN, HEADING, OUTER),
    )


def _context() -> pl.Expr:
    """The heading, where the line would mean something else without it."""
    unclear = _has(HEADING, cues.WARNS) & ~LABEL.is_in([*BANS, "Boundary: Ask first"]) & ~_has(SAID, cues.ADVISES)
    is_subtopic = (OUTER != "") & ~_has(HEADING, "|".join(words for _, _, words in cues.LABELS))
    needed = unclear | is_subtopic | _has(HEADING, cues.CONDITION) | (LABEL == "Pattern")
    both = pl.when(_has(OUTER, cues.WARNS) & ~LABEL.is_in(BANS)).then(OUTER + ": " + HEADING + ":")
    return both.when(needed & (HEADING != "")).then(HEADING + ":")


def _has(text: pl.Expr, pattern: str) -> pl.Expr:
    # Unicode's word classes are slow to compile.
    return text.str.contains("(?i)" + pattern.replace(r"\b", r"(?-u:\b)"))
