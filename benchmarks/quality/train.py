"""Fit the weights in memento/mine/language/weights on the model-labelled sentences and histories beside this file.

python benchmarks/quality/train.py               # write the weights
python benchmarks/quality/train.py --held-back   # score each set of histories with weights fitted on the others
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from unittest import mock

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

sys.path.insert(0, str(Path(__file__).parents[2]))

from benchmarks.quality import score
from memento.mine import context, decisions
from memento.mine.language import model
from memento.mine.language.clauses import spans
from memento.mine.language.model import Move, Speaker
from memento.mine.language.tags import tagged
from memento.mine.utterances import utterances

HISTORIES = Path(__file__).parent / "tuning"
SENTENCES = Path(__file__).parent / "sentences"
WEIGHTS = Path(model.__file__).parent / "weights"
INVERSE_PENALTY = 1.0
MIN_SENTENCES = 2  # that must have a feature
SURE = {Speaker.USER: context.SURE, Speaker.AGENT: decisions.SURE}
MIN_WEIGHT = 8  # hundredths; smaller weights only make the file slower to load
CONTEXT_INVERSE_PENALTY = 0.5
APART = 0.5  # how freely a sign's weight may differ between rules and decisions
CUES_SET, CUES_SET_WEIGHT = "1", 0.4  # the cue tables were written for this set, so form is too good a sign in it
# Histories have no labels for retractions and proposals, so what may be one teaches nothing.
UNLABELLED = {Speaker.USER: "UNDO |FORGET |MAY ", Speaker.AGENT: "PROPOSE |OFFER |QUESTION |HEDGE "}


def labelled(file):
    """The file's sentences, each with the move named in brackets above it."""
    move = None
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            move = Move(line.strip("[]"))
        elif move and line:
            yield {"file": file.name, "move": move.value, "text": line}


def examples(speaker):
    """Each sentence's first span. No part of a look-alike is a statement, so all its spans count."""
    rows = pl.DataFrame([row for file in sorted(SENTENCES.glob(f"{speaker}-*.txt")) for row in labelled(file)])
    found = spans(rows).join(rows.drop("text").with_row_index("sentence"), on="sentence", maintain_order="left")
    return found.filter(pl.col("sentence").is_first_distinct() | (pl.col("move") == Move.OTHER))


def fit(rows):
    held = model.features(rows).group_by("span").agg("feature").sort("span").collect()
    counter = CountVectorizer(analyzer=list, binary=True, min_df=MIN_SENTENCES)
    present = counter.fit_transform(held["feature"].to_list()).multiply(rows.select(model.scale()).to_numpy())
    fitted = LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(present, rows["move"].to_list())
    table = {"feature": [model.BIAS, *counter.get_feature_names_out()]}
    for move, intercept, weights in zip(fitted.classes_.tolist(), fitted.intercept_, fitted.coef_, strict=True):
        table[move] = [round(weight * 100) for weight in (intercept, *weights)]
    return pl.DataFrame(table).filter(pl.max_horizontal(pl.exclude("feature").abs()) >= MIN_WEIGHT)


def with_moves(said, labels):
    """Spans with the `move` of the label that each holds most of, or null if it holds a scrap of one.

    `best` marks the span that is closest to its label.
    """
    rows = said.select("session", "text").rows()
    moves, best = [Move.OTHER.value] * len(rows), set()
    for label in (each for each in labels if each["kind"] in score.KINDS):
        quoted, closeness = score.words(label["quote"]), {}
        for at, (session, text) in enumerate(rows):
            words = score.words(text) if session == label["session"] else set()
            shared = len(words & quoted)
            if shared >= score.MATCHED_SHARE * len(quoted):
                moves[at] = Move.SESSION_RULE.value if label.get("scope") == "session" else label["kind"]
                closeness[at] = shared / len(words | quoted)
            elif shared and shared >= score.MATCHED_SHARE * len(words) and moves[at] == Move.OTHER:
                moves[at] = None
        best.add(max(closeness, key=closeness.get, default=None))
    return said.with_columns(
        move=pl.Series(moves, dtype=pl.String), best=pl.Series([at in best for at in range(len(rows))], dtype=bool)
    )


