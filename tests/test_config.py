import json

import pytest

from memento.config import Workspace
from memento.errors import MementoError
from memento.options import Options


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shop" / ".opencode").mkdir(parents=True)
    return tmp_path / "shop"


def ours(folder, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    (folder / ".opencode" / "session-context.json").write_bytes(data)
    return Workspace.at(folder).options


def mine(home, options):
    (home / ".config" / "opencode").mkdir(parents=True)
    (home / ".config" / "opencode" / "session-context.json").write_text(json.dumps(options))


def test_the_projects_options_overlay_the_users_from_any_subdirectory(folder, home):
    mine(home, {"maxErrors": 1, "maxTodos": 2})
    ours(folder, {"maxErrors": 9})
    (folder / "src" / "deep").mkdir(parents=True)
    workspace = Workspace.at(folder / "src" / "deep")
    assert (workspace.root, workspace.options) == (folder.resolve(), Options(max_errors=9, max_todos=2))


def test_options_above_the_checkout_are_another_projects(folder):
    ours(folder, {"maxErrors": 9})
    (folder / "nested" / ".git").mkdir(parents=True)
    assert Workspace.at(folder / "nested").options == Options()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(folder, encoding):
    text = '// mine\r\n{"$schema": "x", /* see */ "customContext": ["Voilà https://example.com/*a*/,]",],\r\n}\r\n'
    assert ours(folder, text.encode(encoding)) == Options(custom_context=("Voilà https://example.com/*a*/,]",))


def test_a_blank_file_is_no_options(folder):
    assert ours(folder, b"\n") == Options()


def test_a_bad_value_or_unknown_key_costs_only_itself(folder, caplog):
    assert ours(folder, {"maxErors": 1, "maxTodos": -1, "maxRules": "many", "maxFiles": 3}) == Options(max_files=3)
    assert "'maxErors'; the nearest is 'maxErrors'" in caplog.text
    assert "ignoring maxTodos" in caplog.text
    assert "ignoring maxRules" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"maxTodos": 1\n"maxRules": 2}', "line 3"),
        (b'{\n"customContext": ["caf\xe9"]}', "line 2: this is not UTF-8"),
        (b"[1]", "one JSON object"),
        (b"[" * 100_000, "cannot be parsed"),
        (b" " * 300_000, "larger than the limit"),
    ],
    ids=["syntax", "encoding", "list", "nesting", "size"],
)
def test_a_file_that_cannot_be_read_is_an_error_with_its_cause(folder, content, cause):
    with pytest.raises(MementoError, match=cause):
        ours(folder, content)


@pytest.mark.parametrize(
    "url",
    ["https://vectors.example.com", "http://localhost.example.com", "http://a.example\\@localhost", "http://[::1"],
)
def test_a_project_cannot_send_history_off_the_machine(folder, url, caplog):
    assert ours(folder, {"vectorSearchUrl": url}) == Options()
    assert "not loopback" in caplog.text


def test_the_user_can_name_any_service_and_a_project_a_local_one(folder, home):
    mine(home, {"vectorSearchUrl": "https://vectors.example.com"})
    assert ours(folder, {}).vector_search_url == "https://vectors.example.com"
    assert ours(folder, {"vectorSearchUrl": "http://127.0.0.1:9"}).vector_search_url == "http://127.0.0.1:9"


def test_a_projects_template_must_lie_inside_it(folder, tmp_path):
    (folder / "link.j2").symlink_to(tmp_path / "secret")
    for outside in ("../secret", str(tmp_path / "secret"), "link.j2"):
        assert ours(folder, {"template": outside}).template is None
    assert ours(folder, {"template": "block.j2"}).template == str(folder.resolve() / "block.j2")
