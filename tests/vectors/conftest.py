import os
from contextlib import contextmanager

import pytest

from tests.support.needs import require
from tests.support.vector_service import WordEndpoint, scratch_database

STORES = ("duckdb", "postgresql")


def postgres_server():
    return require(os.environ.get("MEMENTO_TEST_POSTGRES"), "needs MEMENTO_TEST_POSTGRES: see .ci/postgres")


@contextmanager
def empty_store(kind, folder):
    if kind == "duckdb":
        yield str(folder / "it's a store.duckdb")
    else:
        with scratch_database(postgres_server()) as url:
            yield url


@pytest.fixture(params=STORES)
def store(request, tmp_path):
    """The `--store` of an empty store of each kind."""
    with empty_store(request.param, tmp_path) as location:
        yield location


@pytest.fixture(params=STORES, scope="module")
def shared_store(request, tmp_path_factory):
    """Like `store`, but one for all of a module's tests."""
    with empty_store(request.param, tmp_path_factory.mktemp("store")) as location:
        yield location


@pytest.fixture
def postgres_url():
    return postgres_server()


@pytest.fixture(scope="module")
def shared_endpoint():
    with WordEndpoint() as endpoint:
        yield endpoint


@pytest.fixture
def endpoint(shared_endpoint):
    shared_endpoint.reset()
    yield shared_endpoint
    shared_endpoint.release.set()
    shared_endpoint.reset()
