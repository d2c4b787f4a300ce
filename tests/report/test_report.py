import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from memento.report import actions, build, markup, sessions
from memento.report.evidence import around
from tests.report.stories import FAILURE, hostile, shop


def reported(history, *flags):
    result = history.run("report", "--format", "json", "-o", "-", *flags)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["projects"]


def project_of(history, *flags):
    (project,) = reported(history, *flags)["items"]
    return project


def quoted(project, key):
    excerpt = project["excerpts"][key]
    return excerpt["before"] + excerpt["match"] + excerpt["after"]


def test_it_says_what_to_act_on_with_evidence(any_history):
    project = project_of(shop(any_history))
    found = {name: listed["items"] for name, listed in project["actions"].items()}

    assert [failure["command"] for failure in found["open_failures"]] == ["npx tsc"]
    assert [todo["line"] for todo in found["todos"]] == ["Round the cart total"]
    (recurring,) = found["recurring"]
    assert (recurring["fix_command"], recurring["attempts"], recurring["claim"]["sessions"]) == ("TZ=UTC pytest", 3, 3)
    assert [FAILURE in quoted(project, key) for key in recurring["claim"]["evidence"]] == [True] * 3
    assert quoted(project, *recurring["fix_evidence"]) == "$ TZ=UTC pytest"
    (correction,) = found["corrections"]
    assert "vendor/" in correction["claim"]["line"] and not correction["written_down"]
    assert any("vendor/" in skill["content"] and not skill["stored"] for skill in found["skills"])


def test_what_the_instruction_file_says_is_marked_and_not_suggested(history):
    (shop(history).directory / "AGENTS.md").write_text("- Never edit files under vendor/.\n")
    found = project_of(history)["actions"]
    assert found["corrections"]["items"][0]["written_down"]
    assert not any("vendor/" in skill["content"] for skill in found["skills"]["items"])


def test_it_counts_files_commands_and_usage(any_history):
    project = project_of(shop(any_history))
    code, activity = project["code"], project["activity"]

    assert [(file["path"], file["sessions"]) for file in code["hot_spots"]["items"]] == [
        ("src/clock.py", 3),
        ("tests/test_clock.py", 3),
    ]
    assert [(pair["together"], pair["either"]) for pair in code["pairs"]["items"]] == [(3, 3)]
    assert [(use["command"], use["runs"], use["failed"]) for use in code["commands"]["items"]] == [("pytest", 6, 3)]
    assert (activity["unit"], activity["totals"]["sessions"], activity["totals"]["compactions"]) == ("day", 6, 1)
    assert sum(period["tokens"] for period in activity["periods"]) == activity["totals"]["tokens"] >= 14_000


def test_a_replaced_decision_names_its_successor(history):
    new, old = project_of(shop(history))["choices"]["decisions"]["items"]
    assert old["claim"]["status"] == "superseded"
    assert old["replaced_by"] == new["claim"] and "Postgres" in new["claim"]["line"]


def test_its_block_is_the_one_that_would_be_injected(history):
    block = project_of(shop(history))["block"]
    assert block["text"] == history.block() != ""
    assert all(0 <= item["relevance"] <= 1 for item in block["scored"]["items"])


def test_topics_are_named_in_real_words(history):
    for title in ("Invoice rounding", "Rounding invoices again", "Login cookies expire", "Expired login cookies", "CI"):
        history.session(title).user(f"{title}, please.")
    topics = project_of(history)["topics"]["items"]
    assert [topic["sessions"] for topic in topics] == [2, 2]
    assert sorted(sorted(topic["words"]) for topic in topics) == [
        ["cookies", "expire", "login"],
        ["invoice", "rounding"],
    ]


def test_sessions_that_a_script_started_are_grouped_by_their_files(history):
    for number in range(10):
        session = history.session("Nightly playbook").user("Execute the nightly playbook and report progress.")
        session.edited(f"src/{'billing' if number % 2 else 'shipping'}.py")
    assert sorted(topic["words"] for topic in project_of(history)["topics"]["items"]) == [["billing"], ["shipping"]]


@pytest.mark.parametrize("count", [1, 3])
def test_sessions_without_words_have_no_topics(history, count):
    for _ in range(count):
        history.session("?").user("…")
    assert project_of(history)["topics"] == {"items": [], "total": 0}


def test_nonsensical_times_and_costs_still_make_a_report(history):
    for time in (0, 3 * 10**13, 10**17):
        history.now = time
        history.session().user("Go on.").said("Done.")
    history.sql("update message set data = json_set(data, '$.cost', 1e308) where data like '%cost%'")
    assert "Cost per year" in history.run("report", "-o", "-").stdout


def test_since_counts_back_from_the_newest_event(history):
    project = project_of(shop(history), "--since", "1w")
    assert [session["title"] for session in project["sessions"]["items"]] == ["Cart totals"]
    assert (project["actions"]["open_failures"]["total"], project["actions"]["recurring"]["total"]) == (1, 0)
    assert "Nothing has happened since" in history.run("report", "--since", "2099-01-01", "-o", "-").stdout


