"""A builder that writes a real opencode.db, in either generation's tables, so that a test reads as a story.

history.session("Fix the clock").user("fix it").ran("pytest", exit=1, output="E  KeyError: 'tz'").edited("clock.py")
assert "KeyError" in history.block().section("Known Issues & Errors")
"""

import hashlib
import itertools
import json
import re
import sqlite3
from pathlib import Path

START = 1_771_750_800_000  # 22 February 2026, 09:00 UTC
MINUTE, DAY = 60_000, 86_400_000


def stored(value):
    """JSON as JavaScript writes it: compact, and with only lone surrogates escaped."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace").decode()


class Block(str):
    def section(self, heading):
        """The lines under a heading, or "" when it is left out."""
        found = re.search(rf"^### {re.escape(heading)}\n(.*?)(?=^### |^<!--|\Z)", self, re.M | re.S)
        return found[1].strip() if found else ""


class History:
    def __init__(self, folder, generation=1):
        self.db = Path(folder) / "opencode.db"
        self.directory = (Path(folder) / "shop").resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.generation, self.now, self.ids = generation, START, itertools.count(1)
        self.connection = sqlite3.connect(self.db, check_same_thread=False)
        self.connection.executescript("pragma synchronous = off; pragma journal_mode = wal;")
        self.connection.executescript((Path(__file__).parent / "schema.sql").read_text(encoding="utf-8"))
        self.options()

    def sql(self, statement, *values):
        """Two copies of SQLite in one process drop each other's locks, so `close` comes before memento reads."""
        if not self.connection:
            self.connection = sqlite3.connect(self.db, check_same_thread=False)
            self.connection.execute("pragma synchronous = off")
        return self.connection.execute(statement, values).fetchall()

    def close(self):
        if self.connection:
            self.connection.commit()
            self.connection.close()
            self.connection = None
        return self.db

    def insert(self, table, *values):
        self.sql(f"insert or ignore into {table} values ({', '.join('?' * len(values))})", *values)

    def new_id(self, prefix):
        return f"{prefix}_{next(self.ids):012d}"

    def later(self, days=0, minutes=0):
        self.now += int(days * DAY + minutes * MINUTE)
        return self

    def options(self, **options):
        """Write the project's options, by their JSON names. `minSessions` is 0 unless given."""
        (self.directory / ".opencode").mkdir(exist_ok=True)
        file = self.directory / ".opencode" / "session-context.json"
        file.write_text(json.dumps({"minSessions": 0, **options}), encoding="utf-8")
        return self

    def session(self, title="Some work", *, directory=None, project=None, parent=None, path=None, generation=None):
        """A new session, an hour after the last thing that happened. Each directory is its own project by default."""
        directory = str(directory or self.directory)
        project = project or hashlib.sha1(directory.encode()).hexdigest()
        self.later(minutes=1 if parent else 60)
        session = Session(self, self.new_id("ses"), directory, project, generation or self.generation)
        self.insert("project", project, "/" if project == "global" else directory, "git", self.now, self.now, "[]")
        self.insert(session.table, session.id, project, parent, directory, path, title, "1", None, self.now, self.now)
        return session

    def project(self, session=None, **how):
        """The `memento.project.Project`, seen from `session` or else the newest one."""
        from memento.project import Project

        return Project.open(self.close(), self.directory, session and session.id, **how)

    def events(self, session=None, **how):
        return self.project(session, **how).history.events

    def findings(self, kind, session=None):
        """The mined findings of one kind, in any status, as records."""
        from memento.schema import KIND, records

        return records(self.project(session).findings.filter(kind == KIND))

    def block(self, session=None, **how):
        from memento.block import make_block

        return Block(make_block(self.project(session), **how).text)

    def run(self, *arguments, input=None):
        """Run a command in this process, in the project's folder, as if this were OpenCode's database."""
        from contextlib import chdir

        from click.testing import CliRunner

        from memento.cli import memento

        with chdir(self.directory):
            runner = CliRunner(env={"OPENCODE_DB": str(self.close())})
            return runner.invoke(memento, [str(word) for word in arguments], input=input, catch_exceptions=False)


