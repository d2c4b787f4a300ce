"""The stretches of a sentence that could be a statement by themselves."""

import polars as pl

from memento.mine.language.tags import language_of, tagged

TEXT, TAGS = pl.col("text"), pl.col("tags")
MAX_SENTENCE_CHARS = 900
MAX_PART_CHARS = 400  # a longer one is no line for a block
MAX_STARTS = 4  # places in a part where a statement may begin

# Where a sentence turns to another matter. A new part needs a few words, or it is the end of a list.
ASIDE = "oh and|oh,? also|and also|btw|by the way"
FOREIGN_ASIDE = "por cierto|además|aliás|outra coisa|übrigens|außerdem|au fait|au passage|кстати|и ещё|и еще"
TURN = (
    rf"(?:(?:[,;] (?:and|also|but|plus|oh|y|e|und|et|и|{FOREIGN_ASIDE})|,? (?:{ASIDE})),? |; )"
    r"((?:[^ ]+ ){2})|[，、；](?:另外|还有|对了|顺便|あと|それと)[，、]?"
)
# Dictation runs on with no marks at all, so it is cut at the words by which speech moves on.
RUN_ON_CHARS = 110
MOVING_ON = (
    r" (?:(?:and |so |but )?(?:the thing is|you should know|by the way|in general|anyway|okay|yeah|um|oh)"
    r"|(?:and |so |but |then )?(please|also|going forward|from now on|can you|could you|I'd rather|I really)"
    r"|(?:and|so|but|then) (I|I've|I'm|we|we're|you|don't|never|always|let's|for the|any|every|all|[a-z]+s)) "
)
# Where a statement may begin within a part: after a pause, or at a word that opens an order.
OPENER = (
    "never|always|don'?t|do not|stop|from now on|going forward|remember|please|pls|keep|make sure|no more|we"
    "|let'?s|use|nunca|siempre|sempre|recuerda|nos|никогда|всегда|ne|bitte"
)
PAUSE = rf"(, |: | [-–—]+ |[，：]|(?:ので|から|が)、)| ((?:and|but|so|also|y|e|und|et|и) (?:{OPENER}) )"
# Words that lead into a statement and are no part of it.
LEAD_IN = (
    rf"^(?i:(?:(?:{ASIDE}|{FOREIGN_ASIDE}|and|also|but|so|oh|ah|ok|okay|alright|hey|plus|then|anyway|fyi|ugh|hmm"
    r"|yeah|yes|nah|nope|wait|nvm|y|und|et|ach ja|pues|bueno|vale|и|а|ну|um|uh|bon|alors|bref|also gut|naja|então|enfim"
    r"|короче|ладно|ок|oye|mira)[,:]? "
    r"|(?:notes?|thoughts?) (?:on|about) [^:,.]{1,30}: "
    r"|(?:no|well|right|fine|good|great|thanks|sorry|done|non|nein|não|нет|one more thing|another thing)[,:] "
    r"|[-–—] |(?:另外|还有|对了|不行|あと|それと)[，、]?|(?:好的?|嗯|行|じゃあ|では)[，、]) *)+"
)
# These lead in only before a word that opens a statement: "right let's...", but not "right align the totals".
LEAD_IN += r"|^(?i:right|well|sure|cool|great|nice),? ((?i:let'?s|we|i|so|use|never|always|don'?t|scrap) )"
CUT = "\x1f"

# An opening that limits or colours all that follows it, so that the rest may not be taken alone.
BINDING = (
    "^(?:FILL |AND )*(?:WHEN|WHENEVER|BEFORE|PREP|UNTIL|WITHOUT|INSTEAD|SESSION|ONCE|WH|DONT|NEVER) "
    "|HEDGE |SAY |(?:WHEN|BEFORE) $"
)


def spans(sentences: pl.DataFrame) -> pl.DataFrame:
    """Each `part` of each sentence (`text`), from each `start` to the part's end, with its tags.

    `opening` and `head` are the text and the tags up to the next start.
    `sentence` is the position of the row that it came from.
    """
    pieces = pl.col("pieces")
    run_on = (TEXT.str.len_chars() > RUN_ON_CHARS) & ~TEXT.str.contains("[,;:]|[.!?]$")
    dictated = TEXT.str.replace_all(MOVING_ON, CUT + "$1$2 ")
    found = tagged(
        sentences.lazy()
        .select("text", language=language_of(TEXT))
        .with_row_index("sentence")
        .filter(TEXT.str.len_chars() <= MAX_SENTENCE_CHARS)
        .with_columns(pl.when(run_on).then(dictated).otherwise(TEXT))
        .with_columns(TEXT.str.replace_all(TURN, CUT + "$1").str.split(CUT))
        .explode("text")
        .with_columns(TEXT.str.strip_chars())
        .filter(TEXT.str.len_chars() <= MAX_PART_CHARS)
        .with_row_index("part")
        .with_columns(pieces=without_lead_in(TEXT).str.replace_all(PAUSE, f"${{1}}{CUT}${{2}}").str.split(CUT))
        .with_columns(start=pl.int_ranges(pieces.list.len().clip(upper_bound=MAX_STARTS)))
        .explode("start")
        .select(
            "sentence",
            "part",
            "start",
            "language",
            opening=pieces.list.get(pl.col("start")),
            text=without_lead_in(pieces.list.slice(pl.col("start")).list.join(CUT))
            .str.replace_all(f"([^ ，：、]){CUT}", "$1 ")
            .str.replace_all(CUT, "", literal=True),
        )
        .collect()
    )
    same_part = pl.col("part") == pl.col("part").shift(-1)
    rest = pl.when(same_part).then(TAGS.shift(-1)).otherwise(pl.lit(""))
    head = TAGS.str.strip_suffix(rest).str.replace(r"(?:COMMA|COLON|AND) $", "")
    bound = (pl.col("head").str.contains(BINDING) & ~pl.col("head").str.ends_with("FORGET ")).cast(pl.Int32)
    return found.with_columns(head=head).filter(bound.cum_sum().over("part") == bound, TAGS != "")


def without_lead_in(text: pl.Expr) -> pl.Expr:
    return text.str.replace(LEAD_IN, "$1")
