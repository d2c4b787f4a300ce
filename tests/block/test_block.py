import json

import pytest

from memento.text.display import CLOSING_MARKER, HEADING, tokens

RULES, TODOS, ISSUES = "Standing Instructions", "Outstanding TODOs", "Known Issues & Errors"
DECISIONS, NOTES = "Recent Decisions", "Project-Specific Notes"
TOPICS = ["billing", "search", "uploads", "login", "exports", "emails", "themes", "backups"]


def headings(block):
    return [line.removeprefix("### ") for line in block.splitlines() if line.startswith("### ")]


@pytest.fixture
def busy(history):
    """A history that fills every section."""
    earlier = (
        history.session("Invoice PDFs")
        .user("never edit the vendor folder")
        .user("let's go with WeasyPrint for invoices")
    )
    earlier.edited("invoice.py", "a", "b\nc").ran("make lint")
    session = history.session("Invoice totals").user("fix the invoice totals").todos("Round the tax", "Add a test")
    session.edited("totals.py").ran("make test", exit=2, output="E   KeyError: 'tax'\nmake: *** [test] Error 2")
    (history.directory / "AGENTS.md").write_text("## Style\n- Name things in full\n")
    return history.options(customContext=["Deploys are on Tuesdays"])


def test_the_sections_come_in_order_and_each_line_names_its_source(busy):
    block = busy.block()
    assert block.startswith(HEADING + "\n")
    assert block.endswith(CLOSING_MARKER)
    assert headings(block) == [
        *(RULES, TODOS, ISSUES, DECISIONS, "Working Set", "Recent File Changes", "Recent Sessions"),
        *("Key Patterns from Prior Work", NOTES),
    ]
    assert block.section(RULES) == "- never edit the vendor folder [Invoice PDFs] (Feb 22)"
    assert "- +2/-1 in 1 file: `invoice.py` [Invoice PDFs] (Feb 22)" in block


def test_the_json_holds_what_is_printed(busy):
    told = json.loads(busy.run("context", "--json").stdout)
    assert told["block"] == busy.block()
    assert told["tokens"] == tokens(told["block"])
    assert told["working_set"]["files"][0] == "totals.py"
    assert all(set(item) == {"section", "text", "session", "ref", "score"} for item in told["items"])
    assert all(item["text"] in told["block"] for item in told["items"])


def test_explain_shows_the_factors_and_what_was_replaced(history):
    history.session().user("always use tabs")
    history.session().user("never use tabs")
    block, explanation = history.run("context", "--explain").stdout.split(CLOSING_MARKER)
    assert "always use tabs" not in block
    assert "relevance  recency  recurrence  strength" in explanation
    assert "replaces: always use tabs" in explanation


def test_a_shrinking_budget_takes_rules_last_and_loaded_instructions_first(busy):
    from dataclasses import replace

    from memento.block import make_block
    from memento.options import Options

    project, gone = busy.project(), []
    for budget in range(make_block(project).tokens, 0, -8):
        options = Options(min_sessions=0, custom_context=project.options.custom_context, max_context_tokens=budget)
        block = make_block(replace(project, workspace=replace(project.workspace, options=options)))
        assert block.tokens <= budget
        gone += [item.section for item in reversed(block.cut) if item.section not in gone]
    assert gone[0] == "Key Patterns from Prior Work"
    assert gone[-3:] == [TODOS, NOTES, RULES]


def test_a_cut_in_rules_or_custom_lines_is_marked(history):
    session = history.options(maxRules=2, customContext=TOPICS, maxCustomContextLines=3).session()
    for topic in TOPICS[:5]:
        session.user(f"never touch the {topic} folder")
    block = history.block()
    assert block.section(RULES).endswith("- (3 more)")
    assert block.section(NOTES) == "- billing\n- search\n- uploads\n- (5 more)"


def test_one_line_too_long_for_the_budget_does_not_take_the_others_with_it(history):
    history.options(maxContextTokens=150, customContext=["word " * 500, "Deploys are on Tuesdays"])
    assert history.block().section(NOTES) == "- Deploys are on Tuesdays\n- (1 more)"


