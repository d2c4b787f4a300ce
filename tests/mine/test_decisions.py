import pytest

from memento.mine.statements import rules_and_decisions
from memento.schema import Kind, Status, records

PROPOSAL = "I suggest we keep the drafts in Redis."


def mined(history):
    return records(rules_and_decisions(history.events()))


def in_force(history):
    return [found.text for found in mined(history) if found.status == Status.CURRENT]


@pytest.mark.parametrize(
    "choice",
    [
        "let's go with Litestream, because backups matter",
        "switch to pnpm",
        "replace moment with luxon",
        "we decided on one queue per tenant",
        "Typesense it is",
        "缓存就用 Redis 吧",
        "on part sur Symfony",
    ],
)
def test_the_users_choice_is_one_decision(history, choice):
    history.session().user(choice)
    assert [(found.kind, found.text) for found in mined(history)] == [(Kind.DECISION, choice)]


def test_the_agents_choice_counts_for_less_and_says_what_it_bears_on(history):
    choice = "I chose a trie because lookups are by prefix."
    session = history.session().user("speed up the autocomplete").edited("src/suggest.py")
    session.said(f"Done. {choice} All tests pass.").user("let's go with Redis")
    agents, users = mined(history)
    assert (agents.text, agents.about) == (choice, "speed up the autocomplete src/suggest.py")
    assert agents.strength < users.strength


def test_weighing_planning_and_asking_decide_nothing(history):
    session = history.session().user("should we use Redis?").thought("I'll go with Redis because it is fast.")
    session.said("## Planning the approach\nWe could use Redis or a table. I'll use grep since the repo is big.")
    session.said("The test failed because the port was taken. I'm checking the config instead of guessing.")
    session.subagent("look around").said("I chose Redis because it is fast.")
    assert mined(history) == []


@pytest.mark.parametrize("change", ["undo that, go with WeasyPrint", "actually let's use WeasyPrint"])
def test_a_change_of_mind_replaces_the_last_choice(history, change):
    history.session().user("Use wkhtmltopdf").edited("pdf.py").user(change)
    old, new = mined(history)
    assert (old.status, old.replaced_by, new.status) == (Status.SUPERSEDED, new.key, Status.CURRENT)
    assert "WeasyPrint" in new.text


def test_undo_alone_retires_only_a_choice_just_made(history):
    session = history.session().user("let's go with Redis").user("make the logo bigger").user("undo that")
    assert in_force(history) == ["let's go with Redis"]
    session.user("let's go with Tailwind").user("undo that")
    assert in_force(history) == ["let's go with Redis"]


def test_undo_with_another_tool_reaches_back_through_the_session(history):
    history.session().user("let's go with Recharts").user("fix the legend").user("undo that, go with Nivo")
    assert in_force(history) == ["go with Nivo"]


def test_a_later_session_replaces_the_choice_on_its_topic_only(history):
    history.session().user("let's use Celery for the jobs").user("let's use Redis for the cache")
    history.session().user("replace Celery with Dramatiq")
    assert in_force(history) == ["let's use Redis for the cache", "replace Celery with Dramatiq"]


def test_the_agents_echo_is_no_second_decision(history):
    history.session().user("let's go with Postgres").said("I went with Postgres because it handles concurrent writes.")
    assert in_force(history) == ["let's go with Postgres"]


@pytest.mark.parametrize(
    ("reply", "accepted"),
    [
        *((yes, True) for yes in ("yes", "ok do it", "Sounds good, thanks", "yes, go ahead", "dale", "好的")),
        *((no, False) for no in ("no", "yes but not now", "ok, use Postgres", "why?", "ok fix the header first")),
    ],
)
def test_a_proposal_is_a_decision_once_accepted(history, reply, accepted):
    history.session().user("drafts get lost").said(f"They live in memory. {PROPOSAL} Shall I?").user(reply)
    assert (PROPOSAL in in_force(history)) == accepted


def test_yes_to_the_next_step_is_no_decision(history):
    history.session().user("fix it").said("Fixed. Want me to commit this?").user("yes")
    assert mined(history) == []


def test_an_option_named_by_its_place_is_spelled_out(history):
    options = "Two options:\n1. **Polling** every minute\n2. **Webhooks** with a retry queue"
    history.session().user("sync the orders").said(options).user("go with option 2")
    assert in_force(history) == ["Webhooks with a retry queue"]


def test_an_answer_keeps_its_question_and_replaces_an_earlier_answer(any_history):
    any_history.session().asked("Which mail provider?", "Postmark (Recommended)")
    assert in_force(any_history) == ["Which mail provider? → Postmark"]
    any_history.session().asked("Which mail provider?", "SES")
    assert in_force(any_history) == ["Which mail provider? → SES"]


@pytest.mark.parametrize("question", ["Which file should I open?", "Commit now?", "Should I proceed?", "What next?"])
def test_a_procedural_answer_is_no_decision(history, question):
    history.session().asked(question, "The first")
    assert mined(history) == []


def test_answers_on_different_matters_all_hold(history):
    session = history.session().asked("How long should sessions last?", "30 days")
    session.asked("How long should invites last?", "7 days").asked("Should guests see prices?", "No")
    assert len(in_force(history)) == 3
