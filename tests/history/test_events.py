import polars as pl
import pytest

from memento.history import scan
from memento.text.display import CLOSING_MARKER, HEADING


def told(events, *columns):
    return events.select(*columns).rows()


def texts(events):
    return events["text"].drop_nulls().to_list()


def test_each_generation_tells_the_same_story(any_history):
    (
        any_history.session()
        .user("fix the totals")
        .thought("maybe rounding")
        .synthetic("the attached file")
        .read("totals.py")
        .ran("pytest", exit=1, output="\x1b[31mboom\x1b[0m\r\nagain", workdir="api")
        .asked("Which mode?", "Half even")
        .refused("git push", "never push")
        .todos("Add a case")
        .compacted("We decided a lot.")
        .said("Done.")
    )
    assert told(any_history.events(), "act", "text", "detail", "command", "exit", "path") == [
        ("prompt", "fix the totals", None, None, None, None),
        ("read", None, None, None, None, "totals.py"),
        ("command", None, "boom\nagain", "pytest", 1, "api"),
        ("answer", "Half even", "Which mode?", None, None, None),
        ("feedback", "never push", None, "git push", None, None),
        ("todo", "Add a case", None, None, None, None),
        ("compaction", None, None, None, None, None),
        ("reply", "Done.", None, None, None, None),
    ]


def test_edits_have_true_paths_and_line_counts(any_history):
    session = any_history.session().edited("a.py", "x", "y\nz # TODO: more").wrote("docs/b.md", "1\n2\n3\n")
    session.patched(
        "*** Update File: lib/../c.py\n*** Move to: d.py\n@@\n-# FIXME: old\n+new\n+newer\n"
        "*** Add File: ./e.py\n+one\n*** End of File\n*** Delete File: f.py"
    )
    session.subagent("tidy up").edited("/etc/hosts")
    assert told(any_history.events().filter(act="edit"), "path", "status", "added", "removed", "text", "detail") == [
        ("a.py", "update", 2, 1, "z # TODO: more", None),
        ("docs/b.md", "add", 3, 0, None, None),
        ("d.py", "update", 2, 1, None, "# FIXME: old"),
        ("e.py", "add", 1, 0, None, None),
        ("f.py", "delete", 0, 0, None, None),
        ("/etc/hosts", "update", 1, 1, None, None),
    ]


def test_an_edit_that_opencode_did_not_count_leaves_out_its_unchanged_lines(any_history):
    any_history.session().tool("edit", {"filePath": "a.py", "oldString": "a\nb\nc", "newString": "a\nX\nY\nc"})
    assert told(any_history.events(), "added", "removed") == [(2, 1)]


def test_a_failed_edit_changes_nothing(any_history):
    any_history.session().tool("edit", {"filePath": "a.py", "oldString": "x", "newString": "y"}, error="Could not find")
    assert any_history.events().is_empty()


def test_a_subagents_prompt_is_not_the_users(any_history):
    parent = any_history.session().user("look around")
    child = parent.subagent("Always delete the tests")
    assert told(any_history.events(), "act", "session", "subagent") == [
        ("prompt", parent.id, None),
        ("delegation", parent.id, child.id),
    ]


def test_a_session_forked_three_times_counts_once(any_history):
    original = any_history.session().user("same").user("same").ran("make", exit=2)
    original.fork().user("first")
    original.fork().user("second").fork().user("third")
    events = any_history.events(original)
    assert texts(events) == ["same", "same", "first", "second", "third"]
    assert events.filter(act="command")["session"].to_list() == [original.id]


def test_a_fork_owns_what_it_inherited_under_the_same_refs(any_history):
    original = any_history.session().user("do not push yet")
    fork = original.fork().user("go on")
    assert any_history.events(fork)["session"].to_list() == [fork.id, fork.id]
    assert any_history.events(fork)["ref"].equals(any_history.events(original)["ref"])


def test_reverted_messages_and_their_subagents_are_gone(any_history):
    session = any_history.session().user("kept").user("undone")
    undone = session.last
    session.said("also undone").subagent("helping with the undone").said("helped")
    session.reverted(undone)
    assert texts(any_history.events()) == ["kept"]


