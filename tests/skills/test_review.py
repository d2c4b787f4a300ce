"""Approval, use, conflicts and fading, and what is injected as a result."""

import json

from memento import skills as api
from memento.notes.hidden import hide

PNPM = "Always use pnpm in this project"
MIGRATIONS = {"content": "Run the migrations before seeding", "trigger": ["migration"]}
COLOURS = {"content": "Take colours from the design tokens", "trigger": ["css", "style sheet"]}
PROPOSAL = {"source": "reflection", "approved": False, "confidence": 0.3, "createdAt": "2026-02-22T09:00:00.000Z"}


def test_an_approved_skill_takes_the_place_of_its_rule(history, skills):
    skills.told(PNPM)
    [skill] = skills.reflect()
    assert history.block().count(PNPM) == 1 and not skills.injected()
    skills.run("approve", skill["id"])
    assert history.block().count(PNPM) == 1 and skills.injected("style the header") == f"- [Always] {PNPM}"


def test_approving_in_the_file_is_the_same_as_the_command(skills):
    skills.told(PNPM)
    [skill] = skills.reflect()
    proposed = skills.file.read_text()
    skills.run("approve", skill["id"])
    by_command = skills.listed()
    skills.file.write_text(proposed.replace('"approved": false', '"approved": true'))
    assert skills.listed() == by_command and by_command[0]["confidence"] == 0.8


def test_skills_are_injected_by_task_within_the_limits(history, skills):
    skills.told("hello")
    skills.store(MIGRATIONS, COLOURS | PROPOSAL)
    assert skills.injected("add a migration") == "- [Always] Run the migrations before seeding"
    assert skills.injected("tidy the CSS") == "- [Proposed] [Always] Take colours from the design tokens"
    assert not skills.injected("export a sheet of invoices")
    skills.options(skillConfidenceThreshold=0.5)
    assert not skills.injected("tidy the CSS")
    skills.options(skillConfidenceThreshold=0, maxSkills=1)
    skills.store(MIGRATIONS, COLOURS)
    assert skills.injected("tidy the CSS") == "- [Always] Take colours from the design tokens"


def test_with_the_option_off_the_registry_is_not_even_read(history, skills, caplog):
    skills.options(enableSkillMemory=False, skills=[{"category": "Always", "content": "Sign every commit"}])
    skills.file.write_text("<<<<<<<")
    assert not skills.injected() and not caplog.records


def test_seeded_skills_follow_the_options_and_are_never_stored(skills):
    skills.options(skills=[{"category": "Never", "content": "Edit generated code"}])
    assert skills.injected() == "- [Never] Edit generated code"
    assert "remove it there" in skills.fails("reject", "edit-generated-code")
    skills.run("add", "Sign every commit")
    skills.run("promote", "edit-generated-code")
    assert [skill["id"] for skill in skills.stored()["skills"]] == ["sign-every-commit"]
    assert "generated" not in skills.injected()
    skills.options(skills=[{"category": "Never", "content": "Edit vendored code"}])
    assert "vendored" in skills.injected()
    skills.options()
    assert "vendored" not in skills.injected()


def test_use_comes_from_later_sessions_and_dirties_no_file(history, skills):
    skills.told("add a migration for carts")
    skills.store(MIGRATIONS | {"createdAt": "2026-02-23T00:00:00.000Z"}, COLOURS | {"useCount": 7})
    before = skills.file.read_bytes()
    history.later(days=2)
    skills.told("squash the migrations", 2)
    skills.told("# Review\n\nReview the migration in $ARGUMENTS.")
    history.session().user("rename a button").said("A migration may be needed.")
    assert [(skill["useCount"], skill["ready"]) for skill in skills.listed()] == [(2, False), (7, True)]
    skills.told("one more migration")
    assert skills.injected() and skills.reflect() == [] and skills.listed()[0]["ready"]
    assert skills.file.read_bytes() == before
    skills.run("add", "Sign every commit")
    saved = skills.stored()["skills"][0]
    assert saved["useCount"] == 3 and saved["lastUsed"].startswith("2026-02-24")


