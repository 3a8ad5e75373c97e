"""The process that makes modules, one at a time. Jobs come on standard input and outcomes leave on standard
output. Run as: python -m generator.batch.worker SCRATCH"""

import gc
import os
import pickle
import shutil
import sys
import tempfile
import threading
from pathlib import Path
from queue import SimpleQueue

from generator.batch.processes import receive, send


def main(scratch: Path) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a library's stray print cannot garble an outcome
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, scratch), daemon=True).start()
    from generator.batch.making import Outcome, carry_out

    while True:
        job = pickle.loads(jobs.get())
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            try:
                outcome = carry_out(job, Path(folder).resolve())
            except Exception as error:
                outcome = Outcome(f"Delvepress itself failed ({type(error).__name__}: {error}).")
        send(answers, pickle.dumps(outcome))
        del job, outcome
        gc.collect()


def _listen(jobs: "SimpleQueue[bytes]", scratch: Path) -> None:
    """The pipe closes when the parent dies, however it dies. This process then goes too, even in mid-job."""
    while (job := receive(sys.stdin.buffer)) is not None:
        jobs.put(job)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
