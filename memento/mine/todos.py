"""Work that is not done: todo lists, work put off in prose, and TODO comments that edits left behind."""

import polars as pl

from memento.mine.speech import typed
from memento.schema import ACT, INSIDE_CHECKOUT, Act, Kind, Reach, Status, as_findings
from memento.text.compare import Relation, pairs
from memento.text.sentences import prose, sentences
from memento.text.terms import terms

TEXT = pl.col("text")
WHERE = ("session", "checkout", "ref", "time", "order")
UNFINISHED = ("pending", "in_progress")
STRENGTHS = {"in_progress": 1.0, "pending": 0.9, "deferred": 0.7, "comment": 0.6}

# The step that ends a turn. An agent does it by answering, and seldom comes back to tick it off.
WRAP_UP = r"(?i-u)^(?:summari[sz]e|report|present|provide|explain|share|deliver|respond|answer|wrap up|final)"
COMMENT = r"(?:#|//+|/\*+|--|<!--|^\s*\*|;|%)\s*((?:TODO|FIXME)(?:\([^)]*\))?[:! -]+[^ ].{5,}?)\s*(?:\*/\}?|-->)?\s*$"
PROSE_FILE = r"(?i)\.(?:mdx?|txt|rst|json|lock|log|snap)$"  # where such a line is a heading, an example or data

LATER = (
    r"(?:for )?later|tomorrow|next (?:week|time|sprint|session|release)|another (?:day|time|session|pr)"
    r"|(?:in|for|as|to) a (?:follow.?up|later \w+|separate (?:pr|session|change|commit))|at some point|eventually"
)
# Words that put work off, by who may say them. Each must name the work in the same sentence.
EITHER_PUTS_OFF = (
    r"^\W*(?:todo|to-do|fixme|follow.?up|still to do|left to do|remaining work|not done yet)(?: for later)?\W*: *\S+ \S",
    rf"\b(?:leave|leaving|left|defer(?:red|ring)?|postpon\w+|park(?:ed|ing)?|sav(?:e|ing)) .{{8,}}\b(?:{LATER})\b",
    r"\b(?:we|i) still (?:need|have) to \w+ \S+ \S|\bstill needs? to be \w+ed\b",
)
USER_PUTS_OFF = (
    r"\bremind me to \w+ \S",
    rf"\b(?:we'?ll|we will|we can|we should|we need to|let'?s|i'?ll) \w+ .{{8,}}\b(?:{LATER})\b",
    rf"^(?:{LATER}),? (?:we'?ll|we will|we should|we need to|let'?s) \w+ \S+ \S",
    r"(?u:待办[:：]|(?:以后|稍后|之后|下次)再.{4,}|後で.{4,}(?:やる|する|します)|потом (?:надо|нужно) .{8,}|queda pendiente .{8,}"
    r"|fica pendente .{8,}|müssen (?:später|noch) .{8,}|il faudra .{8,} plus tard)",
)
CUE_WORDS = (
    *("todo", "to-do", "to do:", "fixme", "follow-up", "follow up", "followup", "remaining work", "not done yet"),
    *("for later", "still need", "still have to", "defer", "postpon", "a later ", "a separate "),
)
# A question, an offer or a condition commits nobody; a pronoun does not stand alone; a report of being done is none.
NO_COMMITMENT = (
    r"\?|\b(?:if|unless|could|might|maybe|optional\w*|want me|no need|no longer|nothing|none)\b|:\W*$"
    r"|\b(?:do|fix|handle|leave|leaving|left|add|get to|deal with|revisit) (?:it|that|this|them|those|the rest)\b"
)
FILLER = "still need later leave left defer follow todo remind next time separate tomorrow remain work yet done"
MAX_SENTENCE_CHARS = 240
COVERED = 0.7  # of a deferred task's terms, that a later request or finished todo must have to have taken it up


def todos(events: pl.DataFrame, subagent: str | None = None) -> pl.DataFrame:
    """A subagent's list ends with the subagent, so it counts only for `subagent`, the one that is running."""
    listed = events.filter(ACT == Act.TODO)
    finished = listed.filter(~pl.col("status").is_in(UNFINISHED), TEXT.is_not_null())
    finished = finished.unique("text", keep="last", maintain_order=True).select("order", "text")
    own_lists = listed.filter(pl.col("subagent").is_null() | pl.col("subagent").eq_missing(subagent))
    rows = pl.concat(
        [_left_in_lists(own_lists, events, finished), _put_off(events, finished), _left_in_code(events)], how="diagonal"
    )
    return as_findings(
        rows.sort("order"),
        kind=Kind.TODO,
        key=TEXT.str.to_lowercase(),
        status=pl.col("state"),
        reach=Reach.CHECKOUT,
        strength=pl.col("label").replace_strict(STRENGTHS, return_dtype=pl.Float64),
        sessions=pl.col("refs").list.len(),
        paths=pl.concat_list("path").list.drop_nulls(),
    )


def _merged(rows: pl.DataFrame, *same: str) -> pl.DataFrame:
    """The latest of the rows that are the same, with a ref from each of their sessions."""
    by_session = rows.sort("order").unique([*same, "session"], keep="last", maintain_order=True)
    return by_session.group_by(same, maintain_order=True).agg(pl.all().last(), refs="ref")


def _state(*, done: pl.Expr, stale: pl.Expr | bool = False) -> pl.Expr:
    return (
        pl.when(done)
        .then(pl.lit(Status.SOLVED))
        .when(stale)
        .then(pl.lit(Status.STALE))
        .otherwise(pl.lit(Status.CURRENT))
    )


