"""Real OpenCode releases from npm, kept in the checkout's ignored cache."""

import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from tests.support.needs import require

CACHE = Path(__file__).parents[2] / ".cache"
RELEASES = {1: ("opencode-ai", "1.19.5"), 2: ("@opencode/cli", "2.2.5")}


def opencode_binary(generation):
    """The `opencode` of generation 1 or 2, installed at first use."""
    package, version = RELEASES[generation]
    folder = CACHE / f"opencode-{generation}"
    binary = folder / "node_modules" / ".bin" / "opencode"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"opencode-{generation}.lock"):
        stamp = folder / f"installed-{version}"
        if not stamp.exists():
            npm = require(shutil.which("npm"), "npm is needed to install OpenCode")
            flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact"]
            subprocess.run([npm, "install", *flags, f"{package}@{version}"], check=True)
            # This puts the platform's binary in place. Whether npm would run it depends on npm's release and settings.
            subprocess.run(["node", "postinstall.mjs"], cwd=folder / "node_modules" / package, check=True)
            stamp.touch()
    return binary
