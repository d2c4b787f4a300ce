"""Outside programs that some tests need."""

import os

import pytest


def require(found, why):
    """Return `found`. Without it, skip the test and say why; in CI, fail."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    return found
