import json

import pytest


class Skills:
    """A project's skills, as its user sees them: through the commands, the block and the two files."""

    def __init__(self, history):
        self.history = history
        self.file = history.directory / ".opencode" / "memento-skills.json"
        self.agents = history.directory / "AGENTS.md"
        self.options()

    def options(self, **options):
        self.history.options(**{"enableSkillMemory": True, **options})

    def run(self, *arguments):
        result = self.history.run("skills", *arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    def fails(self, *arguments):
        result = self.history.run("skills", *arguments)
        assert result.exit_code == 1, result.output
        return result.stderr

    def reflect(self):
        return json.loads(self.run("reflect", "--json"))

    def listed(self):
        return json.loads(self.run("list", "--json"))

    def store(self, *skills, **fields):
        """Write the registry. Each skill is its content, or its fields."""
        usual = {"category": "Always", "trigger": [], "source": "manual", "confidence": 0.9, "approved": True}
        given = [{"content": skill} if isinstance(skill, str) else skill for skill in skills]
        records = [{"id": f"s{number}", **usual, **skill} for number, skill in enumerate(given, 1)]
        self.file.write_text(json.dumps({"version": 1, "skills": records, **fields}), encoding="utf-8")

    def stored(self):
        return json.loads(self.file.read_text(encoding="utf-8"))

    def injected(self, query=None):
        return self.history.block(query=query).section("Memento Skills")

    def told(self, words, times=1):
        for _ in range(times):
            self.history.session().user(words).said("Understood.")


@pytest.fixture
def skills(history):
    return Skills(history)
