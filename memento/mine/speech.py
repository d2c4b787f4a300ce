"""Telling a person's own words from the templates, scripts and pastes that are also sent as the user."""

import polars as pl

from memento.schema import ACT, Act
from memento.text.sentences import prose

TEXT, OWN = pl.col("text"), pl.col("own")
MAX_CHARS = 6000  # of a message are read: people put their own words before what they paste
TYPED_CHARS = 2500  # past this much prose, only the first paragraph is taken for typed
PASTED_CHARS = 110  # of edited prose, after a paragraph in lower case, are someone else's
TEMPLATE_SENTENCES = 3  # a person may well repeat a correction of one or two
SCRIPT_RUNS = 3  # sessions that one short task has to open to be a script's
RUN_CHARS = 200  # of a first prompt are compared
OPENING = r"\A[^.。\n]+[.。\n]+[^.。\n]+"  # messages that share their first two sentences come from one template

# How a program opens its address to the model, and what it says further on.
SCRIPT_OPENING = (
    r"\A[\"# ]*(?:you are (?:an? |the |\*\*|running|operating|acting|now an? )"
    r"|you're an? [a-z ]*(?:assistant|agent|expert)"
    r"|act as |system:|role:|step [0-9]+ ?(?:of|/) ?[0-9]|iteration [0-9]|task [0-9]+ ?(?:of|/)|automated |<[a-z_-]+>\n"
    r"|\[(?:system|auto|bot|ci|cron|task)|你是一|あなたは|ты — |eres un|você é um|du bist ein|tu es un)"
)
SCRIPT_PHRASES = [
    *("running unattended", "are unattended", "running non-interactively", "no human is", "no human will"),
    *("your name is ", "this exact format", "this is an automated", "this is a scheduled", "respond only with"),
    *("reply only with", "respond with json", "output only json", "output only valid", "respond with only"),
]
# The form of a document that was written to be sent many times.
TEMPLATE = (
    r"\A\"?(?:#{1,3} .*\n|---\n)|\$ARGUMENTS|<command-name>"
    r"|\A(?:Please analyze this codebase and create|Create or update) [an `]*AGENTS\.md"  # OpenCode's /init
)
SECTION = r"(?m)^\**[A-Z][A-Za-z ]+:\**\n+(?:[-*]|1\.) "  # a labelled list, of which a template has several
# Marks of a template that count only in a polished text of several sentences.
FORMULA = (
    r"[Tt]he (?:given|provided|specified|supplied|staged|user's (?:request|input)|current (?:diff|branch|changes))"
    r"|(?:\n|\. |。)[^\n .,:：。]+(?: [a-z]+)? ?[:：] ?[^\n ]*[^\n .!?。](?: [^\n ]*[^\n .!?]){0,3}\z"  # "Target: api"
    r"|\n1\. .*\n2\. .*\n3\. |(?:\. |\n)(?:Output|Report|Respond|Summari[sz]e|Group findings|Finish with|End with) "
)
# What polished text lacks: a speaker, chat words, or a sentence that starts in lower case.
PERSONAL = (
    r"(?i-u:\b(?:i|im|ive|my|me|we|our|us|u|ur|pls|plz|btw|ok|okay|lol|thx|thanks|dont|cant|lets|let's|hey|hi|oh"
    r"|also|from now on|going forward|remember)\b)|\A\"?[a-zа-я]|[a-z]{4}[.?!] [a-z]"
)
# Words by which a line that ends in a colon announces someone else's text.
SOURCE = (
    r"(?i-u:\b(?:wrote|writes|says?|said|sent|got|getting|get this|print(?:s|ed)|shows|pasted?|pasting|copied|fwd|quote"
    r"|forward(?:ed|ing)|docs?|documentation|readme|logs?|output|errors?|warnings?|trace|ticket|issue|e-?mail|message"
    r"|slack|thread|comment|review(?:er)?|article|blog|post|changelog|notes|guide|wiki|answer|reply|report|transcript"
    r"|excerpt|translate|proofread|summari[sz]e|reword|text|copy|theirs?|from|dice|diz|dit|escreveu|schreibt|schrieb"
    r"|sagt|erro|erreur|fehler|meldung|doku|mensaje|mensagem|correo|extrait|trecho|sale)\b)"
    r"|пишет|написал|лог|ошибк|доки|документаци|письмо|报错|日志|文档|邮件|写道|ログ|エラー|ドキュメント|メール"
)
# These announce a paste even with no colon, when a paragraph in another hand follows.
PASTING = r"(?i-u:\b(?:paste (?:it|this)|pasting|(?:sent|forwarded|wrote) (?:me |us |over )?this)\b)"
# A fence or a quote marks its own end, so what follows it is the person's again.
MARKED_PASTE = r"[:：]? *\n\s*(?:(?s:```.*?(?:```|\z))|(?:>.*\n?)+|(?m:[\"“«][^\"”»]*[\"”»]\.?$)|(?s:---\n.*?\n---))"
INLINE_PASTE = (
    r"(?: says| said| wrote| reads| prints|(?:the|this) (?:error message|error|warning))(?: this| me| that)?: .*"
)
# A request for work on a text, or for its use, after whose colon the rest of the line is that text.
MATERIAL = (
    r"(?m)((?:^|[.,!?] |please |pls |you )(?:(?i-u:translate|proofread|rephrase|reword|paraphrase|summari[sz]e"
    r"|spell-?check|(?:rewrite|shorten|polish|improve|correct) (?:this|the following)|fix the (?:grammar|spelling)"
    r"|(?:use|set|change|add|put|show|make|update) [a-z ]{0,30}\b(?:copy|text|wording|label|tooltip|headline|tagline"
    r"|slogan|caption|banner|notice)\b|tradu[czi]|corri[gj]|reformul|reescr|korrigier)"
    r"|[Tt]raduç|[Üü]bersetz|[Пп]ереведи|[Пп]ерефразируй)"
    r"[^:.\n]{0,50}|(?:翻译|润色|翻訳して|訳して|校正して)[^:：。\n]{0,12})(?:: |：)[^\n]+"
)
# What differs between the runs of a script: numbers, ids and paths.
SLOT = r"[A-Za-z0-9_./#:-]*[0-9/][A-Za-z0-9_/#-]*(?:\.[a-z]+)?|[A-Za-z_-]+\.[a-z]{1,4}"
SECOND_SENTENCE = r"(?:[.!?] |[。\n])[ \n]*[^ \n]"
JOB = r"(?i-u:\A(?:please )?(?:triage|review|check|fix|summari[sz]e|analy[sz]e|update|generate|process|scan|audit) )"
LAST_IN_LOWER_CASE = r"\n\n[a-z¿а-я].*\z"


