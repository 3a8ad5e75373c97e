"""Keeping two runs from writing in one folder at the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import FileError
from generator.files.writing import unwritable

LOCK = ".delvepress.lock"
WAIT_SECONDS = 60  # seconds


@contextmanager
def locked(folder: Path, wait: float = WAIT_SECONDS) -> Iterator[None]:
    """Holds the folder's lock. The system frees it when the process ends, so a kill leaves none stale."""
    lock = FileLock(folder / LOCK, timeout=wait)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        cause = "Another run of Delvepress is writing here."
        raise FileError(cause, "Wait for it, or choose another folder with --out.", file=folder) from None
    except OSError as error:
        raise unwritable(folder / LOCK, error) from None
    try:
        yield
    finally:
        lock.release()
