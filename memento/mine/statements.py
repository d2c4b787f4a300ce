"""Rules and decisions: what was laid down or chosen, and whether it still holds."""

import polars as pl

from memento.mine import decisions, rules
from memento.mine.abandonment import doubts, removals
from memento.mine.conflicts import Statement
from memento.mine.language.model import Move
from memento.mine.retractions import retractions, swaps
from memento.mine.supersession import Thread, threads
from memento.mine.utterances import utterances
from memento.schema import ACT, FINDINGS, Act, Kind, Reach, Status, as_findings
from memento.text.claims import claims

ABOUT_CHARS = 200  # of the turn's prompt
ABOUT_PATHS = 6
REPEATED_STRENGTH = 0.9  # at least, for what was said in several sessions

# What a statement has where its source does not say.
DEFAULTS = {
    "nth": pl.lit(0, pl.Int64),
    "move": pl.lit(Move.DECISION.value),
    "tags": pl.lit(""),
    "context": pl.lit(""),
    "reach": pl.lit(Reach.PROJECT.value),
    "tentative": pl.lit(False),
    "by_agent": pl.lit(False),
}
THREADS = pl.Schema(
    {
        "row": pl.UInt32(),
        "rows": pl.List(pl.UInt32),
        "in_force": pl.Boolean(),
        "key": pl.String(),
        "replaced_by": pl.String(),
    }
)


def rules_and_decisions(events: pl.DataFrame) -> pl.DataFrame:
    stated = _statements(events)
    if stated.is_empty():
        return FINDINGS.to_frame()
    found = pl.DataFrame([_as_row(thread) for thread in threads(_records(stated))], schema=THREADS, orient="row")

    def each(name: str) -> pl.Expr:
        return pl.col("rows").list.eval(pl.lit(stated[name]).gather(pl.element()))

    rows = found.join(stated, on="row").with_columns(refs=each("ref"), sessions=pl.col("rows").list.len()).sort("row")
    return as_findings(
        rows,
        kind=pl.when(pl.col("move") == Move.RULE).then(pl.lit(Kind.RULE)).otherwise(pl.lit(Kind.DECISION)),
        status=pl.when("in_force").then(pl.lit(Status.CURRENT)).otherwise(pl.lit(Status.SUPERSEDED)),
        strength=pl.max_horizontal("strength", (pl.col("sessions") > 1) * REPEATED_STRENGTH).round(2),
    )


def _statements(events: pl.DataFrame) -> pl.DataFrame:
    """Every statement in the order of history, with its event's facts. A sentence's retraction comes before it."""
    said = utterances(events)
    sources = [
        decisions.accepted_proposals(said),
        decisions.picked_options(said),
        retractions(said.user),
        doubts(said.user),
        rules.user_statements(said.user, events),
        swaps(said.user),
        removals(events),
        decisions.agent_choices(said).with_columns(by_agent=True),
        decisions.answers(events),
    ]
    return (
        pl.concat(sources, how="diagonal_relaxed")
        .lazy()
        .with_columns(pl.col(name).fill_null(value) for name, value in DEFAULTS.items())
        .sort("order", "nth", maintain_order=True)
        .join(_turns(events), on="order", maintain_order="left")
        .with_row_index("row")
        .collect()
    )


def _turns(events: pl.DataFrame) -> pl.LazyFrame:
    """Where each spoken event lies, and what its turn was about: the prompt's opening and the files edited."""
    acts = [Act.PROMPT, Act.FEEDBACK, Act.ANSWER, Act.REPLY, Act.COMMAND, Act.EDIT]
    turned = events.lazy().filter(ACT.is_in(acts)).with_columns(turn=(ACT == Act.PROMPT).cum_sum().over("session"))
    asked = turned.filter(ACT == Act.PROMPT).select("session", "turn", opening=pl.col("text").str.head(ABOUT_CHARS))
    paths = pl.col("path").unique(maintain_order=True).head(ABOUT_PATHS)
    edited = turned.filter(ACT == Act.EDIT).group_by("session", "turn").agg(paths)
    topics = asked.join(edited, on=["session", "turn"], how="left").select(
        "session",
        "turn",
        about=pl.concat_str("opening", pl.col("path").list.join(" "), separator=" ", ignore_nulls=True),
    )
    spoken = turned.filter(ACT != Act.EDIT).select("order", "session", "checkout", "ref", "time", "turn")
    return spoken.join(topics, on=["session", "turn"], how="left")


def _records(stated: pl.DataFrame) -> list[Statement]:
    texts = pl.concat([stated["text"], stated["context"]]).unique().to_list()
    claim_of = dict(zip(texts, claims(texts), strict=True))
    columns = [name for name in Statement.__annotations__ if name not in ("claim", "context")]
    rows = zip(stated.select(columns).iter_rows(named=True), stated["context"], strict=True)
    return [Statement(**row, claim=claim_of[row["text"]], context=claim_of[before]) for row, before in rows]


def _as_row(thread: Thread) -> tuple[int, list[int], bool, str, str | None]:
    """The statement to show is the newest, but a rule before a decision and the user's before the agent's."""
    shown = max(thread.statements, key=lambda each: (each.move == Move.RULE, not each.by_agent, each.row))
    one_a_session = {statement.session: statement.row for statement in thread.statements}
    return shown.row, sorted(one_a_session.values()), thread.in_force, thread.key, thread.replaced_by
