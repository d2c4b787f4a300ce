"""A real `opencode serve` of either generation, in a scratch home, talking to a scripted model."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import requests

from tests.support.opencode_releases import opencode_binary
from tests.support.scripted_model import call

PATIENCE_SECONDS = 60
CONTEXT_TOKENS = 100_000
MODEL, PATCHING_MODEL = "coder", "gpt-5-coder"  # the second is given a patch tool in place of edit and write
GIT_IDENTITY = {
    f"GIT_{who}_{what}": value
    for who in ("AUTHOR", "COMMITTER")
    for what, value in (("NAME", "dev"), ("EMAIL", "dev@example.com"))
}


def wait_for(probe, what):
    """Poll until `probe` returns something, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)
    return found


def git(project, *args):
    env = {"PATH": os.environ["PATH"], **GIT_IDENTITY}
    return subprocess.run(["git", *args], cwd=project, env=env, check=True, capture_output=True, text=True).stdout


def git_project(folder, files):
    """Make `folder` a repository with `files` (path -> text) in its one commit."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    git(folder, "init", "-q", "-b", "main")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", f"Start {folder.name}")
    return folder


def skip_npm_install(config_folder):
    """OpenCode 1 runs npm in each config folder before it loads a plugin, unless the folder looks installed."""
    (config_folder / "node_modules").mkdir(parents=True, exist_ok=True)
    lock = {"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}
    (config_folder / "package-lock.json").write_text(json.dumps(lock))


class OpenCode:
    """What the generations share. Change `config` and `env` before `start`, and `project` at any time."""

    generation = shell_tool = None

    def __init__(self, project, home, model):
        self.project, self.home, self.model = Path(project).resolve(), Path(home).resolve(), model
        self.binary = opencode_binary(self.generation)
        self.db = self.home / ".local" / "share" / "opencode" / "opencode.db"
        self.process = None
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.auth = ("opencode", "scratch")
        traits = {"tool_call": True, "limit": {"context": CONTEXT_TOKENS, "output": 4000}}
        traits["cost"] = {"input": 3, "output": 15}
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{model.url}/v1", "apiKey": "none"},
            "models": {MODEL: traits, PATCHING_MODEL: traits},
        }
        self.config = {
            "provider": {"scripted": provider},
            "enabled_providers": ["scripted"],
            "model": f"scripted/{MODEL}",
            "small_model": f"scripted/{MODEL}",
            "permission": {"bash": {"*": "allow", "git push*": "ask"}, "edit": "allow", "webfetch": "deny"},
            "share": "disabled",
            "autoupdate": False,
            "lsp": False,
            "formatter": False,
        }
        unwanted = ("MODELS_FETCH", "AUTOUPDATE", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "SHARE", "FREE_MODELS")
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "SHELL": "/bin/bash",
            "OPENCODE_PASSWORD": "scratch",
            "HTTP_PROXY": model.url,
            "HTTPS_PROXY": model.url,
            "NO_PROXY": "127.0.0.1,localhost",
            "npm_config_registry": f"{model.url}/npm/",
            **{f"OPENCODE_DISABLE_{name}": "1" for name in unwanted},
            **GIT_IDENTITY,
        }
        self.home.mkdir(parents=True, exist_ok=True)
        self.use_config_home(self.home / ".config")

    def use_config_home(self, folder):
        self.env["XDG_CONFIG_HOME"] = str(folder)
        self.config_folder = folder / "opencode"
        skip_npm_install(self.config_folder)

    def start(self):
        (self.config_folder / "opencode.json").write_text(json.dumps(self.config))
        self.output = self.home / f"serve-{time.time_ns()}.log"
        with self.output.open("wb") as output:
            self.process = subprocess.Popen(
                [self.binary, "serve", "--hostname", "127.0.0.1", "--port", "0", "--print-logs"],
                cwd=self.project,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            self.url = wait_for(self._address, "OpenCode to listen")[1]
        except BaseException:
            self.stop()
            raise
        return self

    def _address(self):
        assert self.process.poll() is None, f"OpenCode did not start:\n{self.log}"
        return re.search(r"listening on (http://[\d.]+:\d+)\s", self.log)

    def stop(self):
        """End OpenCode, and whatever is left in its process group."""
        if self.process:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    __enter__ = start

    def __exit__(self, *error):
        self.stop()

    @property
    def log(self):
        return self.output.read_text(encoding="utf-8", errors="replace")

    def api(self, method, path, body=None):
        headers = {"x-opencode-directory": quote(str(self.project))}
        reply = self.http.request(method, self.url + path, json=body, headers=headers, timeout=PATIENCE_SECONDS)
        assert reply.ok, f"{method} {path}: {reply.status_code} {reply.text[:500]}"
        return reply.json() if reply.content else None

    def say(self, session, text, *steps, model=MODEL, answer=None, refuse=None):
        """Send a prompt, let the model play `steps`, and return the turns that it was sent.

        The user gives `answer` to a question, and refuses a `git push` with the feedback `refuse`.
        """
        earlier = len(self.model.turns)
        self.model.script.extend(steps)
        self._prompt(session, text, model, answer, refuse)
        assert not self.model.script, f"steps were not played: {self.model.script}\n{self.log[-2000:]}"
        return self.model.turns[earlier:]

    def shell(self, command, **arguments):
        """The step that runs a command."""
        return call(self.shell_tool, command=command, **arguments)
