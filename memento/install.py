"""Putting the plugin file where OpenCode loads it, and finding out what is installed."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from memento.bundled import PLUGIN
from memento.config import checkout_of, config_home
from memento.errors import MementoError
from memento.programs import on_path
from memento.storage import parse_json, read_bytes, read_text, write_atomically

# The oldest release on which the plugin was seen to work. 1.14.48 and older fail every prompt when a tool is
# described without zod, and 1.2.1 cannot load the export at all.
MINIMUM = (1, 15, 0)
PROGRAMS = ("opencode", "opencode2")
VERSION_WAIT_SECONDS = 20

# The second name is for a folder where another plugin has taken the first.
FILE_NAMES = ("memento.js", "opencode-memento.js")
SIGNATURE = b"// opencode-memento: the plugin."
COMMAND_LINE = re.compile(rb"^const COMMAND = (\[.*\])", re.MULTILINE)
# How the TypeScript plugin of the same name is listed in a config, and the heading that its code holds.
PREDECESSOR_ENTRY = re.compile(r"(npm:)?opencode-memento(@.*)?")
PREDECESSOR_HEADING = b"Session Context (from opencode-memento)"


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


@dataclass(frozen=True)
class OpenCode:
    """An OpenCode on PATH. Its version is None when it does not say, as in a build from source."""

    path: Path
    version: tuple[int, ...] | None

    @property
    def too_old(self) -> bool:
        return self.version is not None and self.version < MINIMUM


@dataclass(frozen=True)
class Copy:
    """An installed plugin file, and the command with which it runs memento."""

    path: Path
    command: tuple[str, ...]

    @property
    def program_exists(self) -> bool:
        return bool(self.command and shutil.which(self.command[0]))

    @property
    def up_to_date(self) -> bool:
        return read_bytes(self.path) == plugin_source(self.command)


def opencodes() -> list[OpenCode]:
    """The OpenCodes that a shell would start."""
    paths = {Path(found).resolve(): Path(found) for found in map(on_path, reversed(PROGRAMS)) if found}
    return [OpenCode(path, _version_of(path)) for path in reversed(paths.values())]


def _version_of(program: Path) -> tuple[int, ...] | None:
    try:
        said = subprocess.run(
            [program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=VERSION_WAIT_SECONDS
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(rb"(\d+)\.(\d+)\.(\d+)", said)
    # Preview builds of any age are numbered 0.0.0.
    return tuple(map(int, found.groups())) if found and found[0] != b"0.0.0" else None


def own_command() -> tuple[str, ...]:
    """Runs this memento from anywhere. -P keeps the working folder off the module path."""
    return (sys.executable, "-P", "-m", "memento")


def plugin_source(command: tuple[str, ...]) -> bytes:
    line = b"const COMMAND = " + json.dumps(command).encode()
    return COMMAND_LINE.sub(lambda _: line, PLUGIN.read_bytes(), count=1)


def install(project: Path | None) -> Path:
    """Write the plugin for one project, or for the user, and return its path."""
    for opencode in opencodes():
        if opencode.too_old:
            raise MementoError(
                f"{opencode.path} is OpenCode {dotted(opencode.version or ())}, and the plugin needs "
                f"{dotted(MINIMUM)} or later; run `opencode upgrade` first."
            )
    places = _places(project)
    usable = [path for path in places if _is_ours(path)] + [path for path in places if not os.path.lexists(path)]
    if not usable:
        raise MementoError(f"{places[0]} and {places[1].name} belong to other plugins; rename one of them.")
    _spare_the_original(usable[0])
    write_atomically(usable[0], plugin_source(own_command()))
    return usable[0]


def uninstall(project: Path | None) -> list[Path]:
    """Remove the plugin from one project, or for the user, and return the paths removed."""
    ours = [path for path in _places(project) if _is_ours(path)]
    for path in ours:
        if not path.is_symlink():
            _spare_the_original(path)
        path.unlink()
    return ours


def copies(directory: Path) -> list[Copy]:
    """Our plugin files that OpenCode loads when started in `directory`."""
    return [Copy(path, _command_in(path)) for path in _plugin_files(directory) if _is_ours(path)]


def predecessors(directory: Path) -> list[Path]:
    """The config files that list the TypeScript plugin of the same name, and the plugin files that are it."""
    folders = [*_config_folders(directory), *_project_folders(directory)]
    configs = [folder / name for folder in folders for name in ("opencode.json", "opencode.jsonc")]
    others = [path for path in _plugin_files(directory) if not _is_ours(path)]
    return [*filter(_lists_predecessor, configs), *(path for path in others if PREDECESSOR_HEADING in _content(path))]


def _places(project: Path | None) -> list[Path]:
    if project and not project.is_dir():
        raise MementoError(f"{project} is not a folder; give --project the project's folder.")
    folder = project.absolute() / ".opencode" if project else config_home()
    return [folder / "plugins" / name for name in FILE_NAMES]


def _spare_the_original(path: Path) -> None:
    if path.resolve() == PLUGIN.resolve():
        raise MementoError(f"{path} is memento's own source, which OpenCode loads as it is; leave it in place.")


def _project_folders(directory: Path) -> list[Path]:
    """From `directory` up to the top of its checkout."""
    directory = directory.resolve()
    top = checkout_of(directory)
    return [folder for folder in (directory, *directory.parents) if not top or folder.is_relative_to(top)]


def _config_folders(directory: Path) -> list[Path]:
    bases = [*_project_folders(directory), Path.home()]
    return list(dict.fromkeys([config_home(), *(base / ".opencode" for base in bases)]))


def _plugin_files(directory: Path) -> list[Path]:
    folders = [config / name for config in _config_folders(directory) for name in ("plugin", "plugins")]
    return [path for folder in folders for path in sorted(folder.glob("*.[jt]s"))]


def _content(path: Path) -> bytes:
    """Nothing, for a file that cannot be read: it is not one that we wrote."""
    try:
        return read_bytes(path)
    except (OSError, MementoError):
        return b""


def _is_ours(path: Path) -> bool:
    return _content(path).startswith(SIGNATURE)


def _command_in(path: Path) -> tuple[str, ...]:
    found = COMMAND_LINE.search(_content(path))
    try:
        return tuple(map(str, json.loads(found[1]))) if found else ()
    except ValueError:
        return ()


def _lists_predecessor(config: Path) -> bool:
    try:
        settings = parse_json(read_text(config), config)
    except (OSError, MementoError):
        return False  # OpenCode reports its own broken config
    entries = settings.get("plugin") if isinstance(settings, dict) else None
    if not isinstance(entries, list):
        return False
    names = [entry[0] if isinstance(entry, list) and entry else entry for entry in entries]
    return any(PREDECESSOR_ENTRY.fullmatch(str(name)) for name in names)
