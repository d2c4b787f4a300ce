"""The plainest ways to give a rule or to make a choice, and their look-alikes, as the block shows them."""

import pytest

from tests.mine.test_reversals import shown


@pytest.mark.parametrize(
    "rule",
    [
        "Remember that we deploy from the release branch.",
        "Don't add comments to the code.",
        "Prefer composition over inheritance.",
        "All new endpoints must have tests.",
        "Make sure to always run the tests before committing.",
        "Do not modify files in the vendor directory.",
        "请始终使用 pnpm，不要使用 npm。",
        "不要直接推送到 main 分支。",
        "コミットする前に必ずテストを実行してください。",
        "npm ではなく pnpm を使ってください。",
        "Всегда запускай тесты перед коммитом.",
        "Используй pnpm, а не npm.",
        "Nunca hagas push a main.",
        "No uses npm, usa pnpm.",
        "Sempre rode os testes antes de fazer commit.",
        "Não use npm, use pnpm.",
    ],
)
def test_a_plain_rule_is_kept_word_for_word(history, rule):
    history.session().user(rule)
    assert rule in history.block().section("Standing Instructions")


@pytest.mark.parametrize(
    "feedback",
    [
        "Never run migrations against production.",
        "use pnpm, not npm",
        "Don't use sudo in this project.",
        "Don't force push, ever.",
        "Do not delete the build folder, use make clean instead.",
    ],
)
def test_feedback_on_a_refusal_is_the_users_word(history, feedback):
    history.session().user("tidy up").refused("./tidy.sh", feedback)
    assert feedback in shown(history)


@pytest.mark.parametrize(
    "prompt",
    [
        "it never loads",
        "The page always crashes when I click save.",
        "Should we use Redis?",
        "Orders need to survive a restart.",
        "I never said that.",
        "I don't know what a webhook is to be honest",
        "Why does the build always fail on CI?",
        "We never get past the login without a retry.",
        "Here is the README:\n\nAlways run make first. Never edit the lock file.",
        'The docs say "never call this from the main thread".',
        "You are a code reviewer. Always answer in JSON. Never edit files.",
        "the auditor sent this, I'll just paste it\n\nFindings\n\n1. Always set a timeout.\n\n2. Never log tokens.",
        "页面总是加载不出来。",
        "Страница никогда не загружается.",
        "La página nunca carga.",
        "Der Export antwortet nie unter zehn Sekunden.",
    ],
)
def test_a_look_alike_shows_nothing(history, prompt):
    history.session().user(prompt)
    assert not shown(history)


@pytest.mark.parametrize(
    ("proposal", "yes"),
    [
        ("I propose using Valkey for the cache. Shall I go ahead?", "Yes, do that."),
        ("I recommend Valkey for the cache because it supports expiry.", "Sounds good."),
        ("We could use Valkey for the cache. Want me to do that?", "yes please"),
        ("Should I use Valkey for the cache?", "yes"),
        ("Use Valkey for the cache, not a table.\n\nIt expires keys by itself.", "Do it"),
        ("How about storing the cache in Valkey?", "OK, go ahead."),
    ],
)
def test_a_proposal_counts_once_it_is_accepted(history, proposal, yes):
    session = history.session().user("where should the cache go?").said(proposal)
    assert not shown(history)
    session.user(yes)
    assert "Valkey" in shown(history)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Which database should we use?", "PostgreSQL"),
        ("Should I use JWT or sessions?", "Sessions"),
        ("What should I do with the old banner?", "Keep it behind a flag"),
    ],
)
def test_an_answer_is_a_decision(history, question, answer):
    history.session().user("go through the design").asked(question, answer)
    assert answer in history.block().section("Recent Decisions")


@pytest.mark.parametrize(
    "bullet",
    [
        "Reused the existing retry queue instead of adding a second worker.",
        "Swapped `got` for `undici` in the crawler.",
        "Wired the badge to store events instead of polling.",
    ],
)
def test_a_choice_in_the_agents_summary_is_a_decision(history, bullet):
    history.session().user("speed it up").edited("a.ts").said(f"Done.\n\n- {bullet}\n- Added tests.")
    assert bullet in shown(history)


@pytest.mark.parametrize(
    ("prompt", "line"),
    [
        ("instead of a lib/ folder - call it shared", "instead of a lib/ folder - call it shared"),
        ("nvm - lets go with Litestream", "lets go with Litestream"),
        ("Thoughts on storage: we will use Litestream for backups", "we will use Litestream for backups"),
        ("right let's go with Litestream", "let's go with Litestream"),
        ("Note seeding takes a lock (should use --no-wait)", "Note seeding takes a lock (should use --no-wait)"),
        ("Have it read from the replica always", None),
    ],
)
def test_hurried_words_are_kept_without_their_lead_in(history, prompt, line):
    history.session().user(prompt)
    assert f"- {line} [" in shown(history) if line else not shown(history)
