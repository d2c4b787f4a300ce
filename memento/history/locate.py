"""Where OpenCode keeps its database."""

import os
from pathlib import Path

from memento.errors import MementoError
from memento.storage import xdg_home


class NoDatabase(MementoError):
    pass


def data_home() -> Path:
    return xdg_home("XDG_DATA_HOME", ".local/share") / "opencode"


def channel_databases() -> list[Path]:
    """The databases in OpenCode's folder: that of its releases, then those of other channels, newest first."""
    others = sorted(data_home().glob("opencode-*.db"), key=lambda path: path.stat().st_mtime, reverse=True)
    return [path for path in (data_home() / "opencode.db", *others) if path.is_file()]


def databases(named: Path | str | None) -> list[Path]:
    """The databases to look in, best first. `named` comes from --db or dbPath."""
    if named:
        return [_existing(Path(named).expanduser(), "check --db or the dbPath option")]
    if override := os.environ.get("OPENCODE_DB"):
        if override == ":memory:":
            raise NoDatabase("OPENCODE_DB is :memory:, so OpenCode keeps no history; unset it, or pass --db.")
        return [_existing(data_home() / override, "check OPENCODE_DB")]
    if found := channel_databases():
        return found
    if (data_home() / "storage").is_dir():
        raise NoDatabase(
            f"{data_home()} has only the storage folder of an OpenCode before 1.2; upgrade OpenCode and start it once."
        )
    raise NoDatabase(f"There is no database at {data_home() / 'opencode.db'}; use OpenCode once, or pass --db.")


def _existing(path: Path, cure: str) -> Path:
    if not path.is_file():
        raise NoDatabase(f"There is no database at {path}; {cure}.")
    return path