def typed(events: pl.DataFrame) -> pl.DataFrame:
    """The prompts and refusals in which a person speaks, with `text` cut down to that person's words."""
    sent = events.filter(ACT.is_in([Act.PROMPT, Act.FEEDBACK]))
    texts = sent.group_by("text").agg(times=pl.len(), refusal=(ACT == Act.FEEDBACK).any()).pipe(_judged)
    # A script that opened a session goes on in the same polished voice.
    in_script = pl.col("script").first().over("session") & pl.col("polished")
    rerun = pl.col("order").is_in(_reruns(sent).implode())
    automatic = (ACT == Act.PROMPT) & (pl.col("script") | pl.col("template") | in_script | rerun)
    spoken = sent.join(texts, on="text", maintain_order="left").filter(~automatic, OWN != "")
    return spoken.with_columns(text=OWN).select(events.columns)


def _reruns(sent: pl.DataFrame) -> pl.Series:
    """The order of each prompt that opens several sessions with one task and its terms, but for numbers and paths."""
    has_task = (TEXT.n_unique().over("form") >= SCRIPT_RUNS) | TEXT.str.contains(JOB)
    return (
        sent.lazy()
        .filter(pl.col("session").is_first_distinct())
        .select("order", TEXT.str.head(RUN_CHARS))
        .filter(TEXT.str.contains(SECOND_SENTENCE))
        .with_columns(form=TEXT.str.replace_all(SLOT, "#"))
        .filter(pl.len().over("form") >= SCRIPT_RUNS, has_task)
        .collect()["order"]
    )


