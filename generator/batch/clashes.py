"""Modules that a catalogue lists twice, or gives one title or number."""

from collections.abc import Iterator, Sequence

from generator.batch.orders import Order
from generator.batch.parcels import digest
from generator.errors import DelvepressError, OptionError
from generator.files.writing import slug


def clashes(orders: Sequence[Order]) -> Iterator[DelvepressError]:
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
