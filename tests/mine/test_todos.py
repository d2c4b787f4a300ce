import pytest


def open_todos(history):
    return [found.text for found in history.findings("todo") if found.status == "current"]


def test_only_the_last_lists_unfinished_items_are_open(any_history):
    session = any_history.session().todos("Write the parser", "Write the docs", "Benchmark it", "Dropped idea")
    session.todos(("Write the parser", "completed"), ("Write the docs", "in_progress"), ("Benchmark it", "cancelled"))
    assert open_todos(any_history) == ["Write the docs"]


def test_an_emptied_list_leaves_nothing(history):
    history.session().todos("Write the parser").todos()
    assert open_todos(history) == []


@pytest.mark.parametrize(
    ("left", "finished"),
    [
        ("Add retry logic to the webhook sender", "add retry logic for webhook sender"),
        ("Write unit tests for the CSV exporter", "Add unit tests for CSV exporter"),
        ("Add pagination to the invoices endpoint", "Implement pagination on the invoice endpoint"),
        ("Update the README with install steps", "Document the install steps in the README"),
    ],
)
def test_an_item_finished_later_under_other_words_is_done(history, left, finished):
    history.session().todos(left, "Rotate the staging keys")
    history.session().todos((finished, "completed"))
    assert open_todos(history) == ["Rotate the staging keys"]


@pytest.mark.parametrize(
    ("left", "finished"),
    [
        ("Add tests for the CSV exporter", "Add tests for the PDF exporter"),
        ("Migrate step 2 of the schema", "Migrate step 1 of the schema"),
        ("Remove the legacy billing flag", "Add the legacy billing flag"),
        ("Test the webhook sender", "Write the webhook sender"),
    ],
)
def test_finishing_a_similar_item_does_not_finish_this_one(history, left, finished):
    history.session().todos(left)
    history.session().todos((finished, "completed"))
    assert open_todos(history) == [left]


def test_an_item_that_comes_back_is_open_again_and_counted_once(history):
    history.session().todos("Update the changelog")
    history.session().todos(("Update the changelog", "completed"))
    history.session().todos("Update the changelog")
    assert [(found.status, found.sessions) for found in history.findings("todo")] == [("current", 2)]


def test_a_closing_step_that_was_never_ticked_off_is_not_open(history):
    history.session().todos(("Summarize the changes for the user", "in_progress")).said("Here is the summary.")
    assert open_todos(history) == []


def test_a_list_that_the_agent_worked_past_and_left_is_not_open_later(history):
    session = history.session().todos("Write the parser", "Write the docs")
    for n in range(10):
        session.edited(f"module{n}.py")
    session.said("All done.")
    assert len(open_todos(history)) == 2
    history.session().user("something else")
    assert open_todos(history) == []


def test_a_subagents_list_is_its_own(history):
    child = history.session().user("go").subagent("survey").todos("Read the router")
    assert open_todos(history) == []
    assert [found.text for found in history.findings("todo", child)] == ["Read the router"]


@pytest.mark.parametrize(
    "words",
    [
        "we'll add rate limiting to the login route later",
        "remind me to rotate the staging keys",
        "TODO: backfill the invoice numbers",
        "we still need to migrate the old avatars",
        "leave the csv export for a follow-up",
        "待办：给导出功能加上分页",
    ],
)
def test_work_that_the_user_puts_off(history, words):
    history.session().user(words)
    assert open_todos(history) == [words]


@pytest.mark.parametrize(
    "words",
    [
        "we'll do that later",
        "do we still need to migrate the old avatars?",
        "the job starts later than it should",
        "build a todo list app",
        "maybe we can add a dark theme later",
    ],
)
def test_words_that_put_nothing_off(history, words):
    history.session().user(words)
    assert open_todos(history) == []


def test_only_an_agents_final_answer_puts_work_off(history):
    session = history.session().user("add the export").said("I still need to read the router module.").read("router.py")
    session.said("The export works. I left the currency column for a follow-up.")
    assert open_todos(history) == ["I left the currency column for a follow-up."]


@pytest.mark.parametrize(
    "answer",
    [
        "I haven't implemented the retry logic yet; that's left for a follow-up.",
        "I skipped the retry logic for now.",
        "The upload works.\n\n**Remaining work:**\n- add the retry logic\n\nNext steps:\n- commit the change",
        "The retry logic is not done yet, we can add it later.",
    ],
)
def test_work_that_the_agent_puts_off_until_it_reports_it_done(history, answer):
    session = history.session().user("add the upload").said(answer)
    assert ["retry logic" in text for text in open_todos(history)] == [True]
    session.user("go on").said("Added the retry logic.")
    assert open_todos(history) == []


@pytest.mark.parametrize("answer", ["I haven't run the tests yet.", "Remaining work:\n- none", "It is not done yet."])
def test_answers_that_put_nothing_off(history, answer):
    history.session().user("add the upload").said(answer)
    assert open_todos(history) == []


def test_work_put_off_is_settled_once_it_is_asked_for(history):
    history.session().user("we still need to migrate the old avatars")
    history.session().user("now migrate the old avatars")
    assert open_todos(history) == []


def test_a_comment_is_open_until_an_edit_removes_it(any_history):
    session = any_history.session().edited("tax.py", new="rate = 1  # TODO: read the rate from settings")
    session.edited("ui.tsx", new="{/* FIXME(ui): overflows on phones */}").wrote(
        "gone.py", "# TODO: finish this module"
    )
    session.edited("old.py", old="# TODO: somebody else's\nx", new="# TODO: somebody else's\ny")
    session.edited("list.py", new='label = "TODO: not a comment"').wrote("plan.md", "# TODO: a heading here")
    any_history.session().edited("tax.py", old="# TODO: read the rate from settings").patched(
        "*** Delete File: gone.py"
    )
    assert open_todos(any_history) == ["FIXME(ui): overflows on phones"]


def test_a_comment_that_a_person_removed_is_not_shown(history):
    history.session().edited("tax.py", new="# TODO: read the rate from settings")
    assert "`TODO: read the rate from settings` in `tax.py`" in history.block()
    (history.directory / "tax.py").write_text("rate = settings.RATE")
    assert "TODO: read" not in history.block()
