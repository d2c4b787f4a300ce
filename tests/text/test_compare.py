import pytest
from hypothesis import given
from hypothesis import strategies as st

from memento.text.compare import NEIGHBOURS, Pair, Relation, groups, pairs, relations

SAME = [
    ("Always use tabs.", "use tabs"),
    ("use bun not npm", "Please use bun"),
    ("never push to main", "don't push to main!"),
    ("run the migrations first", "run the migratons first"),
    ("use uv because it is fast", "use uv"),
    ("Add retry logic to the upload client", "add the retry logic to upload clients"),
    ("不要用 npm", "别用 npm"),
]
OPPOSED = [
    ("always use tabs", "never use tabs"),
    ("use bun not npm", "use npm"),
    ("use bun not npm", "use npm not bun"),
    ("indent with tabs", "indent with spaces"),
    ("serve on port 3000", "serve on port 8080"),
    ("use winston for logging", "use pino for logging"),
    ("replace moment with luxon", "use moment"),
    ("run lint before the tests", "run lint after the tests"),
    ("используй табы", "не используй табы"),
    ("タブを使ってください", "タブを使わないでください"),
]
UNRELATED = [
    ("always run lint before a commit", "always run tests before a commit"),
    ("never push to main", "never push to staging"),
    ("never push to main", "always push to a feature branch"),
    ("never use npm", "never use yarn"),
    ("never push", "never push on a Friday"),
    ("fix the clock", "fix the block"),
    ("copy from staging to production", "copy from production to staging"),
    ("use postgres for orders", "use sqlite for the tests"),
    ("", "the"),
]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        *((*texts, Relation.SAME) for texts in SAME),
        *((*texts, Relation.OPPOSED) for texts in OPPOSED),
        *((*texts, None) for texts in UNRELATED),
    ],
)
def test_two_statements_stand_the_same_way_round_either_way(one, other, expected):
    assert relations(one, [other]) == relations(other, [one]) == [expected]
    assert pairs([one, other]) == ([Pair(0, 1, expected)] if expected else [])


def test_groups_join_restatements_and_copies_but_no_opposites():
    assert groups(["use tabs", "never use tabs", "Always use tabs", "Always use tabs", "don't use tabs"]) == [
        0,
        1,
        0,
        0,
        1,
    ]


def test_a_restatement_is_found_among_thousands_with_few_comparisons():
    others = [f"never delete the table t{number}" for number in range(2000)]
    texts = ["keep invoices for a decade", *others, "Always keep the invoices for a decade"]
    assert pairs(texts) == [Pair(0, 2001, Relation.SAME)]
    assert len(pairs([f"listen on port {number}" for number in range(500)])) <= 500 * NEIGHBOURS


@given(st.lists(st.text(max_size=30), max_size=6))
def test_any_text_joins_a_group_that_starts_no_later(texts):
    assert all(leader <= at for at, leader in enumerate(groups(texts)))
