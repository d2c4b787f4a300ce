"""Fit the weights of memento/mine/language/model.py on the model-labelled sentences beside this file.

python benchmarks/quality/train.py               # write the weights
python benchmarks/quality/train.py --held-back   # score each file with a model fitted on the others
"""

import argparse
from pathlib import Path

import polars as pl
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from memento.mine.language import model
from memento.mine.language.clauses import spans
from memento.mine.language.model import Move, Speaker

SENTENCES = Path(__file__).parent / "sentences"
WEIGHTS = Path(model.__file__).parent / "weights"
INVERSE_PENALTY = 1.0
WORD_SCALE = 0.7  # words are penalised more than tags, since tags carry over to wordings not seen
MIN_SENTENCES = 2  # that must have a feature
MIN_WEIGHT = 3  # hundredths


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
    held = model.features(rows).drop_nulls().group_by("span").agg("feature").sort("span").collect()
    counter = CountVectorizer(analyzer=list, binary=True, min_df=MIN_SENTENCES)
    present = counter.fit_transform(held["feature"].to_list())
    names = counter.get_feature_names_out().tolist()
    scale = [1.0 if name.isupper() else WORD_SCALE for name in names]
    fitted = LogisticRegression(C=INVERSE_PENALTY, max_iter=2000).fit(present.multiply([scale]), rows["move"].to_list())
    weights = fitted.coef_ * scale
    weights[:, names.index("^")] += fitted.intercept_
    moves = fitted.classes_.tolist()
    table = pl.DataFrame({"feature": names, **dict(zip(moves, (weights * 100).round().astype(int), strict=True))})
    return table.filter(pl.max_horizontal(pl.col(moves).abs()) >= MIN_WEIGHT)


def report_held_back(rows, show):
    for (name,), batch in rows.group_by("file", maintain_order=True):
        others = rows.filter(pl.col("file") != name)
        if others.is_empty():
            continue
        weights = fit(others)
        moves = weights.columns[1:]
        guess = pl.concat_list(moves).list.arg_max().replace_strict(dict(enumerate(moves)))
        scored = model.judged(batch, weights).with_columns(guess=guess)
        for move in sorted(set(moves) - {Move.OTHER}):
            taken, wanted = scored["guess"] == move, scored["move"] == move
            print(f"{name} {move}: right {(taken & wanted).sum()}, taken {taken.sum()}, labelled {wanted.sum()}")
        if name == show:
            for row in scored.filter(pl.col("guess") != pl.col("move")).iter_rows(named=True):
                print(f"  {row['move']} as {row['guess']}: {row['text']} | {row['tags']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--show", metavar="FILE", help="with --held-back, list this file's mistakes")
    arguments = parser.parse_args()
    for speaker in Speaker:
        if arguments.held_back:
            report_held_back(examples(speaker), arguments.show)
        else:
            fit(examples(speaker)).write_csv(WEIGHTS / f"{speaker}.tsv", separator="\t", quote_style="never")
