"""Tasks for a worker process, which must be able to import them."""

import os
import warnings

from generator.errors import PrintError


def warn():
    warnings.simplefilter("always")
    warnings.warn("No font", stacklevel=1)
    return os.getpid()


def fail():
    raise PrintError("Too long.", "Shorten it.")


def die_unless_in(pid):
    return "done" if os.getpid() == pid else os._exit(9)
