"""The tokenizer that ranking, search and the miners share."""

import polars as pl
import Stemmer

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}ー"
# An acronym, a word or the next part of a camelCase name, a number, a run of an unspaced script, any other word.
WORD = (
    r"[A-ZÀ-Þ]?[a-zß-öø-ɏ]+[0-9]*|[A-ZÀ-ÖØ-Þ]+[0-9]*|[0-9]+"
    rf"|[{UNSPACED}]+|[\p{{Greek}}\p{{Cyrillic}}\p{{Arabic}}\p{{Hebrew}}\p{{Devanagari}}\p{{Bengali}}\p{{Tamil}}]+"
)
AFTER_LATIN = "\u0370"
MAX_WORD_CHARS = 40  # longer ones are hashes or encoded data

_STOP_WORDS = {
    "en": "a about after again all also am an and any are as at be because been before being both but by can could "
    "did didn do does doesn doing don dont each for from had has have he her here him his how i if im in into is isn "
    "it its just let lets like ll me might more most much must my no nor not now of off ok okay on once one only or "
    "other our out over please re s same she should so some such t than that thats the their them then there these "
    "they this those to too until up us ve very want was we were what when where which while who why will with won "
    "would yes you your d m",
    "es, pt": "al as com como con da das de del do dos el em en es esta este está la las lo los mais más na no nos o "
    "os para pero por que qué se sin su um uma un una y é",
    "fr, de": "au auf aux avec bitte ce dans das dem den der des die du ein eine einen est et für ich ist je le les "
    "mit ne nous pas pour qui sie sur und une von vous wir zu",
    "ru": "а бы в во да для же за и из к как мы на не но о по с то ты у что это я",
}
STOP_WORDS = frozenset(word for words in _STOP_WORDS.values() for word in words.split())


def words(text: pl.Expr) -> pl.Expr:
    """The list of a text's words, as written. `parseHTTPHeader` has three."""
    return text.str.replace_all(r"([A-Z])([A-Z][a-z]{2})", "$1 $2").str.extract_all(WORD)


def is_unspaced(word: str) -> bool:
    return word[0] >= "\u2e80" or "\u0e00" <= word[0] <= "\u11ff"


def terms_of_words(vocabulary: list[str]) -> list[list[str]]:
    """Each word's terms: its stem, none for a stop word, or the character pairs of an unspaced run."""
    lowered = [word.lower() for word in vocabulary]
    russian = Stemmer.Stemmer("russian", 0).stemWord

    def of(word: str, english: str) -> list[str]:
        if word >= AFTER_LATIN and is_unspaced(word):
            return [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
        if word in STOP_WORDS or len(word) > MAX_WORD_CHARS:
            return []
        return [russian(word) if word >= AFTER_LATIN else english]

    return list(map(of, lowered, Stemmer.Stemmer("english", 0).stemWords(lowered)))


def terms(texts: pl.Series) -> pl.DataFrame:
    """A row (`doc`, `term`) for each term of each text, in order. `doc` is the text's position."""
    found = (
        texts.rename("text")
        .to_frame()
        .with_row_index("doc")
        .select("doc", word=words(pl.col("text").cast(pl.String)))
        .explode("word")
        .drop_nulls()
    )
    vocabulary = found["word"].unique()
    stems = [" ".join(each) for each in terms_of_words(vocabulary.to_list())]
    lookup = pl.DataFrame({"word": vocabulary, "term": pl.Series(stems, dtype=pl.String)})
    lookup = lookup.filter(pl.col("term") != "").with_columns(pl.col("term").str.split(" ")).explode("term")
    return found.join(lookup, on="word", maintain_order="left_right").select("doc", "term")


def term_sets(texts: pl.Series) -> list[frozenset[str]]:
    """The distinct terms of each of a few texts."""
    held = dict(terms(texts).group_by("doc").agg("term").iter_rows())
    return [frozenset(held.get(doc, ())) for doc in range(len(texts))]
