"""Stack traces and error logs that the user pasted, and what came of them."""

import polars as pl

from memento.mine import telling
from memento.mine.commands import PASSED
from memento.mine.failures import described
from memento.mine.programs import Check
from memento.mine.signs import lines
from memento.mine.telling import Clarity
from memento.schema import ACT, Act

MAX_REPLY_CHARS = 200  # of the user's next message are read for a verdict

# A program wrote this. Prose about errors, and code that handles them, fit none of these.
MACHINE_MADE = lines(
    r"Traceback \(most recent|at .*[.:][a-z]+:(?:line )?[0-9]+(?::[0-9]+)?\)?$|thread '.*panicked at|panic: .",
    r"(?:Uncaught |E +)?[A-Za-z0-9_.:]*[A-Za-z](?:Error|Exception): [^ \n]+ [^ \n]+ |npm (?:ERR!|error) ",
    rf"Exception in thread .|{telling.THROWN}(?:[: ].*)?\n[ \t]*at [^ \n]",  # the line above a trace's frames
    rf"Uncaught \(in promise\) |\*\* \([A-Za-z.]+Error\) |{telling.EXCEPTION} \(.*\):$",
    r'File "[^"\n]+", line [0-9]',
    r"[^ \n]+[:(][0-9][0-9:,)]* (?:- )?(?:fatal )?error[: ]|error\[E[0-9]|(?:PHP )?Fatal error: |fatal: .",
    r"[^ \n]+:[0-9]+:in .*Error\)|FAILED [^ \n]+::|--- FAIL: |\[?[0-9]{4}-[0-9-]+[T ][0-9:].* \[?(?:ERROR|FATAL)[]: ]",
)
# An error quoted in mid-sentence, after a word of complaint.
INLINE = (
    r"((?i-u:\b(?:getting|got|get|seeing|see|(?:fails|failing|crashes|dies) with))(?: this"
    r"| an?)?:?) [`\"]?([A-Z][A-Za-z]+(?:Error|Exception): )"
)
# A trace that starts on the line of the user's own words.
RUN_ON = r"((?-u:\b)[a-z]+:) ([A-Za-z0-9_.]*(?:Error|Exception)(?:: .*)?\n[ \t]+at )"
# An error that the user asks for.
REQUESTED = r"(?i-u:\b(?:should|must|make it|have it|want it to) (?:raise|throw|fail|print|say|show)).*[\n`]+.*"
STILL_BROKEN = (
    r"(?i-u:\b(?:still|again|same (?:error|crash|thing|problem)|(?:not|(?:did|does|is)n[!-~]?t) (?:work|fix|help)"
    r"|sigue|ainda|immer noch|toujours))|还是|仍然|まだ|вс[её] ещ[её]"
)
WORKS = (
    r"(?i-u:\b(?:(?:it|that|this) (?:works|worked|fixed it|did it)|(?:works|working|fixed|fine|gone) now|now works"
    r"|(?:it[!-~]?s|is|was|i) (?:fixed|solved|resolved|gone)|never ?mind|ya funciona|funcionou|funktioniert jetzt)\b"
    r"|^(?:fixed|solved|works)\b)|ça marche|可以了|好了|解决了|直りました|動きました|заработало"
)

TEXT, ORDER = pl.col("text"), pl.col("order")


def pasted(events: pl.DataFrame, runs: pl.DataFrame) -> pl.DataFrame | None:
    """A row for each paste, with the columns of an episode that apply; None when there is none."""
    spoken = events.filter(ACT.is_in([Act.PROMPT, Act.FEEDBACK])).select(
        "order", "session", "checkout", "ref", "time", "text"
    )
    on_own_line = TEXT.str.replace_all(REQUESTED, "").str.replace(f"{INLINE}|{RUN_ON}", "$1$3\n$2$4")
    pastes = spoken.with_columns(detail=on_own_line).drop("text")
    pastes = pastes.filter(pl.col("detail").str.contains(MACHINE_MADE))
    if pastes.is_empty():
        return None
    # The user's own words come first, and may well hold "error" too.
    log = pastes["detail"].str.extract(rf"{MACHINE_MADE}(?s:.*)", 0)
    told = pastes.hstack(telling.telling_lines(log)).lazy().filter(pl.col("clarity") <= Clarity.HINT)

    said = TEXT.str.head(MAX_REPLY_CHARS)
    # A complaint with a paste of its own is a new sighting, and says nothing of the old one.
    broken = said.str.contains(STILL_BROKEN) & ~ORDER.is_in(pastes["order"].implode())
    prompts = spoken.lazy().select("session", "order", broken=broken, works=said.str.contains(WORKS) & ~broken)
    edits = events.lazy().filter(ACT == Act.EDIT).select("session", "order")
    checks = runs.lazy().filter(PASSED & pl.col("is_check") & (pl.col("check") != Check.LINT))
    tests = checks.filter(pl.col("check").is_in([Check.TEST, Check.ANY]))
    edited, replied = pl.col("edited"), pl.col("replied")
    complained = pl.col("complained").is_not_null()
    # Edits answer the paste if they come before the user speaks again, or after no more than a "go ahead".
    addressed = edited.is_not_null() & (pl.col("second_reply").is_null() | (edited < pl.col("second_reply")))
    passed = pl.when(pl.col("clarity") == Clarity.DIAGNOSTIC).then("checked").otherwise("tested")
    confirmed = pl.col("confirmed").is_not_null() & ((pl.col("confirmed") == replied) | addressed)
    return (
        told.pipe(described)
        .pipe(_next, prompts, "order", "replied")
        .pipe(_next, prompts, "replied", "second_reply")
        .pipe(_next, prompts.filter("works"), "order", "confirmed")
        .pipe(_next, edits, "order", "edited")
        .pipe(_next, prompts, "edited", "verdict")
        .join(prompts.filter("broken").select(verdict=ORDER, complained=ORDER), on="verdict", how="left")
        .pipe(_next, edits, "complained", "edited_again")
        .with_columns(edited=pl.when(complained).then("edited_again").otherwise(edited), addressed=addressed)
        .pipe(_next, checks, "edited", "checked")
        .pipe(_next, tests, "edited", "tested")
        .with_columns(addressed=pl.col("addressed") & edited.is_not_null(), confirmed=confirmed)
        .with_columns(passed_order=pl.when("addressed").then(passed))
        .with_columns(
            solved=pl.col("confirmed") | pl.col("passed_order").is_not_null(), order=pl.coalesce("complained", "order")
        )
        .select(
            *pastes.columns,
            *("text", "clarity", "signature", "file", "solved", "passed_order"),
            passed_session="session",
            last_try=True,
            only_edits=replied.is_null() | (replied > pl.col("passed_order")),
            attended=pl.when("addressed").then(edited),
        )
        .collect()
    )


def _next(rows: pl.LazyFrame, happenings: pl.LazyFrame, after: str, name: str) -> pl.LazyFrame:
    """Adds `name`: the order of the session's first happening after the order in `after`."""
    return rows.sort(after).join_asof(
        happenings.select("session", ORDER.alias(name)),
        left_on=after,
        right_on=name,
        by="session",
        strategy="forward",
        allow_exact_matches=False,
        check_sortedness=False,
    )
