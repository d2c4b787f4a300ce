"""The whole way: real OpenCode, the installed plugin, the real worker, and a summariser that ignores the block."""

import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import psutil

from tests.support.opencode import CONTEXT_TOKENS, git, wait_for
from tests.support.opencode_memento import (
    HEADING,
    blocks_in,
    install_in_project,
    plugin_entry,
    processes_of,
    run_memento,
    set_options,
    warnings_of,
)

RULE = "Always use tabs for indentation in this project"
FAILURE = "KeyError: 'currency'"


def troubled_session(oc):
    """A session with a rule and a command that fails."""
    session = oc.session("Fix the checkout")
    oc.say(session, f"Fix the checkout. {RULE}.", oc.shell("sh check.sh"), "The check fails.")
    return session


def block_after_compacting(oc, session):
    oc.compact(session)
    [block] = blocks_in(oc.say(session, "Go on.")[0])
    return block


def filling_the_context(step):
    return replace(step, prompt_tokens=CONTEXT_TOKENS - 1000)


def test_a_rule_and_a_failure_outlive_a_compaction_and_leave_no_trace(opencode):
    session = troubled_session(opencode)
    opencode.compact(session)
    first, second = opencode.say(session, "Go on.", opencode.shell("true"), "Done.")
    [third] = opencode.say(session, "Never use semicolons.")

    [for_summariser] = blocks_in(opencode.model.compactions[0])
    assert RULE in for_summariser and FAILURE in for_summariser
    [block] = blocks_in(first)
    assert block in first.said_by("user")[0] and "sh check.sh" in block
    assert first.text.count(RULE) == first.text.count(FAILURE) == 1
    assert [len(turn.said_by("system")) for turn in (first, second, third)] == [1, 1, 1]
    assert second.messages[: len(first.messages)] == first.messages
    assert third.messages[: len(second.messages)] == second.messages

    with closing(sqlite3.connect(opencode.db)) as db:
        assert not [row for row in db.iterdump() if HEADING in row]
    assert not git(opencode.project, "status", "--porcelain", "--ignored")
    assert not warnings_of(opencode)
    assert opencode.log.count("experimental hooks") == 1


def test_the_next_summariser_gets_only_the_new_block(opencode):
    session = troubled_session(opencode)
    assert "semicolons" not in block_after_compacting(opencode, session)
    opencode.say(session, "Never use semicolons.")
    block = block_after_compacting(opencode, session)
    [for_summariser] = blocks_in(opencode.model.compactions[-1])
    for text in (block, for_summariser):
        assert text.count(RULE) == text.count("Never use semicolons") == 1


def test_an_automatic_compaction_in_mid_turn_delivers_the_block(opencode):
    steps = filling_the_context(opencode.shell("sh check.sh")), "The check fails."
    before, after = opencode.say(opencode.session(), f"Fix the checkout. {RULE}.", *steps)
    assert len(opencode.model.compactions) == 1 and not blocks_in(before)
    [block] = blocks_in(after)
    assert RULE in block and FAILURE in block


def test_a_subagent_gets_no_brief_but_a_block_after_its_compaction(opencode):
    set_options(opencode, customContext=["Prices are in cents."])
    steps = opencode.subagent("Check", "Run the check."), filling_the_context(opencode.shell("sh check.sh"))
    parent, child, compacted_child, parent_again = opencode.say(opencode.session(), "Delegate.", *steps, "Bad.", "Oh.")
    [brief] = blocks_in(parent)
    assert "Prices are in cents." in brief and blocks_in(parent_again) == [brief]
    assert not blocks_in(child)
    [block] = blocks_in(compacted_child)
    assert FAILURE in block and "Prices are in cents." in block


def test_a_rule_reaches_the_next_sessions_brief_unless_briefs_are_off(opencode):
    troubled_session(opencode)
    assert not blocks_in(opencode.model.turns[0])
    [brief] = blocks_in(opencode.say(opencode.session(), "Add a discount.")[0])
    assert RULE in brief
    set_options(opencode, injectAtSessionStart=False)
    assert not blocks_in(opencode.say(opencode.session(), "Add a coupon.")[0])


def test_earlier_sessions_are_mined_from_the_fifth_on_without_a_restart(opencode):
    def recalls_the_failure():
        session = opencode.session()
        opencode.say(session, "Why does the checkout check fail on currency?")
        opencode.compact(session)
        return FAILURE in "".join(blocks_in(opencode.say(session, "Go on.")[0]))

    troubled_session(opencode)
    for number in range(3):
        opencode.say(opencode.session(), f"Explain part {number}.")
    assert [recalls_the_failure(), recalls_the_failure()] == [False, True]


def test_after_a_restart_the_same_block_is_sent(opencode):
    session = troubled_session(opencode)
    block = block_after_compacting(opencode, session)
    opencode.say(session, "Never use semicolons.", opencode.shell("ls missing"), "It is missing.")
    opencode.stop()
    assert blocks_in(opencode.start().say(session, "Back again.")[0]) == [block]


def test_installed_twice_it_gives_one_block_one_set_of_tools_and_one_worker(bare_opencode):
    oc = bare_opencode
    run_memento(oc, "install")
    install_in_project(oc)
    assert RULE in block_after_compacting(oc, troubled_session(oc.start()))
    assert len(blocks_in(oc.model.compactions[0])) == 1
    tools = sorted(name for name in oc.model.turns[-1].tool_names if "memento" in name)
    assert tools == ["memento_forget", "memento_remember", "memento_search", "memento_show"]
    assert len(processes_of(oc)) == 1


def test_the_unedited_file_works_as_a_config_entry_and_no_project_module_is_imported(bare_opencode):
    oc = bare_opencode
    for module in ("memento", "polars", "json"):
        (oc.project / f"{module}.py").write_text("raise SystemExit(1)\n")
    oc.config["plugin"] = [plugin_entry(oc)]
    oc.env["PATH"] += f":{Path(sys.executable).parent}"
    oc.env |= {"PYTHONPATH": str(oc.project), "PYTHONHOME": str(oc.project)}
    assert RULE in block_after_compacting(oc, troubled_session(oc.start()))


def test_no_process_is_left_by_timeouts_or_by_killing_opencode(opencode):
    session = troubled_session(opencode)
    set_options(opencode, timeoutMs=500)
    for _ in range(3):
        opencode.say(session, "Go on.")
        [frozen] = wait_for(lambda: processes_of(opencode), "a worker")
        frozen.suspend()
        opencode.compact(session)
        with suppress(psutil.NoSuchProcess):
            frozen.wait(30)
    opencode.say(session, "Go on.")
    assert len(wait_for(lambda: processes_of(opencode), "a worker")) == 1
    opencode.process.kill()
    wait_for(lambda: not processes_of(opencode), "the worker to end")
