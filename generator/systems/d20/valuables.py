"""Gems and art objects. Each is valued by its own roll; then the best is named and the rest are lumped."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from generator.dice import Stream
from generator.files.schema import Record
from generator.systems.d20.coins import GP
from generator.systems.d20.finds import Find
from generator.tables import Library

Name = TypeVar("Name")


class Band(Record, Generic[Name]):
    most: int  # gold pieces
    names: list[Name]


def roll_gems(library: Library, count: int, stream: Stream) -> list[Find]:
    bands = library.rows("d20/gems", Band[tuple[str, str]])
    finds: list[Find] = []
    for worth, number in _lots(library, "d20/gem-values", count, stream):
        name, plural = _name(bands, worth, stream, len(finds))
        finds.append(Find(name, worth * GP, "gem", plural=plural, count=number))
    return finds


def roll_art(library: Library, count: int, stream: Stream) -> list[Find]:
    finds: list[Find] = []
    for worth, number in _lots(library, "d20/art-values", count, stream):
        bands = library.rows("d20/art-sets" if number > 1 else "d20/art-objects", Band[str])
        name = _name(bands, worth, stream, len(finds))
        finds.append(Find(name, worth * GP, "art", plural=name, count=number))
    return finds


def _lots(library: Library, table_id: str, count: int, stream: Stream) -> list[tuple[int, int]]:
    """At most two lots, each as the worth of one piece and the number of pieces."""
    worths = sorted(library.roll(table_id, stream / "worth" / piece).read(int) for piece in range(count))
    if count > 1 and worths[-1] > 2 * _typical(worths[:-1]):
        return [(worths[-1], 1), (_typical(worths[:-1]), count - 1)]
    return [(_typical(worths), count)] if count else []


def _typical(worths: list[int]) -> int:
    """The mean to two figures, as a jeweller would quote it."""
    mean = round(sum(worths) / len(worths))
    return round(mean, min(0, 2 - len(str(mean))))


def _name(bands: Sequence[Band[Name]], worth: int, stream: Stream, lot: int) -> Name:
    band = next((band for band in bands if worth <= band.most), bands[-1])
    # Both lots deal from one shuffle, so two in the same band never share a name.
    return (stream / "names").shuffled(band.names)[lot % len(band.names)]
