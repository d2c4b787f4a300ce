"""A seeded history whose text does not repeat, with the sizes and the mix of calls of real sessions.

A session has 26 messages at the median and about 550 kB. Of its calls a third run a command, a third read a file and
an eighth edit one, and one command in nine fails.
"""

import itertools
import random
from pathlib import Path

from tests.support.history import History, Session

PROJECT = "/home/dev/big"
OTHER_PROJECTS = 20
SYLLABLES = [start + vowel for start in "bcdfghklmnprstvz" for vowel in "aeiou"]
ENGLISH = "the to and in of is for with that it now this so test file error value config module return"
PROMPTS = (
    *("add {0} to the {1} {2} so that {s}", "the {0} {1} is broken when {s}", "why does {0} {s}?", "{s}. {s}") * 5,
    *("never {0} the {1} {2}", "let's go with {0} for the {1} {2}", "we still need to migrate the {0} {1}"),
)
COMMANDS = (
    "npm test -- {path}",
    "npm run lint",
    "git status --short",
    "npx tsc --noEmit 2>&1 | tail -{n}",
    "rg {0} src",
)
FAILURES = (
    "{path}({n},5): error TS2304: Cannot find name '{0}'.",
    "FAIL {path} > {0} {1}\nAssertionError: expected {2}",
)


class Stepping(Session):
    """Each step of the agent also has the reasoning and bookkeeping that OpenCode stores."""

    def message(self, role, parts, v2_type, v2_data, **info):
        if role == "assistant":
            thinking = {"type": "reasoning", "text": self.writer.prose(45), "metadata": {"sealed": "A" * 1300}}
            finish = {"type": "step-finish", "reason": "tool-calls", "snapshot": "0" * 40}
            parts, v2_data = [thinking, *parts, finish], {"content": [thinking, *v2_data.get("content", [])]}
        elif self.generation == 1:
            info["summary"] = {"diffs": [{"patch": "+ a line of a diff\n" * self.writer.size(1500)}]}
        return super().message(role, parts, v2_type, v2_data, **info)


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        made_up = ("".join(self.random.choices(SYLLABLES, k=3)) for _ in range(30_000))
        self.words = [*ENGLISH.split(), *made_up]
        self.weights = list(itertools.accumulate(1 / rank for rank in range(1, len(self.words) + 1)))
        self.paths = [f"src/{self.words[20 + n % 60]}/{self.words[100 + n]}.ts" for n in range(3000)]

    def size(self, median):
        return 1 + min(int(self.random.lognormvariate(0, 1.1) * median), median * 20)

    def prose(self, median_words):
        words = self.random.choices(self.words, cum_weights=self.weights, k=self.size(median_words))
        return ".\n".join(" ".join(words[at : at + 12]) for at in range(0, len(words), 12))

    def filled(self, forms, path=""):
        names = self.random.choices(self.words[20:], k=3)
        return self.random.choice(forms).format(*names, s=self.prose(8), path=path, n=self.random.randint(5, 99))

    def turn(self, session, paths, steps):
        session.user(self.filled(PROMPTS))
        for _ in range(steps):
            path, draw = self.random.choice(paths), self.random.random()
            if draw < 0.33:
                failure = self.filled(FAILURES, path) if self.random.random() < 0.11 else ""
                output = f"{self.prose(180)}\n{failure}"
                metadata = {"exit": int(bool(failure)), "output": output}
                session.tool("bash", {"command": self.filled(COMMANDS, path)}, output, metadata)
            elif draw < 0.63:
                session.read(path, self.prose(600))
            elif draw < 0.77:
                session.edited(path, self.prose(100), self.prose(200))
            elif draw < 0.78:
                session.todos(*((self.prose(6), self.random.choice(["pending", "completed"])) for _ in range(4)))
            else:
                session.tool("grep", {"pattern": self.prose(1)}, self.prose(200))
        session.said(self.prose(90))

    def session(self, history, directory, messages):
        plain = history.session(self.prose(4), directory=directory)
        session = Stepping(history, plain.id, directory, plain.project, plain.generation)
        session.writer, paths = self, self.random.sample(self.paths, 12)
        while messages > 0:
            steps = min(self.size(8), messages)
            self.turn(session, paths, steps)
            messages -= steps + 2
        return session


def generate(folder: Path, generation: int, sessions: int, others: int, messages: int | None = None) -> Path:
    """`sessions` in PROJECT, each of `messages` if given, and `others` in other projects."""
    history, writer = History(folder, generation), Writer(seed=0)
    ours = [writer.session(history, PROJECT, messages or writer.size(22)) for _ in range(sessions)]
    # Nothing reads the other projects' text, so copies do.
    for n in range(others):
        ours[n % sessions].fork(directory=f"/home/dev/other{n % OTHER_PROJECTS}")
    return history.close()
