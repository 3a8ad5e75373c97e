"""A whole dungeon from a brief: a draft of each floor, and from those the saved dungeon.

docs/dungeon-bash.md says how and why the rolls are steered."""

import math
from itertools import pairwise

import shapely

from generator.dice import Stream
from generator.floorplan.brief import Brief, Plan, floor_brief
from generator.floorplan.grid import NORTH, Frame, flood
from generator.floorplan.numbering import number_areas
from generator.floorplan.tiles.brief import Rolls
from generator.floorplan.tiles.draft import BROAD, SECTION, Draft, Joint, Piece
from generator.floorplan.tiles.explorer import (
    STAIRS,
    Explorer,
    add_stairs,
    open_last_door,
    prune,
    roll_for_goal,
)
from generator.floorplan.tiles.loops import add_loops
from generator.floorplan.tiles.shapes import Mouth
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.model.encounter import Point

LARGEST_PASSAGE = 56  # squares; runs that meet share an id up to this size
SQUARES_A_ROOM = 82  # with its walls and its share of corridor
PAGE_SHAPE = 1.05  # the map's width over its height
ROOMS_A_LOOP = 4
OPEN_GROUND = Frame(-4000, -4000, 4000, 4000)
MAX_ROLLS_A_ROOM = 50


def survey(drafts: list[Draft], brief: Brief) -> Plan:
    groups = [_grouped(draft) for draft in drafts]
    named = {str(number): group for number, group in enumerate(group for floor in groups for group in floor)}
    ids = {piece: name for name, group in named.items() for piece in group}
    links = [
        _link(joint, ids[joint.source], ids[joint.target])
        for draft in drafts
        for joint in draft.joints
        if joint.target and ids[joint.source] != ids[joint.target]
    ]
    for above, below in pairwise(drafts):
        assert above.way_on
        links.append(_link(above.way_on, ids[above.way_on.source], ids[below.pieces[0]]))
    last = drafts[-1]
    ways = [joint for joint in (drafts[0].way_in, last.way_on) if joint]
    dungeon = Dungeon(
        entrances=[
            Entrance(area=ids[way.source], span=_span(way)[::-1], width=way.mouth.width) for way in ways
        ],
        floors=[Floor(areas=[_area(ids[group[0]], group) for group in floor]) for floor in groups],
        links=links,
        goal=ids[last.goal] if last.goal and brief.ending == "goal" else None,
        start=ids[last.goal] if last.goal and brief.ending == "cell" else None,
    )
    plan = Plan(dungeon)
    for old, new in number_areas(dungeon).items():
        group = named[old]
        plan.doors_rolled[new] = max(piece.run.doors if piece.run else 0 for piece in group)
        if group[0].size:
            plan.sizes[new] = group[0].size
    return plan


def _grouped(draft: Draft) -> list[list[Piece]]:
    largest = LARGEST_PASSAGE if draft.rooms else LARGEST_PASSAGE // 2
    groups = {piece: [piece] for piece in draft.pieces}
    for joint in draft.joints:
        if joint.target and not joint.length:
            first, second = groups[joint.source], groups[joint.target]
            joins = sum(way.other(piece) in second for piece in first for way in piece.joints)
            if joins == 1 and sum(len(piece.squares) for piece in first + second) <= largest:
                first.extend(second)
                groups.update(dict.fromkeys(second, first))
    return [group for piece, group in groups.items() if group[0] is piece]


def _area(name: str, group: list[Piece]) -> Area:
    if group[0].size:
        return Area(id=name, outline=list(group[0].outline))
    squares = [shapely.box(x, y, x + 1, y + 1) for piece in group for x, y in piece.squares]
    shape = shapely.normalize(shapely.simplify(shapely.normalize(shapely.union_all(squares)), 0))
    assert isinstance(shape, shapely.Polygon)
    return Area(id=name, kind="passage", outline=[(x, y) for x, y in shape.exterior.coords[:-1]])


def _span(joint: Joint) -> tuple[Point, Point]:
    if joint.length:
        return joint.mouth.point(0), joint.mouth.point(joint.length)
    return joint.mouth.point(-0.5), joint.mouth.point(0.5)


def _link(joint: Joint, source: str, target: str) -> Link:
    return Link(source=source, target=target, kind=joint.kind, span=_span(joint), width=joint.mouth.width)


def plan_dungeon(brief: Brief, rolls: Rolls, stream: Stream) -> Plan:
    drafts: list[Draft] = []
    for number in range(1, brief.floors + 1):
        floor = floor_brief(brief, number)
        frame, arrival = _ground(floor, drafts[-1] if drafts else None, stream / "floor" / number / "ground")
        # A few tries cost little, and the best of them fills the page far better than the first.
        tries = (6 if floor.rooms <= 25 else 2 if floor.rooms <= 60 else 1) if brief.steered else 1
        lay_out = _steered if brief.steered else _as_rolled
        candidates = [
            (lay_out if brief.rooms else _thoroughfare)(
                Explorer(frame, arrival, floor, rolls, stream / "floor" / number / "plan" / attempt)
            )
            for attempt in range(tries)
        ]
        drafts.append(max(candidates, key=_merit))
    return survey(drafts, brief)


