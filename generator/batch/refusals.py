"""Refusing a batch before anything is written, with all its faults at once."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from generator.batch.making import Outcome, do_job, job_for
from generator.batch.orders import Order, digest
from generator.errors import DelvepressError, OptionError
from generator.files.writing import slug

MAX_FAULTS_SHOWN = 20


def refuse(faults: Sequence[DelvepressError]) -> None:
    ordered = sorted(faults, key=lambda fault: fault.line or 0)
    messages = list(dict.fromkeys(map(str, ordered)))
    if len(messages) == 1:
        raise faults[0]
    if messages:
        more = len(messages) - MAX_FAULTS_SHOWN
        lines = messages[:MAX_FAULTS_SHOWN] + [f"And {more:,} more."] * (more > 0)
        raise OptionError(
            "\n  ".join([f"The batch has {len(messages):,} faults, so nothing was made.", *lines])
        )


def refused_entries(orders: Sequence[Order], rolled: Callable[[Order], Outcome]) -> Iterator[DelvepressError]:
    """Yields a fault for each entry of the catalogue that the rules refuse for every seed."""
    for _, (first, *rest) in groupby(orders, lambda order: order.entry):
        outcome = rolled(first)
        if outcome.is_refusal and all(rolled(order).is_refusal for order in rest):
            yield first.place.blame(OptionError(outcome.fault))


def try_options(orders: Sequence[Order], progress: Callable[[str], None]) -> None:
    """Rolls each set of options until it passes, for a dry run. Only a roll shows what a game refuses."""
    accepted: set[str] = set()

    def rolled(order: Order) -> Outcome:
        options = digest(order.rolling)
        if order.saved or options in accepted:
            return Outcome()
        progress(f"Trying module {order.position}")
        outcome = do_job(job_for(order, "title"))
        if not outcome.is_refusal:
            accepted.add(options)
        return outcome

    refuse(list(refused_entries(orders, rolled)))


def clashes(orders: Sequence[Order]) -> Iterator[DelvepressError]:
    """Yields a fault for each module that is listed twice, or has another's title or number."""
    seen: dict[tuple[str, ...], Order] = {}
    for order in orders:
        adventure, series = order.adventure_key, order.imprint.get("series", "")
        number, title = order.imprint.get("number"), order.fixed_title
        twin = seen.setdefault(("kit", digest(adventure, order.printing, series)), order)
        if twin is not order:
            cause = f"The module with the seed {order.seed} is listed twice{_also(twin, order)}."
            yield order.place.blame(OptionError(cause, "Remove one, or change its seed."))
        for what, name, key in (("title", title, slug(title)), ("number", number, f"{series} {number}")):
            twin = seen.setdefault((what, key), order)
            if name and twin.adventure_key != adventure:
                cause = f"Two modules have the {what} '{name}'{_also(twin, order)}."
                yield order.place.blame(OptionError(cause, f"Give one another '{what}'."))


def _also(twin: Order, order: Order) -> str:
    return f", here and on line {twin.place.line}" if twin.place.line != order.place.line else ""
