import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.redact import REDACTED, redact, redacted
from tests.support.secrets import LOOK_ALIKES, SECRETS, planted_secrets

SEEDED = settings(derandomize=True, deadline=None, max_examples=200, database=None)
PIECES = st.sampled_from([planted.text for planted in SECRETS if "unclosed" not in planted.kind] + LOOK_ALIKES)


def redact_column(texts):
    return pl.DataFrame({"text": texts}, schema={"text": pl.String}).select(redacted(pl.col("text")))["text"].to_list()


@pytest.mark.parametrize("planted", SECRETS, ids=lambda planted: planted.kind)
def test_every_kind_is_removed(planted):
    assert planted.leaks_into(planted.text)
    assert not planted.leaks_into(redact(planted.text))
    assert REDACTED in redact(planted.text)


def test_every_kind_is_removed_whatever_its_value():
    examples = [planted for seed in range(1, 100) for planted in planted_secrets(seed)]
    outputs = redact_column([planted.text for planted in examples])
    assert [planted for planted, output in zip(examples, outputs, strict=True) if planted.leaks_into(output)] == []


@pytest.mark.parametrize("text", LOOK_ALIKES)
def test_look_alikes_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    "template",
    [
        "API_KEY=§ make",
        "postgres://app:§@db.example.com/x",
        "curl -H 'Authorization: Bearer §' -u app:§ localhost",
        "curl 'localhost/x?token=§&page=2'",
        '{"password": "§", "port": 1}',
        "mysql --password=§ -h db",
        "the password is §. Try it.",
    ],
)
def test_only_the_value_goes(template):
    assert redact(template.replace("§", "hunter2hunter2")) == template.replace("§", REDACTED)


def test_text_between_private_tags_stays():
    assert redact("<private>a</private> b <Private>c\nd</PRIVATE> e") == "[redacted] b [redacted] e"


def test_a_column_keeps_its_name_order_and_nulls():
    assert redact_column(["plain", None, "TOKEN=abc", ""]) == ["plain", None, "TOKEN=[redacted]", ""]
    assert redact_column([]) == []


@SEEDED
@given(before=PIECES, planted=st.sampled_from(SECRETS), after=PIECES, gap=st.sampled_from([" ", "\n", "\r\n", " ; "]))
def test_neighbours_never_shield_a_secret(before, planted, after, gap):
    assert not planted.leaks_into(redact(gap.join([before, planted.text, after])))


@SEEDED
@given(
    pieces=st.lists(PIECES | st.text(max_size=8), max_size=6), gap=st.sampled_from([" ", "\n"]), cut=st.integers(0, 60)
)
def test_redacting_twice_changes_nothing(pieces, gap, cut):
    once = redact(gap.join(pieces)[cut:])
    assert redact(once) == once
