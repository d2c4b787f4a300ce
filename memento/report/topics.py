"""Sessions that are about the same thing, named by the words that they share. It needs no mining."""

from collections import Counter

import polars as pl

from memento.rank.task import telling_words
from memento.recall.digest import Listed
from memento.redact import REDACTED
from memento.report.model import Topic
from memento.report.source import Source
from memento.schema import ACT, Act
from memento.text.terms import is_unspaced, terms_of_words, words

MAX_TOPICS = 12
MIN_SESSIONS, MAX_SESSIONS = 3, 2000  # clustering takes the square of their number in memory, so the newest are used
PROMPTS, PROMPT_CHARS = 3, 300  # a session's subject is in the opening words of its first requests
TITLE_WEIGHT = 3  # a title is a summary already
MAX_DISTANCE = 0.9  # mean cosine distance within a topic; texts this short share few words even when related
COMMON_SHARE = 0.6  # a word in more of the sessions than this tells none of them apart
LABEL_WORDS, LABEL_SHARE, EXAMPLES = 4, 0.3, 3
MIN_WORD_CHARS = 3
ADDRESSES = r"[a-z]+://\S+|(?:^|\s)[/~]\S+|\b[0-9a-f]*[0-9][0-9a-f]{6,}\b"


def topics(source: Source) -> Listed[Topic]:
    """The largest first. A session that resembles no other is in none."""
    sessions = _sessions(source)
    if sessions.height < MIN_SESSIONS:
        return Listed([], 0)
    documents, spellings = _documents(sessions["text"])
    found = _clusters(documents)
    shown = [
        Topic(
            [spellings[term] for term in label],
            len(members),
            source.cite(sessions["ref"].gather(members[:EXAMPLES])),
        )
        for members, label in found[: source.most(MAX_TOPICS)]
    ]
    return Listed(shown, len(found))


def _sessions(source: Source) -> pl.DataFrame:
    asked = (
        source.events.filter(ACT == Act.PROMPT)
        .group_by("session", maintain_order=True)
        .agg(pl.col("ref").first(), pl.col("text").head(PROMPTS).str.head(PROMPT_CHARS).str.join("\n"))
        .tail(MAX_SESSIONS)
    )
    titled = asked.join(source.project.history.sessions.select("session", "title"), on="session", maintain_order="left")
    text = pl.concat_str(*[pl.col("title").str.head(PROMPT_CHARS)] * TITLE_WEIGHT, "text", separator="\n")
    return titled.select("ref", text=text.str.replace_all(REDACTED, " ", literal=True).str.replace_all(ADDRESSES, " "))


def _documents(texts: pl.Series) -> tuple[list[list[str]], dict[str, str]]:
    """Each text's terms, and each term as it is most often written."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    written = pl.select(words(pl.lit(pl.Series([telling_words(text) for text in texts])))).to_series().to_list()
    counts = Counter(word for text in written for word in text)
    vocabulary = [
        word
        for word, _ in counts.most_common()
        if is_unspaced(word)
        or ((len(word) >= MIN_WORD_CHARS or word.isupper()) and word[1:] and word.lower() not in ENGLISH_STOP_WORDS)
        if not word.isdigit()
    ]
    terms = dict(zip(vocabulary, terms_of_words(vocabulary), strict=True))
    spellings = {
        term: term if is_unspaced(word) else word if word.isupper() else word.lower()
        for word in reversed(vocabulary)
        for term in terms[word]
    }
    return [[term for word in text for term in terms.get(word, ())] for text in written], spellings


def _clusters(documents: list[list[str]]) -> list[tuple[list[int], list[str]]]:
    """Each cluster's documents, the most typical first, and the terms that name it."""
    from sklearn.cluster import AgglomerativeClustering
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    if not any(documents):
        return []
    vectorizer = TfidfVectorizer(analyzer=list, sublinear_tf=True)
    vectors, terms = vectorizer.fit_transform(documents), vectorizer.get_feature_names_out()
    distances = cosine_distances(vectors)
    clustering = AgglomerativeClustering(None, metric="precomputed", linkage="average", distance_threshold=MAX_DISTANCE)
    clusters = clustering.fit_predict(distances)
    everywhere = (vectors > 0).sum(axis=0).A1
    found = []
    for cluster, size in Counter(clusters).most_common():
        if size < 2:
            break
        (members,) = (clusters == cluster).nonzero()
        holding = (vectors[members] > 0).sum(axis=0).A1
        telling = (everywhere <= COMMON_SHARE * len(documents)) | (holding >= COMMON_SHARE * everywhere)
        weights = vectors[members].sum(axis=0).A1 * telling * (holding >= max(LABEL_SHARE * size, 2))
        label = [terms[at] for at in (-weights).round(9).argsort(kind="stable")[:LABEL_WORDS] if weights[at]]
        typical = distances[members][:, members].mean(axis=1).round(9).argsort(kind="stable")
        if label:
            found.append((members[typical].tolist(), label))
    return found
