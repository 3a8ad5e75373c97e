"""Sending jobs to workers, a few at a time, so that memory does not grow with the catalogue."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass

from generator.batch.making import Outcome, Task, job_for
from generator.batch.orders import Order
from generator.batch.stamp import stamp
from generator.batch.workers import run_job, stop_workers
from generator.errors import DelvepressError
from generator.pool import all_cores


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
