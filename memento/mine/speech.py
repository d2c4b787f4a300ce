"""Telling a person's own words from the templates, scripts and pastes that are also sent as the user."""

import polars as pl

from memento.schema import ACT, Act
from memento.text.sentences import prose

TEXT = pl.col("text")
MAX_CHARS = 6000  # of a message are read: people put their own words before what they paste
TYPED_CHARS = 2500  # past this much prose, only the first paragraph is taken for typed
TEMPLATE_SENTENCES = 3  # a person may well repeat a correction of one or two

OPENING = r"\A((?:[^.。\n]+[.。\n]+){2})"  # messages that share two sentences come from one template

# A program addressing the model.
SCRIPT = (
    r"(?i-u)\A[\"# ]*(?:you are (?:an? |the |\*\*|running|operating|acting|now an? )|you're an? |act as |system:|role:"
    r"|step [0-9]+ (?:of|/) ?[0-9]|iteration [0-9]|\[(?:system|auto|bot|ci|cron|task)|automated |<[a-z_-]+>)"
    r"|\b(?:running|run|are|is) (?:unattended|headless|non-interactive)|\bno human (?:is|will)|\byour name is "
    r"|\b(?:respond|reply|answer|output|return) (?:only )?(?:with|in|as) (?:only |valid |a single )*json\b"
    r"|\bthis exact format|\bthis is an automated"
    r"|(?u:\A(?:你是一|あなたは.{1,30}です|Ты — |Eres un|Você é um|Du bist ein|Tu es un))"
)
# The form of a document that was written to be sent many times.
TEMPLATE = (
    r"\A\"?(?:#{1,3} .*\n|---\n)|\$ARGUMENTS|\{\{ ?[a-z_]+ ?\}\}|<command-[a-z]+>"
    r"|\A(?:Please analyze this codebase and create|Create or update) .{0,5}AGENTS\.md"  # OpenCode's /init
    r"|(?ms:^\**[A-Z][A-Za-z ]{2,24}:\**\n+(?:[-*]|1\.) .*^\**[A-Z][A-Za-z ]{2,24}:\**\n+(?:[-*]|1\.) )"
)
# Marks of a template that count only in a polished text of several sentences.
FORMULA = (
    r"(?i-u:\bthe (?:given|provided|specified|supplied|following|user|staged|current (?:diff|branch|changes))\b)"
    r"|(?:\n|\. |。)[^\n .,:：。]+(?: [a-z]+)? ?[:：] ?[^\n ]*[^\n .!?。](?: [^\n ]*[^\n .!?]){0,3}\z"  # a last field: "Target: api"
    r"|\n1\. .*\n2\. .*\n3\. "
    r"|(?:\. |\n)(?:Output|Report|Respond|Return|Summari[sz]e|Group findings|Finish with|End with) "
)
# What polished text lacks: a speaker, chat words, or a sentence that starts in lower case.
PERSONAL = (
    r"(?i-u:\b(?:i|im|ive|my|me|we|our|us|u|ur|pls|plz|btw|ok|okay|lol|thx|thanks|dont|cant|lets|let's|hey|hi|oh"
    r"|also|from now on|going forward|remember)\b)|\A[a-z]|[a-z]{4}[.?!] [a-z]"
)
SOURCE = (
    r"wrote|writes|says?|said|sent|got|getting|get this|prints?|shows|pasted?|pasting|copied|forward(?:ed|ing)|fwd|quote"
    r"|docs?|documentation|readme|logs?|output|errors?|warnings?|trace|ticket|issue|e-?mail|message|slack|thread"
    r"|comments?|review(?:er)?|article|blog|post|changelog|release notes|guide|answer|reply|report|transcript|excerpt"
    r"|translate|proofread|summari[sz]e|rewrite|reword|text|copy|dice|diz|dit|escribi|escreveu|schreibt|schrieb|sagt"
    r"|erro|erreur|fehler|meldung|doku|mensaje|mensagem|correo"
)
FOREIGN_SOURCE = (
    "пишет|написал|лог|ошибк|документаци|письмо|报错|日志|文档|如下|邮件|写道|ログ|エラー|ドキュメント|メール"
)
# A line that announces someone else's text. That runs up to a last paragraph in lower case, or to the end.
ANNOUNCED = rf"(?i-u:\b(?:{SOURCE})\b)[^\n]{{0,60}}[:：] *\n|(?:{FOREIGN_SOURCE})[^\n]{{0,60}}[:：] *\n"
# What starts a paste unannounced: a heading or a rule line, or edited prose after a paragraph in lower case.
ANOTHER_HAND = r"\n\n(?:#{1,4} |---\n)|\A([a-z].*)\n\n(?:https?://.*\n+)*(?:[A-Z][^\n]{110}|(?s:[A-Z].{600}))"
INLINE_PASTE = r"(?i-u:\b(says|said|wrote|reads|prints|states)(?: this| me| that)?): .*"
QUOTED_PARAGRAPH = r"(?m)^[\"“«][^\"”»]{30,}[\"”»]\.?$"


def typed(events: pl.DataFrame) -> pl.DataFrame:
    """The prompts and refusals in which a person speaks, with `text` cut down to that person's words."""
    sent = events.filter(ACT.is_in([Act.PROMPT, Act.FEEDBACK])).with_columns(TEXT.str.head(MAX_CHARS))
    texts = sent.lazy().group_by("text").agg(times=pl.len()).pipe(_judged)
    in_script = pl.col("script").first().over("session") & pl.col("polished")
    automatic = (ACT == Act.PROMPT) & (pl.col("script") | pl.col("template") | in_script)
    return (
        sent.lazy()
        .join(texts, on="text", maintain_order="left")
        .filter(~automatic & (pl.col("own") != ""))
        .with_columns(text="own")
        .select(events.columns)
        .collect()
    )


def _judged(texts: pl.LazyFrame) -> pl.LazyFrame:
    """Each distinct text's own words, and what its form says about its writer."""
    own, polished = pl.col("own"), pl.col("polished")
    several_sentences = own.str.count_matches(r"[.!?](?: |\z)|[。\n]+") >= TEMPLATE_SENTENCES
    is_long = (own.str.len_chars() > TYPED_CHARS) | (TEXT.str.len_chars() == MAX_CHARS)
    opening = own.str.extract(OPENING)
    repeated = opening.is_not_null() & (pl.col("times").sum().over(opening) > 1)
    return (
        texts.with_columns(framed=_without_pastes(TEXT))
        .with_columns(own=prose(pl.col("framed")))
        .with_columns(polished=~own.str.contains(PERSONAL))
        .select(
            "text",
            "polished",
            script=own.str.contains(SCRIPT) | TEXT.str.contains(r"\A<[a-z_-]+>\n"),
            template=pl.col("framed").str.contains(TEMPLATE)
            | (several_sentences & polished & (repeated | own.str.contains(FORMULA))),
            own=pl.when(is_long).then(own.str.replace(r"(?s)\n\n.*", "")).otherwise(own),
        )
    )


def _without_pastes(text: pl.Expr) -> pl.Expr:
    # A fence or quote marks its own end, so what follows it is the person's again.
    unmarked = text.str.replace_all(r"[:：]?\s*\n(?:(?s:```.*?(?:```|\z))|(?:>.*\n?)+)", ".\n\n")
    unquoted = unmarked.str.replace_all(QUOTED_PARAGRAPH, "").str.replace_all(INLINE_PASTE, "$1")
    return unquoted.str.replace(rf"(?:({ANNOUNCED})|{ANOTHER_HAND})(?s:\s*.*?)(\n\n[a-z¿].*\z|\z)", "${1}${2}${3}")