def _judged(texts: pl.DataFrame) -> pl.DataFrame:
    """Each distinct text's own words, and what its form says about its writer."""
    head, polished, opening = TEXT.str.head(MAX_CHARS), pl.col("polished"), pl.col("opening")
    is_long = (OWN.str.len_chars() > TYPED_CHARS) | (TEXT.str.len_chars() > MAX_CHARS)
    several_sentences = OWN.str.count_matches(r"[.!?](?: |\z)|[。\n]+") >= TEMPLATE_SENTENCES
    repeated = opening.is_not_null() & (pl.col("times").sum().over("opening") > 1)
    return (
        texts.with_columns(
            script=TEXT.str.head(80).str.to_lowercase().str.contains(SCRIPT_OPENING),
            template=head.str.contains(TEMPLATE),
        )
        .with_columns(own=pl.when(pl.col("refusal") | ~(pl.col("script") | pl.col("template"))).then(head))
        .with_columns(own=OWN.fill_null("").str.replace_all(MARKED_PASTE, "\n\n").str.replace_all(INLINE_PASTE, ""))
        .with_columns(own=OWN.str.replace_all(MATERIAL, "$1"))
        .with_columns(own=OWN.str.split("\n"), sections=OWN.str.count_matches(SECTION))
        .pipe(_without_unmarked_paste)
        .with_columns(own=prose(OWN))
        .with_columns(polished=~OWN.str.contains(PERSONAL), opening=OWN.str.extract(OPENING, 0))
        .select(
            "text",
            polished,
            script=pl.col("script") | OWN.str.contains_any(SCRIPT_PHRASES, ascii_case_insensitive=True),
            template=pl.col("template")
            | (pl.col("sections") > 1)
            | (several_sentences & polished & (repeated | OWN.str.contains(FORMULA))),
            own=pl.when(is_long).then(OWN.str.splitn("\n\n", 2).struct[0]).otherwise(OWN),
        )
    )


def _without_unmarked_paste(texts: pl.DataFrame) -> pl.DataFrame:
    """Joins the lines of `own`, but for a paste. That runs to a last paragraph in lower case, or to the end."""
    line, row = pl.col("line"), pl.col("row")
    pasting = line.str.contains(PASTING) & (line.shift(-1) == "") & line.shift(-2).str.contains("^[A-Z0-9]")
    announcing = (line.str.contains("[:：] *$") & line.str.contains(SOURCE)) | pasting.fill_null(False)
    edited = line.str.contains("^[A-Z]") & (line.str.len_chars() > PASTED_CHARS) & ~line.str.contains(PERSONAL)
    another_hand = (line.shift() == "") & (line.str.contains("^(?:#+ |---$)") | (pl.col("casual") & edited))
    starts = (
        texts.select(line=OWN, casual=OWN.list.first().str.contains("^[a-z]"), at=pl.int_ranges(OWN.list.len()))
        .with_row_index("row")
        .explode("line", "at")
        .with_columns(announcing=announcing)
        .filter(pl.col("announcing") | (another_hand & (pl.col("at") > 0)))
        .filter(row.is_first_distinct())
        .select(row, kept=pl.col("at") + pl.col("announcing"))
    )
    kept = pl.col("kept")
    after = (
        pl.when(kept.is_not_null())
        .then(OWN.list.slice(kept.fill_null(0)).list.join("\n"))
        .str.extract(LAST_IN_LOWER_CASE, 0)
    )
    own = pl.concat_str(OWN.list.head(kept.fill_null(MAX_CHARS)).list.join("\n"), after, ignore_nulls=True)
    return texts.with_row_index("row").join(starts, on="row", how="left").with_columns(own=own)