def _left_in_lists(listed: pl.DataFrame, events: pl.DataFrame, finished: pl.DataFrame) -> pl.DataFrame:
    """What each session's last list left unfinished, unless a later list finished it under similar words."""
    last_list = pl.col("part") == pl.col("part").last().over("session", "subagent")
    left = listed.filter(last_list, pl.col("status").is_in(UNFINISHED), TEXT.is_not_null())
    endings = events.group_by("session").agg(answered=pl.col("order").filter(ACT == Act.REPLY).max())
    left = left.join(endings, on="session", maintain_order="left").select(
        *WHERE, "text", "answered", "part", label="status"
    )
    later = finished.filter(pl.col("order") > (left["order"].min() or 0)) if left.height else finished.clear()
    group = list(range(left.height))
    done_at = [-1] * left.height
    parts = left["part"].to_list()
    for first, second, how in pairs([*left["text"], *later["text"]]):
        if how == Relation.SAME and first < left.height:
            if second >= left.height:
                done_at[first] = max(done_at[first], later["order"][second - left.height])
            elif parts[first] != parts[second]:
                group[second] = group[first]
    left = left.with_columns(group=pl.Series(group, dtype=pl.Int64), done_at=pl.Series(done_at, dtype=pl.Int64))
    state = _state(
        done=pl.col("done_at").max().over("group") > pl.col("order"),
        stale=TEXT.str.contains(WRAP_UP) & (pl.col("label") == "in_progress") & (pl.col("answered") > pl.col("order")),
    )
    return _merged(left.with_columns(state=state), "group").select(*WHERE, "text", "label", "state", "refs")


def _says(*cues: str) -> pl.Expr:
    # Unicode's word classes are slow to compile, and take matching off the fast engine.
    pattern = "|".join(cues).replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z]").replace(r"\W", "[ *_(]")
    return TEXT.str.contains(f"(?i){pattern}")


def _put_off(events: pl.DataFrame, finished: pl.DataFrame) -> pl.DataFrame:
    """Sentences of the user, or of the answer that ends an agent's turn, that name work for later."""
    own = events.filter(pl.col("subagent").is_null())
    ends_turn = (ACT.shift(-1).over("session") == Act.PROMPT).fill_null(True)
    answers = own.filter(ends_turn, ACT == Act.REPLY).filter(
        TEXT.str.contains_any(CUE_WORDS, ascii_case_insensitive=True)
    )
    asked = typed(own)
    said = (
        pl.concat([asked, answers.with_columns(text=prose(TEXT))])
        .select(*WHERE, "act", text=sentences(TEXT))
        .explode("text")
    )

    puts_off = _says(*EITHER_PUTS_OFF) | (ACT != Act.REPLY) & _says(*USER_PUTS_OFF)
    put_off = said.filter(puts_off, ~_says(NO_COMMITMENT), TEXT.str.len_chars() < MAX_SENTENCE_CHARS)
    put_off = _merged(put_off.with_columns(TEXT.str.replace_all("**", "", literal=True)), "text")
    taken_up = _taken_up(put_off, pl.concat([finished, asked.select("order", TEXT.str.head(400))]))
    return put_off.select(
        *WHERE, "text", "refs", label=pl.lit("deferred"), state=_state(done=pl.int_range(pl.len()).is_in(taken_up))
    )


def _taken_up(put_off: pl.DataFrame, since: pl.DataFrame) -> list[int]:
    """The positions of the tasks that one of the texts `since` them speaks of again."""
    since = since.filter(pl.col("order") > put_off["order"].min()) if put_off.height else since.clear()
    if since.is_empty():
        return []
    since = since.sort("order").unique("text", keep="last", maintain_order=True)
    filler = terms(pl.Series([FILLER]))["term"].implode()
    wanted = terms(put_off["text"]).unique().filter(~pl.col("term").is_in(filler))
    wanted = wanted.with_columns(size=pl.len().over("doc"), at=pl.lit(put_off["order"]).gather("doc"))
    seen = terms(since["text"]).unique().select("term", then=pl.lit(since["order"]).gather("doc"))
    shared = wanted.join(seen, on="term").filter(pl.col("then") > pl.col("at")).group_by("doc", "size", "then").len()
    return shared.filter(pl.col("len") >= COVERED * pl.col("size"))["doc"].unique().to_list()


def _left_in_code(events: pl.DataFrame) -> pl.DataFrame:
    """Comments that an edit added, and that no later edit of the file removed."""
    edits = events.filter(ACT == Act.EDIT)

    def comments(column: str) -> pl.DataFrame:
        lines = edits.drop_nulls(column).filter(INSIDE_CHECKOUT, ~pl.col("path").str.contains(PROSE_FILE))
        lines = lines.select(*WHERE, "path", text=pl.col(column).str.split("\n")).explode("text")
        return lines.with_columns(TEXT.str.extract(COMMENT)).drop_nulls("text")

    added, removed, same = comments("text"), comments("detail"), ["checkout", "path", "text"]
    # An edit that only carries a comment along has it on both sides.
    new = added.join(removed, on=[*same, "order"], how="anti")
    gone = removed.join(added, on=[*same, "order"], how="anti").group_by(same).agg(gone=pl.col("order").max())
    wiped = edits.filter(pl.col("status") != "update").group_by(same[:2]).agg(wiped=pl.col("order").max())
    rows = _merged(new, *same).join(gone, on=same, how="left").join(wiped, on=same[:2], how="left")
    state = _state(done=pl.max_horizontal("gone", "wiped") > pl.col("order"))
    return rows.sort("order", "text").select(*WHERE, "text", "path", "refs", label=pl.lit("comment"), state=state)