def test_the_sessions_own_list_is_whole_in_order_and_first(history):
    history.options(maxTodos=1).session().todos("Old chore one", "Older errand")
    history.session().todos(*(f"Finish {topic}" for topic in TOPICS))
    lines = [line.split(" [")[0] for line in history.block().section(TODOS).splitlines()]
    assert lines[:8] == [f"- Finish {topic}" for topic in TOPICS]
    assert len(lines) == 9


@pytest.mark.parametrize(
    ("option", "value", "heading"),
    [
        ("maxRules", 0, RULES),
        ("enableTodos", False, TODOS),
        ("enableErrorPatterns", False, ISSUES),
        ("enableDecisions", False, DECISIONS),
        ("enableFileChanges", False, "Recent File Changes"),
        ("searchLimit", 0, "Recent Sessions"),
        ("maxPatterns", 0, "Key Patterns from Prior Work"),
    ],
)
def test_an_option_turns_its_section_off(busy, option, value, heading):
    before = headings(busy.options().block())
    before.remove(heading)
    assert headings(busy.options(**{option: value}).block()) == before


def test_earlier_sessions_are_mined_from_the_fifth_on(history):
    history.options(minSessions=5).session().user("from now on use bun, not npm").todos("Old chore").edited("old.py")
    for _ in range(3):
        history.session().user("hello").subagent("help")
    current = history.session().todos("New chore")
    block = history.block(current)
    assert ("use bun" in block, "New chore" in block, "Old chore" in block, "old.py" in block) == (
        True,
        True,
        False,
        False,
    )
    history.session().user("the fifth")
    assert "Old chore" in history.block(current)


def test_each_task_gets_its_own_decisions_first(history):
    history.session("Billing").user("let's go with Stripe for subscription billing")
    history.later(days=90).session("Styles").user("let's go with CSS grid for the page layout")
    billing = history.later(days=1).session().user("add proration to subscription billing")
    styles = history.session().user("the layout breaks on phones, check the CSS")
    assert "Stripe" in history.block(billing).section(DECISIONS).splitlines()[0]
    assert "Stripe" not in history.block(styles).section(DECISIONS)
    assert "Stripe" in history.block(styles, query="billing").section(DECISIONS).splitlines()[0]


def test_a_relevant_decision_in_the_oldest_of_2000_sessions_is_found(any_history):
    any_history.session("Billing").user("let's go with Stripe for subscription billing")
    for n in range(1998):
        any_history.session(f"Page {n}").user(f"tidy page {n}").said("Done.")
    any_history.session().user("add proration to subscription billing")
    assert "Stripe" in any_history.block().section(DECISIONS)


def test_old_items_fade_unless_they_bear_on_the_task(history):
    history.session("Avatars").todos("Resize the avatar thumbnails")
    history.later(days=60).session().user("tune the billing job")
    assert history.block().section(TODOS) == ""
    assert "avatar" in history.block(query="avatar thumbnails").section(TODOS)


def test_a_failure_says_when_edits_have_followed_it(history):
    session = history.session().user("fix the clock").ran("pytest", exit=1, output="E   KeyError: 'tz'")
    assert "`pytest` fails: `KeyError" in history.block()
    session.edited("clock.py")
    assert "`pytest` failed, and has not been run since later edits: `KeyError" in history.block()


def test_an_old_failure_that_nothing_settled_returns_for_a_task_that_it_bears_on(history):
    history.session("Login").ran("pytest tests/test_auth.py", exit=1, output="E   ValueError: JWT signature rejected")
    history.later(days=45).session().user("tune the billing job")
    assert history.block().section(ISSUES) == ""
    assert "failed when last run: `ValueError: JWT" in history.block(query="rotate the JWT keys").section(ISSUES)
    history.session().edited("auth.py").user("now something else")
    assert history.block(query="rotate the JWT keys").section(ISSUES) == ""


