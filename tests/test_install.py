import json
import sys

import pytest
from click.testing import CliRunner

from memento import install
from memento.bundled import PLUGIN
from memento.cli import memento

OLD_PLUGIN = 'export const Memento = async () => ({})\nconst title = "## Session Context (from opencode-memento)"\n'


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "shop" / ".git").mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.chdir(tmp_path / "shop")
    return tmp_path


@pytest.fixture
def plugins(home):
    return home / "config" / "opencode" / "plugins"


def run(*args):
    return CliRunner().invoke(memento, list(map(str, args)))


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def opencode_says(home, version):
    put(home / "bin" / "opencode", f"#!/bin/sh\necho '{version}'\n").chmod(0o755)


def test_install_writes_one_file_that_names_this_python_and_uninstall_removes_it(home, plugins):
    assert run("install").exit_code == run("install").exit_code == 0
    assert [path for path in home.rglob("*") if path.is_file()] == [plugins / "memento.js"]
    [copy] = install.copies(home / "shop")
    assert copy.command == (sys.executable, "-P", "-m", "memento")
    assert copy.program_exists and copy.up_to_date

    assert "Removed" in run("uninstall").stdout
    assert not list(plugins.iterdir())
    again = run("uninstall")
    assert again.exit_code == 0 and "not installed" in again.stderr


def test_a_project_copy_is_found_from_a_subfolder_and_outlives_the_users(home):
    run("install")
    run("install", "--project", ".")
    (home / "shop" / "src").mkdir()
    assert len(install.copies(home / "shop" / "src")) == 2
    assert str(home / "shop" / ".opencode" / "plugins" / "memento.js") in run("uninstall").stderr


def test_any_path_to_python_survives_and_a_missing_one_is_noticed(home, monkeypatch):
    python = 'C:\\Users\\Zoë "z" $1\\1\\python.exe'
    monkeypatch.setattr(sys, "executable", python)
    run("install")
    [copy] = install.copies(home)
    assert copy.command[0] == python and not copy.program_exists


def test_a_copy_from_another_release_is_noticed_and_replaced(home, plugins):
    run("install")
    put(plugins / "memento.js", (plugins / "memento.js").read_text() + "// older\n")
    assert not install.copies(home)[0].up_to_date
    run("install")
    assert install.copies(home)[0].up_to_date


def test_another_plugin_of_the_same_name_is_neither_replaced_nor_removed(plugins):
    theirs = put(plugins / "memento.js", OLD_PLUGIN)
    result = run("install")
    assert "opencode-memento.js" in result.stdout and str(theirs) in result.stderr
    run("uninstall")
    assert list(plugins.iterdir()) == [theirs] and theirs.read_text() == OLD_PLUGIN


def test_with_both_names_taken_nothing_is_written(plugins):
    put(plugins / "memento.js", "// mine")
    (plugins / "opencode-memento.js").symlink_to("gone.js")
    result = run("install")
    assert result.exit_code == 1 and "rename" in result.stderr
    assert not (plugins / "gone.js").exists()


def test_a_link_to_mementos_source_is_not_written_through(plugins, home, monkeypatch):
    source = put(home / "checkout" / "memento.js", PLUGIN.read_text())
    monkeypatch.setattr(install, "PLUGIN", source)
    plugins.mkdir(parents=True)
    (plugins / "memento.js").symlink_to(source)
    assert run("install").exit_code == 1
    assert run("uninstall").exit_code == 0
    assert source.read_text() == PLUGIN.read_text()


def test_a_missing_project_is_not_created(home):
    result = run("install", "--project", home / "typo")
    assert result.exit_code == 1 and "not a folder" in result.stderr
    assert not (home / "typo").exists()


@pytest.mark.parametrize("version", ["0.15.8", "1.2.1", "1.14.48"])
def test_an_opencode_that_the_plugin_would_break_is_refused(home, plugins, version):
    opencode_says(home, version)
    result = run("install")
    assert result.exit_code == 1 and version in result.stderr and "opencode upgrade" in result.stderr
    assert not plugins.exists()


@pytest.mark.parametrize("version", ["1.15.0", "1.100.0", "opencode v2.2.5", "0.0.0-dev-2026", "local"])
def test_a_new_or_unnumbered_opencode_is_accepted(home, version):
    opencode_says(home, version)
    assert run("install").exit_code == 0


@pytest.mark.parametrize(
    ("entry", "listed"),
    [
        ("opencode-memento", True),
        ("opencode-memento@0.3.0", True),
        (["opencode-memento", {}], True),
        ("opencode-memento-extras", False),
        ("file:///src/opencode-memento/.opencode/plugins/memento.js", False),
    ],
)
def test_the_typescript_plugin_is_noticed_in_a_config(home, entry, listed):
    text = f'{{\n  // "plugin": ["opencode-memento"]\n  "plugin": [{json.dumps(entry)}],\n}}'
    config = put(home / "shop" / "opencode.jsonc", text)
    put(home / "config" / "opencode" / "opencode.json", "{ broken")
    assert install.predecessors(home / "shop") == [config] * listed
    run("install")
    assert config.read_text() == text
