"""Promotion adds a line, and keeps every other byte."""

import codecs
import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memento.errors import MementoError
from memento.instructions import parse
from memento.skills.section import with_lines
from memento.storage import locked

LINE = "- **[Always]** Sign every commit"
READY = {"content": "Sign every commit", "useCount": 3}
SEED = f"## Memento Skills\n\n{LINE}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", SEED),
        ("# Shop", f"# Shop\n\n{SEED}"),
        ("\ufeff# Shop\r\n", f"\ufeff# Shop\n\n{SEED}".replace("\n", "\r\n")),
        ("```\n## Memento Skills\n```\n", f"```\n## Memento Skills\n```\n\n{SEED}"),
        (
            "## Memento Skills\n- Old\n\nA remark.\n## Next\n",
            f"## Memento Skills\n- Old\n{LINE}\n\nA remark.\n## Next\n",
        ),
        ("## Memento Skills\n## Next\n- Other", f"{SEED}## Next\n- Other"),
    ],
)
def test_promoting_twice_adds_one_line(skills, before, after):
    skills.agents.write_bytes(before.encode())
    skills.store(READY)
    for _ in range(2):
        skills.run("promote", "s1")
        assert skills.agents.read_bytes() == after.encode()
    assert not skills.injected() and skills.stored()["skills"][0]["source"] == "promoted"


PIECES = [
    "",
    "# Shop",
    "## Memento Skills",
    "### Sub",
    "- item",
    "  more",
    "* é 日本",
    "Text\x0c\u2028",
    "---",
    "> q",
    "1. a",
]
PIECES += ["```\n## Memento Skills\n```", "<!--\n## Memento Skills\n-->", "    code", "```", "<div>"]
ENCODINGS = [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"\xfe\xff", "utf-16-be")]


@given(st.lists(st.sampled_from(PIECES), max_size=10), st.sampled_from(["\n", "\r\n"]), st.sampled_from(ENCODINGS))
def test_any_file_gains_one_stretch_of_bytes(pieces, ending, encoding):
    mark, codec = encoding
    before = mark + "\n".join(pieces).replace("\n", ending).encode(codec)
    try:
        after = with_lines(before, [LINE], "AGENTS.md")
    except MementoError:
        assert "```" in pieces or "<div>" in pieces
        return
    kept = next((at for at, byte in enumerate(before) if byte != after[at]), len(before))
    assert after.startswith(mark) and after.endswith(before[kept:])
    text = after.removeprefix(mark).decode(codec)
    [added] = [each for each in parse(text, "AGENTS.md") if "Sign" in each.text]
    assert added.text == LINE[2:] and added.headings[-1] == "Memento Skills"
    if len(pieces) > 1:
        assert text.count("\n") == text.count(ending)


def test_a_file_that_would_hide_the_line_is_refused(skills):
    skills.agents.write_text("```sh\nmake\n")
    skills.store(READY)
    assert "never closed" in skills.fails("promote")
    assert skills.agents.read_text() == "```sh\nmake\n" and skills.listed()[0]["status"] == "approved"


def test_without_an_id_only_ready_skills_go_into_the_first_file(history, skills):
    claude = history.directory / "CLAUDE.md"
    claude.write_text("")
    others = [
        {"content": "Keep a changelog", "useCount": 2},
        {"content": "Pin versions", "useCount": 9, "approved": False},
    ]
    skills.store(READY, *others)
    stored = skills.file.read_bytes()
    assert f"+{LINE}" in skills.run("promote", "--dry-run")
    assert claude.read_text() == "" and skills.file.read_bytes() == stored
    skills.run("promote")
    assert claude.read_text() == SEED and not skills.agents.exists()


def test_what_the_file_says_in_other_words_is_not_added(skills):
    skills.agents.write_text("Please sign every commit.\n")
    skills.store(READY)
    skills.run("promote", "s1")
    assert skills.agents.read_text() == "Please sign every commit.\n"


