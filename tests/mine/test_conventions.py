import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memento.instructions import parse
from memento.mine.conventions import conventions

AGENTS = """\
# Shop

A web shop for socks.

## Commands

```sh
# everything
$ make test
```

## Code style

- Name modules for what they
  hold.
- Avoid default exports.

Do not:

1. Reformat files that you did not change

## Testing

* One assertion a test

## Boundaries

- **Never**
  - Commit generated files
- Ask first:
  - Add a dependency

## Layout

- `src/`: the code

## Memento Skills

- **[Always]** Run migrations first
"""


def labelled(text):
    return conventions(list(parse(text, "AGENTS.md"))).select("label", "text").rows()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_instructions_keep_the_words_that_they_stand_under(newline):
    assert labelled(AGENTS.replace("\n", newline)) == [
        ("Command", "`make test`"),
        ("Convention", "Name modules for what they hold."),
        ("Anti-Pattern", "Avoid default exports."),
        ("Boundary: Never", "Do not: Reformat files that you did not change"),
        ("Testing", "One assertion a test"),
        ("Boundary: Never", "Never: Commit generated files"),
        ("Boundary: Ask first", "Ask first: Add a dependency"),
    ]


def test_a_plain_rules_file_has_a_rule_on_each_line():
    assert labelled("Always use strict mode\nNever use any\n") == [
        ("Convention", "Always use strict mode"),
        ("Boundary: Never", "Never use any"),
    ]


def test_a_file_that_cannot_be_read_costs_only_itself(history, caplog):
    (history.directory / "AGENTS.md").write_bytes(b"- Never say caf\xe9")
    (history.directory / ".cursorrules").write_text("Never use any")
    assert history.block().section("Key Patterns from Prior Work") == "- [Boundary: Never] Never use any (.cursorrules)"
    assert "AGENTS.md, line 1" in caplog.text


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*AGENTS.splitlines(), "```", "> - x:", "\t- Never", "---", "|a|", "\0"]), max_size=30))
def test_any_markdown_gives_instructions_of_one_line(lines):
    assert all("\n" not in each.text for each in parse("\n".join(lines), "AGENTS.md"))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("## Style\n|Do|Don't|\n|-|-|\n|Return|Throw|", [("Convention", "Do: Return; Don't: Throw")]),
        ("✅ Use the logger\n❌ Use print", [("Convention", "✅ Use the logger"), ("Anti-Pattern", "❌ Use print")]),
        ("- ⚠️ **Ask first:** Schema changes", [("Boundary: Ask first", "⚠️ Ask first: Schema changes")]),
        ("## Never do without asking\n- Drop a table", [("Boundary: Ask first", "Drop a table")]),
        ("## Common pitfalls\n- Use cents for money", [("Convention", "Common pitfalls: Use cents for money")]),
        ("## How to avoid flaky tests\n- Freeze time", [("Testing", "How to avoid flaky tests: Freeze time")]),
        (
            "## Files you must not edit\n- The two lock files",
            [("Pattern", "Files you must not edit: The two lock files")],
        ),
        ("# Shop\n## Never\n### Git\n- Use rebase", [("Boundary: Never", "Git: Use rebase")]),
        ("## When editing SQL\n- Always bind values", [("Convention", "When editing SQL: Always bind values")]),
        ("- Don't forget to migrate", [("Convention", "Don't forget to migrate")]),
        ("Never\n- Touch the lockfile", [("Boundary: Never", "Never: Touch the lockfile")]),
        (
            "## Style\n•\xa0Short functions\n- [ ] No globals",
            [("Convention", "Short functions"), ("Convention", "No globals")],
        ),
        ("```sh\ncd api\nmake test\n```", [("Command", "`cd api && make test`")]),
        ("The code is old. " * 15 + "Always wrap errors. They get lost.", [("Convention", "Always wrap errors.")]),
        ("The code is old. " * 15 + "Always wrap errors. The exception: EOF.", []),
        ("## Style\n- This is enforced by CI.\n- See [the guide](guide.md).\n- [Naming](#naming)", []),
        ("## Verboten\n- Secrets einchecken", [("Boundary: Never", "Secrets einchecken")]),
        ("- 不要使用 var", [("Boundary: Never", "不要使用 var")]),
    ],
)
def test_a_line_is_true_alone_in_each_common_style(text, lines):
    assert labelled(text) == lines