def test_projects_stay_apart_and_a_broken_options_file_stops_none(history, monkeypatch):
    shop(history).session("Garden", directory="/srv/garden").user("Water the tomatoes.")
    (history.directory / ".opencode" / "session-context.json").write_text("{")
    flags = "--all-projects", "--db", history.db
    garden, store = reported(history, *flags)["items"]
    assert "tomatoes" in json.dumps(garden) and "vendor" not in json.dumps(garden)
    assert "vendor" in json.dumps(store) and "tomatoes" not in json.dumps(store)

    monkeypatch.setattr(build, "MAX_PROJECTS", 1)
    for form in ("html", "md"):
        text = history.run("report", *flags, "--format", form, "-o", "-").stdout
        assert "1 of 2" in text and history.directory.as_posix() in text and "vendor" not in text


def test_a_long_list_is_cut_and_says_so(history):
    for number in range(sessions.MAX_SESSIONS + 5):
        session = history.session(f"Task {number}").user("Carry on.")
    session.todos(*(f"Close ticket {1000 + number * 37}" for number in range(actions.MAX_TODOS + 10)))
    text = history.run("report", "--format", "md", "-o", "-").stdout
    assert "## Open TODOs (50 of 60)" in text and "## Sessions (100 of 105)" in text


@pytest.mark.parametrize("form", ["html", "md"])
@pytest.mark.parametrize("flags", [(), ("--all-projects",)])
def test_an_empty_history_says_what_to_do(history, form, flags):
    text = history.run("report", "--format", form, "-o", "-", *flags).stdout
    assert "There is no history here yet" in text and "memento doctor" in text and "Open failures" not in text


def test_it_writes_only_its_output_and_the_same_bytes_each_time(history, home):
    shop(history).options(enableSkillMemory=True)
    before = set(history.directory.rglob("*"))
    assert history.run("report").stdout == ""
    file = history.directory / "memento-report.html"
    assert set(history.directory.rglob("*")) - before == {file} and not any(home.iterdir())

    command = [sys.executable, "-m", "memento", "report", "--db", history.db, "--project", history.directory, "-o", "-"]
    again = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"TZ": "Asia/Tokyo"})
    assert (again.stdout, again.stderr) == (file.read_bytes(), b"")


@pytest.mark.parametrize(("name", "start"), [("a.MD", "# shop"), ("a.json", "{"), ("out/a.txt", "<!doctype html>")])
def test_the_format_follows_the_suffix(history, name, start):
    history.run("report", "-o", name)
    assert (history.directory / name).read_text(encoding="utf-8").startswith(start)


def test_bad_flags_are_refused_and_nothing_is_lost(history):
    stored = shop(history).close().read_bytes()
    assert "--since" in history.run("report", "--since", "soon").stderr
    for flags in ((), ("--all-projects",)):
        assert "is OpenCode's database" in history.run("report", "-o", history.db, *flags).stderr
    assert history.db.read_bytes() == stored and not list(history.directory.glob("memento-report*"))


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress(history):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "memento", "report", "--db", shop(history).close()]
    subprocess.run(command, cwd=history.directory, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm"})
    shown = os.read(ours, 4000).decode(errors="replace")
    for end in (ours, theirs):
        os.close(end)
    assert "Finding topics" in shown or "Mining" in shown or "Reading history" in shown


def test_secrets_reach_no_format(history):
    secrets = hostile(history)
    for form in ("html", "md", "json"):
        text = history.run("report", "--format", form, "-o", "-").stdout
        assert "redacted" in text and "\x1b" not in text
        assert [each.kind for each in secrets if each.leaks_into(text.replace("\\", ""))] == []


def test_markup_is_inert_in_markdown(history):
    hostile(history)
    text = history.run("report", "--format", "md", "-o", "-").stdout
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    inline = [child for block in blocks for child in block.children or ()]
    headings = [blocks[at + 1].content for at, block in enumerate(blocks) if block.type == "heading_open"]

    assert "onerror" in text and "Heading" not in headings
    assert {token.type for token in blocks + inline}.isdisjoint({"html_block", "html_inline", "image", "fence"})
    links = [token.attrs["href"] for token in inline if token.type == "link_open"]
    assert links and {link.removeprefix("#") for link in links} <= set(headings)
    assert any(token.type == "code_inline" and "alert(4)>|`a`" in token.content for token in inline)


@given(st.text("ab1 `*_[]()<>!|#&;:/~\\-+.=\n", max_size=30))
def test_any_text_is_one_plain_list_item(text):
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(f"- {markup.markdown_line(text)}")
    assert {block.type.rsplit("_", 1)[0] for block in blocks} <= {"bullet_list", "list_item", "paragraph", "inline"}
    assert sum(block.type == "list_item_open" for block in blocks) == 1
    assert {child.type for block in blocks for child in block.children or ()} <= {"text", "code_inline"}


def test_an_excerpt_finds_its_line_in_a_long_output():
    noise = "\n".join(f"collected item {number}" for number in range(2000))
    before, match, after = around(
        f"$ pytest\n{noise}\nE   KeyError: 'time zone'\n{noise}", "noon: KeyError: 'time zone'"
    )
    assert before.startswith("$ pytest") and match == "E   KeyError: 'time zone'"
    assert len(before + after) < 700
