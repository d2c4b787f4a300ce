"""Turning what a user said in passing into a line that stands alone in an instruction file."""

import polars as pl

from memento.mine.language.grammar import START
from memento.mine.language.tags import language_of, tagged
from memento.text.terms import STOP_WORDS

MIN_CHARS, MAX_CHARS = 6, 240
# A rule that was said only once must be short and unmistakable.
SURE_STRENGTH, SURE_CHARS = 0.9, 160
TEXT, TAGS, REPEATED = pl.col("text"), pl.col("tags"), pl.col("sessions") > 1

# Words of the moment, which say nothing to a later reader: impatience, manners, and when the rule began.
OF_THE_MOMENT = (
    r"(?:(?:as|like) )?(?:i(?:['’]?ve| have)?(?: already| just)? )?(?:told (?:you|u)|keep telling you)"
    r"(?: this)?(?: before| already| earlier| again| twice)?(?: that| to)?",
    r"(?:as|like) i(?:['’]?ve| have)? (?:said|mentioned)(?: before| earlier)?|i (?:already )?said(?: already)?",
    r"how many times(?: do i have to (?:say|tell you)(?: it| this)?)?",
    r"for the (?:last|second|third|\w+th) time|once again|once more",
    r"from now on|from now|going forward|from here on(?: out)?",
    r"in (?:the )?future|for future reference|as a rule|please|pls|plz|btw|by the way|fyi|thanks|thx|lol",
    r"a partir de ahora|de ahora en adelante|a partir de agora|daqui pra frente|por favor|ab sofort|ab jetzt|bitte",
    r"dorénavant|désormais|s['’]il te plaît|пожалуйста|отныне|впредь",
)
OPENING = (
    r"(?:no|nope|again|ugh|ok|okay|seriously|reminder|rule|new rule|note|important|remember)(?:[,:.!]+| [-–—]) "
    r"|(?:and|also|but|so|just|remember(?: to| that)?|note that|keep in mind(?: that)?) "
    r"|i(?:['’]d| would)? (?:want|need|like) you to "
)
CLOSING = r"[,.] (?:period|full stop|again|ok|okay|seriously|got it|point|punto)"
SPELLED_OUT = {"u": "you", "ur": "your", "thru": "through", "dont": "don't", "cant": "can't", "w": "with", "i": "I"}
ENGLISH = r"(?-u:\b)(?:the|to|in|and|not|never|always|use|dont|we|of|for|with)(?-u:\b)"
# Others may be the name of a tool, whose case matters.
CAPITALISED = STOP_WORDS | frozenset(
    "always never use run keep avoid prefer stop write put make add ask check every don't leave follow commit "  # noqa: SIM905
    "tests comments errors files nothing everything".split()
)

POINTER = r"(?:it|that|this|these|those|them)"
# Why a rule that is right in its conversation is no line for the whole team.
NOT_ALONE = (
    # It points at something that was said or shown before.
    r"^(?:it|its|it's|that|that's|they|those|these|he|she|same|this (?:is|one|has|should|must|needs))\b",
    rf"^(?:(?:never|always|don't|do not|stop|quit|avoid|keep|only) )*[a-z]+ {POINTER}"
    r"(?: (?:again|ever|up|out|in|on|to|with|for|like|that|this|as|before|after|first|alone|anymore|unless|without)\b"
    r"|[,.;]|$)",
    r"\b(?:this|that|these|those) (?:things?|ones?|ways?|stuff|files?|functions?|lines?|tests?|folders?"
    r"|director(?:y|ies)"
    r"|class|method|part|table|script|approach|pattern|kind|mistake|bug|change|branch|pr|task|ticket|session|time)\b",
    r"\b(?:like (?:this|that)|the above|the other one|as before|you just|you did)\b|:$|\?$|\betc\b",
    # It is for a while.
    r"\b(?:for now|right now|today|tonight|tomorrow|this (?:week|sprint)|for the moment|until (?:i|we)|yet)\b",
    r"\[redacted\]|https?://localhost|(?:^|[ `])/(?:users|home|tmp)/",
)

