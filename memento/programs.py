"""Finding other programs."""

import os
import shutil
from pathlib import Path


def on_path(name: str) -> Path | None:
    """Like `shutil.which`, which on Windows would first look in the current folder: someone else's repository."""
    folders = (Path(folder) for folder in os.get_exec_path())
    endings = ("", *os.environ.get("PATHEXT", "").split(os.pathsep))[os.name == "nt" :]
    found = (
        shutil.which(folder / f"{name}{ending}") for folder in folders if folder.is_absolute() for ending in endings
    )
    return next((Path(path) for path in found if path), None)
