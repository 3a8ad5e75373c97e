"""Settings for a process that is all Delvepress's own. The API never applies them to a caller's."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

running = False


@contextmanager
def as_program() -> Iterator[None]:
    """Tunes this process for one short run, and lets it start workers."""
    global running
    running = True
    # NumPy would start a thread for each core, and we multiply no large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    os.environ.setdefault("PYTHONSAFEPATH", "1")  # a worker must import nothing from the user's folder
    # Importing and rolling keep nearly all that they make.
    gc.set_threshold(1_000_000, 4, 10)
    try:
        yield
    finally:
        gc.freeze()  # so that Python does not search it all for garbage as it ends
