"""Real OpenCodes of both generations, each test in its own home and git project."""

import pytest

from tests.support.opencode import git_project
from tests.support.opencode_generations import GENERATIONS
from tests.support.opencode_memento import run_memento, set_options, warm_up
from tests.support.scripted_model import ScriptedModel

FILES = {"check.sh": "echo \"KeyError: 'currency'\" >&2\nexit 1\n", "cart.py": "total = 0\n"}


@pytest.fixture(params=GENERATIONS, ids=lambda generation: f"opencode-{generation}")
def bare_opencode(request, tmp_path):
    """Without the plugin, and not started."""
    with ScriptedModel() as model:
        opencode = GENERATIONS[request.param](git_project(tmp_path / "shop", FILES), tmp_path / "home", model)
        set_options(opencode)
        yield opencode
        opencode.stop()


@pytest.fixture
def opencode(bare_opencode):
    """Running, after `memento install`. `sh check.sh` fails in its project."""
    run_memento(bare_opencode, "install")
    warm_up(bare_opencode.start())
    return bare_opencode