def _ground(brief: Brief, above: Draft | None, stream: Stream) -> tuple[Frame, Mouth]:
    """The frame of a floor, and the foot of the stairs into it."""
    area = max(brief.rooms * SQUARES_A_ROOM + brief.goal_squares // 2, brief.route_sections * 110, 260)
    width, height = round(math.sqrt(area * PAGE_SHAPE)), round(math.sqrt(area / PAGE_SHAPE))
    if above is None or above.way_on is None:
        frame = Frame(0, 0, width, height)
        arrival = Mouth((stream.between(width // 4, 3 * width // 4), height - 1), NORTH, BROAD)
    else:
        # Under the floor above as nearly as leaves room ahead of the stairs.
        arrival = above.way_on.mouth.moved(STAIRS)
        ahead = arrival.moved(12).first
        corner = []
        for axis, side in enumerate((width, height)):
            low, high = sorted((arrival.first[axis], ahead[axis]))
            centred = (above.frame[axis] + above.frame[axis + 2] - side) // 2
            corner.append(min(max(centred, high + 2 - side), low - 1))
        frame = Frame(corner[0], corner[1], corner[0] + width, corner[1] + height)
    return frame if brief.steered else OPEN_GROUND, arrival


def _steered(explorer: Explorer) -> Draft:
    brief, draft = explorer.brief, explorer.draft
    has_last_room = brief.ending in ("goal", "cell")
    _explore(explorer, brief.rooms - has_last_room)
    if brief.ending == "goal" and brief.large_rooms is None:
        draft.goal = roll_for_goal(explorer)
    if draft.goal:
        explorer.leads = [lead for lead in explorer.leads if lead.piece is not draft.goal]
        _explore(explorer, brief.rooms)
    elif has_last_room:
        draft.goal = open_last_door(explorer, "large" if brief.ending == "goal" else "small")
    if brief.ending == "exit":
        draft.way_on = add_stairs(draft, BROAD)
    add_loops(draft, round(brief.rooms / ROOMS_A_LOOP), brief.door_width, explorer.stream)
    prune(draft, keep_dead_ends=True)
    return draft


def _explore(explorer: Explorer, rooms: int) -> None:
    built = len(explorer.draft.rooms)
    while built < rooms:
        built += explorer.follow_lead(rooms) is not None


def _as_rolled(explorer: Explorer) -> Draft:
    """The text's own procedure, until the doors run out or the cap is reached."""
    brief, draft = explorer.brief, explorer.draft
    has_last_room = brief.ending in ("goal", "cell")
    cap = brief.rooms - has_last_room
    for _ in range(MAX_ROLLS_A_ROOM * (brief.rooms + 10)):
        built = len(draft.rooms) - (draft.goal is not None)
        unmet = (
            built + has_last_room < brief.least_rooms
            or explorer.count("large") < (brief.large_rooms or 0)
            or (brief.needs_small_room and not explorer.count("small"))
        )
        if built >= cap or not (explorer.leads or unmet):
            break
        room = explorer.follow_lead(cap + (draft.goal is not None))
        may_be_goal = brief.ending == "goal" and brief.large_rooms is None and draft.goal is None
        is_large = room and room.size == "large" and len(room.squares) >= brief.goal_squares
        if may_be_goal and is_large and explorer.rolls.is_goal(explorer.stream, explorer.count("large") - 1):
            draft.goal = room
            explorer.leads = [lead for lead in explorer.leads if lead.piece is not room]
    if has_last_room and draft.goal is None:
        draft.goal = open_last_door(explorer, "large" if brief.ending == "goal" else "small")
    if brief.ending == "exit":
        draft.way_on = add_stairs(draft, BROAD)
    return draft


def _thoroughfare(explorer: Explorer) -> Draft:
    """Corridors alone, with a way out far enough from the way in."""
    brief, stream = explorer.brief, explorer.stream
    frame, arrival = explorer.draft.frame, explorer.draft.joints[0].mouth.facing(1)
    for attempt in range(1000):
        draft = explorer.draft
        while explorer.leads and (brief.steered or _route_sections(draft) < brief.route_sections):
            explorer.follow_lead(0)
            if len(draft.pieces) > 3 * brief.route_sections:
                break
        draft.way_on = add_stairs(draft, BROAD)
        if brief.steered:
            add_loops(draft, 4, BROAD, stream, longest=8)
        prune(draft, keep_dead_ends=False)
        if _route_sections(draft) >= brief.route_sections:
            return draft
        explorer = Explorer(frame.widened(attempt // 10), arrival, brief, explorer.rolls, stream / attempt)
    raise AssertionError("corridors with no dead ends always run on")


def _route_sections(draft: Draft) -> int:
    """The fewest sections walked from the way in to the way on, or to the deepest place."""
    steps = flood(draft.pieces[0].squares[:1], draft.owner)
    return (steps[draft.way_on.mouth.first] if draft.way_on else max(steps.values())) // SECTION


def _merit(draft: Draft) -> float:
    xs, ys = zip(*draft.owner, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    page: float = max(width, height * PAGE_SHAPE) ** 2 / PAGE_SHAPE
    inner = sum(joint.target is not None for joint in draft.joints)
    loops = (inner - len(draft.pieces) + 1) / max(1, len(draft.rooms) / ROOMS_A_LOOP, 4 * (not draft.rooms))
    depths = draft.depths()
    end = draft.goal or (draft.way_on.source if draft.way_on else None)
    depth = depths[end] / max(*(depths[piece] for piece in draft.rooms or draft.pieces), 0.1) if end else 1
    cupboards = sum(
        0 < len(piece.rows) < SECTION and all(way.length for way in piece.joints) for piece in draft.pieces
    )
    return (
        len(draft.owner) / page
        - 0.4 * cupboards / len(draft.pieces)
        + 0.12 * min(loops, 1)
        + 0.6 * min(depth, 0.9)
    )
