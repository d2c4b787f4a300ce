"""What a short statement is for and against, as sets of terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from memento.text.glossary import glossary
from memento.text.terms import WORD, terms_of_words

# Each pattern is replaced by its mark, in this order. Marks are in capitals, and the text is in lower case.
MARKS = (
    (r"(?-u:\b)(?:do ?n[o'’]?t|never) forget(?: to)?(?-u:\b)|别忘了|不要忘记|не забывай", " "),
    # What follows an order as a clause of its own is its reason: "never edit it, the script writes it".
    (
        r"^((?:please |pls )?(?:always|never|don['’]?t|do not|stop|use) [^,;]*)(?:[,;]| -) "
        r"(?:it|its|they|that|thats|this|the|i)[ '’]",
        "$1 WHY ",
    ),
    (
        r"(?-u:\b)(?:drop|ditch|scrap|abandon|forget|rip out|get rid of)(?:p?ing)? ([^,;]*?)(?:,? and|[,;]) "
        r"((?:let'?s |just )?(?:go|us|switch|mov))",
        " NOT $1 STOP $2",
    ),
    (
        r"(?-u:\b)(?:because|since|cause|cuz|bc|so that|otherwise|porque|weil|parce que)(?-u:\b)|, as |потому что|因为",
        " WHY ",
    ),
    (r"[,;:.!?](?: |$)|[，；。、：！()]| [-–—]+ |(?-u:\b)(?:but|sondern|sino|mais|instead$)(?-u:\b)|而是", " STOP "),
    (
        r"ないで(?:ください)?|ないこと|禁止|ではなく|じゃなくて|やめて|やめます"
        r"|(?-u:\b)(?:banned|forbidden|not allowed|verboten)",
        " BAN ",
    ),
    (
        r"(?-u:\b)(?:never|not|no|(?:do|does|ca|wo|should|must|is|are)n['’]?t|cannot|avoid|stop|quit|without"
        r"|instead of|rather than|nunca|jamás|não|nao|sin|sem|en vez de|en lugar de|em vez de|nie|niemals|nicht"
        r"|keine?n?|statt|jamais|pas|au lieu de)(?-u:\b)|(?:^| )(?:никогда не|не|нельзя|без|вместо) "
        r"|不要|不用|不能|不准|别",
        " NOT ",
    ),
    (r"(?-u:\b)(prefer|chose|choose|picked)( [^A-Z]*) over ", "$1$2 NOT "),
    (
        r"(?-u:\b)(?:replace|swap|(?:switch|move|migrate)[a-z]* from)( [^A-Z]*?) (?:with|for|by|to) ",
        " NOT $1 STOP USE ",
    ),
    (
        r"(?-u:\b)(?:us(?:e|es|ing)|prefer|(?:go|going|went|stick) with|switch(?:ed|ing)? to|chose|usa|usar|usamos|uses"
        r"|(?:decided|settled|opted) (?:on|to|for)|utilise[sz]?|verwende|benutze|nutze)(?-u:\b)"
        r"|にします|использу[а-я]+|使用|用|を?使(?:って|う|わ)",
        " USE ",
    ),
    (r"总是|始终|永远|一律|以后|必须|请|常に|必ず|今後|絶対に|ください", " "),
    (r"从现在起|从现在开始|统一|都|[了吧]", " "),
    (r"[はをがもで] +(USE|BAN)", " $1"),
)
# Words that add force or manners, but no content.
FILLER = frozenset(
    "always ever please pls plz remember make sure btw actually really anymore again told said already going forward "  # noqa: SIM905
    "instead repo project codebase u ur need needs ive oh hey yeah every time everywhere "
    "siempre sempre immer toujours всегда пожалуйста favor".split()
)
# Stop words for ranking, on which a statement's meaning can turn.
TELLING = frozenset({"before", "after", "any", "off", "up", "more"})
# With one of these, the same words in another order say something else.
DIRECTED = frozenset({"before", "after", "from", "into", "than", "then", "to", "over"})


@dataclass(frozen=True, slots=True)
class Claim:
    """A statement's terms in order, leaving out its reason."""

    wanted: tuple[str, ...]
    refused: tuple[tuple[str, ...], ...]
    """The terms under each negation."""
    chosen: str | None
    """The term that follows "use" or its like."""
    directed: bool
    terms: frozenset[str]


def claims(texts: Sequence[str]) -> list[Claim]:
    marked = pl.col("text").str.to_lowercase().str.replace_many(glossary(), leftmost=True)
    for pattern, mark in MARKS:
        marked = marked.str.replace_all(pattern, mark)
    worded = pl.DataFrame({"text": texts}, schema={"text": pl.String}).select(marked.str.extract_all(WORD))
    statements = [words or [] for words in worded.to_series().to_list()]
    vocabulary = list({word for words in statements for word in words} - FILLER)
    stems = dict(zip(vocabulary, terms_of_words(vocabulary), strict=True)) | {word: [word] for word in TELLING}
    return [_claim(words, stems) for words in statements]


def _claim(words: list[str], stems: dict[str, list[str]]) -> Claim:
    wanted: list[str] = []
    refused: list[tuple[str, ...]] = []
    span: list[str] = []
    negated, choosing, chosen = False, False, None
    for word in [*words, "STOP"]:
        if word == "USE":
            choosing = not negated
        elif word in ("STOP", "NOT", "BAN", "WHY"):
            if span and (negated or word == "BAN"):
                refused.append(tuple(span))
            else:
                wanted += span
            span, negated, choosing = [], word == "NOT", False
            if word == "WHY" and (wanted or refused):
                break
        elif found := stems.get(word):
            span += found
            if choosing and not chosen:
                chosen = found[0]
    terms = frozenset(wanted).union(*refused)
    return Claim(tuple(wanted), tuple(refused), chosen, not DIRECTED.isdisjoint(words), terms)
