"""The units that a search ranks: messages, commands, findings, notes and skills."""

import polars as pl

from memento import notes, skills
from memento.history.clean import plain
from memento.mine.commands import FAILED, PASSED
from memento.project import Project
from memento.schema import ACT, KIND, STATUS, Act, Kind, Status

FAILURE = "failure"  # one failed run with its output; an `error` is what was mined from all the runs that failed alike
SPOKEN = {
    Act.PROMPT: "prompt",
    Act.FEEDBACK: "prompt",
    Act.ANSWER: "prompt",
    Act.REPLY: "reply",
    Act.DELEGATION: "delegation",
}
MINED = (Kind.ERROR, Kind.RULE, Kind.DECISION, Kind.TODO, Kind.PATTERN, Kind.CHANGE, Kind.SESSION)
KINDS = (*dict.fromkeys(SPOKEN.values()), "command", FAILURE, *map(str, MINED), "note", "skill")

PASSAGES = pl.Schema(
    {
        "id": pl.String(),  # unique in its project, and the same from one reading to the next
        "session": pl.String(),  # top-level; null for a note or skill
        "ref": pl.String(),  # what `show` opens
        "kind": pl.String(),  # one of KINDS
        "status": pl.String(),  # such as solved or superseded, or "agent" for its own note; else null
        "title": pl.String(),  # its session's
        "time": pl.Int64(),  # may be null for a note or skill
        "text": pl.String(),
        "turn": pl.Int64(),  # of what was said: neighbours in a conversation differ by one
        "covers": pl.List(pl.String),  # refs of the messages that it was drawn from
    }
)
TEXT, REF = pl.col("text"), pl.col("ref")


def passages(project: Project) -> pl.DataFrame:
    """Everything searchable, as `PASSAGES`."""
    events, titles = project.history.events.lazy(), project.history.sessions.lazy().select("session", "title")
    tagged = pl.concat_str(
        TEXT, pl.when(pl.col("about") != "").then("(" + pl.col("about") + ")"), separator=" ", ignore_nulls=True
    )
    parts = [
        _said(events),
        _ran(events, project.mined.runs.lazy()),
        _from_findings(project.findings.lazy().filter(KIND.is_in(MINED))),
        _from_findings(kept(project).lazy().with_columns(text=tagged)),
    ]
    rows = pl.concat(pl.collect_all(parts)).filter(TEXT != "").drop("title")
    numbered = rows.lazy().with_columns(id=pl.format("{}:{}", "id", pl.int_range(pl.len()).over("id")))
    return _shaped(numbered.join(titles, on="session", how="left", maintain_order="left")).collect()


def kept(project: Project) -> pl.DataFrame:
    """Notes and skills as findings, each with its id as `ref`."""
    found = pl.concat([notes.findings(project.workspace), skills.findings(project)])
    return found if found.is_empty() else found.with_columns(ref=plain(pl.col("key")))


def _shaped(rows: pl.LazyFrame) -> pl.LazyFrame:
    held = rows.collect_schema()
    return rows.select((pl.col(n) if n in held else pl.lit(None)).cast(t).alias(n) for n, t in PASSAGES.items())


def _said(events: pl.LazyFrame) -> pl.LazyFrame:
    said = events.filter(ACT.is_in(list(SPOKEN))).sort("session", "subagent", maintain_order=True)
    return _shaped(
        said.with_columns(
            id=pl.format("{}:said", REF),
            kind=ACT.replace_strict(SPOKEN),
            status=None,
            text=pl.when(ACT == Act.ANSWER).then(_lines("detail", "text")).otherwise(TEXT),
            turn=pl.int_range(pl.len()) + pl.struct("session", "subagent").rle_id(),
        )
    )


def _ran(events: pl.LazyFrame, runs: pl.LazyFrame) -> pl.LazyFrame:
    """Every command line, and those that failed once more, with their output."""
    commands = events.filter(ACT == Act.COMMAND)
    passed_later = pl.col("order").filter(PASSED).max().over("checkout", "folder", "key") > pl.col("order")
    blamed = (
        runs.with_columns(solved=passed_later)
        .filter(FAILED)
        .group_by("order")
        .agg(pl.col("solved").all(ignore_nulls=False).fill_null(False))
    )
    failed = commands.join(blamed, on="order", how="left", maintain_order="left").filter(
        pl.col("solved").is_not_null() | (pl.col("exit") != 0) | (STATUS == "timeout")
    )
    failures = failed.with_columns(
        kind=pl.lit(FAILURE),
        status=pl.when("solved").then(pl.lit(Status.SOLVED)),
        text=_lines(pl.col("command") + " failed:", "detail"),
        covers=pl.concat_list(REF),
    )
    lines = commands.with_columns(kind=pl.lit("command"), status=None, text="command")
    return pl.concat(_shaped(rows.with_columns(id=pl.format("{}:{}", REF, KIND))) for rows in (lines, failures))


def _from_findings(findings: pl.LazyFrame) -> pl.LazyFrame:
    paths = pl.col("paths").list.join(" ")
    fix = pl.coalesce(
        "→ worked: " + pl.col("fix_command"), pl.when(paths != "").then("→ passed after edits to " + paths)
    )
    error = _lines(pl.col("command") + " failed:", "text", pl.when(STATUS == Status.SOLVED).then(fix))
    whole_session = KIND.is_in([Kind.CHANGE, Kind.SESSION])
    ref = pl.when(whole_session).then("session").otherwise(REF)
    return _shaped(
        findings.with_columns(
            id=pl.format("{}:{}", ref, KIND),
            ref=ref,
            status=pl.when(pl.col("label") == "agent").then("label").when(STATUS != Status.CURRENT).then(STATUS),
            text=pl.when(KIND == Kind.CHANGE).then(paths).when(KIND == Kind.ERROR).then(error).otherwise(TEXT),
            covers=pl.when(~whole_session, KIND != Kind.SKILL).then("refs"),
        )
    )


def _lines(*columns: str | pl.Expr) -> pl.Expr:
    return pl.concat_str(*columns, separator="\n", ignore_nulls=True)
