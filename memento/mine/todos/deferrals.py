"""Work that the user or the agent puts off in prose."""

import polars as pl

from memento.mine.speech import typed
from memento.mine.todos.rows import TEXT, WHERE, merged, state
from memento.schema import ACT, Act
from memento.text.sentences import prose, sentences
from memento.text.terms import terms

LATER = (
    r"(?:for )?later|tomorrow|next (?:week|time|sprint|session|release)|another (?:day|time|session|pr)"
    r"|(?:in|for|as|to) a (?:follow.?up|later \w+|separate (?:pr|session|change|commit))|at some point|eventually"
)
# Words that put work off, by who may say them. Each must name the work in the same sentence.
EITHER_PUTS_OFF = (
    r"^\W*(?:todo|to-do|fixme|follow.?up|still to do|left to do|remaining work|not done yet)"
    r"(?: for later)?\W*: *\S+ \S",
    rf"\b(?:leave|leaving|left|defer(?:red|ring)?|postpon\w+|park(?:ed|ing)?|sav(?:e|ing)) .{{8,}}\b(?:{LATER})\b",
    r"\b(?:we|i) still (?:need|have) to \w+ \S+ \S|\bstill needs? to be \w+ed\b",
)
BUILT = r"implement|add|wir|writ|migrat|handl|port|hook|integrat|finish|translat|document"
# These name the work before any pronoun can refer to it. "I haven't run the tests" is a report, and no task.
NOT_YET = (
    rf"\b(?:haven'?t|have not|didn'?t|did not) (?:yet )?(?:{BUILT})\w* (?:the|a|an|any|`).{{6,}}\b(?:yet|{LATER})\b",
    rf"^.{{8,}} (?:is|are)(?: not|n'?t) (?:(?:done|(?:{BUILT})\w+(?: up)?) yet|yet (?:done|(?:{BUILT})\w+))\b",
    r"\b(?:skipped|stubbed(?: out)?|left out) (?:the|a|an|`).{6,} for now\b",
)
DONE = rf"\b(?:(?:{BUILT}|fix|complet)ed|wrote|written|built|done|now)\b"
# A list under such a heading. "Next steps" are only offers.
LISTED = (
    r"(?im)^[#* ]*(?:remaining(?: work| tasks)?|still (?:to do|open|missing)|left to do"
    r"|not (?:done|implemented)(?: yet)?|left for later|deferred|todos?)[*: ]*\n+(?: *(?:[-*]|[0-9]+\.) .*\n?)+"
)
USER_PUTS_OFF = (
    r"\bremind me to \w+ \S",
    rf"\b(?:we'?ll|we will|we can|we should|we need to|let'?s|i'?ll) \w+ .{{8,}}\b(?:{LATER})\b",
    rf"^(?:{LATER}),? (?:we'?ll|we will|we should|we need to|let'?s) \w+ \S+ \S",
    r"(?u:待办[:：]|(?:以后|稍后|之后|下次)再.{4,}|後で.{4,}(?:やる|する|します)|потом (?:надо|нужно) .{8,}"
    r"|queda pendiente .{8,}|fica pendente .{8,}|müssen (?:später|noch) .{8,}|il faudra .{8,} plus tard)",
)
CUE_WORDS = (
    *("todo", "to-do", "to do:", "fixme", "follow-up", "follow up", "followup", "remaining work", "not done yet"),
    *("for later", "still need", "still have to", "defer", "postpon", "a later ", "a separate "),
    *(" yet", "for now", "remaining", "still ", "left to do", "not done", "not implemented"),
)
# A question, an offer or a condition commits nobody; a report of being done is none.
NO_COMMITMENT = r"\?|\b(?:if|unless|could|might|maybe|optional\w*|want me|no need|no longer|nothing|none)\b|:\W*$"
# A pronoun does not stand alone.
NO_OBJECT = (
    r"^\W*(?:it|that|this|they|those) "
    r"|\b(?:do|fix|handle|leave|leaving|left|add|get to|deal with|revisit) (?:it|that|this|them|those|the rest)\b"
)
FILLER = (
    "still need later leave left defer follow todo remind next time separate tomorrow remain work yet done "
    "haven skip stub implement add"
)
MIN_CHARS, MAX_SENTENCE_CHARS = 8, 240
OPENING_CHARS = 300  # of a prompt or an answer, where it says what is asked or was done
COVERED = 0.7  # of a deferred task's terms, that a later request, answer or finished todo must have to have taken it up


def _says(*cues: str) -> pl.Expr:
    # Unicode's word classes are slow to compile, and take matching off the fast engine.
    pattern = "|".join(cues).replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z]").replace(r"\W", "[ *_(]")
    return TEXT.str.contains(f"(?i){pattern}")


def put_off_in_prose(events: pl.DataFrame, finished: pl.DataFrame) -> pl.DataFrame:
    """Sentences of the user, or of the answer that ends an agent's turn, that name work for later."""
    own = events.filter(pl.col("subagent").is_null())
    ends_turn = (ACT.shift(-1).over("session") == Act.PROMPT).fill_null(True)
    answers, asked = own.filter(ends_turn, ACT == Act.REPLY), typed(own)
    cued = pl.concat([asked, answers.filter(TEXT.str.contains_any(list(CUE_WORDS), ascii_case_insensitive=True))])
    said = cued.select(*WHERE, "act", text=sentences(prose(TEXT))).explode("text")
    listed = cued.select(*WHERE, "act", text=TEXT.str.extract_all(LISTED)).explode("text").drop_nulls("text")
    listed = listed.with_columns(text=sentences(TEXT.str.replace(".*", ""))).explode("text")

    puts_off = (_says(*EITHER_PUTS_OFF) | (ACT != Act.REPLY) & _says(*USER_PUTS_OFF)) & ~_says(NO_OBJECT)
    put_off = pl.concat([said.filter(puts_off | _says(*NOT_YET) & (ACT == Act.REPLY)), listed])
    put_off = put_off.filter(~_says(NO_COMMITMENT), TEXT.str.len_chars().is_between(MIN_CHARS, MAX_SENTENCE_CHARS))
    put_off = merged(put_off.with_columns(TEXT.str.replace_all("**", "", literal=True)), "text")
    requests, reports = (frame.select("order", TEXT.str.head(OPENING_CHARS)) for frame in (asked, answers))
    taken_up = _taken_up(put_off, pl.concat([finished, requests, reports.filter(_says(DONE))]))
    return put_off.select(
        *WHERE, "text", "refs", label=pl.lit("deferred"), state=state(done=pl.int_range(pl.len()).is_in(taken_up))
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
