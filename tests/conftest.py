import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.history import History

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A scratch home for every test. Only the cache of downloads is shared, inside the checkout."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in list(os.environ):
        if name.startswith(("XDG_", "OPENCODE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path(__file__).parent.parent / ".cache"))
    return folder


@pytest.fixture
def history(tmp_path):
    """An empty history in OpenCode 1.x's tables."""
    built = History(tmp_path)
    yield built
    built.close()


@pytest.fixture(params=[1, 2], ids=["1.x", "2.x"])
def any_history(request, history):
    """An empty history, in each generation's tables in turn."""
    history.generation = request.param
    return history
