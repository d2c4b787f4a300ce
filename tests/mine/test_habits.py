import pytest

from memento.mine.commands import runs
from memento.mine.habits import habits
from memento.schema import records


def found(history):
    return {habit.text: habit for habit in records(habits(runs(history.events())))}


def test_a_command_that_works_in_several_sessions_is_a_habit_as_last_typed(history):
    history.session().ran("cd api && pytest -q").ran("make seed").ran("make seed")
    history.session().ran("uv run pytest", workdir="api").ran("ls")
    (habit,) = found(history).values()
    assert (habit.command, habit.label, habit.sessions, len(habit.refs)) == ("cd api && uv run pytest", "Testing", 2, 2)


@pytest.mark.parametrize(
    "command", ["git status", "rm -rf dist", "git push", "npm publish", "make db-reset", "docker compose down -v"]
)
def test_looking_destroying_and_publishing_are_no_habits(history, command):
    for _ in range(4):
        history.session().ran(command)
    assert found(history) == {}


def test_a_command_whose_latest_run_failed_is_no_habit(history):
    for code in (0, 0, 0, 2):
        history.session().ran("make docs", code)
    assert found(history) == {}


def test_steps_that_keep_following_each_other_are_one_sequence(history):
    for _ in range(3):
        history.session().ran("make proto && make build").ran("git diff").ran("make test")
    assert [text for text in found(history) if "&&" in text] == ["make proto && make build && make test"]
    assert found(history)["make proto"].label == "Command"


def test_a_sequence_does_not_span_sessions(history):
    for _ in range(4):
        history.session().ran("make proto")
        history.session().ran("make build")
    assert set(found(history)) == {"make proto", "make build"}
