"""A whole dungeon from a brief, a floor at a time."""

import math
from dataclasses import replace

from generator.dice import Stream
from generator.floorplan.brief import Brief, Fabric, Plan, floor_brief
from generator.floorplan.chambers import methods
from generator.floorplan.chambers.digger import Digger, HemmedInError
from generator.floorplan.chambers.draft import Draft
from generator.floorplan.chambers.lattice import HEADINGS, Port
from generator.floorplan.chambers.rolls import Rolls
from generator.floorplan.chambers.survey import survey
from generator.floorplan.chambers.ways import KINDS, LENGTHS, add_entrance
from generator.floorplan.grid import NORTH, Frame
from generator.model.dungeon import WayKind

# With its walls and its share of passage.
SQUARES_A_ROOM: dict[Fabric, int] = {"masonry": 102, "cave": 126, "burrow": 148}
SQUARES_A_SECTION = 70
PAGE_SHAPE = 1.0  # the map's width over its height
MOST_TRIES = 60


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
    for attempt in range(MOST_TRIES):
        try:
            draft = _lay_out(brief, above, way_on, rolls, stream / attempt)
        except HemmedInError:
            continue
        if _meets(draft, brief, strictly=attempt < MOST_TRIES // 2):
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
