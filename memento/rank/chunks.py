"""The pieces of history that a vector service ranks. Each is named by its content, so a name can be checked."""

import hashlib

import polars as pl

from memento.history.events import History
from memento.schema import ACT, KIND, Act, Kind
from memento.vector_protocol import MAX_NAME_CHARS, Source

# The protocol has five sources. Commands and their output are left out: they are found by their exact words.
SOURCES: dict[Kind, Source] = {
    Kind.ERROR: "error",
    Kind.TODO: "todo",
    Kind.DECISION: "decision",
    Kind.RULE: "decision",
    Kind.PATTERN: "decision",
    Kind.CHANGE: "file_change",
    Kind.SESSION: "message",
}
SAID = (Act.PROMPT, Act.FEEDBACK, Act.ANSWER, Act.REPLY, Act.DELEGATION)
# A small model averages its words, so a vector should stand for a few sentences. Pieces overlap by a short one.
PIECE_CHARS, STRIDE = 400, 320
# Of a long message. A request comes before its pastes, and a template's arguments often come last.
FIRST_PIECES, LAST_PIECES = 6, 2
LEAST_MESSAGE_CHARS = 12  # "go on" is near everything and about nothing

TEXT = pl.col("text")


def finding_chunks(findings: pl.DataFrame) -> pl.DataFrame:
    """A chunk for each finding from history, with the finding's `row`."""
    whole_session = KIND.is_in([Kind.CHANGE, Kind.SESSION])
    return (
        findings.with_row_index("row")
        .filter(KIND.is_in(list(SOURCES)), pl.col("session").is_not_null())
        .select(
            "row",
            "session",
            pl.when(whole_session).then("session").otherwise("ref").alias("ref"),
            "time",
            source=KIND.replace_strict(SOURCES, return_dtype=pl.String),
            text=TEXT.str.head(PIECE_CHARS),
        )
        .filter(TEXT.str.contains(r"\S"))
    )


def message_chunks(events: pl.DataFrame) -> pl.DataFrame:
    """What was said, in pieces that start and end between words where the script has them."""
    nth, pieces, length = pl.col("nth"), pl.col("pieces"), TEXT.str.len_chars().cast(pl.Int64)
    piece = TEXT.str.slice(nth * STRIDE, PIECE_CHARS)
    piece = pl.when(nth > 0).then(piece.str.replace(r"^[!-~]{0,30}\s+", "")).otherwise(piece)
    piece = pl.when(nth < pieces - 1).then(piece.str.replace(r"\s[!-~]{0,30}$", "")).otherwise(piece)
    first = pl.int_ranges(pieces.clip(upper_bound=FIRST_PIECES))
    last = pl.int_ranges((pieces - LAST_PIECES).clip(FIRST_PIECES), pieces)
    return (
        events.lazy()
        .filter(ACT.is_in(SAID), length >= LEAST_MESSAGE_CHARS)
        .select("session", "ref", "time", "text", pieces=((length - PIECE_CHARS - 1) // STRIDE + 2).clip(1))
        .with_columns(nth=pl.concat_list(first, last))
        .explode("nth")
        .select("session", "ref", "time", source=pl.lit("message"), text=piece.str.strip_chars())
        .filter(TEXT != "")
        .collect()
    )


def chunks(history: History, findings: pl.DataFrame, sessions: list[str] | None = None) -> pl.DataFrame:
    """Rows of `session`, `ref`, `time`, `source` and `text`, oldest first: of every session, or just of `sessions`."""
    wanted = pl.col("session").str.len_chars() <= MAX_NAME_CHARS
    if sessions is not None:
        wanted &= pl.col("session").is_in(sessions)
    parts = [finding_chunks(findings.filter(wanted)).drop("row"), message_chunks(history.events.filter(wanted))]
    return pl.concat(parts).sort("time", "ref", "source", "text")


def chunk_ids(rows: pl.DataFrame) -> pl.Series:
    contents = rows.select(pl.concat_str("session", "source", "text", separator="\n")).to_series()
    return pl.Series("chunk_id", map(content_hash, contents), pl.String)


def content_hash(content: str) -> str:
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:32]
