"""A layout keeps nearly all that it makes, so searching it for garbage is time lost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused(ending: bool = False) -> Iterator[None]:
    """If the program is `ending`, what is left is never searched at all."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if ending:
            gc.freeze()
        if running:
            gc.enable()
