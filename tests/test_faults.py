"""Databases that are missing, damaged, locked or being written to."""

import os
import subprocess
import sys

import pytest

from tests.support.history import History


def fails_with(result, cause):
    assert (result.exit_code, result.stdout) == (1, "")
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr


def grown(history):
    session = history.session()
    for _ in range(60):
        session.said("words " * 500)
    return history.close().read_bytes()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"not a database\n" * 100, "not an SQLite database"),
        (lambda data: data[: len(data) // 2], "damaged or cut off"),
        (lambda data: data[:90_000] + b"\xff" * 60_000 + data[150_000:], "damaged or cut off"),
    ],
    ids=["empty", "foreign", "cut off", "damaged pages"],
)
def test_a_damaged_file_is_named_and_left_unchanged(history, damage, cause):
    data = damage(grown(history))
    history.db.write_bytes(data)
    fails_with(history.run("context"), cause)
    assert history.db.read_bytes() == data


def test_another_programs_database(history):
    history.sql("drop table session")
    history.sql("drop table session_v2")
    fails_with(history.run("context"), "no OpenCode tables")


def test_a_table_whose_columns_have_changed(history):
    history.session().user("hi")
    history.sql("alter table part rename column data to body")
    fails_with(history.run("context"), "upgrade memento")


def test_an_unknown_session(history):
    fails_with(history.run("context", "--session", "ses_' or 1=1 --"), "There is no session")


def test_options_that_cannot_be_parsed(history):
    (history.directory / ".opencode" / "session-context.json").write_text("{\n  oops oops\n}")
    fails_with(history.run("context"), "line 2")


def command(*arguments, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, "-m", "memento", *arguments],
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | environment,
    )


def test_no_database_is_made_where_there_is_none(history, home):
    fails_with(history.run("context", "--db", home / "missing.db"), "There is no database at")
    assert "use OpenCode once" in command("context").stderr
    assert "keeps no history" in command("context", OPENCODE_DB=":memory:").stderr
    assert list(home.iterdir()) == []
    (home / ".local/share/opencode/storage").mkdir(parents=True)
    assert "upgrade OpenCode" in command("context").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX permissions and setpriv")
def test_a_read_only_folder(tmp_path):
    history = History(tmp_path / "frozen")
    history.session().user("hi")
    data = history.close().read_bytes()
    history.db.parent.chmod(0o555)
    without_root_powers = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    argv = [*without_root_powers, sys.executable, "-m", "memento", "context", "--db", history.db]
    result = subprocess.run(argv, capture_output=True, text=True)
    history.db.parent.chmod(0o755)
    assert (result.returncode, "folder" in result.stderr, history.db.read_bytes()) == (1, True, data)


def test_an_exclusive_lock_is_a_bounded_wait(history):
    history.session().user("hi")
    history.close()
    history.sql("pragma locking_mode = exclusive")
    history.sql("begin exclusive")
    result = command("context", "--db", str(history.db))
    assert (result.returncode, "is locked by another program" in result.stderr) == (1, True)


WRITER = """
import select, sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=5, isolation_level=None)
for n in range(100_000):
    database.execute("insert into kv values (?, ?, 0, 0)", (f"{sys.argv[2]}{n}", "x" * 2000))
    if n == 0:
        print("writing", flush=True)
    if select.select([sys.stdin], [], [], 0.002)[0]:
        break
"""


@pytest.mark.skipif(os.name != "posix", reason="the writers wait on stdin")
def test_writers_never_fail_while_we_read(history):
    history.session().todos("Keep writing")
    argv, pipe = [sys.executable, "-c", WRITER, history.close()], subprocess.PIPE
    writers = [subprocess.Popen([*argv, name], stdin=pipe, stdout=pipe) for name in "abc"]
    assert [writer.stdout.readline() for writer in writers] == [b"writing\n"] * 3
    assert all("Keep writing" in history.block() for _ in range(5))
    assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0, 0, 0]
    assert history.sql("pragma integrity_check") == [("ok",)]


def test_a_live_write_ahead_log_is_read(history):
    history.session().todos("Only in the log")
    history.connection.commit()
    assert "Only in the log" in command("context", "--db", str(history.db), cwd=history.directory).stdout


def test_other_projects_credentials_and_events_are_never_read(any_history):
    """Views that fail when read stand in for the tables, and the other project's rows would be counted as broken."""
    any_history.session().todos("Ours")
    other = any_history.session(directory="/other").user("theirs")
    for table in ("part", "message", "session_message"):
        any_history.sql(f"update {table} set data = '{{' where session_id = ?", other.id)
    for table in ("event", "account", "control_account", "credential", "session_share"):
        any_history.sql(f"create view {table} as select json('broken') as data")
    assert "Ours" in any_history.block()
    assert any_history.project().history.skipped_rows == 0
