import pytest

from memento.mine.statements import rules_and_decisions
from memento.schema import FINDINGS, Kind, Reach, Status, records


def mined(history):
    return records(rules_and_decisions(history.events()))


def in_force(history):
    return [found.text for found in mined(history) if found.status == Status.CURRENT]


RULES = {
    "fix the header, and never use inline styles": "never use inline styles",
    "looks good. btw we use yarn in this repo": "we use yarn in this repo",
    "add the route oh and dont ever log the session cookie": "dont ever log the session cookie",
    "Stop adding docstrings to trivial getters.": "Stop adding docstrings to trivial getters.",
    "alwasy squash fixups, because reviewers get lost": "alwasy squash fixups, because reviewers get lost",
    "when you touch the lexer, always rerun the fuzzer": "when you touch the lexer, always rerun the fuzzer",
    "You edited dist/app.js by hand. Never do that again.": "You edited dist/app.js by hand. Never do that again.",
    "修一下登录。以后不要用 var。": "以后不要用 var。",
    "直りました。ログには必ず英語を使ってください。": "ログには必ず英語を使ってください。",
    "никогда не удаляй миграции": "никогда не удаляй миграции",
    "nunca uses variables globales": "nunca uses variables globales",
    "sempre escreva os logs em inglês": "sempre escreva os logs em inglês",
    "ab sofort keine Wildcard-Imports": "ab sofort keine Wildcard-Imports",
    "n'utilise jamais de variables globales": "n'utilise jamais de variables globales",
}
LOOK_ALIKES = [
    "the map never loads",
    "never mind, I found it",
    "I always forget the port",
    "should we always use transactions?",
    "don't worry about the footer",
    "don't do that",
    'add a "never ask again" checkbox',
    "use the small file this time",
    "my old team never used linters",
    "add a helper in @lib/ that reads all the config files and always returns a dict",
    "页面总是加载失败",
    "el botón nunca funciona",
]


@pytest.mark.parametrize(("message", "rule"), RULES.items())
def test_a_rule_is_kept_in_the_users_words(history, message, rule):
    history.session().user(message)
    assert [(found.kind, found.reach, found.text) for found in mined(history)] == [(Kind.RULE, Reach.PROJECT, rule)]


@pytest.mark.parametrize("message", LOOK_ALIKES)
def test_a_look_alike_is_no_rule(history, message):
    history.session().user(message)
    assert mined(history) == []


@pytest.mark.parametrize(
    ("rule", "label"),
    [
        ("always sign your commits", "Always"),
        ("never use eval", "Never"),
        ("we use tabs here", "Convention"),
        ("never edit anything in vendor/", "Boundary"),
        ("never mock the clock in tests", "Testing"),
        ("always run ruff before a commit", "Command"),
        ("stop adding wrappers around everything", "Anti-Pattern"),
    ],
)
def test_a_rule_has_a_skills_category(history, rule, label):
    history.session().user(rule)
    assert [found.label for found in mined(history)] == [label]


def test_only_the_user_gives_rules(history):
    session = history.session().user("hi").said("Never use eval.").ran("cat NOTES", output="Never use eval.")
    session.compacted("Never use eval.").subagent("Never use eval.")
    assert mined(history) == []


def test_a_refusal_says_what_its_pronoun_means(history):
    history.session().refused("make reset-db", "never run that")
    assert in_force(history) == ["never run that (refused: make reset-db)"]


@pytest.mark.parametrize("leave", ["you can push now", "ok push it", "looks good, go ahead and push"])
def test_a_sessions_rule_outlives_compaction_until_it_is_lifted(history, leave):
    session = history.session().user("don't push until I say so").compacted().user("commit this").compacted()
    session.user("did you push?")
    assert [(found.reach, found.status) for found in mined(history)] == [(Reach.SESSION, Status.CURRENT)]
    session.user(leave)
    assert [(found.status, found.replaced_by) for found in mined(history)] == [(Status.SUPERSEDED, None)]


def test_leave_for_one_thing_lifts_no_more_than_that(history):
    rule = "don't commit or push until I review"
    history.session().user(rule).user("push notifications are broken").user("ok commit it")
    assert in_force(history) == [rule]


def test_a_time_in_the_reason_does_not_limit_the_rule(history):
    history.session().user("use bun not npm, npm broke the lockfile today")
    assert [found.reach for found in mined(history)] == [Reach.PROJECT]


def test_each_session_has_its_own_copy_of_a_sessions_rule(history):
    first = history.session().user("don't push until I say so")
    second = history.session().user("don't push until I say so").user("you can push now")
    states = {found.session: found.status for found in mined(history)}
    assert states == {first.id: Status.CURRENT, second.id: Status.SUPERSEDED}


def test_leave_for_the_moment_does_not_lift_a_projects_rule(history):
    history.session().user("never push to main").user("never commit without asking me")
    history.session().user("you can push now").user("ok you can commit now").user("remove the main banner")
    assert len(in_force(history)) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("always use tabs", "never use tabs"),
        ("use bun not npm", "from now on use npm"),
        ("always write comments in German", "from now on write comments in English"),
        ("keep lines under 80 chars", "from now on keep lines under 120 chars"),
    ],
)
def test_the_newer_of_two_opposed_rules_wins(history, old, new):
    history.session().user(old)
    history.session().user(new)
    earlier, later = mined(history)
    assert (earlier.status, earlier.replaced_by) == (Status.SUPERSEDED, later.key)
    assert (later.status, later.text) == (Status.CURRENT, new)


def test_rules_that_merely_share_words_both_hold(history):
    rules = ["always run lint before a commit", "always run the tests before a commit", "never commit secrets"]
    for rule in rules:
        history.session().user(rule)
    assert in_force(history) == rules


def test_a_rule_can_be_withdrawn_and_given_again(history):
    history.session().user("never use lodash").user("forget what I said about lodash")
    assert in_force(history) == []
    history.session().user("Never use lodash!")
    assert in_force(history) == ["Never use lodash!"]


def test_restatements_merge_under_the_newest_wording(history):
    history.session().user("use bun not npm").user("use bun not npm")
    history.session().user("Always use bun.")
    (found,) = mined(history)
    assert (found.text, found.sessions, len(found.refs)) == ("Always use bun.", 2, 2)


def test_a_correction_becomes_a_rule_when_it_comes_back(history):
    history.session().user("don't use a carousel")
    assert in_force(history) == []
    history.session().user("dont use carousels")
    assert in_force(history) == ["dont use carousels"]


def test_a_history_with_no_words_has_no_findings(history):
    history.session().ran("ls")
    assert rules_and_decisions(history.events()).schema == FINDINGS
    assert rules_and_decisions(history.events().clear()).is_empty()
