"""The pool of worker processes that documents and batches share, on every platform."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pebble import CONSTS, ProcessPool

POLL_SECONDS = 0.02  # closing a pool waits about so long


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(size: int, start_method: str = "spawn") -> Iterator[ProcessPool]:
    """Yields a pool. Its workers and their temporary files go when it closes, or when this process dies."""
    CONSTS.sleep_unit = POLL_SECONDS
    with tempfile.TemporaryDirectory(prefix="delvepress-", ignore_cleanup_errors=True) as scratch:
        context = multiprocessing.get_context(start_method)
        pool = ProcessPool(size, initializer=_prepare_worker, initargs=(scratch,), context=context)
        try:
            yield pool
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _prepare_worker(scratch: str) -> None:
    tempfile.tempdir = scratch
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":  # a worker that is stopped takes its Ghostscript with it
        os.setpgrp()
        signal.signal(signal.SIGTERM, lambda *_: os.killpg(0, signal.SIGKILL))
    threading.Thread(target=_end_with_parent, args=(scratch,)).start()


def _end_with_parent(scratch: str) -> None:
    """Stops this worker, even in the middle of a task, however its parent dies."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os.kill(os.getpid(), signal.SIGTERM)
