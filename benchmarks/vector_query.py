"""How long a query takes through HTTP, with the real model, when one project has 100,000 chunks.

python -m benchmarks.vector_query [--postgres URL] [--chunks N]
"""

import argparse
import itertools
import random
import statistics
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from memento.vector_protocol import DEFAULT_MODEL, Chunk, IndexRequest, Metadata
from memento.vectors.service.embedders import DEFAULT_MODEL_DIMENSION
from memento.vectors.service.index import Index
from memento.vectors.service.startup import open_store
from memento.vectors.service.store import prepare
from tests.support.vector_service import Project, scratch_database, vector_service

PROJECT = "5d41402abc4b2a76b9719d911017c592:7d793037a0760186574b0282f2f435e7"
SESSION_CHUNKS = 200
QUERIES = 100
SOURCES = ("message", "message", "message", "error", "decision")
WORDS = "the token parser fails when a build retries its cache after login with an empty schema or stale lock".split()  # noqa: SIM905


def prose(words):
    return " ".join(random.choices(WORDS, k=words))


class RandomEmbedder:
    """Fills a store quickly. An exact scan takes as long whatever the vectors are."""

    model = DEFAULT_MODEL
    numbers = np.random.default_rng(0)

    def embed(self, texts):
        vectors = self.numbers.normal(size=(len(texts), DEFAULT_MODEL_DIMENSION))
        return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).tolist()


def fill(location, chunks):
    with closing(open_store(location)) as store:
        prepare(store)
        index = Index(RandomEmbedder(), store)
        for number in range(chunks // SESSION_CHUNKS):
            session, metadata = f"ses_{number:026}", Metadata(number, prose(6))
            batch = [
                Chunk(
                    chunk_id=f"{random.getrandbits(96):024x}",
                    session_id=session,
                    text=prose(random.randint(10, 150)),
                    source=random.choice(SOURCES),
                    metadata=metadata,
                )
                for _ in range(SESSION_CHUNKS)
            ]
            index.add(IndexRequest(session_id=session, chunks=batch, project=PROJECT, revision="1"))


def measure(label, project, **filters):
    times = []
    for _ in range(QUERIES):
        start = time.perf_counter()
        reply = project.query(prose(12), top_k=50, **filters)
        times.append((time.perf_counter() - start) * 1000)
        assert reply.json()["total"] == 50, reply.text
    print(f"{label:16} median {statistics.median(times):4.0f} ms   p95 {statistics.quantiles(times, n=20)[-1]:4.0f} ms")


def keep_syncing(project, stop):
    for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
        project.index(f"new{number}", {str(n): prose(80) for n in range(64)}, revision="1").raise_for_status()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="a server on which to make a scratch database")
    parser.add_argument("--chunks", type=int, default=100_000)
    options = parser.parse_args()
    random.seed(0)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store = stack.enter_context(scratch_database(options.postgres)) if options.postgres else str(home / "v.duckdb")
        start = time.perf_counter()
        fill(store, options.chunks)
        seconds = time.perf_counter() - start
        service = stack.enter_context(vector_service(home, "--store", store))
        health = service.get("/health", project=PROJECT).json()
        print(f"{health['store']}: {health['chunks']:,} chunks, stored in {seconds:.0f} s")
        project = Project(service, PROJECT)
        measure("whole project", project)
        measure("one source", project, source="error")
        measure("one session", project, session_id=f"ses_{0:026}")
        stop = threading.Event()
        sync = threading.Thread(target=keep_syncing, args=(project, stop))
        sync.start()
        stack.callback(sync.join)
        stack.callback(stop.set)
        measure("during a sync", project)


if __name__ == "__main__":
    main()
