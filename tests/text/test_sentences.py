import polars as pl
import pytest

from memento.text.sentences import prose, sentences


def split(text):
    return pl.select(sentences(prose(pl.lit(text)))).item().to_list()


@pytest.mark.parametrize(
    "parts",
    [
        ["Edit src/app.test.ts first.", "Then run it."],
        ["We need v1.2.3 or 2.0.", "nothing older!"],
        ["See https://example.com/a?b=c.d for more.", "Is it down?"],
        ["Use a linter, e.g. ruff, i.e. not flake8.", "Thanks."],
        ["Run `git add . && echo done. ok` now.", "Stop."],
        ["Run go test ./... before pushing.", "Always."],
        ["Не трогай main.", "Спасибо."],
    ],
)
def test_a_stop_inside_a_name_ends_no_sentence(parts):
    assert split(" ".join(parts)) == parts


@pytest.mark.parametrize("parts", [["不要用 npm。", "为什么？", "改一下！"], ["直しました。", "確認してください。"]])
def test_full_width_stops_need_no_space(parts):
    assert split("".join(parts)) == parts


def test_list_items_are_sentences_without_their_marks():
    assert split("Two things\n- use tabs\n2. keep it short\n- [x] done") == [
        "Two things",
        "use tabs",
        "keep it short",
        "done",
    ]


@pytest.mark.parametrize(
    "other",
    [
        "```\nnever do this\n```",
        "> never do this",
        "## Never do this",
        "| never | this |",
        "    never(this)",
        "2026-01-02 10:00:01 never do this",
        "WARN never do this",
        "DeprecationWarning: never do this",
        "src/a.go:3:1: never do this",
        "$ never --do this",
    ],
)
def test_prose_leaves_out_what_its_writer_did_not_compose(other):
    assert split(f"Look.\n{other}\nFix it.") == ["Look.", "Fix it."]


def test_an_unclosed_fence_runs_to_the_end():
    assert split("Look.\n```\nnever do this") == ["Look."]


def test_no_text_has_no_sentences():
    assert split(" \n") == []
