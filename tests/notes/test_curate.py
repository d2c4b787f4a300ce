import json

import pytest

from memento import curate
from memento.notes import changes
from memento.schema import Kind

RULES = "Standing Instructions"
TABS, NO_TABS = "Always use tabs for indentation", "Never use tabs for indentation"


def test_a_hidden_rule_stays_hidden_when_it_is_said_again_until_it_is_restored(history):
    history.session().user("Don't edit the generated files, ever. Always use tabs for indentation.")
    mark = history.run("notes", "forget", "dont edit the generated files ever").stdout.split()[1]
    history.session().user("DON'T edit the generated files ever!")
    assert TABS in history.block() and "generated" not in history.block().section(RULES)
    assert "generated" not in (history.directory / ".opencode/memento-notes.json").read_text()

    [listed] = json.loads(history.run("notes", "hidden", "--json").stdout)
    assert listed["id"] == mark and "generated files" in listed["text"]
    history.run("notes", "restore", mark)
    assert "generated" in history.block().section(RULES)
    assert history.run("notes", "restore", mark).exit_code == 1


def test_a_ref_with_several_items_lists_them_and_hides_none(history):
    history.session().user("Plan the work").todos("Write the changelog", "Tag the release")
    ref = history.findings(Kind.TODO)[0].ref
    refusal = history.run("notes", "forget", ref).stderr
    assert "fits 2 items" in refusal and len(history.findings(Kind.TODO)) == 2

    history.run("notes", "forget", refusal.split(": Tag the release")[0].split()[-1])
    assert [todo.text for todo in history.findings(Kind.TODO)] == ["Write the changelog"]
    history.run("notes", "forget", ref)
    assert not history.findings(Kind.TODO)


def test_a_hidden_failure_does_not_return_from_another_line_but_a_new_one_shows(history):
    session = history.session().user("Build it").ran("make", exit=2, output="cart.c:12:3: error: 'total' undeclared")
    history.run("notes", "forget", "--", history.block().section("Known Issues & Errors"))
    session.ran("make", exit=2, output="cart.c:40:9: error: 'total' undeclared")
    assert "undeclared" not in history.block()
    session.ran("make", exit=2, output="cart.c:40:9: error: 'tax' undeclared")
    assert "'tax' undeclared" in history.block()


def test_a_session_is_hidden_by_its_line_and_its_namesake_stays(history):
    old, namesake = (history.session("Fix the cart").user("Fix the cart") for _ in range(2))
    history.session("Go on").user("The cart again")
    history.run("notes", "forget", next(line[2:] for line in history.block().splitlines() if old.id in line))
    assert old.id not in history.block() and namesake.id in history.block()


def test_files_commands_and_lines_of_instruction_files_can_be_hidden(history):
    (history.directory / ".cursorrules").write_text("- Never commit fixtures\n")
    history.session().user("Fix the cart").edited("cart.py").ran("pytest -q").edited("tax.py").ran("pytest -q")
    assert all(text in history.block() for text in ("`cart.py`", "`pytest -q`", "Never commit fixtures"))
    for text in ("cart.py", "pytest -q", "never commit fixtures"):
        assert history.run("notes", "forget", text).exit_code == 0
    assert history.block().section("Working Set") == "- Files: `tax.py`"
    assert "fixtures" not in history.block()


@pytest.mark.parametrize("name", ["", "no such words anywhere", "tabs", "Deploy on Tues", "x" * 6000])
def test_a_name_that_fits_nothing_for_sure_changes_nothing(history, name):
    history.session().user(TABS)
    history.run("notes", "add", "Deploy on Tuesdays", "--pin")
    before = history.block()
    assert history.run("notes", "forget", name).exit_code == 1
    assert history.block() == before


@pytest.fixture
def change_of_mind(history):
    history.session().user(TABS)
    history.session().user(NO_TABS)
    [conflict] = curate.conflicts(history.project())
    assert (conflict.first.text, conflict.second.text, conflict.superseded) == (TABS, NO_TABS, True)
    return conflict


@pytest.mark.parametrize(("keep", "shown"), [("first", [TABS]), ("second", [NO_TABS]), ("both", [TABS, NO_TABS])])
def test_a_settled_conflict_shows_what_was_kept_and_is_not_raised_again(history, change_of_mind, keep, shown):
    assert change_of_mind.id in history.run("notes", "conflicts").stdout
    history.run("notes", "settle", change_of_mind.id, "--keep", keep)
    assert [text for text in (TABS, NO_TABS) if text in history.block()] == shown
    assert curate.conflicts(history.project()) == []
    assert history.run("notes", "settle", change_of_mind.id, "--keep", keep).exit_code == 1


def test_a_files_line_that_a_rule_contradicts_is_shown_once_both_are_kept(history):
    (history.directory / ".cursorrules").write_text("## Never\n- Use tabs for indentation\n")
    history.session().user(TABS)
    assert ".cursorrules" not in history.block()
    [conflict] = curate.conflicts(history.project())
    curate.settle(history.project(), conflict.id, "both")
    assert ".cursorrules" in history.block() and TABS in history.block()


def test_a_note_of_the_users_that_loses_is_hidden_in_this_project_only(history):
    history.session().user(TABS)
    history.run("notes", "add", NO_TABS, "--scope", "user")
    [conflict] = curate.conflicts(history.project())
    curate.settle(history.project(), conflict.id, "second")
    assert NO_TABS not in history.block() and NO_TABS in history.run("notes", "list").stdout

    history.run("notes", "restore", curate.hidden(history.project())[0].fingerprint)
    assert curate.conflicts(history.project()) == [conflict]


def test_an_agents_note_against_a_rule_is_left_out(history):
    history.session().user(TABS)
    changes.add(history.project().workspace, NO_TABS, author="agent")
    block = history.block(query="indentation with tabs")
    assert TABS in block and NO_TABS not in block


def test_the_profile_has_rules_of_several_projects_which_spread_only_as_notes(history, tmp_path):
    history.session(directory=tmp_path / "blog").user(f"{TABS}. Never commit to main.")
    history.session(directory=tmp_path / "blog").user("Never commit to main.")
    history.session(directory=tmp_path / "wiki").user("always use tabs for indentation!")
    history.session().user("hello")
    [rule] = json.loads(history.run("profile", "--json").stdout)["rules"]
    assert [project.rsplit("/", 1)[1] for project in rule["projects"]] == ["blog", "wiki"]
    assert "tabs" in rule["text"] and "tabs" not in history.block()

    history.run("notes", "add", TABS, "--scope", "user")
    assert TABS in history.block() and "(noted as note-" in history.run("profile").stdout
