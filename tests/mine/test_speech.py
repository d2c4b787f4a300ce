import pytest

from memento.mine.speech import typed


def spoken(history):
    return typed(history.events())["text"].to_list()


@pytest.mark.parametrize(
    "template",
    [
        "# Release\n\nNever publish with a dirty tree.",
        "Summarise $ARGUMENTS and never edit files",
        "You are a careful reviewer. Never approve your own work.",
        "Check the given module for dead code. Never delete anything. Always list line numbers.",
        "Write a migration. Always make it reversible. Never drop columns. Table: users",
        "Tidy the repo.\n\nGoal:\n- A clean tree\n\nRules:\n- Never force push",
        "检查这个模块。始终输出表格。不要修改文件。模块：cart",
        "This is an automated run. Never ask questions.",
    ],
)
def test_a_template_is_known_on_first_sight(history, template):
    history.session().user(template)
    assert spoken(history) == []


def test_a_plain_template_is_known_by_its_repetition(history):
    for module in ("cart", "search"):
        history.session().user(f"Look for dead code. Never delete anything. Start in {module}.")
    assert spoken(history) == []


def test_a_person_may_repeat_a_correction(history):
    for _ in range(3):
        history.session().user("Use bun. Never npm.")
    assert spoken(history) == ["Use bun. Never npm."] * 3


def test_a_script_goes_on_until_a_person_takes_over(history):
    history.session().user("You are running in CI.").user("Do not upgrade majors.").user("ok i'll take it from here")
    assert spoken(history) == ["ok i'll take it from here"]


@pytest.mark.parametrize(
    "message",
    [
        "the vendor wrote:\n\nNever retry a payment.\nAlways sign requests.\n\nwhat now",
        "the vendor wrote:\n> Never retry a payment.\nwhat now",
        'the vendor wrote:\n\n"Never retry a payment."\n\nwhat now',
        "the vendor wrote:\n```\nNever retry a payment.\n```\nwhat now",
        "the vendor wrote: never retry a payment\nwhat now",
        "the vendor again\n\n### Notice\nNever retry a payment.\n\nwhat now",
        "the vendor again\n\nNever retry a payment that has been declined by the issuing bank, as repeated attempts "
        "may lead to the merchant account being suspended.\n\nwhat now",
    ],
)
def test_a_paste_is_cut_from_the_words_around_it(history, message):
    history.session().user(message)
    (own,) = spoken(history)
    assert own.startswith("the vendor") and own.endswith("what now") and "retry" not in own


def test_a_list_of_the_persons_own_stays(history):
    message = "a few ground rules:\n- never push to main\n- always add a test"
    history.session().user(message)
    assert spoken(history) == [message]


def test_a_refusal_is_speech_but_a_subagents_prompt_and_an_attachment_are_not(any_history):
    session = any_history.session().refused("npm i", "use bun").synthetic("Never edit this file.")
    session.subagent("never edit files")
    assert spoken(any_history) == ["use bun"]
