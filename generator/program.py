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
    status = []
    atexit.register(lambda: status and _leave(*status))  # the first registered is the last run
    try:
        yield
    except SystemExit as ending:
        status += [ending.code] if isinstance(ending.code, int) else []
        raise


def _leave(status: int) -> None:
    """Without taking apart all that is in memory."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):
            stream.flush()
    os._exit(status)
