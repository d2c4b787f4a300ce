"""Finding the project's folder, and the options that apply in it."""

import logging
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import msgspec

from memento.errors import MementoError
from memento.options import Options
from memento.storage import parse_json, read_text, xdg_home

log = logging.getLogger(__name__)

OPTIONS_FILE = "session-context.json"
NOTES_FILE = "memento-notes.json"
SKILLS_FILE = "memento-skills.json"
MAX_OPTIONS_BYTES = 256_000
PATH_OPTIONS = ("db_path", "template")


def config_home() -> Path:
    """The user's OpenCode config folder."""
    return xdg_home("XDG_CONFIG_HOME", ".config") / "opencode"


def checkout_of(directory: Path) -> Path | None:
    """The top of the git checkout that holds `directory`."""
    return next((folder for folder in (directory, *directory.parents) if os.path.lexists(folder / ".git")), None)


@dataclass(frozen=True)
class Workspace:
    """A project's files and options. It needs no database."""

    root: Path
    """The folder of `.opencode/` and the instruction files. It may be gone."""
    options: Options

    @classmethod
    def at(cls, directory: Path | None = None) -> Self:
        root = _root_of((directory or Path.cwd()).expanduser().resolve())
        mine = _read(config_home() / OPTIONS_FILE, config_home())
        project_file = root / ".opencode" / OPTIONS_FILE
        return cls(root, Options(**mine | _trusted(_read(project_file, root), project_file, root)))

    @classmethod
    def without_its_options(cls, directory: Path) -> Self:
        """For a look across projects, which one project's broken file must not stop."""
        return cls(_root_of(directory), Options(**_read(config_home() / OPTIONS_FILE, config_home())))

    @classmethod
    def alone(cls, root: Path) -> Self:
        """With the project's own options only."""
        return cls(root, Options(**_read(root / ".opencode" / OPTIONS_FILE, root)))

    def file(self, name: str) -> Path:
        """One of the project's own files, such as `NOTES_FILE`."""
        return self.root / ".opencode" / name


def _root_of(directory: Path) -> Path:
    checkout = checkout_of(directory)
    for folder in (directory, *directory.parents):
        # A file in ~/.opencode must not make one project of every folder in the home.
        if folder == Path.home() and folder not in (directory, checkout):
            break
        names = (OPTIONS_FILE, NOTES_FILE, SKILLS_FILE)
        if folder == checkout or any(os.path.lexists(folder / ".opencode" / name) for name in names):
            return folder
    return directory


@cache
def _fields() -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(Options)}


def _read(path: Path, base: Path) -> dict[str, Any]:
    """The valid options in a file, by field name. Each of the others is named in a warning."""
    if not path.exists():
        return {}
    given = parse_json(read_text(path, MAX_OPTIONS_BYTES), path)
    if not isinstance(given, dict):
        raise MementoError(f'{path} must hold one JSON object, such as {{"minSessions": 3}}.')
    valid = {}
    for key, value in given.items():
        if field := _fields().get(key):
            try:
                valid[field.name] = msgspec.convert(_with_categories(value), field.type, strict=False)
            except (msgspec.ValidationError, UnicodeError) as error:
                log.warning("%s: ignoring %s: %s.", path, key, error)
        elif key != "$schema":
            from difflib import get_close_matches

            nearest = get_close_matches(key[:100], _fields(), n=1, cutoff=0)[0]
            log.warning("%s: ignoring unknown option %r; the nearest is %r.", path, key[:100], nearest)
    for name in PATH_OPTIONS:
        if valid.get(name):
            valid[name] = str(base / os.path.expanduser(valid[name]))  # noqa: PTH111 - Path's raises on ~unknown
    return valid


def _with_categories(value: object) -> object:
    """A seeded skill's category may be in any case, as it may in the registry."""
    if not isinstance(value, list):
        return value
    return [
        each | {"category": each["category"].strip().title()}
        if isinstance(each, dict) and isinstance(each.get("category"), str)
        else each
        for each in value
    ]


def _trusted(options: dict[str, Any], path: Path, root: Path) -> dict[str, Any]:
    """A project's options, without those that would let a cloned repository send history away or read other files."""
    if "vector_search_url" in options and not _stays_here(options["vector_search_url"]):
        log.warning(
            "%s: ignoring vectorSearchUrl, which is not loopback; set it in %s.", path, config_home() / OPTIONS_FILE
        )
        del options["vector_search_url"]
    if options.get("template") and not Path(options["template"]).resolve().is_relative_to(root):
        log.warning("%s: ignoring template, which lies outside the project.", path)
        del options["template"]
    return options


def _stays_here(url: str) -> bool:
    from memento.loopback import is_loopback

    try:
        address = urlsplit(url)
    except ValueError:
        return False
    # URL parsers disagree on the host when a backslash or credentials come before it.
    return not {"\\", "@"} & set(address.netloc) and is_loopback(address.hostname or "")
