"""Running someone else's template in a child process, since Jinja's sandbox bounds neither time nor memory."""

import faulthandler
import json
import pickle
import subprocess
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from types import SimpleNamespace

from jinja2 import Template

from memento.errors import MementoError

MAX_SECONDS = 2  # for all the renderings of one block, which usually take milliseconds
MAX_MEMORY_BYTES = 500_000_000
MAX_OUTPUT_CHARS = 4_000_000  # the largest budget that the options allow


class ConfinedTemplate:
    def __init__(self, source: str, module: str) -> None:
        """`module` calls `serve` when it is run."""
        self._source = source
        # -P keeps the project's folder, which anyone may have filled, off the import path.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._end = weakref.finalize(self, _end, self._child)

    def render(self, **values: object) -> str:
        assert self._child.stdin and self._child.stdout
        with suppress(OSError):  # a child that has ended is noticed below
            pickle.dump((self._source, {name: _plain(value) for name, value in values.items()}), self._child.stdin)
            self._child.stdin.flush()
        reply = self._child.stdout.readline()
        text, fault = json.loads(reply) if reply.endswith(b"\n") else ("", f"it takes over {MAX_SECONDS} s")
        if fault:
            self._end()
            raise MementoError(fault)
        return str(text)


def _end(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


def _plain(value: object) -> object:
    """In built-in types, so that the child need not import Polars to read it."""
    if is_dataclass(value):
        return SimpleNamespace(**{name: _plain(getattr(value, name)) for name in dir(value) if name[0] != "_"})
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, str) else value if isinstance(value, int | float) else None


def serve(compiled: Callable[[str], Template]) -> None:
    """The child's side. It ends when its input does."""
    if sys.platform == "linux":  # elsewhere, only the time limit holds
        import resource

        with suppress(ValueError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    # This watchdog needs no GIL, so it also ends one long call into C, and it works when the parent has been killed.
    faulthandler.dump_traceback_later(MAX_SECONDS, exit=True)
    template = None
    while True:
        source, values = pickle.load(sys.stdin.buffer)
        try:
            template = template or compiled(source)
            text = template.render(values)
            reply = (text, "") if len(text) <= MAX_OUTPUT_CHARS else ("", "it writes more than any block holds")
        except MemoryError:
            reply = ("", "it takes too much memory")
        except Exception as error:  # a template can raise anything
            reply = ("", str(error)[:500] or type(error).__name__)
        print(json.dumps(reply), flush=True)
