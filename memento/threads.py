"""The threads that queries and miners share. DuckDB and Polars release the GIL while they work."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache

THREADS = min(os.cpu_count() or 1, 4)  # more gain little, and OpenCode needs the others


@cache
def pool() -> ThreadPoolExecutor:
    """One for the process, since allocators keep memory for each thread. No job may wait on another."""
    return ThreadPoolExecutor(THREADS, thread_name_prefix="memento")
