import pytest

from memento.bundled import TEMPLATES


def block_with(history, source):
    (history.directory / "mine.j2").write_text(source, encoding="utf-8")
    return history.options(template="mine.j2", customContext=["Deploys are on Tuesdays"]).block()


@pytest.mark.parametrize(
    "source",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{{ 9 ** (9 ** 12) }}",
        "{{ 'a' * 10 ** 9 }}",
        "{{ 'a' | center(5000000) }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
    ],
)
def test_a_template_that_runs_away_gives_way_to_the_usual_one(history, source, caplog):
    assert block_with(history, source).section("Project-Specific Notes") == "- Deploys are on Tuesdays"
    assert "mine.j2 fails" in caplog.text


def test_a_copy_of_the_usual_template_gives_the_usual_block(history, caplog, monkeypatch):
    history.session().user("Always use pnpm, never npm").edited("café.py").ran("pytest", exit=1, output="E  KeyError")
    usual = history.options(customContext=["Deploys are on Tuesdays"]).block()
    (history.directory / "pickle.py").write_text("raise SystemExit('the project was imported')")
    monkeypatch.chdir(history.directory)
    assert block_with(history, (TEMPLATES / "block.md.j2").read_text(encoding="utf-8")) == usual
    assert not caplog.text
