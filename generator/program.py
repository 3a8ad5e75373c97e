"""What Delvepress may do to a process that is all its own, and never does to a caller's."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

running = False


@contextmanager
def take_over() -> Iterator[None]:
    global running
    running = True
    # NumPy would start a thread for each core, and we multiply no large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Importing and rolling keep nearly all that they make.
    gc.set_threshold(1_000_000, 4, 10)
    ended: list[int] = []
    atexit.register(_leave, ended)  # the first registered is the last run
    try:
        yield
    except SystemExit as ending:
        if isinstance(ending.code, int):
            ended.append(ending.code)
        raise


def _leave(ended: list[int]) -> None:
    """Without taking apart all that is in memory."""
    for status in ended:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(status)
