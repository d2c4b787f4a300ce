"""The evidence that a task will need a file or command: one row for each, and a column for each signal."""

import re

import polars as pl

from memento.history.events import History
from memento.rank import tfidf
from memento.rank.candidates import WHEN, command_uses, file_uses
from memento.rank.focus import Focus
from memento.rank.task import MAX_QUERY_CHARS, telling_words
from memento.schema import ACT, KIND, Act, Kind

MAX_CANDIDATES = 1500  # the latest of each kind; an older one counts only when the user names it
FADING = -0.5  # work counts as its age in turns to this power: slowly, since people return to old work
# Added to the sum of likenesses, so that one faint likeness is not taken for certainty.
TEXT_DOUBT, FILES_DOUBT = 0.03, 0.5
MIN_STEM_CHARS = 4
MANIFEST = r"(?:^|/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|pom\.xml|build\.gradle|composer\.json)"
FILE_NAME = re.compile(r"[\w.+-]*\w", re.ASCII)

ITEM = ("kind", "key")
KEY, TEXT, TURN, WORKED = (pl.col(name) for name in ("key", "text", "turn", "worked"))
IS_FILE = KIND == Kind.FILE
NAME = KEY.str.extract("[^/]*$", 0)


def signals(history: History, runs: pl.DataFrame, task: Focus) -> pl.DataFrame:
    """Each candidate with its latest occurrence and its signals, which `WEIGHTS` explains."""
    uses = _uses(history, runs, task)
    items = _items(uses).with_columns(asked=_named_in(task.asked))
    items = items.filter((pl.col("distance").rank().over("kind") <= MAX_CANDIDATES) | (pl.col("asked") > 0))
    wording, likeness = _compare(items, task)
    at_hand = [*task.files, *items.filter(IS_FILE, pl.col("asked") > 0)["key"]]
    return (
        items.lazy()
        .with_columns(
            wording=wording,
            mentioned=_named_in(f"{task.remarks}\n{task.output}"),
            twin=_shares_a_stem_with(at_hand),
            manifest=IS_FILE & KEY.str.contains(MANIFEST),
            brevity=-TEXT.str.len_chars().log(),
        )
        .join(_from_earlier_turns(uses, likeness, at_hand), on=ITEM, how="left", maintain_order="left")
        .with_columns(pl.col("habit", "similar_tasks", "same_files").fill_null(0))
        .collect()
    )


def _uses(history: History, runs: pl.DataFrame, task: Focus) -> pl.DataFrame:
    """Every use with its turn, nearest first: the task's own, then the others, each from the latest back."""
    events = history.events
    prompts = events.lazy().filter(ACT == Act.PROMPT).select("session", "order", turn="order")
    return (
        pl.concat([file_uses(events, runs), command_uses(events, runs, history.session)])
        .sort("order", maintain_order=True)
        .join_asof(prompts, on="order", by="session", check_sortedness=False)
        .with_columns(TURN.fill_null(0), own=task.own)
        .reverse()
        .sort("own", descending=True, maintain_order=True)
        .with_row_index("distance")
        .collect()
    )


def _items(uses: pl.DataFrame) -> pl.DataFrame:
    distance = pl.col("distance")
    return (
        uses.lazy()
        .group_by(ITEM, maintain_order=True)
        .agg(
            pl.col(*WHEN, "folder", "is_check", "own", "distance").first(),
            # Of the ways in which a command was typed, the latest that worked.
            text=pl.coalesce(TEXT.filter(WORKED).first(), TEXT.first()),
            work_distance=distance.filter(WORKED).first(),
            sessions=pl.col("session").n_unique(),
        )
        .with_columns(
            recency=-distance.rank().over("kind").log(),
            own_recency=pl.col("own") * distance.rank().over("kind").pow(FADING),
            work_recency=pl.col("work_distance").rank().over("kind").pow(FADING).fill_null(0),
            spread=pl.col("sessions").log(),
        )
        .collect()
    )