class Session:
    """Each step writes one message, a minute after the last, and returns the session. `last` is that message's id."""

    def __init__(self, history, id_, directory, project, generation):
        self.history, self.id, self.directory, self.project, self.generation = (
            history,
            id_,
            directory,
            project,
            generation,
        )
        self.last = None

    @property
    def table(self):
        return "session" if self.generation == 1 else "session_v2"

    def message(self, role, parts, v2_type, v2_data, **info):
        history = self.history.later(minutes=1)
        self.last, now = history.new_id("msg"), history.now
        if role == "assistant":
            info |= {
                "cost": 0.01,
                "tokens": {"input": 900, "output": 100, "reasoning": 0, "cache": {"read": 0, "write": 0}},
            }
        if self.generation == 1:
            history.insert(
                "message", self.last, self.id, now, now, stored({"role": role, "time": {"created": now}, **info})
            )
            for part in parts:
                history.insert("part", history.new_id("prt"), self.last, self.id, now, now, stored(part))
        elif v2_type:
            history.insert(
                "session_message", self.last, self.id, v2_type, next(history.ids), now, now, stored(v2_data | info)
            )
        history.sql(f"update {self.table} set time_updated = ? where id = ?", now, self.id)
        return self

    def user(self, text):
        return self.message("user", [{"type": "text", "text": text}], "user", {"text": text})

    def synthetic(self, text):
        """Text that OpenCode adds in the user's name, such as an attached file."""
        return self.message("user", [{"type": "text", "text": text, "synthetic": True}], "synthetic", {"text": text})

    def said(self, text, type="text"):
        part = {"type": type, "text": text}
        return self.message("assistant", [part], "assistant", {"content": [part]})

    def thought(self, text):
        return self.said(text, "reasoning")

    def tool(self, name, given, output="", metadata=None, error=None, v2_error=None):
        state = {"status": "error" if error else "completed", "input": given, "metadata": metadata or {}}
        call = self.history.new_id("call")
        v1 = {
            "type": "tool",
            "callID": call,
            "tool": name,
            "state": state | ({"error": error} if error else {"output": output}),
        }
        result = {"content": [{"type": "text", "text": output}]}
        if error:
            result = {"error": v2_error or {"type": "tool.execution", "message": error}}
        v2_input = {"path" if key == "filePath" else key: value for key, value in given.items()}
        v2_name = {"bash": "shell", "apply_patch": "patch"}.get(name, name)
        v2 = {"type": "tool", "id": call, "name": v2_name, "state": state | result | {"input": v2_input}}
        return self.message("assistant", [{"type": "step-start"}, v1], "assistant", {"content": [v2]})

    def ran(self, command, exit=0, output="", workdir=None):
        return self.tool(
            "bash", {"command": command} | ({"workdir": workdir} if workdir else {}), output, {"exit": exit}
        )

    def file(self, path, added=""):
        """The absolute path of a file. In a scratch folder the file is made, and grows by `added`."""
        if Path(path).is_absolute() or ":" in path:
            return path
        if Path(self.directory).is_relative_to(self.history.directory.parent):
            Path(self.directory, path).parent.mkdir(parents=True, exist_ok=True)
            with Path(self.directory, path).open("a", encoding="utf-8", errors="replace") as file:
                file.write(added)
        return f"{self.directory}/{path}"

    def read(self, path, output=""):
        return self.tool("read", {"filePath": self.file(path)}, output)

    def edited(self, path, old="before", new="after"):
        counts = {"additions": len(new.splitlines()), "deletions": len(old.splitlines())}
        metadata = {"filediff": counts} if self.generation == 1 else {"files": [counts]}
        return self.tool(
            "edit", {"filePath": self.file(path, new), "oldString": old, "newString": new}, "Edited", metadata
        )

    def wrote(self, path, content, exists=False):
        output, metadata = ("Wrote file" if exists else "Created file"), {"exists": exists}
        return self.tool("write", {"filePath": self.file(path, content), "content": content}, output, metadata)

    def patched(self, patch):
        return self.tool("apply_patch", {"patchText": f"*** Begin Patch\n{patch}\n*** End Patch"})

    def todos(self, *items):
        """Each item is its text, or (text, status)."""
        pairs = [(item, "pending") if isinstance(item, str) else item for item in items]
        return self.tool("todowrite", {"todos": [{"content": text, "status": status} for text, status in pairs]})

    def asked(self, question, answer):
        return self.tool("question", {"questions": [{"question": question}]}, metadata={"answers": [[answer]]})

    def refused(self, command, feedback):
        error = f"The user rejected permission to use this specific tool call with the following feedback: {feedback}"
        return self.tool(
            "bash", {"command": command}, error=error, v2_error={"type": "permission.rejected", "message": feedback}
        )

    def compacted(self, summary="## Objective\n- Carry on."):
        self.message("user", [{"type": "compaction"}], "compaction", {"status": "completed", "summary": summary})
        marker = self.last
        self.message("assistant", [{"type": "text", "text": summary}], None, None, summary=True)
        self.last = marker
        return self

    def subagent(self, prompt, title="A task (@general subagent)"):
        """The child session, after its prompt."""
        how = {"directory": self.directory, "project": self.project, "generation": self.generation}
        return self.history.session(title, parent=self.id, **how).user(prompt)

    def fork(self, directory=None):
        """A new session with copies of this one's messages: new ids, the same times."""
        history = self.history
        place = {"directory": directory} if directory else {"directory": self.directory, "project": self.project}
        fork = history.session("A fork", generation=self.generation, **place)
        for table, ids in (("message", "id"), ("part", "id, message_id"), ("session_message", "id")):
            rest = ("type, seq, " if table == "session_message" else "") + "time_created, time_updated, data"
            renamed = ", ".join(f"{name} || ?1" for name in ids.split(", "))
            history.sql(
                f"insert into {table} select {renamed}, ?1, {rest} from {table} where session_id = ?2", fork.id, self.id
            )
        return fork

    def reverted(self, message):
        """Undo everything from `message` on. Its rows stay, as they do until the next prompt."""
        self.history.sql(f"update {self.table} set revert = ? where id = ?", stored({"messageID": message}), self.id)
        return self