@pytest.mark.parametrize(("edited", "shown"), [("src/cart.ts", False), ("tsconfig.json", True)])
def test_a_solved_failure_is_recalled_only_if_its_fix_is_news(history, edited, shown):
    for _ in range(2):
        session = history.session().ran(
            "tsc", exit=2, output="error TS5097: Cannot import 'src/cart.ts' by its suffix."
        )
        session.edited(edited).ran("tsc")
    assert ("Solved in 2 sessions" in history.block()) == shown


def test_another_checkouts_open_work_appears_only_when_it_bears_on_the_task(history):
    history.session(project="shop").user("tune the billing job")
    history.session("Avatars", directory="/worktree", project="shop").todos("Resize the avatar thumbnails")
    assert history.block().section(TODOS) == ""
    assert "avatar" in history.block(query="avatar thumbnails").section(TODOS)


def test_a_sessions_rule_survives_compactions_until_lifted_and_stays_there(any_history):
    session = any_history.session().user("add the export").user("don't push until I say so").compacted().compacted()
    assert "don't push until I say so" in any_history.block().section(RULES)
    assert "push" not in any_history.block(any_history.session().user("something else")).section(RULES)
    session.user("ok you can push now")
    assert "push" not in any_history.block(session).section(RULES)


def test_ten_rounds_of_quoting_the_block_add_nothing(busy):
    session = busy.session("Invoice totals").user("carry on with the invoice totals")
    first = busy.block()
    for _ in range(10):
        session.compacted(busy.block()).said(busy.block())
    assert busy.block() == first


def test_nothing_is_said_twice_or_against_a_rule(history):
    (history.directory / ".cursorrules").write_text("Never edit the vendor folder\nAlways use tabs\n")
    history.session().user("never edit the vendor folder").user("never use tabs")
    assert headings(history.block()) == [RULES]


def test_a_fix_that_a_skill_gives_is_not_also_a_known_issue(history):
    for _ in range(3):
        history.session().user("run the tests").ran("make test", exit=2, output="E   KeyError: 'tz'").ran(
            "TZ=UTC make test"
        )
    assert "TZ=UTC make test" in history.block().section(ISSUES)
    history.options(enableSkillMemory=True, skills=[{"category": "Testing", "content": "Run `TZ=UTC make test`"}])
    assert headings(history.block()).count(ISSUES) == 0
    assert "TZ=UTC make test" in history.block().section("Memento Skills")


def test_the_brief_has_rules_and_only_what_bears_on_the_prompt(busy):
    busy.session().user("always write in English")
    unrelated = busy.block(query="make the footer green", brief=True)
    assert headings(unrelated) == [RULES, NOTES]
    assert "English" not in unrelated
    assert "WeasyPrint" in busy.block(query="the invoice PDFs lack a logo", brief=True)


def test_an_empty_block_says_why_on_stderr(history):
    history.options(minSessions=5).session().user("hello")
    result = history.run("context")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "minSessions is 5" in result.stderr


def test_the_block_says_when_the_history_is_past_the_cap(history, monkeypatch):
    monkeypatch.setattr("memento.history.scan.MAX_MESSAGES", 2)
    for topic in TOPICS:
        history.session().todos(f"Finish {topic}")
    assert "6 oldest sessions are left out" in history.block()


def own_template(history, source):
    (history.directory / "mine.j2").write_text(source)
    return history.options(template="mine.j2", customContext=["Deploys are on Tuesdays"]).block()


def test_a_template_of_ones_own_words_the_block_between_its_markers(history):
    block = own_template(history, "{% for section in sections %}{{ section.items[0].text | upper }}{% endfor %}")
    assert block == f"{HEADING}\n\nDEPLOYS ARE ON TUESDAYS\n\n{CLOSING_MARKER}"


@pytest.mark.parametrize(
    "source", ["{{ cycler.__init__.__globals__ }}", "{% if %}", "{{ unknown }}", "{% include '../pyproject.toml' %}"]
)
def test_a_template_that_fails_or_reaches_out_gives_way_to_the_usual_one(history, source, caplog):
    assert own_template(history, source).section(NOTES) == "- Deploys are on Tuesdays"
    assert "mine.j2" in caplog.text


def test_the_demo_fills_the_sections(history):
    assert len(headings(history.run("demo").stdout)) >= 9
