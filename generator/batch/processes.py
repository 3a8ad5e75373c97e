"""Running a job in a process of its own, which can crash or be killed at no cost to the rest.

A local thread and a Dask worker both call `perform`. They are plain subprocesses, because a Dask worker may
not have children of the multiprocessing kind."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import IO, Any

from generator.batch.stamp import Stamp, mismatch, stamp

JOBS_A_PROCESS = 40  # then a fresh one, so that no library's leak can grow with the batch
IDLE_SECONDS = 30  # a cluster's workers outlive the batch, and should get their memory back
LENGTH = 8  # bytes before each message
# Ctrl-C is for the parent to answer.
OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(LENGTH))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """None if the other end has gone."""
    head = pipe.read(LENGTH)
    message = pipe.read(int.from_bytes(head))
    return message if len(head) == LENGTH and len(message) == int.from_bytes(head) else None


class _Process:
    def __init__(self) -> None:
        self.jobs = 0
        self.overdue = False
        self.nap: threading.Timer | None = None
        self.scratch = tempfile.mkdtemp(prefix="delvepress-")
        self.child = subprocess.Popen(
            [sys.executable, "-P", "-m", "generator.batch.worker", self.scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            **OWN_GROUP,
        )

    def ask(self, job: bytes, seconds: float) -> bytes | None:
        assert self.child.stdin and self.child.stdout
        self.jobs += 1
        alarm = threading.Timer(seconds, self._time_is_up)
        alarm.daemon = True
        alarm.start()
        try:
            send(self.child.stdin, job)
            return receive(self.child.stdout)
        except (OSError, ValueError):
            return None
        finally:
            alarm.cancel()

    def _time_is_up(self) -> None:
        self.overdue = True
        self.kill()

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self.child.kill()
            elif self.child.returncode is None:
                os.killpg(self.child.pid, signal.SIGKILL)  # with any Ghostscript that it has started

    def close(self) -> None:
        self.kill()
        self.child.wait()
        for pipe in filter(None, (self.child.stdin, self.child.stdout)):
            with suppress(OSError):
                pipe.close()
        shutil.rmtree(self.scratch, ignore_errors=True)


_lock = threading.Lock()
_idle: list[_Process] = []
_busy: set[_Process] = set()


def perform(asker: Stamp, job: bytes, seconds: float) -> bytes | str:
    """The pickled outcome, or a sentence on why there is none."""
    if difference := mismatch(stamp(), asker):
        return f"It was refused by a worker that {difference}."
    process = _take()
    answer = process.ask(job, seconds)
    with _lock:
        _busy.discard(process)
        if answer is not None and not process.overdue and process.jobs < JOBS_A_PROCESS:
            process.nap = threading.Timer(IDLE_SECONDS, _retire, (process,))
            process.nap.daemon = True
            process.nap.start()
            _idle.append(process)
            return answer
    process.close()
    if answer is not None:
        return answer
    if process.overdue:
        return f"It was stopped after {seconds:g} seconds. If it needs longer, raise --timeout."
    return f"Its process died with status {process.child.returncode}, perhaps for want of memory."


def _take() -> _Process:
    with _lock:
        while _idle and _idle[-1].child.poll() is not None:
            _idle.pop().close()
        process = _idle.pop() if _idle else _Process()
        if process.nap:
            process.nap.cancel()
        _busy.add(process)
        return process


def _retire(process: _Process) -> None:
    with _lock:
        if process in _idle:
            _idle.remove(process)
            process.close()


@atexit.register
def dismiss() -> None:
    """Ends every process that this one has started. A job under way is reported as having died."""
    with _lock:
        for process in _busy:
            process.kill()
        while _idle:
            _idle.pop().close()
