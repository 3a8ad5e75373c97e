"""Second ways round: doorways and passages between places that are near on the map but far on foot."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product

from generator.dice import Stream
from generator.floorplan.chambers.digger import WALL, Lead
from generator.floorplan.chambers.draft import Draft, Piece
from generator.floorplan.chambers.passages import Course
from generator.floorplan.chambers.rooms import EXTRA_WIDTH
from generator.floorplan.chambers.shapes import Node, Port, nodes_along, veered
from generator.floorplan.grid import Heading, back, step

LEAST_DETOUR = 2.5  # rooms; a shorter loop is no choice at all
LONGEST_DOORWAY = 3.6
PORTS_A_SIDE = 3


def add_loops(draft: Draft, wanted: int, reach: int, allowed: Callable[[], bool], stream: Stream) -> None:
    """Cheapest first, between ports up to `reach` apart. A loop stays only if it is then `allowed`."""
    if draft.loops >= wanted:
        return
    near: dict[Piece, dict[Piece, float]] = {}
    for number, (_, one, other, corners) in enumerate(sorted(_offers(draft, reach), key=lambda way: way[0])):
        if one[0] not in near:
            near[one[0]] = draft.depths(one[0], LEAST_DETOUR - 0.1)
        if other[0] in near[one[0]] or not all(
            end.has_space_for(port, draft.width) for end, port in (one, other)
        ):
            continue
        undo = (
            _connect(draft, one, other, corners, stream / number) if corners else _pierce(draft, one, other)
        )
        if undo and not allowed():
            undo()
            near[one[0]][other[0]] = 0
        elif undo:
            near.clear()
            if draft.loops >= wanted:
                return


def _offers(draft: Draft, reach: int) -> Iterator[tuple[float, Lead, Lead, list[Node]]]:
    """Each with its cost, and the corners of its passage if it needs one."""
    districts: defaultdict[Node, list[Lead]] = defaultdict(list)
    for piece in draft.pieces:
        if piece is not draft.goal and not (piece.room and piece.room.size == "tiny"):
            for port in _few_ports(draft, piece):
                districts[port.node[0] // reach, port.node[1] // reach].append((piece, port))
    near = {piece: draft.depths(piece, LEAST_DETOUR + 2) for piece in draft.pieces}
    for (x, y), leads in districts.items():
        around = [
            lead for key in product((x - 1, x, x + 1), (y - 1, y, y + 1)) for lead in districts.get(key, ())
        ]
        for one, other in product(leads, around):
            if one[0].mark >= other[0].mark or math.dist(one[1].node, other[1].node) > reach:
                continue
            detour = near[one[0]].get(other[0], LEAST_DETOUR + 2.5)
            if detour >= LEAST_DETOUR:
                cost = sum(
                    port.off_centre - 2 * port.is_end - 2 * (len(end.joints) == 1)
                    for end, port in (one, other)
                )
                for length, corners in _ways(draft, one, other):
                    if length <= reach + 2:
                        yield cost + 0.7 * length + 1.2 * len(corners) - 1.5 * detour, one, other, corners


def _few_ports(draft: Draft, piece: Piece) -> Iterator[Port]:
    sides: defaultdict[Heading, list[Port]] = defaultdict(list)
    for port in sorted(draft.free_ports(piece), key=lambda port: port.off_centre):
        sides[port.heading].append(port)
    for ports in sides.values():
        yield from ports[: PORTS_A_SIDE if piece.fabric == "masonry" else 2]


def _ways(draft: Draft, one: Lead, other: Lead) -> Iterator[tuple[float, list[Node]]]:
    (first, port), (second, far) = one, other
    wall = WALL[first.fabric if first.fabric != "masonry" else second.fabric]
    if far.heading == back(port.heading) and _steps(port.node, port.heading, far.node) > 0:
        gap = math.dist(port.point(), far.point())
        if gap <= LONGEST_DOORWAY + 2 * (wall - WALL["masonry"]):
            yield gap, []
            return
    cap = (draft.width + EXTRA_WIDTH * (wall > WALL["masonry"])) / 2
    start, end = (
        step(each.node, each.heading, each.steps_to(cap, WALL[piece.fabric] + wall))
        for piece, each in (one, other)
    )
    if draft.rock.owner(start) > 0 or draft.rock.owner(end) > 0:
        return
    for corners in _routes(start, port.heading, end, far.heading, draft.width):
        nodes = nodes_along(corners)
        if all(draft.rock.owner(node) <= 0 for node in nodes):
            yield len(nodes) + 2, corners


def _cross(one: Node, other: Node) -> int:
    return one[0] * other[1] - one[1] * other[0]


def _steps(start: Node, heading: Heading, end: Node) -> int:
    """Along the heading, or 0 if the end is off that line."""
    gap = step(end, start, -1)
    return 0 if _cross(heading, gap) else gap[0] * heading[0] or gap[1] * heading[1]


def _corner(start: Node, heading: Heading, end: Node, far: Heading, least: int) -> Node | None:
    """Where lines from the two meet, so many steps or more from each."""
    slant, gap = _cross(heading, far), step(end, start, -1)
    if not slant or _cross(gap, far) % slant or heading[0] * far[0] + heading[1] * far[1] > 0:
        return None
    out, home = _cross(gap, far) // slant, _cross(gap, heading) // slant
    return step(start, heading, out) if min(out, home) >= least else None


def _routes(start: Node, heading: Heading, end: Node, far: Heading, width: int) -> Iterator[list[Node]]:
    """Straight, or with one bend, or with two."""
    if far == back(heading) and _steps(start, heading, end) > 0:
        yield [start, end]
    elif corner := _corner(start, heading, end, far, 1):
        yield [start, corner, end]
    else:
        for lead, veer in product((1, 1 + width, 3 + 2 * width), (1, -1, 2, -2)):
            bend = step(start, heading, lead)
            corner = _corner(bend, veered(heading, veer), end, far, 1)
            if corner and math.dist(bend, corner) > width + 0.5:
                yield [start, bend, corner, end]
                return


def _pierce(draft: Draft, one: Lead, other: Lead) -> Callable[[], None] | None:
    doorway = draft.doorway(*one, *other)
    if not draft.can_cut(doorway):
        return None
    draft.cut(doorway)
    return lambda: draft.wall_up(doorway)


def _connect(
    draft: Draft, one: Lead, other: Lead, corners: list[Node], stream: Stream
) -> Callable[[], None] | None:
    fabric = one[0].fabric if one[0].fabric != "masonry" else other[0].fabric
    course = Course([nodes_along(corners)], fabric, draft.width, stream)
    if not draft.rock.is_clear_of_others(course.stencil, (0, 0)) or course.shape is None:
        return None
    piece, ends = (
        Piece(course.shape, (0, 0), course=course),
        [port for port in course.shape.ports if port.is_end],
    )
    if len(ends) != 2:
        return None
    doorways = [draft.doorway(*lead, piece, end) for lead, end in zip((one, other), ends, strict=True)]
    draft.add(piece)
    for doorway in doorways:
        if not draft.can_cut(doorway):
            draft.fill_in(piece)
            return None
        draft.cut(doorway)
    return lambda: draft.fill_in(piece)
