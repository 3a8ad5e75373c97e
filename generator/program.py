"""What Delvepress may do to a process that is all its own, and never does to a caller's."""

import atexit
import gc
import os

running = False


def take_over() -> None:
    global running
    running = True
    # NumPy would start a thread for each core, and we multiply no large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and rolling keep nearly all that they make.
    gc.set_threshold(1_000_000, 4, 10)
    atexit.register(gc.freeze)  # spares a last search of everything
