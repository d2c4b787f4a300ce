"""The registry is a file that people and another plugin also write."""

import json

import pytest

TOKEN = "ghp_" + "aB3dE6gH9j" * 3 + "K2mN5p"


def test_what_we_do_not_know_is_kept(skills):
    skills.store(
        {"content": "Sign every commit", "approved": False, "owner": {"team": "núcleo"}, "lastUsed": None},
        {"content": "Half an emoji \ud83d", "category": "Folklore"},
        projectPath="/on/another/machine",
        theirs=[1, 2],
    )
    expected = skills.stored()
    expected["skills"][0]["approved"] = True
    skills.run("approve", "s1")
    assert skills.stored() == expected
    assert skills.listed()[0]["owner"] == {"team": "núcleo"}


@pytest.mark.parametrize("bad", [7, None, {"content": 5}, {"category": "Always"}, {"content": "x", "category": []}])
def test_a_malformed_skill_is_named_and_costs_no_other(skills, bad, caplog):
    skills.file.write_text(json.dumps({"skills": [bad, {"category": "always ", "content": "Sign every commit"}]}))
    skills.run("approve", "sign-every-commit")
    assert skills.injected() == "- [Always] Sign every commit"
    assert skills.stored()["skills"][0] == bad and "leaving skill 1 alone" in caplog.text


def test_skills_that_share_an_id_can_each_be_named(skills):
    skills.store({"id": "x", "content": "Sign every commit"}, {"id": "x", "content": "Keep a changelog"})
    skills.run("reject", "x-2")
    assert [skill["content"] for skill in skills.listed()] == ["Sign every commit"]


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ('{"skills": [\n<<<<<<< HEAD\n=======\n>>>>>>> main\n]}', "merge conflict"),
        ('{"version": 2, "skills": []}', "upgrade memento"),
        ('{"skills": {}}', "list of"),
        ("[]", "one JSON object"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone_and_the_block_is_still_made(history, skills, text, cure, caplog):
    skills.options(skills=[{"category": "Always", "content": "Sign every commit"}])
    skills.told("Never commit to main")
    skills.file.write_text(text)
    for command in (["reflect"], ["list"], ["add", "Keep a changelog"], ["promote"]):
        message = skills.fails(*command)
        assert "memento-skills.json" in message and cure in message
    assert "Sign every commit" in skills.injected() and cure in caplog.text
    assert skills.file.read_text() == text


def test_secrets_reach_no_output_and_no_file(skills):
    skills.run("add", f"Publish with {TOKEN}", "--trigger", TOKEN)
    assert TOKEN[4:].lower() not in skills.file.read_text().lower()
    skills.store({"content": f"Publish with {TOKEN}", "note": TOKEN, "evidence": [TOKEN], "proposedIn": TOKEN})
    shown = [
        skills.injected(),
        skills.run("list"),
        skills.run("list", "--json"),
        skills.run("promote", "s1", "--dry-run"),
    ]
    skills.run("promote", "s1")
    for text in (*shown, skills.agents.read_text()):
        assert "Publish with [redacted]" in text and TOKEN not in text


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["add", " \n"], "needs some words"),
        (["add", "word " * 200], "shorten"),
        (["add", "Sign every commit", "--category", "Folklore"], "Anti-Pattern"),
        (["approve", "nothing"], "skills list"),
    ],
)
def test_bad_input_writes_nothing(skills, arguments, cure):
    assert cure in skills.fails(*arguments)
    assert not skills.file.exists()


def test_adding_twice_stores_once(skills):
    assert skills.run("add", "Sign every commit") == skills.run("add", "sign every commit")
    assert len(skills.stored()["skills"]) == 1
