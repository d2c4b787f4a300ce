"""Patterns from the instruction files."""

import polars as pl

from memento.history.clean import plain
from memento.instructions import SKILLS_HEADING, Instruction
from memento.schema import Kind, as_findings

MIN_CHARS, MAX_CHARS = 4, 240  # a longer passage would be clipped, and half an instruction can mislead

# An instruction gets the first label whose pattern matches its own words, else the words that it stands under.
# Prohibitions come first: "Delete old migrations" under "Never" must not pass for a convention.
FORBIDDING = (
    ("Boundary: Ask first", None, r"ask (?:first|before)|requires? (?:approval|permission)"),
    (
        "Boundary: Never",
        r"^\W*(?:never|do not|don'?t|must not)\b",
        r"\bnever\b|^\W*(?:do not|don['’]?ts?)\W*$|must not|forbidden|prohibited|not to do|not allowed|off.limits|🚫",
    ),
    ("Anti-Pattern", r"^\W*avoid\b|^❌", r"anti-?pattern|\bavoid\b|pitfall|mistake|\bbad\b|\bwrong\b|deprecated|❌"),
)
ADVISING = (
    ("Testing", None, r"\btest"),
    ("Command", r"^(?:\*\*)?[\w /-]{0,30}(?:\*\*)?:?(?:\*\*)? ?`[a-z.][\w./-]* [^`]+`", r"command|script|\bbuild"),
    (
        "Convention",
        r"^\W*(?:always|use|prefer|keep|run|write|follow)\b|\b(?:must|should|always|never)\b",
        r"convention|style|standard|naming|guideline|\brules?\b|format|always",
    ),
    ("Pattern", None, r"pattern|architecture|principle|practice|workflow"),
)
STRENGTHS = {"Boundary: Never": 1.0, "Boundary: Ask first": 1.0, "Anti-Pattern": 0.9, "Command": 0.8, "Pattern": 0.5}
USUAL_STRENGTH = 0.7
BANS = ("Boundary: Never", "Anti-Pattern")


def as_stated(text: str, label: str | None) -> str:
    """A finding's text, for comparing with others. A ban may owe its "never" to the heading above it."""
    return f"never {text}" if label in BANS else text


def conventions(instructions: list[Instruction]) -> pl.DataFrame:
    """The instructions that have a label. Promoted skills are left out: they are no longer to be injected."""
    rows = pl.DataFrame(
        [
            (each.file, each.text, each.headings[-1] if each.headings else "", each.lead_in, each.is_command)
            for each in instructions
            if SKILLS_HEADING not in each.headings and MIN_CHARS <= len(each.text) <= MAX_CHARS
        ],
        schema={"file": pl.String, "said": pl.String, "heading": pl.String, "lead_in": pl.String, "runs": pl.Boolean},
        orient="row",
    )
    if rows.is_empty():
        return as_findings(rows, text="")
    said, heading, lead_in = pl.col("said"), pl.col("heading"), pl.col("lead_in")

    def labels(table: tuple[tuple[str, str | None, str], ...], *places: pl.Expr) -> list[pl.Expr]:
        own: list[pl.Expr] = [
            pl.when(said.str.contains(f"(?i){words}")).then(pl.lit(label)) for label, words, _ in table if words
        ]
        return own + [
            pl.when(place.str.contains(f"(?i){words}")).then(pl.lit(label))
            for place in places
            for label, _, words in table
        ]

    # Advice under a heading such as "Pitfalls" is the cure, not the mistake.
    advises = said.str.contains(r"(?i)^\W*(?:always|prefer|remember|make sure|ensure)\b|^✅|\binstead\b")
    under = [pl.when(~advises).then(place) for place in (lead_in, heading)]
    label = pl.coalesce(
        *labels(FORBIDDING, *under), pl.when("runs").then(pl.lit("Command")), *labels(ADVISING, lead_in, heading)
    )
    words = pl.when("runs").then("`" + said + "`").otherwise(said.str.replace_all("**", "", literal=True))
    rows = rows.with_columns(label=label, text=plain((lead_in + " " + words).str.strip_chars()))
    return as_findings(
        rows.drop_nulls("label")
        .filter(pl.col("text").str.len_chars() <= MAX_CHARS)
        .unique("text", keep="first", maintain_order=True),
        kind=Kind.PATTERN,
        about=heading,
        paths=pl.concat_list("file"),
        strength=pl.col("label").replace_strict(STRENGTHS, default=USUAL_STRENGTH),
    )
