"""Words that look like a rule, a choice or leave to go ahead, and are something else."""

import pytest

from memento.schema import Kind, Status

PUSH, MERGE = "don't push until I say so", "don't merge until I approve"


def in_force(history, *prompts):
    """The rules and decisions that hold after the prompts, which are one session's."""
    session = history.session() if prompts else None
    for prompt in prompts:
        session.user(prompt).said("Done.")
    found = history.project().findings
    return found.filter(found["kind"].is_in([Kind.RULE, Kind.DECISION]), status=Status.CURRENT)["text"].to_list()


@pytest.mark.parametrize(
    ("hold", "then"),
    [
        (PUSH, "push the footer down a bit"),
        (PUSH, "you can push the button to the right"),
        (PUSH, "undo the push notification change"),
        (MERGE, "merge these two functions"),
        (MERGE, "merge them into one function"),
        ("don't deploy until I say so", "deploy script has a typo, fix it"),
        ("don't run the migration until I say so", "run the tests"),
        ("don't touch the schema until I say so", "you can edit the readme"),
        ("не пушь, пока я не скажу", "пуш уведомления не приходят"),
    ],
)
def test_a_hold_outlasts_another_use_of_its_verb(history, hold, then):
    assert in_force(history, hold, then) == [hold]


@pytest.mark.parametrize(
    ("rule", "then"),
    [
        (PUSH, "push the branch to origin"),
        (PUSH, "push it up"),
        (MERGE, "approved, merge the PR"),
        ("don't commit until I say so", "commit the two files"),
        ("don't run the migration until I say so", "run the migration"),
        ("Never use any", "any is fine in tests"),
        ("Don't use any in TypeScript", "any is fine in tests"),
        ("Always write tests first", "tests first is no longer a must"),
    ],
)
def test_leave_for_the_very_thing_ends_a_rule(history, rule, then):
    assert in_force(history, rule, then) == []


@pytest.mark.parametrize(
    ("choice", "swap"),
    [
        ("Let's use moment for dates", "replace moment with date-fns"),
        ("Let's use Jest", "migrate from Jest to Vitest"),
        ("Let's use Jest", "migrate the tests to Vitest"),
        ("Let's use Flask for the API", "port the API from Flask to FastAPI"),
        ("Wir nehmen Jest für die Tests", "ersetze Jest durch Vitest"),
    ],
)
def test_a_request_to_replace_a_choice_is_the_new_choice(history, choice, swap):
    assert in_force(history, choice, swap) == [swap]


@pytest.mark.parametrize(
    "then",
    [
        "replace the Postgres logo with text",
        "move the sessions from Postgres to Redis",
        "how hard would it be to migrate from Postgres to MySQL?",
    ],
)
def test_replacing_something_else_leaves_a_choice(history, then):
    assert in_force(history, "Let's use Postgres", then) == ["Let's use Postgres"]


@pytest.mark.parametrize(
    "template",
    [
        "Triage issue #{} and label it. Never close issues. Always answer in JSON.",
        "review src/part{}.py and list bugs. never edit files",
        "Revisa el PR {}. Nunca hagas merge.",
        "Check the nightly build. Never restart the runner.",
    ],
)
def test_a_short_task_that_opens_session_after_session_is_a_script(history, template):
    for number in range(3):
        history.session().user(template.format(number))
    assert in_force(history) == []


def test_a_correction_that_opens_session_after_session_is_a_rule(history):
    for _ in range(3):
        history.session().user("wrong again. use pnpm, not npm")
    assert in_force(history) == ["use pnpm, not npm"]


@pytest.mark.parametrize(
    "prompt",
    [
        "Just answer, don't edit any files",
        "explain the auth flow, do not modify any code",
        "Nur erklären, keine Dateien ändern",
        "只回答，不要修改任何文件",
        "Translate this to French: Never leave your luggage unattended.",
        "Proofread: Always wear a helmet. Never ride at night.",
        "Use this copy for the banner: Never miss a payment again.",
        "Переведи на английский: никогда не используй чужой пароль",
        "Here's the error message: Never call setState in render",
        "Can't login, never receives the code",
        "Invoices need to survive a restart.",
        "Passwords must be at least 12 characters.",
        "Animated components requires use client.",
    ],
)
def test_words_for_the_moment_or_about_the_product_are_no_rule(history, prompt):
    assert in_force(history, prompt) == []


@pytest.mark.parametrize(
    "rule",
    [
        "When I ask a question, don't edit any files",
        "don't edit files in vendor/",
        "don't edit any files until I say so",
    ],
)
def test_a_restriction_with_a_place_or_a_time_is_a_rule(history, rule):
    assert in_force(history, rule) == [rule]


def test_an_instead_says_what_was_refused(history):
    history.session().user("add x").refused("npm i x", "use pnpm instead")
    assert in_force(history) == ["use pnpm instead (refused: npm i x)"]
