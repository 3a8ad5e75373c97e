"""Titles that do not repeat. They are settled in the catalogue's order before anything is printed, so they
do not depend on which worker finishes first, and a module added at the end changes none before it."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count

from generator.batch.orders import Order
from generator.files.writing import slug

NUMERALS = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def give_titles(
    orders: Sequence[Order], rolled: Mapping[str, str], others: Mapping[str, list[str]]
) -> list[Order]:
    """Titles each order, and returns those that need other titles. Both mappings are by adventure."""
    taken = {_plain(order.fixed_title) for order in orders if order.fixed_title}
    given = {order.adventure_key: order.fixed_title for order in orders if order.fixed_title}
    wanting = []
    for order in orders:
        key = order.adventure_key
        if key not in given:
            if _plain(rolled[key]) in taken and key not in others:
                wanting.append(order)
            given[key] = _first_free(rolled[key], others.get(key, []), taken)
            taken.add(_plain(given[key]))
        order.title = order.fixed_title or given[key]
    return wanting


def give_folders(orders: Sequence[Order]) -> None:
    """Names each folder for its title. One that would repeat has a figure after it."""
    used: Counter[str] = Counter()
    for order in orders:
        name = stem = slug(order.title)
        while used[name]:
            used[stem] += 1
            name = f"{stem}-{used[stem]}"
        used[name] += 1
        order.folder = name


def _plain(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold().removeprefix("the ")))


def _first_free(own: str, others: Sequence[str], taken: Container[str]) -> str:
    def candidates() -> Iterator[str]:
        yield own
        yield from others
        yield from (f"{own} {_roman(number)}" for number in count(2))

    return next(title for title in candidates() if _plain(title) not in taken)


def _roman(number: int) -> str:
    letters = ""
    for value, numeral in NUMERALS:
        times, number = divmod(number, value)
        letters += numeral * times
    return letters
