"""The symbols of doors, stairs, ladders, shafts and portals."""

from collections.abc import Iterator

from generator.drawing.plan import Crossing
from generator.drawing.sketch import Line, Mark, Shape
from generator.drawing.styles import Pen
from generator.drawing.symbols import SOUTH, Part, copies, painted, set_down
from generator.model.dungeon import Entrance, Link

TREADS = 3.5  # to a square


def way_symbols(crossing: Crossing) -> list[str]:
    """The names of what is drawn there, from the bottom up."""
    way = crossing.way
    names: list[str] = [way.kind]
    if way.kind == "door" and way.width > 1.5:
        names = ["double-door"]
    elif way.kind == "opening" and not _arched(crossing):
        names = []
    if way.secret:
        names = ["secret"] if way.kind in ("door", "opening") else [*names, "secret"]
    if not isinstance(way, Link):
        return names
    flags = {"one-way": way.one_way, "trapped": way.trapped, "locked": way.locked}
    return names + [name for name, holds in flags.items() if holds]


def _arched(crossing: Crossing) -> bool:
    ends = (crossing.home, crossing.beyond or crossing.home)
    return any(area.kind == "room" for area in ends) and all(area.walls == "masonry" for area in ends)


def way_marks(crossing: Crossing, pen: Pen) -> Iterator[Mark]:
    names = way_symbols(crossing)
    # What guards a stair or shaft stands at its mouth.
    doorway = crossing.way.kind in ("door", "opening", "portcullis")
    at = crossing.along(crossing.length / 2 if doorway else min(0.5, crossing.length / 2))
    across = (crossing.way.width, 1)
    for name in names:
        if name == "stairs":
            yield Shape(treads(crossing, pen), stroke=pen.style.ink, width=pen.fine * 1.5)
        elif name in ("shaft", "portal"):
            end = crossing.along(max(crossing.length - 0.5, crossing.length / 2))
            yield from painted(set_down(name, end), pen)
        elif name == "ladder":
            yield from painted(ladder(crossing), pen)
        elif name == "secret":
            yield from painted(
                [*set_down("wall", at, crossing.heading, across), *set_down(name, at, SOUTH)], pen
            )
        elif name == "one-way":
            east, south = crossing.heading
            outward = isinstance(crossing.way, Link) and crossing.way.source == crossing.home.id
            yield from painted(set_down(name, at, (east, south) if outward else (-east, -south)), pen)
        elif name == "locked" and crossing.secret:
            yield from painted(set_down(name, crossing.along(crossing.length / 2 + 0.6)), pen)
        else:
            for parts in copies(name, at, crossing.heading, across):
                yield from painted(parts, pen)


def ladder(crossing: Crossing) -> list[Part]:
    """At the far end. One that goes down stands in a dark hole."""
    length = min(2, crossing.length)
    name = "ladder-down" if descends(crossing) else "ladder-up"
    return set_down(name, crossing.along(crossing.length - length / 2), crossing.heading, (1, length))


def descends(crossing: Crossing) -> bool:
    """Whether it goes down from the near end."""
    if crossing.leads == "across" and isinstance(crossing.way, Link):
        return crossing.way.source == crossing.home.id
    return crossing.way.descends if isinstance(crossing.way, Entrance) else crossing.leads == "down"


def treads(crossing: Crossing, pen: Pen) -> list[Line]:
    count = max(3, round(crossing.length * min(TREADS, pen.scale / 1.8)))
    east, south = crossing.heading
    lines: list[Line] = []
    for step in range(count):
        share = (step + 0.5) / count
        x, y = crossing.along(crossing.length * share)
        half = crossing.way.width / 2 * (1 - 0.72 * (share if descends(crossing) else 1 - share))
        lines.append([(x - half * south, y + half * east), (x + half * south, y - half * east)])
    return lines
