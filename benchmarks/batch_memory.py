"""Watches a batch's memory as its modules finish. Options go to `delvepress batch`.

python benchmarks/batch_memory.py --count 200 --jobs 1 --one-page --rooms 1 --only module
"""

import subprocess
import sys
import tempfile
from contextlib import suppress

import psutil  # type: ignore[import-untyped]

STRETCH = 20  # modules a line


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "generator", "batch", "--seed", "1", "--out", out, *sys.argv[1:]]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as batch:
            parent, own, worker = psutil.Process(batch.pid), 0, 0
            finished = (line for line in batch.stderr or () if line.startswith("["))
            for done, _ in enumerate(finished, 1):
                with suppress(psutil.Error):
                    own = max(own, parent.memory_info().rss)
                    worker = max([worker, *(child.memory_info().rss for child in parent.children())])
                if done % STRETCH == 0:
                    print(f"{done:>5} modules: batch {own >> 20} MB, worker {worker >> 20} MB", flush=True)
                    own = worker = 0


if __name__ == "__main__":
    main()
