"""Typesetting several documents at once.

Only the `delvepress` program does it. A new worker imports the main script again, which would run a caller's
script twice, and forking someone else's program is not safe."""

import multiprocessing
import sys
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from itertools import chain
from pathlib import Path
from threading import RLock
from typing import TypeVar

import generator.program
from generator.files.look import current_look, look_of
from generator.pool import all_cores, worker_pool

Result = TypeVar("Result")

MAX_CORES = 4  # each takes its own memory, and a kit has only so many documents
# A forked worker need not import the press again. Windows cannot fork, and on macOS it is not safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"


def cores() -> int:
    """Returns how many processes may typeset at once. A worker starts none of its own."""
    is_program = generator.program.running and not multiprocessing.parent_process()
    return min(all_cores(), MAX_CORES) if is_program else 1


def in_parallel(
    tasks: Sequence[Callable[[], Result]], starting: Callable[[int], None] = lambda index: None
) -> list[Result]:
    """Runs tasks that pickle, with the same results, warnings and errors as if they ran in turn.

    This process runs the first, and then takes its share. `starting` is told of each that it runs."""

    def run_here(index: int) -> Result:
        starting(index)
        return tasks[index]()

    results: dict[int, Result] = {}
    if (workers := min(cores(), len(tasks)) - 1) > 0:
        results = _share(tasks, workers, run_here)
    # What failed in a worker is tried again here, where its error can be raised.
    return [results[index] if index in results else run_here(index) for index in range(len(tasks))]


def _share(
    tasks: Sequence[Callable[[], Result]], workers: int, run_here: Callable[[int], Result]
) -> dict[int, Result]:
    """Gives each task to whichever process is free first, and returns the results by their indexes."""
    look, waiting, lock = current_look(), iter(range(1, len(tasks))), RLock()
    sent: dict[int, Future[tuple[Result, list[Warning | str]]]] = {}

    def send_next(finished: object = None) -> None:
        # A pool that is closed, broken or cannot start leaves the task to be done here.
        with lock, suppress(StopIteration, RuntimeError, OSError):
            index = next(waiting)
            sent[index] = pool.schedule(_run_in_worker, (tasks[index], look.folder, look.style))
            sent[index].add_done_callback(send_next)

    with worker_pool(workers, START_METHOD) as pool:
        for _ in range(workers):
            send_next()
        results = {index: run_here(index) for index in chain([0], waiting)}
        with lock:  # the last task may be on its way to a worker
            futures = sorted(sent.items())
        for index, future in futures:
            if not future.exception():
                results[index], messages = future.result()
                for message in messages:
                    warnings.warn(message, stacklevel=1)
    return results


def _run_in_worker(
    task: Callable[[], Result], templates: Path | None, style: str
) -> tuple[Result, list[Warning | str]]:
    with warnings.catch_warnings(action="ignore"):  # the parent has warned of the templates already
        look = look_of(templates, style)
    with look.in_use(), warnings.catch_warnings(record=True) as caught:
        return task(), [warning.message for warning in caught]
