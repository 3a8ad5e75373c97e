"""Running a job in a worker process, which can crash or be killed at no cost to the rest.

A local thread and a Dask worker both call `run_job`. Each process has a pool to itself, since one that dies
at the wrong moment breaks its whole pool."""

import gc
import multiprocessing
import pickle
import threading
from concurrent.futures import Future
from contextlib import ExitStack

from pebble import ProcessExpired

from generator.batch.orders import Stamp, mismatch, stamp
from generator.pool import worker_pool

JOBS_A_PROCESS = 40  # then a fresh one, so that no library's leak can grow with the batch
IDLE_SECONDS = 30  # a cluster's workers outlive the batch, and should get their memory back


class _Worker(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        # Dask's workers are daemons, which may start no process lest it outlive them. Ours never do.
        multiprocessing.current_process().daemon = False
        self.pool, self.jobs = self.enter_context(worker_pool(1)), 0


_lock = threading.RLock()
_idle: dict[_Worker, threading.Timer] = {}
_running: set[Future[bytes]] = set()


def run_job(sender: Stamp, job: bytes, seconds: float) -> bytes | str:
    """Returns the pickled outcome of a pickled job, or a sentence on why there is none."""
    if difference := mismatch(stamp(), sender):
        return f"It was refused by a worker that {difference}."
    with _lock:
        worker = _take_worker()
        _running.add(future := worker.pool.schedule(_run_pickled, (job,), timeout=seconds))
    try:
        return future.result()
    except TimeoutError:
        return f"It was stopped after {seconds:g} seconds. If it needs longer, raise --timeout."
    except ProcessExpired as death:
        return f"Its process died with status {death.exitcode}, perhaps for want of memory."
    finally:
        with _lock:
            _running.discard(future)
            worker.jobs += 1
            if future.cancelled() or future.exception() or worker.jobs == JOBS_A_PROCESS:
                worker.close()
            else:
                _idle[worker] = timer = threading.Timer(IDLE_SECONDS, _close_if_idle, (worker,))
                timer.daemon = True
                timer.start()


def stop_workers() -> None:
    """Ends every process that `run_job` has started here, and cancels their jobs."""
    with _lock:
        for future in _running:
            future.cancel()
        for worker in list(_idle):
            _close_if_idle(worker)


def _take_worker() -> _Worker:
    while _idle:
        worker, timer = _idle.popitem()
        timer.cancel()
        if worker.pool.active:
            return worker
        worker.close()
    return _Worker()


def _close_if_idle(worker: _Worker) -> None:
    with _lock:
        if timer := _idle.pop(worker, None):
            timer.cancel()
            worker.close()


def _run_pickled(job: bytes) -> bytes:
    """Jobs and outcomes travel as bytes, so that a Dask worker itself need not load the press."""
    from generator.batch.making import Outcome, do_job

    gc.collect()
    try:
        return pickle.dumps(do_job(pickle.loads(job)))
    except Exception as error:
        return pickle.dumps(Outcome(f"Delvepress itself failed ({type(error).__name__}: {error})."))
