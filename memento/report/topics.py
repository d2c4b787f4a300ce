"""Sessions that are about the same thing, named by the words that they share. It needs no mining."""

import re
from collections import Counter

import polars as pl

from memento.rank.task import EVERYDAY
from memento.recall.digest import Listed
from memento.redact import REDACTED
from memento.report.model import Topic
from memento.report.source import PATH_CHARS, Source
from memento.schema import ACT, INSIDE_CHECKOUT, Act
from memento.text.display import clip
from memento.text.terms import is_unspaced, terms_of_words, words

MAX_TOPICS = 12
MIN_SESSIONS, MAX_SESSIONS = 3, 2000  # clustering takes the square of their number in memory, so the newest are used
PROMPTS, OPENING_CHARS = 3, 300  # a session's subject is in the opening words of its first requests
FILES = 5
IN_ANY_TASK = r"^[A-Z]+(?:\.[a-z]+)?$|lock(?:\.[a-z]+)?$"  # README.md, CHANGELOG.md, lock files
TITLE_WEIGHT = 3  # a title is a summary already
MAX_DISTANCE = 0.88  # mean cosine distance within a topic; texts this short share few words even when related
# A term in this many of the sessions tells none of them apart, and a text that is mostly such terms is a template.
COMMON_SHARE, COMMON_SESSIONS, TEMPLATE_SHARE = 0.6, 8, 0.4
LABEL_WORDS, LABEL_SHARE, EXAMPLES = 3, 0.3, 3
MIN_WORD_CHARS, MAX_PHRASE_CHARS = 3, 12
NOT_WORDS = rf"[a-z]+://\S+|(?:^|\s)[/~]\S+|\b[0-9a-f]*[0-9][0-9a-f]{{6,}}\b|{re.escape(REDACTED)}"

TEXT, PATH = pl.col("text"), pl.col("path")


def topics(source: Source) -> Listed[Topic]:
    """The largest first. A session that resembles no other is in none."""
    sessions = _sessions(source)
    if sessions.height < MIN_SESSIONS:
        return Listed([], 0)
    documents, spellings = _documents(sessions)
    found = _clusters(documents)
    shown = [
        Topic(
            list(dict.fromkeys(spellings[term] for term in label)),
            len(members),
            _shared_files(sessions[members]),
            source.cite(sessions["ref"].gather(members[:EXAMPLES])),
        )
        for members, label in found[: source.most(MAX_TOPICS)]
    ]
    return Listed(shown, len(found))


def _sessions(source: Source) -> pl.DataFrame:
    """Each one's first prompt's ref, its most edited files, and the texts that say what it is about."""
    events = source.events.lazy()
    asked = (
        events.filter(ACT == Act.PROMPT)
        .group_by("session", maintain_order=True)
        .agg(pl.col("ref").first(), prompts=TEXT.head(PROMPTS).str.head(OPENING_CHARS))
        .tail(MAX_SESSIONS)
    )
    edited = (
        events.filter(ACT == Act.EDIT, INSIDE_CHECKOUT, ~PATH.str.contains(IN_ANY_TASK))
        .group_by("session", "path")
        .len()
        .sort("len", "path", descending=[True, False])
        .group_by("session")
        .agg(files=PATH.head(FILES))
    )
    titles = source.project.history.sessions.lazy().select("session", pl.col("title").str.head(OPENING_CHARS))
    names = pl.col("files").list.eval(pl.element().str.replace_all(r"^.*/|\.[^/]*$", ""))
    return (
        asked.join(titles, on="session", maintain_order="left")
        .join(edited, on="session", how="left", maintain_order="left")
        .with_columns(pl.col("files").fill_null([]))
        .select("ref", "files", text=pl.concat_list(*["title"] * TITLE_WEIGHT, "prompts", names))
        .collect()
    )


def _shared_files(sessions: pl.DataFrame) -> list[str]:
    counts = Counter(path for files in sessions["files"].to_list() for path in files)
    return [clip(path, PATH_CHARS) for path, count in counts.most_common(EXAMPLES) if count > 1]


def _documents(sessions: pl.DataFrame) -> tuple[list[list[str]], dict[str, str]]:
    """Each session's terms, and each term as it is most often written."""
    telling = words(pl.element().str.replace_all(f"{NOT_WORDS}|(?i:{EVERYDAY.pattern})", " "))
    written: list[list[list[str]]] = sessions.select(TEXT.list.eval(telling)).to_series().to_list()
    counts = Counter(word for texts in written for text in texts for word in text)
    vocabulary = [word for word, _ in counts.most_common() if _could_name_a_topic(word)]
    terms = dict(zip(vocabulary, terms_of_words(vocabulary), strict=True))
    spellings = {term: _spelling(word, term) for word in reversed(vocabulary) for term in terms[word]}
    parsed = [[[term for word in text for term in terms.get(word, ())] for text in texts] for texts in written]
    return _without_templates(parsed), spellings


def _spelling(word: str, term: str) -> str:
    """A term of an unspaced script is any two characters, so its phrase reads better, unless that is long."""
    if is_unspaced(word) and len(word) > MAX_PHRASE_CHARS:
        return term
    return word if word.isupper() else word.lower()


def _could_name_a_topic(word: str) -> bool:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    long_enough = len(word) >= MIN_WORD_CHARS or (len(word) > 1 and (word.isupper() or is_unspaced(word)))
    return long_enough and not word.isdigit() and word.lower() not in ENGLISH_STOP_WORDS


def _without_templates(sessions: list[list[list[str]]]) -> list[list[str]]:
    """Sessions that a script started all open alike, and differ only in the files that they changed."""
    held = Counter(term for texts in sessions for term in set().union(*texts))
    common = {term for term, count in held.items() if count >= max(COMMON_SHARE * len(sessions), COMMON_SESSIONS)}

    def own_terms(text: list[str]) -> list[str]:
        own = [term for term in text if term not in common]
        return own if len(own) >= (1 - TEMPLATE_SHARE) * len(text) else []

    return [[term for text in texts for term in own_terms(text)] for texts in sessions]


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
    found = []
    for cluster, size in Counter(clusters).most_common():
        if size < 2:
            break
        (members,) = (clusters == cluster).nonzero()
        holding = (vectors[members] > 0).sum(axis=0).A1
        weights = vectors[members].sum(axis=0).A1 * (holding >= max(LABEL_SHARE * size, 2))
        label = [terms[at] for at in (-weights).round(9).argsort(kind="stable")[:LABEL_WORDS] if weights[at]]
        typical = distances[members][:, members].mean(axis=1).round(9).argsort(kind="stable")
        if label:
            found.append((members[typical].tolist(), label))
    return found
