"""The routes of a route map, the signs on them, and its legend."""

from collections.abc import Iterator, Sequence

import shapely

from generator.drawing.geometry import circle, lines_of
from generator.drawing.route_plan import Spur, route_plan
from generator.drawing.sketch import Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Pen, style_named, wording
from generator.drawing.symbols import painted, set_down
from generator.model.dungeon import Dungeon, Entrance, Link

BAND = 1.15  # squares across a route
BADGE, SPUR = 1.35, 1.9  # the radius of a sign on a route, and of the end of a way off the floor
FLAGS = ("secret", "locked", "trapped", "one_way")
LEGEND_FRAME, LEGEND_SCALE = (-2.4, -2.1, 2.4, 2.1), 3.3


def trail_marks(trails: Sequence[tuple[Link | Entrance, shapely.LineString]], pen: Pen) -> Iterator[Mark]:
    """A plain route is a walled path. A secret one is only dots."""
    style = pen.style
    plain, secret = (
        [points for way, line in trails if way.secret == hidden for points in lines_of(line)]
        for hidden in (False, True)
    )
    yield Shape(plain, stroke=style.ink, width=BAND + pen.fine * 3.6)
    yield Shape(plain, stroke=style.tint, width=BAND)
    yield Shape(plain, stroke=style.accent, width=0.34, dash=(0.01, 0.8))
    yield Shape(secret, stroke=style.accent_on_rock, width=0.42, dash=(0.01, 0.85))


def _heading(line: shapely.LineString, distance: float) -> Point:
    behind, ahead = line.interpolate(max(0, distance - 0.8)), line.interpolate(distance + 0.8)
    length = behind.distance(ahead) or 1
    return (ahead.x - behind.x) / length, (ahead.y - behind.y) / length


def _sign(name: str, at: Point, heading: Point, pen: Pen, radius: float = BADGE) -> list[Mark]:
    side = radius * 1.5
    return [
        pen.paint("badge", [circle(*at, radius)]),
        *painted(set_down(f"route-{name}", at, heading, (side, side)), pen),
    ]


def badges(link: Link, line: shapely.LineString, pen: Pen) -> Iterator[Mark]:
    """In a row about the middle of `line`, which runs from the link's source."""
    names = [flag.replace("_", "-") for flag in FLAGS if getattr(link, flag)]
    for place, name in enumerate(names):
        distance = max(0, line.length / 2 + (place - (len(names) - 1) / 2) * 2 * BADGE)
        at = line.interpolate(distance)
        yield from _sign(name, (at.x, at.y), _heading(line, distance) if name == "one-way" else (0, 1), pen)


def goal_mark(at: Point, pen: Pen) -> list[Mark]:
    return [
        Shape([circle(*at, SPUR + 0.3)], True, PAPER),
        *painted(set_down("route-goal", at, size=(4, 4)), pen),
    ]


def _spur_sign(spur: Spur) -> str:
    return (
        "way-in"
        if isinstance(spur.way, Entrance) and not spur.way.descends
        else "up"
        if spur.drop < 0
        else "down"
    )


def spur_caption(spur: Spur, players: bool) -> str:
    if isinstance(spur.way, Entrance):
        return spur.way.caption
    return wording().caption(_spur_sign(spur), spur.way.other(spur.site.area.id), players)


def spur_marks(spur: Spur, line: shapely.LineString, pen: Pen) -> list[Mark]:
    name, (east, south), end = _spur_sign(spur), _heading(line, line.length), line.interpolate(line.length)
    return _sign(name, (end.x, end.y), (-east, -south) if name == "way-in" else (0, 1), pen, SPUR)


def route_legend(dungeon: Dungeon, floor_number: int, players: bool, style: str) -> list[tuple[Sketch, str]]:
    plan = route_plan(dungeon, floor_number, players)
    # Its pictures stand on the white of the page, whatever the map's rock.
    pen = Pen(style_named(style).model_copy(update={"rock": "hatched"}), LEGEND_SCALE)
    line, entries = shapely.LineString([(-1.7, 0.8), (1.7, -0.8)]), dict[str, list[Mark]]()
    ways: list[Link | Entrance] = [*plan.links, *(spur.way for spur in plan.spurs)]
    for way in sorted(ways, key=lambda way: way.secret):
        entries["secret" if way.secret else "route"] = list(trail_marks([(way, line)], pen))
    for flag in FLAGS[1:]:
        if any(getattr(link, flag) for link in plan.links):
            name = flag.replace("_", "-")
            entries[name] = _sign(name, (0, 0), (1, 0) if flag == "one_way" else (0, 1), pen, SPUR)
    for name in map(_spur_sign, plan.spurs):
        entries[name] = _sign(name, (0, 0), (0, 1), pen, SPUR)
    if plan.goal in plan.sites:
        entries["goal"] = goal_mark((0, 0), pen)[1:]
    return [(Sketch(LEGEND_FRAME, marks), wording().route_legend[name]) for name, marks in entries.items()]
