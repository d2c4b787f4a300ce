import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from memento.rank.tfidf import similarity
from memento.text.terms import terms

WORDS = [
    "invoice",
    "invoices",
    "roundHalfEven",
    "the",
    "css",
    "grid",
    "tax_rate",
    "тесты",
    "数据库迁移",
    "façade",
    "42",
]
texts = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


def terms_of(text):
    return terms(pl.Series([text]))["term"].to_list()


@settings(max_examples=40)
@given(st.lists(texts, max_size=8), texts)
def test_cosines_equal_scikit_learns(documents, query):
    documents = [*documents, "invoice"]
    vectors = TfidfVectorizer(analyzer=terms_of, sublinear_tf=True).fit_transform([*documents, query])
    expected = (vectors[:-1] @ vectors[-1].T).toarray().ravel()
    assert similarity(pl.Series(documents), query).to_list() == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("parseWebhookSignature", "webhook signatures"),
        ("src/tax_rate.py", "the tax rates"),
        ("运行数据库迁移之前先备份", "数据库"),
        ("マイグレーションを実行する", "マイグレーション"),
        ("запускай миграции", "миграцию"),
    ],
)
def test_a_text_is_found_by_its_parts_and_other_forms(text, query):
    found, other = similarity(pl.Series([text, "the colour of the button"]), query)
    assert found > 0 == other
