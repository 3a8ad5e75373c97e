"""Sharing work among the computer's cores.

Only the `delvepress` program does it, and only on Linux: forking is what makes it cheap, and that is not safe
in someone else's program or beside macOS's own libraries."""

import multiprocessing
import os
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import chain
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import generator.program

Result = TypeVar("Result")

MOST_CORES = 4  # each takes its own memory, and a kit has only so many documents


def cores() -> int:
    """A batch's workers have one each."""
    if sys.platform != "linux" or not generator.program.running or multiprocessing.parent_process():
        return 1
    return min(len(os.sched_getaffinity(0)), MOST_CORES)


def shared_out(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """The results, warnings and errors of doing them in turn. The first is always done in this process."""
    done: dict[int, Result] = {}
    with ExitStack() as tidying:
        inboxes, turns = _hire(tasks, min(cores(), len(tasks)) - 1, tidying)
        for turn in turns:
            done[turn] = tasks[turn]()
        for inbox in inboxes:
            with suppress(EOFError):
                results, said = inbox.recv()
                done |= results
                for warning in said:
                    warnings.warn(warning, stacklevel=1)
    # What failed elsewhere is tried again here, where its error can be raised.
    return [done[turn] if turn in done else task() for turn, task in enumerate(tasks)]


def _hire(
    tasks: Sequence[Callable[[], object]], hands: int, tidying: ExitStack
) -> tuple[list[Connection], Iterator[int]]:
    """Where each further process will report, and the turns that fall to this one."""
    inboxes = []
    if hands > 0:
        with suppress(OSError):  # no shared memory, or no more processes
            forking = multiprocessing.get_context("fork")
            scratch = tidying.enter_context(tempfile.TemporaryDirectory(prefix="delvepress-"))
            turns = _turns(len(tasks), forking.Value("i", 0))
            for _ in range(hands):
                inbox, outbox = forking.Pipe(duplex=False)
                hand = forking.Process(target=_work, args=(tasks, turns, inbox, outbox, scratch), daemon=True)
                with outbox:
                    hand.start()
                for last_rite in (inbox.close, hand.join, hand.kill):
                    tidying.callback(last_rite)
                inboxes.append(inbox)
            return inboxes, chain([0], turns)
    return [], iter(range(len(tasks)))


def _turns(count: int, taken: Any) -> Iterator[int]:
    while True:
        with taken.get_lock():
            taken.value = turn = taken.value + 1
        if turn >= count:
            return
        yield turn


def _work(
    tasks: Sequence[Callable[[], object]],
    turns: Iterator[int],
    inbox: Connection,
    outbox: Connection,
    scratch: str,
) -> None:
    inbox.close()  # else it would wait for ever to report to a parent that was killed
    tempfile.tempdir = scratch  # it ends without tidying up
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    with warnings.catch_warnings(record=True) as said, suppress(Exception):
        results = {turn: tasks[turn]() for turn in turns}
        outbox.send((results, [warning.message for warning in said]))
