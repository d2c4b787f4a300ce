import json

import pytest


@pytest.fixture(autouse=True)
def no_opencode_on_path(monkeypatch):
    monkeypatch.setattr("memento.install.PROGRAMS", ())


def said(history, verdict):
    result = history.run("doctor", "--json")
    checks = json.loads(result.stdout)
    assert result.exit_code == any(check["verdict"] == "problem" for check in checks)
    return "\n".join(check["message"] for check in checks if check["verdict"] == verdict)


def test_a_healthy_setup(any_history):
    any_history.session().user("hi").todos("Finish")
    any_history.run("install")
    assert said(any_history, "problem") == ""
    assert "1 top-level sessions" in said(any_history, "ok")
    assert "its worker answers" in said(any_history, "ok")


def test_it_names_other_databases_bad_options_and_a_missing_plugin(history, home):
    (home / ".local/share/opencode").mkdir(parents=True)
    (home / ".local/share/opencode/opencode-local.db").touch()
    notes = said(history.options(maxErors=1), "note")
    assert all(words in notes for words in ("opencode-local.db", "maxErors", "memento install", "No session has run"))


def test_a_plugin_whose_python_is_gone(history, monkeypatch):
    monkeypatch.setattr("sys.executable", "/gone/python")
    history.run("install")
    assert "/gone/python" in said(history, "problem")


def test_the_typescript_plugin_beside_ours(history):
    (history.directory / "opencode.json").write_text('{"plugin": ["opencode-memento@1.2.0"]}')
    assert "TypeScript" in said(history, "problem")


def test_a_database_that_cannot_be_read_does_not_stop_the_other_checks(history):
    history.close().write_text("rubbish" * 100)
    assert "not an SQLite database" in said(history, "problem")
    assert "memento install" in said(history, "note")


@pytest.mark.parametrize(
    "change", ["create table session_v3 (id text)", "delete from part", """update part set data = '{"words": "hi"}'"""]
)
def test_storage_that_we_do_not_know_gets_a_clear_word(history, change):
    history.session().user("hi")
    history.sql(change)
    assert "upgrade memento" in said(history, "problem")
