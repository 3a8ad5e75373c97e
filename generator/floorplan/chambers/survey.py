"""From drafts to the saved dungeon: outlines, links and numbers."""

from itertools import pairwise

import shapely
import shapely.affinity

from generator.floorplan.brief import Brief, Plan
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.lattice import heading_to, is_slanted, quartered
from generator.floorplan.chambers.passages import Course
from generator.floorplan.geometry import rounded_outline
from generator.floorplan.grid import Heading, step
from generator.floorplan.numbering import number_areas
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.model.encounter import Point
from generator.model.props import Direction, Prop

FACINGS: dict[Heading, Direction] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def survey(drafts: list[Draft], brief: Brief) -> Plan:
    pieces = [piece for draft in drafts for piece in draft.pieces]
    ids = {piece: str(number) for number, piece in enumerate(pieces)}
    # From nodes to squares, with nothing west or north of zero.
    left, top = (min(draft.rock.frame[axis] for draft in drafts) - 6 for axis in (0, 1))
    shift = (drafts[0].width % 2 / 2 - left, drafts[0].width % 2 / 2 - top)
    links = [
        _link(joint, ids[joint.source], ids[joint.target], _span(joint, shift))
        for draft in drafts
        for joint in draft.joints
        if joint.target
    ]
    for above, below in pairwise(drafts):
        assert above.way_on
        span = _span(above.way_on, shift)[0], _span(below.ways_in[0], shift)[0]
        links.append(_link(above.way_on, ids[above.way_on.source], ids[below.pieces[0]], span))
    last = drafts[-1]
    dungeon = Dungeon(
        entrances=[
            Entrance(area=ids[way.source], kind=way.kind, span=_span(way, shift)[::-1], width=way.width)
            for way in (*drafts[0].ways_in, last.way_on)
            if way
        ],
        floors=[
            Floor(areas=[_area(ids[piece], piece, shift, trim=brief.steered) for piece in draft.pieces])
            for draft in drafts
        ],
        links=links,
        goal=ids[last.goal] if last.goal and brief.ending == "goal" else None,
        start=ids[last.goal] if last.goal and brief.ending == "cell" else None,
    )
    plan = Plan(dungeon)
    for old, new in number_areas(dungeon).items():
        _record(plan, new, pieces[int(old)])
    return plan


def _record(plan: Plan, name: str, piece: Piece) -> None:
    plan.doors_rolled[name] = len(piece.course.ends) if piece.course else 0
    if piece.room:
        plan.sizes[name], plan.shapes[name] = piece.room.size, piece.room.word
        plan.clearances[name] = piece.room.chamber.clearance
    elif piece.course:
        plan.slopes[name] = piece.course.slope
        if piece.course.name:
            plan.drawings[name] = piece.course.name


def _area(name: str, piece: Piece, shift: Point, *, trim: bool) -> Area:
    course = piece.course
    if course and trim:
        course = course.trimmed([piece.own_node(joint.port_in(piece).node) for joint in piece.joints])
    (east, south), own = (
        quartered((1, 0), piece.shape.quarters),
        course.floor if course else piece.shape.floor,
    )
    corner = (piece.at[0] + shift[0], piece.at[1] + shift[1])
    floor = shapely.affinity.affine_transform(own, (east, -south, south, east, *corner))
    return Area(
        id=name,
        kind="passage" if course else "room",
        outline=rounded_outline(floor),
        walls=piece.fabric,
        props=_slope(course, piece, shift, floor) if course else [],
    )


def _slope(course: Course, piece: Piece, shift: Point, floor: shapely.Polygon) -> list[Prop]:
    """Marked on the squares that best lie on the floor, pointing down, away from the way in."""
    marks = []
    for arm in course.arms if course.slope != "flat" else ():
        nodes = [step(quartered(node, piece.shape.quarters), piece.at) for node in arm]
        for index, (before, node) in enumerate(pairwise(nodes), 1):
            heading = heading_to(before, node)
            x, y = (node[axis] + shift[axis] - course.width / 2 for axis in (0, 1))
            size = (1, course.width) if not heading[1] else (course.width, 1)
            cover = round(floor.intersection(shapely.box(x, y, x + size[0], y + size[1])).area, 1)
            facing = FACINGS[(0, heading[1]) if is_slanted(heading) else heading]
            rank = (-cover, is_slanted(heading), abs(index - len(nodes) / 2))
            marks.append((rank, Prop(kind="slope", at=(x, y), size=size, facing=facing)))
    return [prop for _, prop in sorted(marks, key=lambda mark: mark[0])[: 1 + (course.slope == "steep")]]


def _span(joint: Joint, shift: Point) -> tuple[Point, Point]:
    near, far = (
        (round(x + shift[0], 2), round(y + shift[1], 2)) for x, y in map(joint.port.point, (0, joint.length))
    )
    return near, far


def _link(joint: Joint, source: str, target: str, span: tuple[Point, Point]) -> Link:
    return Link(source=source, target=target, kind=joint.kind, span=span, width=joint.width)
