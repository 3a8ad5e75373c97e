"""Refusing a batch before anything is written, with all its faults at once."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.batch.making import Outcome, carry_out, job_for
from generator.batch.orders import Order
from generator.batch.parcels import digest
from generator.errors import DelvepressError, OptionError

MOST_FAULTS_SHOWN = 20


def refuse(faults: Sequence[DelvepressError]) -> None:
    ordered = sorted(faults, key=lambda fault: fault.line or 0)
    messages = list(dict.fromkeys(map(str, ordered)))
    if len(messages) == 1:
        raise faults[0]
    if messages:
        more = len(messages) - MOST_FAULTS_SHOWN
        lines = messages[:MOST_FAULTS_SHOWN] + [f"And {more:,} more."] * (more > 0)
        raise OptionError(
            "\n  ".join([f"The batch has {len(messages):,} faults, so nothing was made.", *lines])
        )


def refused_entries(orders: Sequence[Order], rolled: Callable[[Order], Outcome]) -> Iterator[DelvepressError]:
    """An entry that the rules refuse for every seed is a fault in the catalogue."""
    for _, (first, *rest) in groupby(orders, lambda order: order.entry):
        outcome = rolled(first)
        if outcome.is_refusal and all(rolled(order).is_refusal for order in rest):
            yield first.place.blame(OptionError(outcome.fault))


def try_the_rules(orders: Sequence[Order], progress: Callable[[str], None]) -> None:
    """Only a roll shows what a game refuses, so a dry run rolls each set of options until it passes."""
    accepted: set[str] = set()

    def rolled(order: Order) -> Outcome:
        options = digest(order.rolling)
        if order.saved or options in accepted:
            return Outcome()
        progress(f"Trying module {order.position}")
        with TemporaryDirectory() as scratch:
            outcome = carry_out(job_for(order, "title"), Path(scratch).resolve())
        if not outcome.is_refusal:
            accepted.add(options)
        return outcome

    refuse(list(refused_entries(orders, rolled)))
