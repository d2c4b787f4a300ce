"""Reading and writing the few files that users own: options, skills, notes and instruction files."""

import hashlib
import json
import os
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from memento.errors import MementoError

MAX_FILE_BYTES = 16_000_000  # tens of thousands of notes
LOCK_WAIT_SECONDS = 20
REPLACE_PAUSES = (0.01, 0.05, 0.25)


def xdg_home(variable: str, default: str) -> Path:
    """An XDG base folder. OpenCode follows these on macOS and Windows too."""
    return Path(os.environ.get(variable) or Path.home() / default)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    if path.exists() and not path.is_file():
        raise MementoError(f"{path} is not a regular file; move it away.")
    if path.stat().st_size > limit:
        raise MementoError(f"{path} is larger than the limit of {limit:,} bytes; shorten it.")
    return path.read_bytes()


def decode(data: bytes, source: object) -> str:
    """The text of a file in UTF-8, or in the UTF-16 that Windows tools write, without its byte order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MementoError(f"{source}, line {line}: this is not UTF-8 text; save the file as UTF-8.") from error


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def parse_json(text: str, source: object) -> object:
    """JSON as people edit it, with comments and trailing commas. A blank file is an empty object."""
    try:
        return json.loads(text.strip() or "{}")
    except (ValueError, RecursionError):
        return _parse_json5(text, source)


def _parse_json5(text: str, source: object) -> object:
    import pyjson5

    try:
        document: object = pyjson5.decode(text)
    except pyjson5.Json5Exception as error:
        cause = re.sub(r"U\+([0-9a-f]{4,6})", lambda code: repr(chr(int(code[1], 16))), str(error.message))
        cause = re.sub(r"near ([0-9]+)", lambda at: f"on line {_line_at(text, int(at[1]) - 1)}", cause)
        cause = re.sub(r"\bb'([^']+)'", r"\1", cause)
        hint = "resolve its merge conflict" if "\n=======" in text else "mend it there"
        raise MementoError(f"{source} cannot be parsed ({cause}); {hint}.") from error
    # JSON5 drops a backslash that escapes nothing, which would spoil a Windows path or a regex unnoticed.
    for number, line in enumerate(text.replace("\\\\", "").split("\n"), 1):
        if "\\" in line and re.search(r"""\\[^"'/bfnrtu\r]""", re.split(r"(?<!:)//|(?<!\S)/\*", line)[0]):
            raise MementoError(f"{source} cannot be parsed (line {number} has a lone backslash); double it.")
    return document


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, max(position, 0)) + 1


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's content in one step, through a symlink, keeping its mode."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses to replace a file while anyone reads it, and readers take no lock."""
    for pause in REPLACE_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@contextmanager
def locked(path: Path, wait: float = LOCK_WAIT_SECONDS) -> Iterator[None]:
    """Hold the lock for a read, change and write of `path`. The lock file stays out of the user's checkout."""
    from filelock import FileLock, Timeout

    folder = xdg_home("XDG_STATE_HOME", ".local/state") / "memento" / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    try:
        with FileLock(folder / name, timeout=wait):
            yield
    except Timeout as error:
        raise MementoError(f"Another memento is writing {path}; try again.") from error
