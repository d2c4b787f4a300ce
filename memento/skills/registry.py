"""`.opencode/memento-skills.json`, and the skills that the options seed."""

import hashlib
import json
import logging
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec
import polars as pl
from msgspec.structs import replace

from memento.config import SKILLS_FILE, Workspace
from memento.errors import MementoError
from memento.history.clean import plain
from memento.skills.model import SEEDED, Skill, category_named
from memento.storage import LOCK_WAIT_SECONDS, locked, parse_json, read_text, write_atomically
from memento.text.display import one_line

log = logging.getLogger(__name__)

VERSION = 1
MAX_BYTES = 2_000_000  # thousands of skills
OMITTED_WHEN_EMPTY = ("rejected", "evidence")
ID_WORDS, ID_CHARS = 6, 48


@dataclass
class Registry:
    """The file's own JSON is what gets changed and written, so all that we do not know stays as it is."""

    document: dict[str, Any]
    skills: list[Skill]
    """The stored ones that can be read, then the seeded ones."""
    records: dict[str, dict[str, Any]]
    """Each stored skill's part of `document`, by id."""
    changed: bool = False

    def get(self, id_: str) -> Skill:
        if found := next((skill for skill in self.skills if skill.id == id_), None):
            return found
        raise MementoError(f"There is no skill {id_[:80]!r}; `memento skills list` shows the ids.")

    def append(self, skill: Skill) -> Skill:
        skill = replace(skill, id=_unique(_slug(skill.content), {other.id for other in self.skills}))
        record = {name: value for name, value in _stored(skill).items() if value is not None}
        self.records[skill.id] = {
            name: value for name, value in record.items() if value or name not in OMITTED_WHEN_EMPTY
        }
        self.document["skills"].append(self.records[skill.id])
        self.skills.append(skill)
        self.changed = True
        return skill

    def update(self, id_: str, **fields: Any) -> Skill:
        old = self.get(id_)
        new = replace(old, **fields)
        before = _stored(old)
        if id_ in self.records and new != old:
            self.records[id_].update({name: value for name, value in _stored(new).items() if value != before[name]})
            self.skills[self.skills.index(old)] = new
            self.changed = True
        return new

    def unknown_fields(self) -> dict[str, dict[str, Any]]:
        """By id, without secrets."""
        known = Skill.__struct_encode_fields__
        found = {id_: {k: v for k, v in record.items() if k not in known} for id_, record in self.records.items()}
        found = {id_: fields for id_, fields in found.items() if fields}
        # A field is judged with its name, which may be what marks its value as a secret.
        texts = [json.dumps({k: v}, ensure_ascii=False) for fields in found.values() for k, v in fields.items()]
        safe = iter([" ".join(text.split()) == clean for text, clean in zip(texts, cleaned(texts), strict=True)])
        return {id_: {k: v for k, v in fields.items() if next(safe)} for id_, fields in found.items()}


def _stored(skill: Skill) -> dict[str, Any]:
    record: dict[str, Any] = msgspec.to_builtins(skill)
    return record


def read(workspace: Workspace, *, or_skip: bool = False) -> Registry:
    """With `or_skip`, a file that cannot be read is named in a warning, and only the seeded skills are returned."""
    path = workspace.file(SKILLS_FILE)
    document: dict[str, Any] = {"version": VERSION, "projectPath": str(workspace.root), "skills": []}
    try:
        document = _document(path) or document
    except (MementoError, OSError) as error:
        if not or_skip:
            raise
        log.warning("Skipping the stored skills. %s", error)
    stored = [(skill, record) for at, record in enumerate(document["skills"]) if (skill := _skill(record, at, path))]
    seeded = [
        Skill(
            category=seed.category,
            content=seed.content,
            trigger=_listed(seed.trigger),
            source=SEEDED,
            confidence=1.0,
            approved=True,
        )
        for seed in workspace.options.skills
    ]
    skills = _presentable([skill for skill, _ in stored] + seeded)
    records = {skill.id: record for skill, (_, record) in zip(skills, stored, strict=False)}
    return Registry(document, [skill for skill in skills if skill.content], records)


