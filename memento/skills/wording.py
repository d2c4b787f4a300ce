"""Turning what a user said in passing into a line that stands alone in an instruction file."""

import polars as pl

from memento.options import Category
from memento.text.terms import STOP_WORDS

MIN_CHARS, MAX_CHARS = 6, 240

# Words of the moment, which say nothing to a later reader: impatience, manners, and when the rule began.
OF_THE_MOMENT = (
    r"(?:(?:as|like) )?i(?:['’]?ve| have)?(?: already| just)? (?:told you|said|keep (?:telling you|saying))"
    r"(?: this)?(?: before| already| earlier| again| twice)?(?: that| to)?",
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
    r"(?: (?:again|ever|up|out|in|on|to|with|for|like|that|this|as|before|after|first|alone|anymore|unless|without)\b|[,.;]|$)",
    r"\b(?:this|that|these|those) (?:things?|ones?|ways?|stuff|files?|functions?|lines?|tests?|folders?"
    r"|director(?:y|ies)"
    r"|class|method|part|table|script|approach|pattern|kind|mistake|bug|change|branch|pr|task|ticket|session|time)\b",
    r"\b(?:like (?:this|that)|the above|the other one|as before|you just|you did)\b|:$|\?",
    # It is for a while.
    r"\b(?:for now|right now|today|tonight|tomorrow|this (?:week|sprint)|for the moment|until (?:i|we)|yet)\b",
    r"\[redacted\]|https?://localhost|(?:^|[ `])/(?:users|home|tmp)/",
)
# How one person likes to be spoken to. It takes a second session to make that the project's business.
MANNERS = (
    r"\b(?:apolog\w+|recaps?|your (?:answers?|repl(?:y|ies)|responses?)|(?:explain|talk|speak|reply|answer)(?: to)? me"
    r"|call me|my time|tutoy\w+|répondre)\b|отвечай"
)

# A skill gets the first category that fits.
CATEGORY_CUES: tuple[tuple[Category, str], ...] = (
    (
        "Boundary",
        r"off.limits|read.only|frozen|\b(?:ask|check with)(?: me| us)? (?:first|before)|without (?:asking|my|approval)"
        r"|(?:never|not|n't) (?:ever )?(?:touch|edit|modify)|leave .* alone",
    ),
    ("Never", r"^(?:(?:we|you) )?(?:never|don'?t|do not|must not|no|nunca|jamás|não|niemals)\b|^(?:никогда|不要|禁止)"),
    ("Anti-Pattern", r"^(?:avoid|stop|quit)\b"),
    ("Always", r"^(?:(?:we|you) )?(?:always|siempre|sempre|immer|toujours|всегда)\b"),
    ("Testing", r"\b(?:tests?|specs?|pytest|jest|vitest|mocks?)\b"),
    ("Command", r"^run\b"),
)


def _pattern(*cues: str) -> str:
    # Unicode's word classes are slow to compile.
    return "(?i)" + "|".join(cues).replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z]")


def tidied(text: pl.Expr) -> pl.Expr:
    """The user's own words, less those of the moment. Nothing is added, and text with code keeps its spelling."""
    passing = _pattern(rf"(?:^|,? )(?:{'|'.join(OF_THE_MOMENT)})(?:[,:]? |[,:.!?]*$|(,|[.!?])[.!?]* )")
    kept = text.str.replace_all(passing, "$1 ").str.replace_all(passing, "$1 ")
    # A stop can also be part of a name or an argument: .env, ./...
    kept = kept.str.replace(r"^(?:[,.:!–—-]* )+", "").str.replace(r"([^ ./])[.!, ]+$", "$1").str.strip_chars()
    kept = kept.str.replace(_pattern(f"^(?:{OPENING})+"), "").str.replace(_pattern(f"(?:{CLOSING})+$"), "")
    words = kept.str.split(" ").list.filter(pl.element() != "")
    is_first = pl.int_range(pl.len()) == 0
    capital = pl.element().str.head(1).str.to_uppercase() + pl.element().str.slice(1)
    spelled = pl.when(kept.str.contains("`", literal=True) | ~kept.str.contains(ENGLISH)).then(words)
    words = spelled.otherwise(words.list.eval(pl.element().replace(SPELLED_OUT)))
    opened = pl.when(is_first & pl.element().is_in(sorted(CAPITALISED))).then(capital).otherwise(pl.element())
    return words.list.eval(opened).list.join(" ")


def stands_alone(text: pl.Expr, sessions: pl.Expr) -> pl.Expr:
    sized = text.str.len_chars().is_between(MIN_CHARS, MAX_CHARS)
    return sized & ~text.str.contains(_pattern(*NOT_ALONE)) & ((sessions > 1) | ~text.str.contains(_pattern(MANNERS)))


def category(text: pl.Expr) -> pl.Expr:
    cued = (pl.when(text.str.contains(_pattern(cue))).then(pl.lit(name)) for name, cue in CATEGORY_CUES)
    return pl.coalesce(*cued, pl.lit("Convention"))


def category_of(text: str) -> str:
    found: str = pl.select(category(pl.lit(text))).item()
    return found
