"""A skill's whole life, in real OpenCode."""

import json

from tests.support.opencode import wait_for
from tests.support.opencode_memento import blocks_in, run_memento, set_options, warnings_of

SKILL = "Always use pnpm, not npm"


def test_a_repeated_correction_ends_up_in_the_system_prompt(opencode):
    set_options(opencode, enableSkillMemory=True)
    registry = opencode.project / ".opencode" / "memento-skills.json"
    for task in ("Add a date picker", "Upgrade the router", "Remove the carousel"):
        session = opencode.session(task)
        opencode.say(session, f"{task}.", "I will install it with npm.")
        opencode.say(session, "no, always use pnpm, not npm", "Understood.")
    assert not registry.exists()

    opencode.compact(session)
    wait_for(registry.exists, "a proposal")
    [skill] = json.loads(run_memento(opencode, "skills", "list", "--json"))
    assert (skill["content"], skill["status"], len(skill["evidence"])) == (SKILL, "proposed", 3)

    run_memento(opencode, "skills", "approve", skill["id"])
    [turn] = opencode.say(opencode.session("Charts"), "Add a chart library.")
    assert f"### Memento Skills\n- [Always] {SKILL}" in blocks_in(turn)[0]
    assert SKILL not in turn.said_by("system")[0]

    run_memento(opencode, "skills", "promote", skill["id"])

    def turn_with_the_line():
        [turn] = opencode.say(opencode.session("Maps"), "Add a map library.")
        return f"- **[Always]** {SKILL}" in turn.said_by("system")[0] and turn

    # A running OpenCode 2 can take a moment to notice the new file.
    turn = wait_for(turn_with_the_line, "the line in a new session's system prompt")
    assert not any("Memento Skills" in block for block in blocks_in(turn))
    assert not warnings_of(opencode)
