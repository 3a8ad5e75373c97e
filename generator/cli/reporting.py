"""Saying what is happening."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # Typer's status for Ctrl-C


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal, and silence anywhere else."""
    if not sys.stderr.isatty():
        yield lambda doing: None
        return
    from rich.console import Console
    from rich.markup import escape

    with Console(stderr=True).status("") as status:
        yield lambda doing: status.update(escape(doing))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
