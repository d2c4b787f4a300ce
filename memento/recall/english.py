"""What search knows of English beyond the stemmer."""

from functools import cache

from memento.text.terms import terms_of_words

# Words that frame a question and seldom name its subject. The tokenizer's stop words are dropped outright.
FRAMING = frozenset(
    "whom whose whether many ever mention mentioned mentions say said says tell told talk talked discuss "  # noqa: SIM905
    "discussed describe described happen happened likely according regarding during since between recently "
    "currently something anything someone thing things hers ours theirs himself herself themselves having "
    "remember recall remind earlier".split()
)
QUESTION = r"(?i)\?\s*$|^\s*(?:wh[a-z]+|how|did|do|does|was|were|has|have|would)\s"
# "Type" and "sort" are subjects in code, but not here; and the first half of "won't" is no word.
EMPTY_PHRASES = r"(?i)\b(?:what|which) (?:kind|sort|type)s? of\b|\b[a-z]+n['’]t\b"
# Forms of one word that the stemmer leaves apart.
IRREGULAR = """
arise arose arisen, beat beaten, become became, begin began begun, bend bent, bite bitten, blow blew blown,
break broke broken, bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen choice,
come came, deal dealt, decide decision, dig dug, draw drew drawn, dream dreamt, drink drank drunk,
drive drove driven, eat ate eaten, fail failure, fall fell fallen, feed fed, feel felt, fight fought, find found,
fly flew flown, forget forgot forgotten, freeze froze frozen, get got gotten, give gave given, go went gone goes,
grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known, lead led,
learn learnt, leave left, lend lent, lose lost loss, make made, mean meant, meet met, overwrite overwrote overwritten,
pay paid, rebuild rebuilt, rewrite rewrote rewritten, ride rode ridden, rise rose risen, run ran, see saw seen,
seek sought, sell sold, send sent, shake shook shaken, shoot shot, show shown, shrink shrank shrunk, sing sang sung,
sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, spin spun, stand stood, steal stole stolen,
stick stuck, strike struck, swim swam swum, take took taken, teach taught, tear tore torn, think thought,
throw threw thrown, understand understood, undo undid undone, wake woke woken, wear wore worn, win won,
write wrote written, child children, foot feet, index indices, knife knives, life lives, man men, mouse mice,
person people, shelf shelves, tooth teeth, wife wives, woman women
"""


def stems(words: list[str]) -> list[str]:
    """Each word's stem. A stop word stands for itself, since a query may hold nothing else."""
    return [found[0] if found else word.lower() for word, found in zip(words, terms_of_words(words), strict=True)]


@cache
def irregular_forms() -> dict[str, tuple[str, ...]]:
    """The stems of all forms of a word, by each of them."""
    words = IRREGULAR.replace(",", " ").split()
    stem = dict(zip(words, stems(words), strict=True))
    groups = (tuple(stem[word] for word in group.split()) for group in IRREGULAR.split(","))
    return {form: group for group in groups for form in group}
