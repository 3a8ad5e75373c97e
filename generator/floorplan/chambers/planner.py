"""A whole dungeon from a brief: a draft of each floor, and from those the saved dungeon."""

import math
from dataclasses import replace
from itertools import pairwise

import shapely
import shapely.affinity

from generator.dice import Stream
from generator.floorplan.brief import Brief, Fabric, Plan, floor_brief
from generator.floorplan.chambers import methods
from generator.floorplan.chambers.digger import Digger, HemmedInError
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.methods import KINDS, LENGTHS, add_entrance
from generator.floorplan.chambers.passages import Course
from generator.floorplan.chambers.rolls import Rolls
from generator.floorplan.chambers.shapes import HEADINGS, Port, heading_to, is_slanted, quartered
from generator.floorplan.geometry import rounded_outline
from generator.floorplan.grid import NORTH, Frame, Heading, step
from generator.floorplan.numbering import number_areas
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link, WayKind
from generator.model.encounter import Point
from generator.model.props import Direction, Prop

FACINGS: dict[Heading, Direction] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
# With its walls and its share of passage.
SQUARES_A_ROOM: dict[Fabric, int] = {"masonry": 102, "cave": 126, "burrow": 148}
SQUARES_A_SECTION = 70
PAGE_SHAPE = 1.0  # the map's width over its height
MAX_TRIES = 60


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


def plan_chambers(brief: Brief, rolls: Rolls, stream: Stream) -> Plan:
    drafts: list[Draft] = []
    for number in range(1, brief.floors + 1):
        # A floor starts in the fabric that the one above ended in.
        floor = replace(
            floor_brief(brief, number),
            fabrics=brief.fabrics[:: 1 if number % 2 else -1],
            entrances=brief.entrances if number == 1 else (),
        )
        natural = floor.fabrics[-1] != "masonry" and number < brief.floors
        way_on: WayKind = "shaft" if natural and (stream / "shaft" / number).chance(0.5) else "stairs"
        above = drafts[-1] if drafts else None
        drafts.append(_best_floor(floor, above, way_on, rolls, stream / "floor" / number / "plan"))
    return survey(drafts, brief)


def _best_floor(brief: Brief, above: Draft | None, way_on: WayKind, rolls: Rolls, stream: Stream) -> Draft:
    """A few tries cost little, and the best of them fills the page far better than the first."""
    wanted = (3 if brief.rooms <= 20 else 2 if brief.rooms <= 40 else 1) if brief.steered else 1
    sound: list[Draft] = []
    for attempt in range(MAX_TRIES):
        try:
            draft = _lay_out(brief, above, way_on, rolls, stream / attempt)
        except HemmedInError:
            continue
        if _meets(draft, brief, strictly=attempt < MAX_TRIES // 2):
            sound.append(draft)
        if sound and attempt + 1 >= wanted:
            return max(sound, key=_merit)
    raise AssertionError("some floor has space for its ways in and out")


def _lay_out(brief: Brief, above: Draft | None, way_on: WayKind, rolls: Rolls, stream: Stream) -> Draft:
    frame, foot = _ground(brief, above, stream / "ground")
    draft = Draft(frame, brief.door_width if brief.rooms else max(2, brief.door_width))
    digger = Digger(draft, brief, rolls, stream)
    kind = above.way_on.kind if above and above.way_on else KINDS[brief.entrances[0]]
    draft.ways_in.append(digger.enter(foot, LENGTHS[kind], kind))
    fill = (
        methods.thoroughfare if not brief.rooms else methods.steered if brief.steered else methods.as_rolled
    )
    fill(digger, way_on)
    for method in brief.entrances[1:]:
        if way := add_entrance(draft, method):
            draft.ways_in.append(way)
    if brief.steered:
        _fill_dead_ends(draft)
    return draft


def _ground(brief: Brief, above: Draft | None, stream: Stream) -> tuple[Frame, Port]:
    """The frame of a floor, and where its way in ends."""
    each = sum(SQUARES_A_ROOM[fabric] for fabric in brief.fabrics) / len(brief.fabrics)
    area = (brief.rooms + 1.5) * each * (1 + 0.2 * (brief.door_width - 1)) + brief.goal_squares
    area = max(area, brief.route_sections * SQUARES_A_SECTION) * (1 if brief.steered else 4)
    width, height = round(math.sqrt(area * PAGE_SHAPE)), round(math.sqrt(area / PAGE_SHAPE))
    if brief.sheet and not brief.steered:
        width, height = brief.sheet
    if above is None or above.way_on is None:
        frame = Frame(0, 0, width, height)
        if brief.labyrinth:
            return frame, Port((width // 2, height // 2), stream.pick(HEADINGS[::2]), 0)
        return frame, Port((stream.between(width // 4, 3 * width // 4), height - 2), NORTH, 0)
    # Under the floor above, as nearly as leaves room ahead of the stairs.
    way, over = above.way_on, above.rock.frame
    foot, corner = way.port._replace(reach=way.port.reach + way.length), []
    for axis, side in enumerate((width, height)):
        low, high = sorted(round(foot.point(ahead)[axis]) for ahead in (0, min(14, side - 4)))
        centred = (over[axis] + over[axis + 2] - side) // 2
        corner.append(min(max(centred, high + 5 - side), low - 3))
    return Frame(corner[0], corner[1], corner[0] + width, corner[1] + height), foot


def _fill_dead_ends(draft: Draft) -> None:
    while stubs := [piece for piece in draft.pieces[1:] if piece.course and len(piece.joints) == 1]:
        for stub in stubs:
            draft.fill_in(stub)


def _meets(draft: Draft, brief: Brief, *, strictly: bool) -> bool:
    if len(draft.ways_in) < len(brief.entrances) or (brief.ending == "exit" and draft.way_on is None):
        return False
    if not brief.rooms and draft.way_on:
        return draft.walks()[draft.way_on] >= brief.route_sections * methods.SECTION
    is_rich = draft.loops >= methods.least_loops(brief.rooms) and draft.end_depth() >= 0.65
    return is_rich or not (strictly and brief.steered)


def _merit(draft: Draft) -> float:
    loops = draft.loops / max(1, len(draft.rooms) / methods.ROOMS_A_LOOP, 4 * (not draft.rooms))
    return 1.5 * draft.rock.fullness(PAGE_SHAPE) + 0.25 * min(loops, 1) + 0.4 * min(draft.end_depth(), 0.9)
