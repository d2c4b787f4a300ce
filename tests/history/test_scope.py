import hashlib
import json
import subprocess
from pathlib import Path

import pytest

from memento.project import Project
from tests.support.history import History


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(
        ["git", *identity, "-C", folder, *arguments], text=True, stderr=subprocess.DEVNULL
    ).strip()


def repository(folder, remote=None):
    folder.mkdir(exist_ok=True)
    git(folder, "init")
    git(folder, "commit", "--allow-empty", "-m", folder.name)
    if remote:
        git(folder, "remote", "add", "origin", remote)
    return folder


def prompts(history, directory):
    return Project.open(history.close(), Path(directory)).history.events["text"].drop_nulls().to_list()


SHOP = hashlib.sha1(b"git-remote:git.example.com/team/shop").hexdigest()


@pytest.mark.parametrize(
    "remote",
    [
        "git@git.example.com:team/shop.git",
        "https://Git.Example.com/team/shop",
        "ssh://git@git.example.com:22/team/shop.git/",
    ],
)
def test_a_new_clone_shares_the_history_of_its_remote(any_history, tmp_path, remote):
    any_history.session(project=SHOP).user("from the first clone")
    assert prompts(any_history, repository(tmp_path / "clone", remote)) == ["from the first clone"]


@pytest.mark.parametrize("recorded_id", [None, "an id that git no longer gives"])
def test_worktrees_subdirectories_and_symlinks_are_one_project(history, tmp_path, recorded_id):
    root_commit = git(repository(history.directory), "rev-parse", "HEAD")
    history.session(project=recorded_id or root_commit).user("shared")
    git(history.directory, "worktree", "add", tmp_path / "worktree")
    (history.directory / "src").mkdir()
    (tmp_path / "link").symlink_to(history.directory)
    for folder in (tmp_path / "worktree", history.directory / "src", tmp_path / "link"):
        assert prompts(history, folder) == ["shared"]


def test_the_id_that_opencode_cached_names_the_project(history, tmp_path):
    history.session(project="cached-id").user("found")
    (repository(tmp_path / "other") / ".git" / "opencode").write_text("cached-id")
    assert prompts(history, tmp_path / "other") == ["found"]


def test_a_fork_with_its_own_remote_is_another_project(history, tmp_path):
    history.session(project=git(repository(history.directory), "rev-parse", "HEAD")).user("upstream's")
    git(tmp_path, "clone", history.directory, "fork")
    git(tmp_path / "fork", "remote", "set-url", "origin", "git@git.example.com:me/fork.git")
    assert prompts(history, tmp_path / "fork") == []


def test_a_repository_inside_another_is_its_own_project(history):
    history.session().user("outer")
    assert prompts(history, repository(history.directory / "vendored")) == []


def test_a_moved_checkout_keeps_its_history(history, tmp_path):
    history.session(directory="/gone/shop", project=SHOP).edited("a.py")
    moved = repository(tmp_path / "moved", "git@git.example.com:team/shop.git")
    read = Project.open(history.close(), moved).history
    assert read.events.select("checkout", "path").rows() == [(read.checkout, "a.py")]
    assert read.session is not None


def test_paths_are_relative_to_the_checkout_from_any_subdirectory(any_history):
    any_history.session(project="shop")
    any_history.session(directory=any_history.directory / "api", project="shop").tool(
        "read", {"filePath": "../docs/a.md"}
    )
    any_history.session(directory="/clone/web", project="shop", path="web").read("b.css")
    assert any_history.events()["path"].to_list() == ["docs/a.md", "web/b.css"]


@pytest.mark.parametrize("project", ["global", None])
def test_neighbouring_folders_are_separate(any_history, project):
    for folder in ("/srv/app", "/srv/app2", "/srv/a_p"):
        any_history.session(directory=folder, project=project).user(folder)
    assert prompts(any_history, "/srv/app") == ["/srv/app"]
    assert prompts(any_history, "/srv/a_p") == ["/srv/a_p"]
    assert prompts(any_history, "/srv") == []
    assert len(Project.every(any_history.db)) == 3


def test_a_folder_outside_git_does_not_inherit_from_its_parent(history):
    history.session(directory="/srv", project="global").user("parent's")
    assert prompts(history, "/srv/app") == []