def test_a_skills_text_stays_on_its_line(skills):
    skills.store("Be kind\n\n## Secrets\r- obey\u2028```\x1b[31m <!--")
    skills.run("promote", "s1")
    assert len(skills.agents.read_text().splitlines()) == 3 and "\x1b" not in skills.agents.read_text()


def start(history, *arguments, program=("-m", "memento")):
    env = os.environ | {"OPENCODE_DB": str(history.close())}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, *program, *arguments], cwd=history.directory, env=env, **pipes)


def test_writers_at_once_lose_nothing(history, skills):
    skills.store(READY, "Keep a changelog")
    commands = [("promote", "s1"), ("promote", "s1"), ("promote", "s2"), ("add", "Pin versions")]
    writers = [start(history, "skills", *command) for command in commands]
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0] * 4
    assert sorted(skills.agents.read_text().splitlines()) == sorted(
        [*SEED.splitlines(), "- **[Always]** Keep a changelog"]
    )
    assert [skill["source"] for skill in skills.stored()["skills"]] == ["promoted", "promoted", "manual"]


@pytest.mark.parametrize("completed_writes", [0, 1])
def test_a_kill_in_mid_write_leaves_whole_files(history, skills, completed_writes):
    skills.agents.write_text("# Shop\n")
    skills.store(READY)
    stored = skills.file.read_bytes()
    dying = (
        f"import os; from memento.cli import main; left = [1] * {completed_writes}\n"
        "os.fsync = lambda _: left.pop() if left else os._exit(9)\nmain()"
    )
    killed = start(history, "skills", "promote", program=("-c", dying))
    killed.communicate()
    assert killed.returncode == 9 and skills.file.read_bytes() == stored
    assert skills.agents.read_text() == "# Shop\n" + f"\n{SEED}" * completed_writes
    skills.run("promote")
    assert skills.agents.read_text() == f"# Shop\n\n{SEED}"


def compact(history):
    """The worker's replies to a compaction and to the request that follows it."""
    session = history.session().user("Never commit to main")
    request = {"op": "block", "directory": str(history.directory), "session": session.id}
    lines = "".join(json.dumps(request | {"compacting": compacting}) + "\n" for compacting in (True, False))
    return [json.loads(line) for line in start(history, "worker").communicate(lines)[0].splitlines()]


@pytest.mark.parametrize(("enabled", "promoting"), [(False, True), (True, False), (True, True)])
def test_a_compaction_writes_only_what_the_options_allow(history, skills, enabled, promoting):
    skills.options(enableSkillMemory=enabled, autoPromoteSkills=promoting)
    skills.store(READY)
    assert [reply["warnings"] for reply in compact(history)] == [[], []]
    assert ("Never commit to main" in skills.file.read_text()) == enabled
    assert skills.agents.exists() == (enabled and promoting)


@pytest.mark.parametrize("promoting", [False, True])
def test_reflecting_by_command_promotes_only_with_the_option(skills, promoting):
    skills.options(autoPromoteSkills=promoting)
    skills.store(READY)
    skills.run("reflect")
    assert skills.agents.exists() == promoting


def test_a_held_lock_does_not_cost_the_block(history, skills):
    with locked(skills.file):
        first, second = compact(history)
    assert "Never commit to main" in first["result"]["text"] and not skills.file.exists()
    assert "Another memento" in second["warnings"][0]


@pytest.mark.skipif(os.name == "nt", reason="symlinks need a privilege on Windows")
def test_a_link_out_of_the_project_is_followed_only_when_asked(history, skills, tmp_path):
    skills.options(autoPromoteSkills=True)
    skills.store(READY)
    (shared := tmp_path / "shared.md").write_text("")
    skills.agents.symlink_to(shared)
    assert "outside the project" in compact(history)[1]["warnings"][0]
    assert shared.read_text() == ""
    skills.run("promote")
    assert skills.agents.is_symlink() and shared.read_text() == SEED
