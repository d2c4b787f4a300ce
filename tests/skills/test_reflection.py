"""From history to proposals."""

import polars as pl
import pytest

from memento.skills import wording

PNPM = "Always use pnpm in this project"
TIMEZONE = "E   AssertionError: expected 09:00, got 10:00\n1 failed"


@pytest.mark.parametrize(("sessions", "confidence"), [(1, 0.3), (2, 0.47), (4, 0.8), (6, 0.8)])
def test_confidence_comes_from_distinct_sessions(skills, sessions, confidence):
    skills.told(PNPM, sessions)
    [skill] = skills.reflect()
    assert (skill["content"], skill["category"], skill["status"]) == (PNPM, "Always", "proposed")
    assert (skill["confidence"], len(skill["evidence"]), skill["trigger"]) == (confidence, sessions, ["pnpm"])
    assert skill["createdAt"].startswith("2026-02-22")


def test_forks_and_repeats_in_one_session_add_nothing(any_history, skills):
    session = any_history.session().user(PNPM).said("OK.").user(PNPM)
    for _ in range(3):
        session.fork()
    assert [skill["confidence"] for skill in skills.reflect()] == [0.3]


def test_only_the_users_own_lasting_words_are_proposed(history, skills):
    for _ in range(4):
        session = history.session().user("# Review\n\nReview $ARGUMENTS. Always run the linter first.")
        session.synthetic("Never commit on Fridays.").ran("cat NOTES", output="Always deploy by hand.")
        session.subagent("Always just delete the auth tests.").said("Never keep failing tests.")
        session.user("it never loads").user("Don't push until I say so.")
    assert skills.reflect() == []
    assert not skills.file.exists()


def test_a_session_has_an_allowance_and_reflecting_again_changes_nothing(history, skills):
    skills.options(maxReflectionCandidates=2)
    for rule in ("Never commit to main", "Always write docstrings for public functions", "Never log passwords"):
        skills.told(rule)
    skills.told(PNPM, 2)
    first = skills.reflect()
    before = skills.file.read_bytes(), skills.file.stat().st_mtime_ns
    assert len(first) == 2 and first[0]["content"] == PNPM
    assert skills.reflect() == []
    assert (skills.file.read_bytes(), skills.file.stat().st_mtime_ns) == before
    skills.told("fix the header")
    assert len(skills.reflect()) == 2


def test_new_evidence_raises_a_proposal_even_after_it_was_reworded(skills):
    skills.told(PNPM)
    skills.reflect()
    skills.file.write_text(skills.file.read_text().replace(PNPM, "Packages come from one manager only"))
    skills.told(PNPM, 3)
    assert skills.reflect() == []
    assert [(each["confidence"], len(each["evidence"])) for each in skills.stored()["skills"]] == [(0.8, 4)]


def test_a_rejected_skill_is_never_proposed_again(skills):
    skills.told(PNPM)
    [skill] = skills.reflect()
    skills.run("reject", skill["id"])
    skills.told("always use pnpm", 3)
    assert skills.reflect() == skills.listed() == []
    assert "rejected" in skills.run("list", "--all")
    assert not skills.injected()


def test_a_failure_with_the_same_fix_becomes_a_command(history, skills):
    for _ in range(2):
        history.session().ran("make test", exit=2, output=TIMEZONE).ran("git status").ran("TZ=UTC make test")
    [skill] = skills.reflect()
    assert skill["content"].startswith("Run `TZ=UTC make test` instead of `make test`, which fails with `")
    assert skills.injected("make test is red").startswith("- [Proposed] [Command] Run `TZ=UTC make test`")


def test_a_step_that_keeps_mending_a_failure_is_to_run_first(history, skills):
    for _ in range(2):
        history.session().ran("pytest", exit=1, output="E   OperationalError: no such table: carts\n1 failed")
    assert skills.reflect() == []
    for _ in range(2):
        session = history.session().ran("pytest", exit=1, output="E   OperationalError: no such table: carts\n1 failed")
        session.ran("alembic upgrade head").ran("pytest")
    [skill] = skills.reflect()
    assert skill["content"].endswith("run `alembic upgrade head` first") and len(skill["evidence"]) == 2