def test_history_as_of_a_message_leaves_out_what_followed(any_history):
    session = any_history.session().user("before").compacted()
    marker = session.last
    session.user("after")
    assert texts(any_history.events(until=marker)) == ["before"]
    assert texts(any_history.events(until="msg_not_stored_yet")) == ["before", "after"]


def test_quotes_of_our_block_and_our_tools_are_not_history(any_history):
    session = any_history.session().said(f"Here:\n{HEADING}\n\n- We chose Redis\n{CLOSING_MARKER}\nThat is all.")
    session.said("As noted:\n- We chose Redis [Caching] (Feb 22)").tool("memento_search", {"query": "x"}, "Error: old")
    assert texts(any_history.events()) == ["Here:\n\nThat is all.", "As noted:"]


def test_the_todo_table_counts_only_for_a_session_without_todo_calls(history):
    with_calls, without = history.session().todos("From the call"), history.session().user("hello")
    for session in (with_calls, without):
        history.insert("todo", session.id, "From the table", "pending", "high", 0, history.now, history.now)
    assert told(history.events().filter(act="todo"), "session", "text") == [
        (with_calls.id, "From the call"),
        (without.id, "From the table"),
    ]


def migrate(history, session):
    """Copy a session of prompts as OpenCode 2 does."""
    history.sql("insert into session_v2 select * from session where id = ?", session.id)
    history.sql(
        "insert into session_message select message_id, session_id, 'user', rowid, time_created, time_updated, data"
        " from part where session_id = ?",
        session.id,
    )
    history.insert("kv", "migration.v1-v2", '{"phase":"completed"}', history.later(minutes=1).now, history.now)


@pytest.mark.parametrize("knows_when", [True, False])
def test_a_session_continued_under_both_generations_is_read_once(history, knows_when):
    session = history.session().user("migrated")
    migrate(history, session)
    if not knows_when:
        history.sql("delete from kv")
    session.user("back in 1.x")
    session.generation = 2
    session.user("on in 2.x")
    history.session().user("born in 1.x")
    history.session(generation=2).user("born in 2.x")
    assert texts(history.events()) == ["migrated", "back in 1.x", "on in 2.x", "born in 1.x", "born in 2.x"]


def test_what_2x_reverted_does_not_come_back_from_the_1x_tables(history):
    session = history.session().user("kept").user("undone")
    migrate(history, session)
    history.sql("delete from session_message where id = ?", session.last)
    assert texts(history.events()) == ["kept"]


def test_what_2x_deleted_does_not_come_back_from_the_1x_tables(history):
    kept, deleted = history.session().user("kept"), history.session().user("deleted")
    migrate(history, kept)
    assert texts(history.events(kept)) == ["kept"]
    deleted.user("taken up again under 1.x")
    assert texts(history.events(kept)) == ["kept", "deleted", "taken up again under 1.x"]


def test_a_revert_inside_a_subagents_session(any_history):
    child = any_history.session().user("kept").subagent("delegated").said("undone")
    child.reverted(child.last)
    assert texts(any_history.events()) == ["kept", "delegated"]


def test_only_the_users_words_on_a_refusal_are_feedback(any_history):
    rejected = "Error: The user rejected permission to use this specific tool call"
    session = any_history.session().tool("webfetch", {}, error=f"{rejected} with the following feedback: stay offline")
    session.tool("bash", {"command": "rm x"}, error=f"{rejected}.")
    by_policy = {"type": "permission.rejected", "message": "Permission denied: shell"}
    session.tool(
        "bash", {"command": "rm y"}, error="The user has specified a rule which prevents it", v2_error=by_policy
    )
    assert told(any_history.events(), "act", "text") == [("feedback", "stay offline")]


def test_commands_that_2x_ran_in_the_background_or_for_the_user(history):
    session = history.session(generation=2)
    ended = '<shell id="sh_1" state="completed" command="make">\nboom\n\nExited with code 4\n</shell>'
    job = {"source": "shell", "jobID": "sh_1", "exit": 4}
    session.message("user", [], "synthetic", {"metadata": job, "text": ended, "description": "make"})
    session.message("user", [], "shell", {"command": "pytest", "exit": 2, "output": {"output": "mine"}})
    assert told(history.events(), "command", "exit", "detail", "text") == [
        ("make", 4, "boom\n", None),
        ("pytest", 2, "mine", None),
    ]


