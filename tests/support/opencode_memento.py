"""memento inside a scratch OpenCode: installing it, setting its options and finding its processes."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from memento.bundled import PLUGIN
from tests.support.opencode import skip_npm_install, wait_for

HEADING = "## Session Context (from opencode-memento)"


def run_memento(opencode, *args):
    """Run the command in OpenCode's home and project, and return what it prints."""
    env = opencode.env | {"PATH": "/usr/bin:/bin"}  # without any OpenCode of the developer's own
    command = [sys.executable, "-m", "memento", *map(str, args)]
    return subprocess.run(command, cwd=opencode.project, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def install_in_project(opencode):
    run_memento(opencode, "install", "--project", ".")
    skip_npm_install(opencode.project / ".opencode")


def plugin_entry(opencode):
    """The unedited plugin as a `file://` entry. OpenCode 2 takes only a folder there, with an index.js."""
    if opencode.generation == 1:
        return PLUGIN.as_uri()
    folder = opencode.home / "memento"
    folder.mkdir(exist_ok=True)
    shutil.copy(PLUGIN, folder / "index.js")
    return folder.as_uri()


def set_options(opencode, **options):
    """Replace the user's options. The default deadline is one that a busy machine can meet."""
    (opencode.config_folder / "session-context.json").write_text(json.dumps({"timeoutMs": 30_000} | options))


def blocks_in(request):
    """Each block or brief that the model was sent, from its heading to the end of its message."""
    return [HEADING + rest for text in request.said_by("user") for rest in text.split(HEADING)[1:]]


def warnings_of(opencode):
    return [line for line in opencode.log.splitlines() if "memento: " in line and "experimental hooks" not in line]


def processes_of(opencode, word="worker"):
    """The live processes that have this OpenCode's scratch home and `word` as an argument, orphans included."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if word in process.cmdline() and process.environ().get("HOME") == str(opencode.home):
                found.append(process)
    return found


def warm_up(opencode):
    """Open the project and let the worker finish its imports, as it does while a person types a first prompt."""
    opencode.open_project()
    [worker] = wait_for(lambda: processes_of(opencode), "a worker")

    def at_rest():
        spent = worker.cpu_times()
        time.sleep(0.2)
        return worker.cpu_times() == spent and worker.status() == psutil.STATUS_SLEEPING

    wait_for(at_rest, "the worker's imports")