def history_examples(histories, speaker):
    found = pl.concat(with_moves(getattr(utterances(events), speaker), labels) for _, events, labels in histories)
    move = pl.col("move")
    found = found.filter(pl.col("best") | (move == Move.OTHER), ~pl.col("tags").str.contains(UNLABELLED[speaker]))
    if speaker == Speaker.AGENT:
        found = found.filter(move.is_in([Move.DECISION, Move.OTHER]))
    return tagged(found.select("text", "language", "move").unique(maintain_order=True))


def using(weights):
    return mock.patch.object(model, "trained", weights.get)


def context_examples(histories):
    """The signs of each candidate, and whether it is `stated`."""
    found = []
    for _, events, labels in histories:
        said = with_moves(utterances(events).user, labels)
        stated = said.select(stated=pl.col("move") != Move.OTHER).with_row_index("span")
        found.append(context.signs(said, events).join(stated, on="span", maintain_order="left"))
    return pl.concat(found).drop_nulls("stated").drop("span", "answered", "alone", "fences_off")


def fit_context(sets):
    """One weight for each sign, and a smaller difference between its weights for rules and for decisions."""
    rows = pl.concat(sets.values())
    trust = np.concatenate([[CUES_SET_WEIGHT if name == CUES_SET else 1] * len(each) for name, each in sets.items()])
    signs = rows.select(pl.lit(1.0).alias(model.BIAS), pl.exclude("choosing", "stated"))
    side = np.where(rows["choosing"], APART, -APART)[:, None]
    fitted = LogisticRegression(C=CONTEXT_INVERSE_PENALTY, fit_intercept=False, max_iter=2000)
    fitted.fit(np.hstack([signs.to_numpy(), signs.to_numpy() * side]), rows["stated"], sample_weight=trust)
    common, apart = np.split(fitted.coef_[0] * 100, 2)
    table = {"feature": signs.columns, "rule": common - apart * APART, "decision": common + apart * APART}
    return pl.DataFrame(table).with_columns(pl.exclude("feature").round().cast(int))


def fit_words(sets):
    """For each set's name, the first stage fitted without it; for None, fitted on everything."""
    weights = {name: {} for name in (*sets, None)}
    for speaker in Speaker:
        written, told = examples(speaker), {name: history_examples(each, speaker) for name, each in sets.items()}
        for left_out, fitted in weights.items():
            rows = [written, *(each for name, each in told.items() if name != left_out)]
            fitted[speaker] = fit(pl.concat(each.select("tokens", "tags", "move") for each in rows))
    return weights


def fit_all(sets, words):
    """Both stages, as `fit_words` gives the first. The second learns from text that the first has not seen."""
    candidates = {}
    for name, histories in sets.items():
        with using(words[name]):
            candidates[name] = context_examples(histories)
    return {
        left_out: first
        | {"context": fit_context({name: each for name, each in candidates.items() if name != left_out})}
        for left_out, first in words.items()
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-back", action="store_true")
    held_back = parser.parse_args().held_back
    sets = {folder.name: list(score.histories(folder, None)) for folder in sorted(HISTORIES.glob("*/"))}
    weights = fit_all(sets, fit_words(sets))
    if held_back:
        for name, histories in sets.items():
            counts = Counter()
            with using(weights[name]):
                mistakes = [each for _, events, labels in histories for each in score.score(events, labels, counts)]
            print(f"Set {name}, {len(mistakes)} mistakes")
            score.report(counts)
    else:
        for name, table in weights[None].items():
            table.write_csv(WEIGHTS / f"{name}.tsv", separator="\t", quote_style="never")
