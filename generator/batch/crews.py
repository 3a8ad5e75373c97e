"""Handing jobs to whoever does them, a few at a time, so that memory does not grow with the catalogue."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass

from generator.batch.making import Outcome, Task, job_for
from generator.batch.orders import Order
from generator.batch.processes import dismiss, perform
from generator.batch.stamp import stamp
from generator.errors import DelvepressError


@dataclass(frozen=True)
class Crew:
    submit: "Callable[..., Future[bytes | str]]"
    hands: Callable[[], int]  # how many jobs to have out now; it raises if the crew is lost
    seconds: float  # allowed to each job

    def work(self, orders: Iterable[Order], task: Task) -> Iterator[tuple[Order, Outcome]]:
        """In the order in which they finish."""
        waiting = iter(orders)
        out: dict[Future[bytes | str], Order] = {}
        while True:
            hands = self.hands()
            while len(out) < hands and (order := next(waiting, None)):
                try:
                    job = pickle.dumps(job_for(order, task))
                except DelvepressError as error:
                    yield order, Outcome(str(error))
                else:
                    out[self.submit(perform, stamp(), job, self.seconds)] = order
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


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_crew(jobs: int | None, seconds: float) -> Iterator[Crew]:
    hands = jobs or all_cores()
    with ThreadPoolExecutor(hands) as executor:
        try:
            yield Crew(executor.submit, lambda: hands, seconds)
        finally:
            executor.shutdown(wait=False, cancel_futures=True)
            dismiss()
    dismiss()
