"""The agent's tools in real OpenCodes, with the installed plugin and the real worker."""

import json
import re

from tests.support.opencode_memento import blocks_in, run_memento, warnings_of
from tests.support.scripted_model import call

FACT = "The staging database listens on port 5433"
FAILURE = "KeyError: 'currency'"


def result_of(opencode, session, prompt, step):
    """What the model is told after one tool call."""
    return opencode.say(session, prompt, step, "Done.")[-1].said_by("tool")[-1]


def test_a_fact_reaches_the_next_brief_and_an_old_failure_is_found_and_opened(opencode):
    first = opencode.session("Fix the checkout")
    opencode.say(first, "Run the check.", opencode.shell("sh check.sh"), "It fails.")
    remember = call("memento_remember", content=FACT, type="context", id="")
    assert "Saved as note-" in result_of(opencode, first, "Note that down.", remember)

    second = opencode.session("Migrate")
    [brief] = blocks_in(opencode.say(second, "Connect to the staging database.")[0])
    assert f"- [Agent's note] {FACT}" in brief and FAILURE not in brief

    found = result_of(opencode, second, "What broke?", call("memento_search", query="currency KeyError", kind=""))
    ref = re.search(r"memento_show with ref (\S+)", found)[1]
    opened = result_of(opencode, second, "Open it.", call("memento_show", ref=ref))
    assert "sh check.sh" in opened and FAILURE in opened and first in opened

    [note] = json.loads(run_memento(opencode, "notes", "list", "--json"))
    before, after = opencode.say(second, "That has moved.", call("memento_forget", id=note["id"]), "Forgotten.")
    assert blocks_in(before) == [brief] and not blocks_in(after)
    assert not warnings_of(opencode)
