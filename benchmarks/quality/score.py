"""Score the rules and decisions mined from composed or real histories against their labels.

python benchmarks/quality/score.py benchmarks/quality/tuning [--show]
python benchmarks/quality/score.py labels.json --database opencode.db [--show]

labels.json lists objects with `session`, `kind` (rule or decision), `quote` and `in_force`.
A line is right when it is mined as current and matches a label that is in force, of either kind.
"""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[2]))

from memento.mine.statements import rules_and_decisions
from memento.project import Project
from memento.schema import Status, records
from tests.support.history import History

KINDS = ("rule", "decision")
MATCHED_SHARE = 0.6  # of a label's words that a line must hold, or of the line's words that the label must


def play(step, session):
    match step:
        case {"user": text}:
            session.user(text)
        case {"say": text}:
            session.said(text)
        case {"think": text}:
            session.thought(text)
        case {"run": command}:
            session.ran(command, step.get("exit", 0), step.get("output", ""))
        case {"read": path}:
            session.read(path)
        case {"edit": path}:
            session.edited(path, new=step.get("add", "after"))
        case {"ask": question, "answer": answer}:
            session.asked(question, str(answer))
        case {"refuse": command, "feedback": feedback}:
            session.refused(command, feedback)
        case {"todos": items}:
            session.todos(*((item["content"], item["status"]) for item in items))
        case _:
            raise ValueError(f"Unknown step: {step}")


def composed(source):
    """The file, project and labels of each history under a folder. A label has the id of its top-level session."""
    for file in sorted(source.rglob("*.yaml")):
        with tempfile.TemporaryDirectory() as folder:
            history, labels, top = History(folder), [], None
            for told in yaml.safe_load(file.read_text(encoding="utf-8"))["sessions"]:
                parent = top.id if told.get("subagent") and top else None
                session = history.session(told["title"], parent=parent)
                top = top if parent else session
                for step in told["steps"]:
                    play(step, session)
                labels += [each | {"session": top.id, "quote": str(each["quote"])} for each in told.get("labels", [])]
            yield file, history.project(), labels


def histories(source, database):
    """The name, events and labels of each composed history in a folder, or of each project in a database."""
    if not database:
        yield from ((file.stem, project.history.events, labels) for file, project, labels in composed(source))
        return
    labels = json.loads(source.read_text(encoding="utf-8"))
    for project in Project.every(database):
        events = project.history.events
        sessions = set(events["session"])
        yield project.name, events, [label for label in labels if label["session"] in sessions]


def words(text):
    return set(re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", text.lower()))


def matches(finding, label, events):
    """The line has the label's words and its session, or restates the label's message in a later one."""
    evidence = events.filter(events["ref"].is_in(finding.refs) & (events["session"] == label["session"]))
    quoted, mined = words(label["quote"]), words(finding.text)
    if label["session"] != finding.session:
        return label["kind"] == finding.kind and any(quoted <= words(text or "") for text in evidence["text"])
    return len(quoted & mined) >= MATCHED_SHARE * min(len(quoted), len(mined))


def score(events, labels, counts):
    """Add the history's figures to `counts`, and yield its mistakes."""
    findings = records(rules_and_decisions(events))
    current = [finding for finding in findings if finding.status == Status.CURRENT]
    in_force = [label for label in labels if label["kind"] in KINDS and label.get("in_force", True)]
    for finding in current:
        matched = [label for label in labels if matches(finding, label, events)]
        right = [label for label in matched if label in in_force]
        counts[finding.kind, "mined"] += 1
        counts[finding.kind, "right"] += bool(right)
        counts[finding.kind, "same kind"] += any(label["kind"] == finding.kind for label in right)
        if not right:
            kinds = {label["kind"] for label in matched}
            fault = "no longer in force" if kinds & set(KINDS) else "look-alike" if kinds else "unlabelled"
            counts[finding.kind, fault] += 1
            yield f"{fault} {finding.kind}: {finding.text}"
        elif all(label.get("scope", "project") != finding.reach for label in right):
            counts[finding.kind, "wrong scope"] += 1
            yield f"wrong scope ({finding.reach}): {finding.text}"
    for label in in_force:
        found = any(matches(finding, label, events) for finding in current)
        counts[label["kind"], "labelled"] += 1
        counts[label["kind"], "found"] += found
        if not found:
            retired = any(matches(finding, label, events) for finding in findings)
            yield f"{'retired' if retired else 'missed'} {label['kind']}: {label['quote']}"
    counts["look-alikes"] += sum(label["kind"] == "lookalike" for label in labels)


def share(part, whole):
    return f"{part}/{whole} ({part / max(whole, 1):.0%})"


def report(counts):
    for kind in KINDS:
        mined = counts[kind, "mined"]
        print(
            f"{kind}s: precision {share(counts[kind, 'right'], mined)}, "
            f"same kind {share(counts[kind, 'same kind'], mined)}, "
            f"recall {share(counts[kind, 'found'], counts[kind, 'labelled'])}; "
            f"look-alikes taken {counts[kind, 'look-alike']} of {counts['look-alikes']}, "
            + ", ".join(f"{name} {counts[kind, name]}" for name in ("no longer in force", "unlabelled", "wrong scope"))
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder of composed histories, or a database's labels")
    parser.add_argument("--database", type=Path)
    parser.add_argument("--show", action="store_true", help="list the mistakes")
    arguments = parser.parse_args()
    counts = Counter()
    for name, events, labels in histories(arguments.source, arguments.database):
        for mistake in score(events, labels, counts):
            if arguments.show:
                print(f"{name}: {mistake}")
    report(counts)