def _named_in(text: str) -> pl.Expr:
    """1 for a command or path that `text` holds, and less for a file's bare name, the more files share it."""
    names = pl.Series(FILE_NAME.findall(text), dtype=pl.String).implode()
    by_name = IS_FILE & NAME.is_in(names)
    in_full = pl.lit(text).str.contains(pl.when(by_name | ~IS_FILE).then(TEXT), literal=True).fill_null(False)
    return pl.when(in_full).then(1.0).otherwise(by_name / pl.len().over(NAME).sqrt())


def _shares_a_stem_with(files: list[str]) -> pl.Expr:
    """A test and its source, a header and its body, or a command that names one of them."""
    stem = NAME.str.to_lowercase().str.extract(r"^(?:test_)?([^.]*?)(?:_?tests?|_spec)?(?:\.|$)")
    stems = pl.DataFrame({"key": files}, schema={"key": pl.String}).select(stem).to_series()
    stems = stems.filter(stems.str.len_chars() >= MIN_STEM_CHARS)
    twin = stem.is_in(stems.filter(~stems.is_in(["index", "main", "readme", "__init__"])).implode())
    names_one = KEY.str.contains_any(pl.lit(stems).implode(), ascii_case_insensitive=True)
    return pl.when(IS_FILE).then(twin & ~KEY.is_in(files)).otherwise(names_one).fill_null(False)


def _compare(items: pl.DataFrame, task: Focus) -> tuple[pl.Series, pl.LazyFrame]:
    """How much of each item's name the task's words cover, and how `alike` each earlier turn's prompt is."""
    spoken = pl.Series([telling_words(task.asked[:MAX_QUERY_CHARS]), telling_words(task.remarks)])
    texts = pl.concat([items["key"].str.replace(r"\.[a-z]+$", ""), task.earlier["text"], spoken])
    vectors = tfidf.vectors(texts).lazy()
    doc, weight, asked = pl.col("doc"), pl.col("weight"), len(texts) - len(spoken)
    words = vectors.filter(doc >= asked).group_by("term").agg(asked=weight.filter(doc == asked).sum())
    shared = (
        vectors.filter(doc < asked)
        .join(words, on="term", maintain_order="left")
        .group_by("doc")
        .agg(match=pl.when(doc < items.height).then(weight).otherwise("asked").dot(weight))
        .collect()
    )
    match = pl.zeros(asked, eager=True).scatter(shared["doc"], shared["match"])
    return match.head(items.height), task.earlier.lazy().select("turn", alike=match.slice(items.height).pow(2))


def _from_earlier_turns(uses: pl.DataFrame, likeness: pl.LazyFrame, at_hand: list[str]) -> pl.LazyFrame:
    """Each turn votes for what it edited and ran: by its age, its prompt, and the files it shares with the task."""
    work = uses.lazy().filter(WORKED).unique(["turn", *ITEM], keep="first", maintain_order=True)
    alike, overlap = pl.col("alike"), pl.col("overlap")
    turns = (
        work.group_by("turn", maintain_order=True)
        .agg(shared=(IS_FILE & KEY.is_in(at_hand)).sum(), edited=IS_FILE.sum())
        .with_row_index("age", offset=1)
        .join(likeness, on="turn", how="left", maintain_order="left")
        .with_columns(alike.fill_null(0), overlap=pl.col("shared") / (pl.col("edited") * len(at_hand)).clip(1).sqrt())
        .select(
            "turn",
            habit=pl.col("age").pow(FADING),
            similar_tasks=alike / (alike.sum() + TEXT_DOUBT),
            same_files=overlap / (overlap.sum() + FILES_DOUBT),
        )
    )
    votes = work.join(turns, on="turn", maintain_order="left").group_by(ITEM)
    return votes.agg(pl.col("habit").sum().log1p(), pl.col("similar_tasks", "same_files").sum())