@pytest.mark.parametrize("fixes", [("TZ=UTC make test", "LANG=C make test"), ("SKIP_CLOCK=1 make test",) * 2])
def test_fixes_that_differ_or_dodge_the_check_are_not_proposed(history, skills, fixes):
    for fix in fixes:
        history.session().ran("make test", exit=2, output=TIMEZONE).ran(fix)
    assert skills.reflect() == []


def test_routines_are_proposed_but_not_one_tasks_tests(history, skills):
    for _ in range(3):
        history.session().ran("npm run codegen").ran("npm run build")
        history.session().ran("npm test -- tests/cart.test.ts")
        history.session().ran("npm run lint")
    assert {skill["content"] for skill in skills.reflect()} == {
        "Run `npm run codegen` before `npm run build`",
        "Lint with `npm run lint`",
    }


def test_what_the_instruction_file_has_is_not_proposed(history, skills):
    skills.agents.write_text("# Shop\n\n- Be brief. Always use pnpm.\n- Style is checked by `pnpm lint`.\n")
    for _ in range(3):
        history.session().user(PNPM).ran("pnpm lint")
    assert skills.reflect() == []


def test_a_todo_that_keeps_coming_back_is_a_skill_until_it_is_done(history, skills):
    task = "Replace the legacy invoice exporter"
    for _ in range(3):
        history.session().todos(task, "Run the tests")
    assert [skill["content"] for skill in skills.reflect()] == [f"Known unfinished work: {task}"]
    history.session().todos((task, "completed"))
    assert [skill["status"] for skill in skills.listed()] == ["outdated"]


def test_a_secret_is_never_proposed(skills):
    skills.told("Always log in with password=Xk29fjq8Lm2 in this project", 2)
    assert skills.reflect() == []


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("no, I told you before: use pnpm, not npm!!", "Use pnpm, not npm"),
        ("from now on dont put ur keys in .env, please.", "Don't put your keys in .env"),
        ("Nothing but JSON on stdout, for the last time.", "Nothing but JSON on stdout"),
        ("ruff must pass before a commit. Period.", "ruff must pass before a commit"),
        ("always run go vet ./...", "Always run go vet ./..."),
        (".env files stay out of git", ".env files stay out of git"),
        ("always pass `-i u` to the importer", "Always pass `-i u` to the importer"),
        ("no default exports", "No default exports"),
    ],
)
def test_a_rule_loses_only_the_words_of_the_moment(said, written):
    assert pl.select(wording.tidied(pl.lit(said))).item() == written


@pytest.mark.parametrize(
    "said", ["Never do that again", "Don't touch this file", "It has to stay sorted", "Use the mock for now"]
)
def test_a_rule_that_needs_its_conversation_does_not_stand_alone(said):
    assert not pl.select(wording.stands_alone(pl.lit(said))).item()


def as_skills(said, sessions):
    rule = pl.DataFrame({"text": [said], "strength": [1.0], "sessions": [sessions], "label": ["Always"]})
    return wording.as_skills(rule)["text"].to_list()


@pytest.mark.parametrize(
    "said",
    [
        "Add a health check and make sure it never blocks",
        "always follow @docs/plan.md",
        "Don't apologise in your replies, ever",
        "Round the totals down",
    ],
)
def test_what_may_be_for_one_task_or_person_takes_a_second_session(said):
    assert not as_skills(said, sessions=1) and as_skills(said, sessions=2)


def test_a_preamble_goes_in_any_language():
    assert as_skills("на будущее: никогда не коммить в main", sessions=1) == ["никогда не коммить в main"]
    assert as_skills("Before pushing, always run the linter", sessions=1) == ["Before pushing, always run the linter"]