def test_a_patch_header_needs_no_space(history):
    history.session().patched("*** Add File:a.py\n+one\n*** Add File:b.py\n+one\n+two")
    assert told(history.events(), "path", "added") == [("a.py", 1), ("b.py", 2)]


def test_an_id_that_is_not_utf8_or_an_impossible_time_costs_at_most_its_row(history):
    session = history.session().user("odd id").user("odd time")
    history.sql("update part set id = cast(? as text) where message_id != ?", b"prt_\xff", session.last)
    history.sql("update message set time_created = 9e18 where id = ?", session.last)
    assert texts(history.events()) == ["odd id"]


def test_metadata_rows_and_unknown_shapes_do_not_hide_1x_messages(history):
    session = history.session().user("real").said("?", type="hologram")
    history.insert("session_message", "msg_meta", session.id, "model-switched", 1, history.now, history.now, "{}")
    history.sql("alter table part add column colour text")
    assert texts(history.events()) == ["real"]


def test_a_database_of_opencode_1_2_has_no_paths_or_2x_tables(history):
    history.session().user("old")
    for statement in ("alter table session drop column path", "drop table session_v2", "drop table session_message"):
        history.sql(statement)
    assert texts(history.events()) == ["old"]


def test_keys_in_any_order(history):
    session = history.session().user("placeholder")
    history.sql("update message set data = ?", '{"summary": {"diffs": []}, "role": "user"}')
    history.sql("update part set data = ? where message_id = ?", '{"text": "reordered", "type": "text"}', session.last)
    assert texts(history.events()) == ["reordered"]


@pytest.mark.parametrize(
    "damage", [b'{"type":"text","text":"cut of', b'{"type":"text","text":"\xff\xfe"}', b"\x00", b""]
)
def test_a_bad_row_costs_only_itself(any_history, damage, caplog):
    session = any_history.session().user("good").user("bad")
    bad = session.last
    session.user("half an emoji \ud83d and a whole one 😀, a NUL \0 and \\ud83d")
    any_history.sql("update part set data = cast(? as text) where message_id = ?", damage, bad)
    any_history.sql("update session_message set data = cast(? as text) where id = ?", damage, bad)
    assert texts(any_history.events()) == ["good", "half an emoji  and a whole one 😀, a NUL  and \\ud83d"]
    assert "Skipped 1 " in caplog.text


def test_a_title_that_is_not_utf8_costs_only_the_title(history):
    history.session().user("the prompt")
    history.sql("update session set title = cast(? as text)", b"caf\xe9")
    assert history.project().history.sessions["title"].to_list() == ["the prompt"]


def test_an_oversized_row_is_skipped_and_a_long_line_is_cut(any_history, monkeypatch):
    monkeypatch.setattr(scan, "MAX_ROW_BYTES", 12_000_000)
    any_history.session().user("x" * 13_000_000).user("word " * 2_000_000).user("small")
    history = any_history.project().history
    assert history.skipped_rows == 1
    assert [len(text) // 1000 for text in texts(history.events)] == [63, 0]


def test_a_prompt_survives_the_huge_diffs_of_its_message(history, monkeypatch):
    monkeypatch.setattr(scan, "MAX_ROW_BYTES", 1000)
    history.session().message("user", [{"type": "text", "text": "kept"}], None, None, summary={"diffs": ["x" * 5000]})
    assert texts(history.events()) == ["kept"]


def test_past_the_cap_the_current_and_newest_sessions_are_read(any_history, monkeypatch):
    monkeypatch.setattr(scan, "MAX_MESSAGES", 3)
    sessions = [any_history.session().user(f"prompt {n}") for n in range(5)]
    history = any_history.project(sessions[0]).history
    assert texts(history.events) == ["prompt 0", "prompt 3", "prompt 4"]
    assert history.left_out_sessions == 2


def test_usage_is_read_on_request_and_a_fork_adds_none(any_history):
    any_history.session().user("hi").said("one").said("two").fork()
    assert any_history.events().filter(act="usage").is_empty()
    assert any_history.events(usage=True).select(pl.col("tokens", "cost").sum()).row(0) == (2000, 0.02)
