"""What must hold for a dungeon to be playable, whether rolled or edited by hand."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import shapely

from generator.floorplan.geometry import block, covered_by, doorway, floor_squares, threshold
from generator.floorplan.routes import Routes
from generator.floorplan.sites import check_sites
from generator.model.dungeon import Area, Dungeon, Way
from generator.model.faults import Fault
from generator.model.props import BRIDGES, DROPS

SLIVER = 0.05  # of a square: less is rounding, not overlap
BETWEEN_FLOORS = ("stairs", "shaft", "portal", "ladder")


def check_dungeon(dungeon: Dungeon, spaces: Mapping[str, int]) -> list[Fault]:
    """`spaces` gives each creature's width in squares. Every id must already be known to exist."""
    faults = [*_check_routes(dungeon), *check_sites(dungeon, BETWEEN_FLOORS)]
    floors = dungeon.floor_numbers()
    for index, floor in enumerate(dungeon.floors):
        shapes = []
        for place, area in enumerate(floor.areas):
            trail = ("floors", index, "areas", place)
            if area.outline and (len(area.outline) < 3 or not shapely.Polygon(area.outline).is_valid):
                cause = f"The outline of {area.id} does not enclose a floor."
                faults.append(Fault(cause, "List its corners in order, going round.", (*trail, "outline")))
            elif area.outline:
                shapes.append(_Shape(area, shapely.Polygon(area.outline), trail))
                faults += check_occupants(area, spaces, trail)
        if shapes:
            faults += _check_floor(dungeon, shapes, floors)
    return faults


@dataclass(frozen=True)
class _Shape:
    area: Area
    floor: shapely.Polygon
    trail: tuple[str | int, ...]


def _check_routes(dungeon: Dungeon) -> Iterator[Fault]:
    routes = Routes(dungeon)
    reached = routes.walk()
    for index, floor in enumerate(dungeon.floors):
        for place, area in enumerate(floor.areas):
            if area.id not in reached:
                yield Fault(
                    f"Area {area.id} cannot be reached.",
                    "Add a link to it.",
                    ("floors", index, "areas", place),
                )
    keyed = routes.with_keys()
    ways_out = {entrance.area for entrance in dungeon.entrances}
    for index, link in enumerate(dungeon.links):
        name = f"from {link.source} to {link.target}"
        if link.locked and link.key in reached and link.key not in keyed:
            cause = f"The key to the door {name} is in {link.key}, behind a lock that needs it."
            yield Fault(cause, "Move the key nearer the entrance.", ("links", index))
        if (
            link.one_way
            and link.target in reached
            and ways_out.isdisjoint(routes.walk(link.target, lambda way: not way.secret))
        ):
            yield Fault(
                f"The one-way door {name} strands the party.", "Add an open way back.", ("links", index)
            )
    if dungeon.goal in keyed and dungeon.goal not in routes.in_the_open():
        cause = f"The goal, {dungeon.goal}, cannot be reached without finding a secret door."
        yield Fault(cause, "Make one way to it, and to any key that it needs, plain.", ("goal",))


def _check_floor(dungeon: Dungeon, shapes: list[_Shape], floors: Mapping[str, int]) -> Iterator[Fault]:
    by_id = {shape.area.id: shape for shape in shapes}
    tree = shapely.STRtree([shape.floor for shape in shapes])
    linked = {frozenset((link.source, link.target)) for link in dungeon.links}
    for one, other in tree.query(tree.geometries, predicate="intersects").T:
        first, second = shapes[one], shapes[other]
        if one < other:
            shared, names = (
                first.floor.intersection(second.floor),
                f"Areas {first.area.id} and {second.area.id}",
            )
            if shared.area > SLIVER:
                yield Fault(f"{names} overlap.", "Move one of them.", (*second.trail, "outline"))
            elif shared.length > 0.5 and frozenset((first.area.id, second.area.id)) not in linked:
                cause = f"{names} open into each other on the map, but the key has no such exit."
                yield Fault(cause, "Link them, or leave rock between them.", (*second.trail, "outline"))
    ways: list[tuple[Way, tuple[str | None, str], tuple[str, int]]] = [
        *((way, (None, way.area), ("entrances", index)) for index, way in enumerate(dungeon.entrances)),
        *((way, (way.source, way.target), ("links", index)) for index, way in enumerate(dungeon.links)),
    ]
    for way, ends, trail in ways:
        name = f"The {way.kind} from {ends[0] or 'outside'} to {ends[1]}"
        if not any(end in by_id for end in ends):
            continue
        if ends[0] and floors[ends[0]] != floors[ends[1]] and way.kind not in BETWEEN_FLOORS:
            yield Fault(f"{name} joins two floors.", "Make it 'kind: stairs'.", trail)
        elif way.span is None or way.span[0] == way.span[1]:
            yield Fault(
                f"{name} is in the key but not on the map.", "Give it a span, from wall to wall.", trail
            )
        else:
            yield from _check_doorway(way, name, ends, trail, by_id)
            crossed = [shapes[index] for index in tree.query(doorway(way))]
            for shape in crossed:
                if shape.area.id not in ends and shape.floor.intersection(doorway(way)).area > SLIVER:
                    yield Fault(f"{name} cuts through {shape.area.id}.", "Move its span.", trail)


def _check_doorway(
    way: Way, name: str, ends: tuple[str | None, str], trail: tuple[str, int], by_id: Mapping[str, _Shape]
) -> Iterator[Fault]:
    for end, area_id in enumerate(ends):
        if (
            area_id
            and area_id in by_id
            and not by_id[area_id].floor.intersects(shapely.Point(threshold(way, end)))
        ):
            cause = f"{name} has no floor on the side of {area_id}."
            yield Fault(cause, f"End its span on the wall of {area_id}.", trail)


def check_occupants(area: Area, spaces: Mapping[str, int], trail: tuple[str | int, ...]) -> Iterator[Fault]:
    groups = [group for encounter in area.encounters for group in encounter.groups]
    if not groups:
        return
    floor = set(floor_squares(area))
    widths = [spaces[group.creature] for group in groups for _ in group.hit_points]
    widest = max(widths)
    has_a_spot = any(floor.issuperset(block(square, (widest, widest))) for square in floor)
    if sum(width**2 for width in widths) > len(floor) or not has_a_spot:
        cause = f"The occupants of {area.id} do not fit in its {len(floor)} squares."
        yield Fault(cause, "Use fewer or smaller creatures.", (*trail, "encounters"))
        return
    # Positions are only a suggestion once a GM has changed how many there are, or how large.
    standing = Counter((math.floor(x), math.floor(y)) for group in groups for x, y in group.at)
    crossings = {square for prop in area.props if prop.kind in BRIDGES for square in covered_by(prop)}
    floor -= {square for prop in area.props if prop.kind in DROPS for square in covered_by(prop)} - crossings
    if not floor.issuperset(standing) or max(standing.values(), default=1) > 1:
        cause = f"A creature in {area.id} starts in rock, over a drop or on top of another."
        yield Fault(cause, "Correct its 'at', or remove that line.", (*trail, "encounters"))
