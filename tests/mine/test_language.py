import polars as pl
import pytest

from benchmarks.quality import train
from memento.mine.language import model
from memento.mine.language.clauses import spans
from memento.mine.language.model import Move, Speaker


@pytest.mark.parametrize(
    "sentence",
    ["Never use npm", "nunca uses npm", "nunca use o npm", "永远不要用 npm", "никогда не используй npm"],
)
def test_one_rule_has_the_same_tags_in_any_language(sentence):
    tags = spans(pl.DataFrame({"text": [sentence]}))["tags"].item().split()
    assert [tag for tag in tags if tag not in ("NOT", "THE")] == ["NEVER", "USE", "TOOL"]


@pytest.mark.parametrize("speaker", Speaker)
def test_the_shipped_weights_and_tables_fit_the_labelled_sentences(speaker):
    judged = model.judged(train.examples(speaker), model.trained(speaker)).with_columns(model.within_grammar(speaker))
    stating = [Move.RULE, Move.DECISION] if speaker == Speaker.USER else [Move.DECISION]
    taken = judged.select(pl.sum_horizontal(stating) >= train.SURE[speaker]).to_series()
    wanted = judged["move"].is_in([*stating, Move.SESSION_RULE])
    assert (taken & wanted).sum() >= 0.97 * taken.sum()
    assert (taken & wanted).sum() >= 0.8 * wanted.sum()