@contextmanager
def editing(workspace: Workspace, *, unattended: bool = False) -> Iterator[Registry]:
    """The registry under its lock. It is written only if it was changed."""
    path = workspace.file(SKILLS_FILE)
    with writing(path, workspace.root, unattended=unattended):
        registry = read(workspace)
        yield registry
        if registry.changed:
            data = (json.dumps(registry.document, ensure_ascii=False, indent=2) + "\n").encode(
                errors="backslashreplace"
            )
            if len(data) > MAX_BYTES:
                raise MementoError(f"{path} would pass the limit of {MAX_BYTES:,} bytes; remove some skills.")
            write_atomically(path, data)


@contextmanager
def writing(path: Path, root: Path, *, unattended: bool) -> Iterator[None]:
    """Lock a project's file. When nobody asked, wait for no one, and let no cloned symlink lead us elsewhere."""
    if not root.is_dir():
        raise MementoError(f"{root} is not a folder here, so its skills cannot be written; check --project.")
    if unattended and not path.resolve().is_relative_to(root.resolve()):
        raise MementoError(f"{path} links to a file outside the project; `memento skills` writes it when you ask.")
    with locked(path, wait=0 if unattended else LOCK_WAIT_SECONDS):
        yield


def cleaned(texts: list[str]) -> list[str]:
    """Each on one line, without escapes or secrets."""
    if not texts:
        return []
    whole = pl.DataFrame({"text": [text.encode(errors="replace").decode() for text in texts]})
    return [one_line(text) for text in whole.select(plain(pl.col("text"))).to_series()]


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _document(path: Path) -> dict[str, Any]:
    document = parse_json(read_text(path, MAX_BYTES), path) if path.exists() else {}
    if isinstance(document, dict) and document.get("version", VERSION) not in (VERSION, str(VERSION)):
        raise MementoError(f"{path} is not in version {VERSION} of its format; upgrade memento.")
    if not isinstance(document, dict) or (document and not isinstance(document.setdefault("skills", []), list)):
        raise MementoError(f'{path} must hold one JSON object with a list of "skills"; mend it there.')
    return document


def _skill(record: object, position: int, path: Path) -> Skill | None:
    if isinstance(record, dict):
        record = {name: value for name, value in record.items() if value is not None}
        record |= {"trigger": _listed(record["trigger"])} if isinstance(record.get("trigger"), str) else {}
        record["category"] = category_named(str(record.get("category"))) or record.get("category")
    try:
        return msgspec.convert(record, Skill, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        log.warning("%s: leaving skill %d alone: %s.", path, position + 1, cleaned([str(error)])[0][:200])
        return None


def _listed(trigger: tuple[str, ...] | str) -> tuple[str, ...]:
    return tuple(trigger.split(",")) if isinstance(trigger, str) else trigger


def _presentable(skills: list[Skill]) -> list[Skill]:
    """Anyone can edit these files, so their text is cleaned like history's, and their ids are made distinct."""
    texts = [text for skill in skills for text in (*_texts(skill).values(), *skill.trigger, *skill.evidence)]
    clean = dict(zip(texts, cleaned(texts), strict=True))
    found: dict[str, Skill] = {}
    for skill in skills:
        id_ = _unique(clean[skill.id] or _slug(clean[skill.content]), found)
        found[id_] = replace(
            skill,
            **{name: clean[text] for name, text in _texts(skill).items()} | {"id": id_},
            trigger=tuple(clean[word] for word in skill.trigger if clean[word]),
            evidence=tuple(clean[ref] for ref in skill.evidence),
            confidence=min(skill.confidence, 1.0),
        )
    return list(found.values())


def _texts(skill: Skill) -> dict[str, str]:
    return {name: value for name, value in msgspec.structs.asdict(skill).items() if isinstance(value, str)}


def _slug(content: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", content.lower()))
    return "-".join(words[:ID_WORDS])[:ID_CHARS].rstrip("-") or "skill"


def _unique(id_: str, taken: Collection[str]) -> str:
    # After a few, go on from a number that is sure to be nearly free, so that many copies take linear time.
    numbered = (f"{id_}-{number}" for number in chain(range(2, 10), count(len(taken) + 1)))
    return id_ if id_ not in taken else next(other for other in numbered if other not in taken)
