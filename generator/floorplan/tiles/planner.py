"""A whole dungeon from a brief. docs/dungeon-bash.md says how and why the rolls are steered."""

import math

from generator.dice import Stream
from generator.floorplan.brief import Brief, Plan, floor_brief
from generator.floorplan.grid import NORTH, Frame, flood
from generator.floorplan.tiles.brief import Rolls
from generator.floorplan.tiles.corridors import BROAD, SECTION
from generator.floorplan.tiles.draft import Draft
from generator.floorplan.tiles.endings import add_stairs, open_last_door, prune, roll_for_goal
from generator.floorplan.tiles.explorer import STAIRS, Explorer
from generator.floorplan.tiles.loops import add_loops
from generator.floorplan.tiles.shapes import Mouth
from generator.floorplan.tiles.survey import survey

SQUARES_A_ROOM = 82  # with its walls and its share of corridor
PAGE_SHAPE = 1.05  # the map's width over its height
ROOMS_A_LOOP = 4
OPEN_GROUND = Frame(-4000, -4000, 4000, 4000)
MOST_ROLLS_A_ROOM = 50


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
    for _ in range(MOST_ROLLS_A_ROOM * (brief.rooms + 10)):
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
