"""Sending jobs to local workers or a Dask cluster, a few at a time, so that memory does not grow."""

import logging
import pickle
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator.batch.making import Outcome, Task, job_for
from generator.batch.orders import Order, mismatch, stamp
from generator.batch.workers import run_job, stop_workers
from generator.errors import DelvepressError, OptionError
from generator.pool import all_cores

CONNECT_SECONDS, WAIT_SECONDS = (
    10,
    60,
)  # seconds: for the scheduler to answer, and for a cluster to have a worker
SAME_EVERYWHERE = "Install the same Delvepress and libraries on every computer, and restart the workers."
AGAIN = "Finished kits are kept, and running the batch again goes on from them."


@dataclass(frozen=True)
class Dispatcher:
    submit: "Callable[..., Future[bytes | str]]"
    capacity: Callable[[], int]  # how many jobs to have out now; it raises if the cluster is lost
    seconds: float  # allowed to each job

    def work(self, orders: Iterable[Order], task: Task) -> Iterator[tuple[Order, Outcome]]:
        """Yields each order with its outcome, as they finish."""
        waiting = iter(orders)
        out: dict[Future[bytes | str], Order] = {}
        while True:
            capacity = self.capacity()
            while len(out) < capacity and (order := next(waiting, None)):
                try:
                    job = pickle.dumps(job_for(order, task))
                except DelvepressError as error:
                    yield order, Outcome(str(error))
                else:
                    out[self.submit(run_job, stamp(), job, self.seconds)] = order
            if not out:
                return
            for future in wait(out, timeout=1, return_when=FIRST_COMPLETED).done:
                yield out.pop(future), _outcome(future)


def _outcome(future: "Future[bytes | str]") -> Outcome:
    try:
        answer = future.result()
    except Exception as error:  # a cluster has many ways to lose a job, and none should end the batch
        return Outcome(f"Its worker failed ({str(error)[:200]}).")
    outcome: Outcome = Outcome(answer) if isinstance(answer, str) else pickle.loads(answer)
    return outcome


@contextmanager
def local_dispatcher(jobs: int | None, seconds: float) -> Iterator[Dispatcher]:
    count = jobs or all_cores()
    with ThreadPoolExecutor(count) as executor:
        try:
            yield Dispatcher(executor.submit, lambda: count, seconds)
        finally:
            executor.shutdown(wait=False, cancel_futures=True)
            stop_workers()
    stop_workers()


@contextmanager
def cluster_dispatcher(address: str, jobs: int | None, seconds: float) -> Iterator[Dispatcher]:
    try:
        from distributed import Client
    except ImportError:
        raise OptionError("--scheduler needs Dask.", 'Run: pip install ".[cluster]"') from None
    with _silenced():
        try:
            client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError, AssertionError) as error:
            raise OptionError(
                f"No Dask scheduler answers at {address} ({str(error).splitlines()[0][:120]}).",
                "Check that it is running, and give its address like tcp://HOST:8786.",
            ) from None
        try:
            workers = _Workers(client, address, jobs)
            while not workers.threads():
                time.sleep(0.5)
            yield Dispatcher(partial(_submit, client), workers.capacity, seconds)
        finally:
            with suppress(Exception):
                client.close(timeout=CONNECT_SECONDS)


@contextmanager
def _silenced() -> Iterator[None]:
    """Silences Dask's logs, so that what goes wrong is told once, in our words."""
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        logging.disable(logging.NOTSET)


def _submit(client: Any, *call: Any) -> "Future[bytes | str]":
    """Submits a call. Dask's own executor would leave its future unfinished if fetching the result failed."""
    future: Future[bytes | str] = Future()

    def fetch() -> None:
        try:
            future.set_result(client.submit(*call, pure=False).result())
        except BaseException as error:  # a cancellation is not an Exception
            future.set_exception(RuntimeError(f"{type(error).__name__}: {error}"))

    threading.Thread(target=fetch, daemon=True).start()
    return future


class _Workers:
    """Counts the cluster's workers as they come and go, and checks the versions of each new one."""

    def __init__(self, client: Any, address: str, jobs: int | None) -> None:
        self.client, self.address, self.jobs = client, address, jobs
        self.checked: set[str] = set()
        self.last_seen = time.monotonic()

    def capacity(self) -> int:
        # Twice as many, so that no worker waits for its next job to cross the network.
        threads = self.threads()
        return self.jobs or max(1, 2 * threads)

    def threads(self) -> int:
        try:
            if self.client.status != "running":
                raise OSError
            threads: dict[str, int] = self.client.nthreads()
        except Exception:
            raise OptionError(f"The scheduler at {self.address} has gone.", AGAIN) from None
        if new := sorted(threads.keys() - self.checked):
            self._check_versions(new)
        if threads:
            self.last_seen = time.monotonic()
        elif time.monotonic() - self.last_seen > WAIT_SECONDS:
            cause = f"The scheduler at {self.address} has had no worker for {WAIT_SECONDS} seconds."
            raise OptionError(cause, f"Start one with: dask worker {self.address}")
        return sum(threads.values())

    def _check_versions(self, workers: list[str]) -> None:
        for worker, answer in self.client.run(stamp, workers=workers, on_error="return").items():
            if isinstance(answer, OSError):
                continue  # it has just left
            if isinstance(answer, BaseException):
                cause = f"The worker {worker} cannot run Delvepress ({type(answer).__name__}: {answer})."
                raise OptionError(cause, SAME_EVERYWHERE)
            if difference := mismatch(answer, stamp()):
                raise OptionError(f"The worker {worker} {difference}.", SAME_EVERYWHERE)
            self.checked.add(worker)
