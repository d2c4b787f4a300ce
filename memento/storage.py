"""Reading and writing the few files that users own: options, skills, notes and instruction files."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from memento.errors import MementoError

MAX_FILE_BYTES = 16_000_000  # tens of thousands of notes
LOCK_WAIT_SECONDS = 20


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
        import json5  # a hundred times slower, so only for files that need it

        try:
            return json5.loads(text)
        except (ValueError, RecursionError) as error:
            cause = str(error).replace("<string>:", "line ", 1)
            hint = "resolve its merge conflict" if "\n=======" in text else "mend it there"
            raise MementoError(f"{source} cannot be parsed ({' '.join(cause.split())}); {hint}.") from error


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
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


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
