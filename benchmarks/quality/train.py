"""Fit the weights of memento/mine/language/model.py on the model-labelled sentences beside this file.

python benchmarks/quality/train.py               # write the weights
python benchmarks/quality/train.py --held-back   # score each numbered batch with a model fitted on the others
"""

import argparse
from pathlib import Path

import polars as pl
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from memento.mine import decisions, rules
from memento.mine.language import model
from memento.mine.language.clauses import spans
from memento.mine.language.model import Move, Speaker

SENTENCES = Path(__file__).parent / "sentences"
WEIGHTS = Path(model.__file__).parent / "weights"
INVERSE_PENALTY = 1.0
MIN_SENTENCES = 2  # that must have a feature
SURE = {Speaker.USER: rules.SURE, Speaker.AGENT: decisions.SURE}
MIN_WEIGHT = 8  # hundredths; smaller weights only make the file slower to load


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


def report_held_back(speaker, show):
    """How well statements are told from the rest: by the grammar, by the model, and by both."""
    rows = examples(speaker)
    stating = [Move.DECISION] if speaker == Speaker.AGENT else [Move.RULE, Move.DECISION]
    wanted, taken = pl.col("move").is_in([*stating, Move.SESSION_RULE]), pl.sum_horizontal(stating) >= SURE[speaker]
    for (name,), batch in rows.group_by("file", maintain_order=True):
        scored = model.judged(batch, fit(rows.filter(pl.col("file").str.tail(6) != name[-6:])))
        both = scored.with_columns(model.within_grammar(speaker))
        if speaker == Speaker.USER:
            scored = scored.with_columns(pl.col(Move.RULE) + pl.col(Move.SESSION_RULE))
        # With no model, the grammar takes its plain and explicit forms and no others.
        unsure = {move: pl.lit(SURE[speaker] * (move in stating)) for move in scored.columns if move in set(Move)}
        alone = [scored.with_columns(**unsure | {other: 0.0 for other in stating if other != move}) for move in stating]
        tables = [each.select(model.within_grammar(speaker))[move] for move, each in zip(stating, alone, strict=True)]
        alone = scored.with_columns(tables)
        for method, judged in {"grammar": alone, "model": scored, "both": both}.items():
            right, took, labelled = judged.select(a=(taken & wanted).sum(), b=taken.sum(), c=wanted.sum()).row(0)
            precision, recall = (f"{right}/{whole} ({right / max(whole, 1):.0%})" for whole in (took, labelled))
            print(f"{name:18} {method:8} precision {precision}, recall {recall}")
        if show and show in name:
            for row in both.filter(taken != wanted).iter_rows(named=True):
                print(f"  {row['move']} {sum(row[move] for move in stating):.2f}: {row['text']} | {row['tags']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--show", metavar="FILE", help="with --held-back, list this file's mistakes")
    arguments = parser.parse_args()
    for speaker in Speaker:
        if arguments.held_back:
            report_held_back(speaker, arguments.show)
        else:
            fit(examples(speaker)).write_csv(WEIGHTS / f"{speaker}.tsv", separator="\t", quote_style="never")
