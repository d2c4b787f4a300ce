"""The same words count or not by what surrounds them, and a choice is gone once the work has left it."""

import pytest

from tests.mine.test_rules import in_force


@pytest.mark.parametrize(
    "message",
    [
        "Next, loans. A borrower should never hold more than four books.",
        "Add the tip jar. The total must always include the tip.",
        "what is this\n\n[bundler] warning: never import this module eagerly",
        "release the lock in the finally block",
    ],
)
def test_what_the_product_must_do_is_no_rule(history, message):
    history.session().user(message).edited("src/app.py").said("Borrowers and totals now work that way.")
    assert in_force(history) == []


@pytest.mark.parametrize("rule", ["Never use var.", "IMPORTANT: never edit generated files.", "永远不要用 var。"])
@pytest.mark.parametrize("form", ["{}", "Add a status page. {}", "{} Now add a status page.", "Fix the login.\n\n{}"])
def test_a_plain_rule_counts_wherever_it_stands(history, rule, form):
    history.session().user(form.format(rule)).edited("src/app.py").said("Added the page.")
    [found] = in_force(history)
    assert found in rule


def test_a_terse_correction_counts_once_the_agent_mends_its_work(history):
    session = history.session().user("add the parser").edited("src/parser.ts").said("Added.")
    session.user("no, not again. no barrel files in this app").edited("src/index.ts").said("Sorry, removed.")
    assert in_force(history) == ["no barrel files in this app"]


def answered(history):
    history.session().user("add search").asked("Which search engine?", "Typesense").said("Search works.")
    assert in_force(history) == ["Which search engine? → Typesense"]
    return history.session()


@pytest.mark.parametrize(
    "words",
    [
        "kill typesense and just query the table",
        "typesense is the memory hog. rip it out",
        "Typesense out.",
        "Тогда Typesense убираем.",
    ],
)
def test_an_answer_is_gone_once_the_user_gives_it_up(history, words):
    answered(history).user(words).said("Done.")
    assert in_force(history) == []


@pytest.mark.parametrize(
    "words", ["remove the Typesense debug flag", "drop the old index from Typesense", "should we drop Typesense?"]
)
def test_an_answer_stands_when_it_is_only_mentioned(history, words):
    answered(history).user(words).said("Done.")
    assert in_force(history) == ["Which search engine? → Typesense"]


def test_an_answer_is_gone_once_the_agent_uninstalls_it(history):
    answered(history).user("the bundle is too big").ran("npm uninstall typesense")
    assert in_force(history) == []


@pytest.mark.parametrize(("reply", "left"), [("Removed Typesense.", 0), ("Removed Typesense logging.", 1)])
def test_an_answer_is_gone_once_the_agent_reports_removing_it(history, reply, left):
    answered(history).user("the bundle is too big").said(reply)
    assert len(in_force(history)) == left


@pytest.mark.parametrize(
    "prompt", ["Add a status page. Do not touch the vendor folder.", "给导出加上分页。不要修改 vendor 目录。"]
)
def test_a_place_fenced_off_beside_a_request_binds_that_session(history, prompt):
    history.session().user(prompt).edited("status.py").said("Done.")
    assert [(found.reach, "vendor" in found.text) for found in history.findings("rule")] == [("session", True)]