def test_a_proposal_that_nothing_confirms_fades(history, skills):
    skills.store(MIGRATIONS | PROPOSAL, COLOURS | PROPOSAL | {"approved": True})
    history.later(days=20).session().user("a migration and some css")
    assert "migrations" in skills.injected()
    history.later(days=40).session().user("a migration and some css")
    assert [(each["status"], each["confidence"]) for each in skills.listed()] == [("faded", 0.15), ("approved", 0.8)]
    assert skills.injected() == "- [Always] Take colours from the design tokens"


def test_a_reversed_rule_ends_its_skill_and_the_conflict_is_shown(history, skills):
    skills.told("Always use tabs for indentation")
    [old] = skills.reflect()
    skills.run("approve", old["id"])
    skills.told("Never use tabs for indentation")
    skills.reflect()
    old, new = skills.listed()
    assert (old["status"], new["status"]) == ("outdated", "proposed")
    assert "Never use tabs" in old["conflicts"][0] and "Always use tabs" in new["conflicts"][0]
    assert "Always use tabs" not in history.block() and "Never use tabs" in history.block()


def test_a_proposal_ends_with_its_rule_even_when_rules_are_not_shown(history, skills):
    skills.options(maxRules=0)
    skills.told("Always use tabs for indentation")
    skills.reflect()
    assert "tabs" in skills.injected("fix the indentation")
    skills.told("Never use tabs for indentation")
    assert not skills.injected("fix the indentation")


def test_a_proposal_ends_when_its_rule_is_lifted(history, skills):
    skills.told("Never push to main")
    skills.reflect()
    skills.told("Forget the rule about pushing to main")
    assert [skill["status"] for skill in skills.listed()] == ["outdated"]
    assert not skills.injected("push to main")


def test_hiding_a_rule_does_not_bring_out_its_proposal(history, skills):
    skills.told("From now on never push to main, please")
    assert skills.reflect()
    hide(history.project().workspace, history.findings("rule")[0])
    assert "push to main" not in history.block(query="push it").lower()


def test_a_rule_is_not_labelled_as_its_own_opposite(skills):
    skills.told("In this repo merged migrations are frozen", 2)
    assert skills.reflect()[0]["category"] in ("Convention", "Boundary")


def test_of_two_opposed_skills_the_newer_is_injected_and_neither_is_ready(skills):
    old = {"content": "Always use tabs", "createdAt": "2026-01-01T00:00:00Z", "useCount": 5}
    skills.store(old | {"category": "Never", "content": "Use tabs", "createdAt": "2026-02-01T00:00:00Z"}, old)
    assert [(len(skill["conflicts"]), skill["ready"]) for skill in skills.listed()] == [(1, False), (1, False)]
    assert skills.injected() == "- [Never] Use tabs"


def test_a_skill_against_the_instruction_file_is_promoted_only_by_name(skills):
    skills.agents.write_text("## Never\n\n- Use tabs\n")
    skills.store({"content": "Always use tabs", "useCount": 5})
    assert "conflicts with AGENTS.md: Never Use tabs" in skills.run("list")
    skills.run("promote")
    assert "Always" not in skills.agents.read_text()
    skills.run("promote", "s1")
    assert "Always use tabs" in skills.agents.read_text()


def test_search_gets_every_skill_that_is_not_rejected(history, skills):
    skills.options(enableSkillMemory=False)
    skills.store(MIGRATIONS | {"source": "promoted"}, COLOURS | PROPOSAL, "Sign every commit")
    skills.run("reject", "s3")
    found = api.findings(history.project())
    assert found.select("kind", "key", "status").rows() == [("skill", "s1", "current"), ("skill", "s2", "proposed")]


def test_commands_need_no_database(history, skills):
    history.close().unlink()
    assert skills.run("add", "Sign every commit", "--category", "always", "--trigger", "git") == "sign-every-commit\n"
    skills.run("reject", "sign-every-commit")
    assert "approve" in skills.fails("promote", "sign-every-commit")
    skills.run("approve", "sign-every-commit")
    skills.run("promote", "sign-every-commit")
    assert json.loads(skills.run("list", "--json"))[0]["status"] == "promoted"
    assert "no database" in skills.fails("reflect")
