"""A Dask cluster as the crew."""

import logging
import threading
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from generator.batch.crews import Crew
from generator.batch.stamp import mismatch, stamp
from generator.errors import OptionError

CONNECTING, PATIENCE = 10, 60  # seconds: for the scheduler to answer, and for a cluster to have a worker
SAME_EVERYWHERE = "Install the same Delvepress and libraries on every computer, and restart the workers."
AGAIN = "Finished kits are kept, and running the batch again goes on from them."


@contextmanager
def cluster_crew(address: str, jobs: int | None, seconds: float) -> Iterator[Crew]:
    try:
        from distributed import Client
    except ImportError:
        raise OptionError("--scheduler needs Dask.", 'Run: pip install ".[cluster]"') from None
    with _hushed():
        try:
            client: Any = Client(address, timeout=CONNECTING, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError, AssertionError) as error:
            raise OptionError(
                f"No Dask scheduler answers at {address} ({str(error).splitlines()[0][:120]}).",
                "Check that it is running, and give its address like tcp://HOST:8786.",
            ) from None
        try:
            muster = _Muster(client, address, jobs)
            while not muster.threads():
                time.sleep(0.5)
            yield Crew(partial(_submit, client), muster.hands, seconds)
        finally:
            with suppress(Exception):
                client.close(timeout=CONNECTING)


@contextmanager
def _hushed() -> Iterator[None]:
    """What goes wrong is told once, in our words, and not in Dask's tracebacks."""
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        logging.disable(logging.NOTSET)


def _submit(client: Any, *call: Any) -> "Future[bytes | str]":
    """Dask's own executor leaves a future unfinished for ever if fetching its result fails."""
    future: Future[bytes | str] = Future()

    def fetch() -> None:
        try:
            future.set_result(client.submit(*call, pure=False).result())
        except BaseException as error:  # a cancellation is not an Exception
            future.set_exception(RuntimeError(f"{type(error).__name__}: {error}"))

    threading.Thread(target=fetch, daemon=True).start()
    return future


class _Muster:
    """Workers come and go. Each is asked what it runs when it is first seen."""

    def __init__(self, client: Any, address: str, jobs: int | None) -> None:
        self.client, self.address, self.jobs = client, address, jobs
        self.proven: set[str] = set()
        self.last_seen = time.monotonic()

    def hands(self) -> int:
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
        if new := sorted(threads.keys() - self.proven):
            self._prove(new)
        if threads:
            self.last_seen = time.monotonic()
        elif time.monotonic() - self.last_seen > PATIENCE:
            cause = f"The scheduler at {self.address} has had no worker for {PATIENCE} seconds."
            raise OptionError(cause, f"Start one with: dask worker {self.address}")
        return sum(threads.values())

    def _prove(self, workers: list[str]) -> None:
        for worker, answer in self.client.run(stamp, workers=workers, on_error="return").items():
            if isinstance(answer, OSError):
                continue  # it has just left
            if isinstance(answer, BaseException):
                cause = f"The worker {worker} cannot run Delvepress ({type(answer).__name__}: {answer})."
                raise OptionError(cause, SAME_EVERYWHERE)
            if difference := mismatch(answer, stamp()):
                raise OptionError(f"The worker {worker} {difference}.", SAME_EVERYWHERE)
            self.proven.add(worker)
