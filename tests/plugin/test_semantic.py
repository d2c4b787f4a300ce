"""Ranking by meaning in real OpenCodes, with the real service and the real model."""

import pytest

from tests.support.opencode import wait_for
from tests.support.opencode_memento import blocks_in, set_options, warnings_of
from tests.support.vector_service import vector_service

FAILURE = "Error: JWT signature rejected"
# Later failures on other subjects. Of those that do not bear on a task, the block keeps only the newest few.
OTHERS = {
    "invoices": "Error: invoice total is off by one cent",
    "thumbnails": "Error: thumbnail exceeds the maximum width",
    "calendar": "Error: week 53 does not exist in this year",
}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with vector_service(tmp_path_factory.mktemp("service")) as service:
        yield service


def brief_and_block(opencode, task):
    session = opencode.session("Today")
    brief = blocks_in(opencode.say(session, task)[0])
    opencode.compact(session)
    return "".join(brief), "".join(blocks_in(opencode.say(session, "Go on.")[0]))


def test_an_authentication_problem_brings_up_a_rejected_jwt(opencode, service):
    def failing(name, line):
        (opencode.project / f"{name}.sh").write_text(f"echo '{line}' >&2\nexit 1\n")
        return opencode.shell(f"sh {name}.sh")

    set_options(opencode, minSessions=0)
    steps = [failing(name, line) for name, line in ({"gateway": FAILURE} | OTHERS).items()]
    nightly = opencode.session("Nightly checks")
    opencode.say(nightly, "Run the nightly checks.", *steps, "They fail.")
    task = "There is an authentication problem, please look into it."
    brief, block = brief_and_block(opencode, task)
    assert FAILURE not in brief + block and OTHERS["calendar"] in block

    # The plugin reads the option at its start, and then syncs whenever a session goes idle.
    opencode.stop()
    set_options(opencode, minSessions=0, enableVectorSearch=True, vectorSearchUrl=service.url)
    opencode.start().say(opencode.session("Greeting"), "Hello.")
    wait_for(lambda: nightly in service.get("/sessions/indexed").json()["revisions"], "the plugin's sync")

    brief, block = brief_and_block(opencode, task)
    assert FAILURE in block, warnings_of(opencode)
    assert FAILURE in brief and not any(line in brief for line in OTHERS.values())
    assert FAILURE not in "".join(brief_and_block(opencode, "Add a dark theme to the settings page."))