# The patterns below match the tags of mine/language, and so hold in each of its languages.
# An opening clause such as "for future reference:".
PREAMBLE = r"^(?:(?:FILL|AND|SO|WE|I|YOU|THE|PREP|BEFORE|NOW|WHY|SAY|THINK|XED|AGAIN|RECALL|FUTURE|NORM) )+$"
SUBJECT = "(?:CRAFT|TOOL|GUARDED|CODE)"
# The form of a standing rule: a word that says so, a ban, a choice of tool, or a duty for a whole class of things.
STANDING = (
    rf"\b(?:ALWAYS|NEVER|FUTURE|HERE|NORM|RECALL|MUSTNT) |{START}(?:WE |YOU )?(?:DONT|NOT|STOP) .*{SUBJECT} "
    rf"|USE {SUBJECT} .*(?:NOT|INSTEAD|ONLY) |\b(?:CRAFT|EVERY) (?:\w+ ){{0,5}}(?:MUST|PUT) "
    r"|\b(?:ASK|RUN) .*BEFORE (?:EVERY |YOU |A )*(?:SHIP|EDIT) |PREFER .*(?:NOT|INSTEAD) "
)
# A request for one piece of work, a passing limit, or musing.
PASSING = (
    rf"{START}(?:KINDLY |PREP CODE COMMA |CODE )?(?:TASK|LOOK) (?:A|THE|THIS|IT|CODE|PREP) "
    r"|(?:COMMA|AND) TASK (?:A|CODE) "
    r"|\b(?:ONCE|SESSION|UNTIL|PAST|FORGET|HEDGE|LATER) |\b(?:BE|PUT) IT |DONT EDIT EVERY CRAFT $"
)
FORBIDS = rf"{START}(?:RECALL |BEFORE |AGAIN |FUTURE |COLON |COMMA |WE |YOU |FILL )*(?:DONT|NOT|NEVER|STOP|MUSTNT) "
# How one person likes to be spoken to. It takes a second session to make that the project's business.
MANNERS = (
    r"\b(?:apolog\w+|recaps?|your (?:answers?|repl(?:y|ies)|responses?)|(?:explain|talk|speak|reply|answer)(?: to)? me"
    r"|call me|make me|my time|tutoy\w+|répondre)\b|отвечай"
)
SECOND_SENTENCE = r"[.!?] (?:[^ ]+ ){5}"
ATTACHMENT = r"(?:^| )@[^ ]+[/.]|https?://"  # a file or page that was handed over for one task


def _pattern(*cues: str) -> str:
    # Unicode's word classes are slow to compile.
    return "(?i)" + "|".join(cues).replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z]")


def as_skills(rules: pl.DataFrame) -> pl.DataFrame:
    """The rules that are fit for an instruction file, with their `text` as it would be written there."""
    said = _tags(rules["text"])
    opening = rules["text"].str.extract(r"^([^,:]{3,40})[,:] [^ ]+ [^ ]", 1).fill_null("")
    is_preamble = _tags(opening).str.contains(PREAMBLE) & _tags(opening).str.contains("RECALL|FUTURE|NORM|AGAIN|THINK")
    rest = pl.when(is_preamble).then(TEXT.str.slice(opening.str.len_chars() + 2)).otherwise(TEXT)
    unmistakable = (
        (pl.col("strength") >= SURE_STRENGTH)
        & (TEXT.str.len_chars() <= SURE_CHARS)
        & TAGS.str.contains(STANDING)
        & ~TAGS.str.contains(PASSING)
        & ~TEXT.str.contains(_pattern(MANNERS, SECOND_SENTENCE, ATTACHMENT))
    )
    written = rules.with_columns(tags=said, text=rest).with_columns(text=tidied(TEXT))
    # "[Never] Merged migrations are frozen" would read as its own opposite.
    misleads = pl.col("label").is_in(["Never", "Anti-Pattern"]) & ~TAGS.str.contains(FORBIDS)
    label = pl.when(misleads).then(pl.lit("Convention")).otherwise("label")
    return written.filter(stands_alone(TEXT), REPEATED | unmistakable).with_columns(label=label)


def _tags(texts: pl.Series) -> pl.Series:
    return tagged(texts.rename("text").to_frame().with_columns(language=language_of(TEXT)))["tags"]


def tidied(text: pl.Expr) -> pl.Expr:
    """The user's own words, less those of the moment. Nothing is added, and text with code keeps its spelling."""
    moment = _pattern(rf"(?:^|,? )(?:{'|'.join(OF_THE_MOMENT)})(?:[,:]? |[,:.!?]*$|([.!?])[.!?]* )")
    opening = _pattern(f"^(?:{OPENING})+")
    kept = text.str.replace(opening, "").str.replace_all(moment, "$1 ").str.replace_all(moment, "$1 ")
    # A stop can also be part of a name or an argument: .env, ./...
    kept = kept.str.replace(r"^(?:[,.:!–—-]* )+", "").str.replace(r"([^ ./])[.!, ]+$", "$1").str.strip_chars()
    kept = kept.str.replace(opening, "").str.replace(_pattern(f"(?:{CLOSING})+$"), "")
    words = kept.str.split(" ").list.filter(pl.element() != "")
    is_first = pl.int_range(pl.len()) == 0
    capital = pl.element().str.head(1).str.to_uppercase() + pl.element().str.slice(1)
    spelled = pl.when(kept.str.contains("`", literal=True) | ~kept.str.contains(ENGLISH)).then(words)
    words = spelled.otherwise(words.list.eval(pl.element().replace(SPELLED_OUT)))
    opened = pl.when(is_first & pl.element().is_in(sorted(CAPITALISED))).then(capital).otherwise(pl.element())
    return words.list.eval(opened).list.join(" ")


def stands_alone(text: pl.Expr) -> pl.Expr:
    return text.str.len_chars().is_between(MIN_CHARS, MAX_CHARS) & ~text.str.contains(_pattern(*NOT_ALONE))