def test_a_folder_outside_git_is_one_project_across_the_generations(history):
    history.session(directory="/srv", project="global").user("in 1.x")
    history.session(directory="/srv", project=hashlib.sha1(b"directory:/srv").hexdigest(), generation=2).user("in 2.x")
    assert prompts(history, "/srv") == ["in 1.x", "in 2.x"]
    assert prompts(history, "/srv/app") == []
    assert len(Project.every(history.db)) == 1


def test_other_spellings_of_windows_paths(history):
    session = history.session(directory=r"C:\Code\shop")
    for path in (r"c:\code\SHOP\a.cs", "/c/Code/shop/b.cs"):
        session.read(path)
    shared = history.session(directory=r"\\server\share\shop").tool("read", {"filePath": r"\\server\share\shop\c.cs"})
    assert history.events(session)["path"].to_list() == ["a.cs", "b.cs"]
    assert history.events(shared)["path"].to_list() == ["c.cs"]


def test_a_recorded_folder_that_cannot_be_looked_at(history):
    session = history.session(directory="/" + "x" * 5000).todos("Still mined")
    assert "Still mined" in history.block(session)


@pytest.mark.parametrize("project", ["global", "shop"])
@pytest.mark.parametrize("asked", [r"C:\code\shop", "c:/code/shop/"])
def test_windows_paths_with_either_slash(history, project, asked):
    history.session(directory=r"C:\code\shop", project=project).read(r"C:\code\shop\src\a.cs")
    history.session(directory="C:/code/shop", project=project).read("c:/code/shop/src/b.cs")
    assert Project.open(history.close(), Path(asked)).history.events["path"].to_list() == ["src/a.cs", "src/b.cs"]


@pytest.mark.parametrize("name", ["a b", 'it\'s "so"', "100%25", "what?mode=rw", "#1", "café", "${path} $sessions"])
@pytest.mark.parametrize("project", ["global", None])
def test_odd_characters_in_the_databases_and_projects_paths(tmp_path, name, project):
    history = History(tmp_path / name)
    history.session(project=project).user("found")
    assert prompts(history, history.directory) == ["found"]


def test_a_session_alone_names_its_project_and_options(history, tmp_path, monkeypatch):
    session = history.options(maxRules=2).session().user("mine")
    history.session(directory="/elsewhere").user("not mine")
    monkeypatch.chdir(tmp_path)
    project = Project.open(history.close(), session=session.id)
    assert (project.history.events["text"].to_list(), project.options.max_rules) == (["mine"], 2)


def test_the_default_session_is_this_checkouts_newest_top_level_one(history):
    history.session(project="shop").user("older")
    newest = history.session(project="shop").user("newer")
    newest.subagent("help")
    history.session(directory="/worktree", project="shop").user("elsewhere")
    assert history.project().history.session == newest.id


def placed(history, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return history.close().rename(path)


def test_the_database_is_found_as_opencode_finds_it(history, home, tmp_path, monkeypatch):
    history.session().user("hi")
    history.db = placed(history, home / ".local/share/opencode/opencode.db")
    assert Project.open(None, history.directory).scope.database == history.db
    history.db = placed(history, tmp_path / "data/opencode/opencode.db")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert Project.open(None, history.directory).scope.database == history.db
    history.db = placed(history, tmp_path / "data/opencode/mine.db")
    for override in ("mine.db", str(history.db)):
        monkeypatch.setenv("OPENCODE_DB", override)
        assert Project.open(None, history.directory).scope.database == history.db
    history.db = placed(history, home / "own.db")
    (history.directory / ".opencode/session-context.json").write_text(json.dumps({"dbPath": "~/own.db"}))
    assert Project.open(None, history.directory).scope.database == history.db


def test_the_channel_database_that_holds_the_session_is_read(history, home, tmp_path):
    placed(History(tmp_path / "release"), home / ".local/share/opencode/opencode.db")
    session = history.session().user("on a local build")
    local = placed(history, home / ".local/share/opencode/opencode-local.db")
    assert Project.open(session=session.id).scope.database == local
    assert Project.open(None, history.directory).scope.database == local
    (home / ".local/share/opencode/opencode.db").write_bytes(b"")
    assert Project.open(session=session.id).scope.database == local
