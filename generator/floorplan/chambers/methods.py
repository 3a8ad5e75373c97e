"""The three ways to fill a floor, and the entrances and stairs that end it."""

import math
from collections import deque
from collections.abc import Callable, Iterator

from generator.floorplan.brief import Fabric, Method
from generator.floorplan.chambers.digger import Digger, Lead, leads_from, open_ends, room_sites
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.loops import add_loops
from generator.floorplan.chambers.shapes import is_slanted
from generator.model.dungeon import WayKind

KINDS: dict[Method, WayKind] = {
    "stairs": "stairs",
    "door": "door",
    "shaft": "shaft",
    "passage": "opening",
    "magic": "portal",
}
LENGTHS: dict[WayKind, int] = {"stairs": 3, "door": 2, "shaft": 2, "opening": 3, "portal": 2}
OUTLOOK = 16  # squares of open rock beyond a way that leads out of doors
ROOMS_A_LOOP = 4
GOAL_COMES = 0.8  # of the way through the rooms, while there is still space for it
DEEP = 0.8  # of the greatest depth on the floor
SECTION = 4  # squares
MAX_ROLLS_A_ROOM = 12
# The chance of a passage even where the roll gave a room.
WINDING: dict[Fabric, float] = {"masonry": 0, "cave": 0.1, "burrow": 0.6}


def _possible(draft: Draft, kind: WayKind) -> Iterator[Joint]:
    for piece in draft.pieces:
        for port in draft.free_ports(piece) if piece is not draft.goal else ():
            way = Joint(piece, port, LENGTHS[kind], draft.width, kind=kind)
            if not is_slanted(port.heading) and draft.can_cut(way):
                yield way


def _outlook(draft: Draft, way: Joint) -> int:
    return next((far for far in range(1, OUTLOOK) if draft.rock.owner(way.port.point(far)) > 0), OUTLOOK)


def _open(draft: Draft, kind: WayKind, merit: Callable[[Joint], float]) -> Joint | None:
    def whole_merit(way: Joint) -> float:
        cupboard = way.source.room is not None and way.source.room.size == "tiny"
        return merit(way) - 0.3 * way.port.off_centre + 0.5 * way.port.is_end - 3 * cupboard

    way = max(_possible(draft, kind), key=whole_merit, default=None)
    return draft.cut(way) if way else None


def add_way_on(draft: Draft, kind: WayKind, depths: dict[Piece, float]) -> Joint | None:
    """From the deepest place that has room for it, inside the frame if that costs little."""
    return _open(
        draft,
        kind,
        lambda way: depths[way.source] + 0.7 * (draft.rock.owner(way.port.point(way.length)) == 0),
    )


def add_entrance(draft: Draft, method: Method) -> Joint | None:
    """On an outer wall, far from the other entrances, and no short cut to the end of the floor."""
    end = draft.goal or (draft.way_on.source if draft.way_on else None)
    from_end = draft.depths(end)
    enough = from_end[draft.pieces[0]] * 0.7

    def merit(way: Joint) -> float:
        apart = min(math.dist(way.port.node, other.port.node) for other in draft.ways_in)
        shared = any(joint.target is None for joint in way.source.joints)
        return (
            min(apart, 25) / 8
            + 1.5 * min(from_end[way.source], enough)
            + 8 * (_outlook(draft, way) == OUTLOOK)
            - 3 * shared
        )

    return _open(draft, KINDS[method], merit)


def least_loops(rooms: int) -> int:
    return 2 if rooms >= 12 else 0


def steered(digger: Digger, way_on: WayKind) -> None:
    brief, draft, stream = digger.brief, digger.draft, digger.stream
    last_room = brief.ending in ("goal", "cell")
    for built in range(brief.rooms):
        if last_room and built == min(brief.rooms - 1, round(brief.rooms * GOAL_COMES)):
            _dig_last_room(digger)
            continue
        room = digger.roll_room(brief.rooms - built - (last_room and draft.goal is None))
        fabric = room.shape.fabric
        winds = digger.rolls.pathway(stream) == "passage" or stream.chance(WINDING[fabric])
        # Arms that already stand open are used first, so that a drawing keeps its branches.
        ends = [
            lead for piece in draft.pieces[-6:] if piece.fabric == fabric for lead in open_ends(draft, piece)
        ]
        site = max(room_sites(draft, ends, room), key=lambda site: site.merit, default=None)
        if site and draft.goal is None:
            site.dig(draft)
        else:
            digger.force(
                room, _region(draft, digger.hosts(fabric), fabric), by_passage=winds and room.size != "tiny"
            )
    if brief.ending == "exit":
        draft.way_on = add_way_on(draft, way_on, draft.depths())
    depth = min(DEEP, draft.end_depth())
    add_loops(
        draft, round(brief.rooms / ROOMS_A_LOOP), 14, lambda: draft.end_depth() >= depth, stream / "loops"
    )
    add_loops(
        draft, least_loops(brief.rooms), 22, lambda: draft.end_depth() >= depth - 0.1, stream / "long loops"
    )


def _region(draft: Draft, hosts: list[Piece], fabric: Fabric) -> list[Piece]:
    """A fabric grows from its own rooms, and starts at the far end of the one before."""
    if own := [host for host in hosts if host.fabric == fabric]:
        return own
    return [piece for piece in reversed(draft.depths()) if piece in hosts][:4]


def _dig_last_room(digger: Digger) -> None:
    draft, depths = digger.draft, digger.draft.depths()
    hosts = [piece for piece in reversed(depths) if not piece.room or piece.room.size != "tiny"]
    deep = [piece for piece in hosts if depths[piece] >= depths[hosts[0]] * DEEP]
    room = digger.roll_last_room()
    deep = [piece for piece in deep if piece.fabric == room.shape.fabric] or deep
    draft.goal = digger.force(room, deep, by_passage=digger.stream.chance(0.5))


def as_rolled(digger: Digger, way_on: WayKind) -> None:
    """The text's own procedure, until the pathways run out or the cap is reached."""
    brief, draft = digger.brief, digger.draft
    last_room = brief.ending in ("goal", "cell")
    cap = brief.rooms - last_room
    leads = deque(open_ends(draft, draft.pieces[0]))
    for _ in range(MAX_ROLLS_A_ROOM * (cap + 2)):
        if not leads or len(draft.rooms) >= cap:
            break
        if piece := _follow(digger, leads.popleft(), cap - len(draft.rooms)):
            leads += _pathways(digger, piece)
    while (left := cap - len(draft.rooms)) > 0 and (
        len(draft.rooms) + last_room < max(1, brief.least_rooms)
        or digger.count("large") < (brief.large_rooms or 0)
        or (brief.needs_small_room and not digger.count("small"))
    ):
        room = digger.roll_room(min(left, (brief.large_rooms or 0) + 1))
        digger.force(room, digger.hosts(room.shape.fabric), by_passage=False)
    if last_room:
        _dig_last_room(digger)
    if brief.ending == "exit":
        draft.way_on = add_way_on(draft, way_on, draft.depths())


def _follow(digger: Digger, lead: Lead, left: int) -> Piece | None:
    """What does not fit on the sheet is a dead end."""
    draft, stream = digger.draft, digger.stream
    pathway = digger.rolls.pathway(stream)
    if pathway == "dead end" or not lead[0].has_space_for(lead[1], draft.width):
        return None
    if pathway == "room":
        sites = room_sites(draft, [lead], digger.roll_room(left))
    else:
        sites = digger.layings(digger.rolls.passage(stream), digger.fabric()).sites(draft, [lead], stream)
    found = list(sites)
    return stream.pick(found).dig(draft) if found else None


def _pathways(digger: Digger, piece: Piece) -> list[Lead]:
    if piece.room is None:
        return open_ends(digger.draft, piece)
    leads = digger.stream.shuffled(leads_from(digger.draft, piece, digger.stream))
    return leads[: piece.room.chamber.exits]


def thoroughfare(digger: Digger, way_on: WayKind) -> None:
    """Corridors alone, with a way out far enough from the way in."""
    draft, stream, wanted = digger.draft, digger.stream, digger.brief.route_sections * SECTION
    for _ in range(10 * wanted + 10):
        walked = _walked(draft)
        if max(walked.values()) >= wanted * 1.2:
            break
        hosts = sorted(draft.pieces, key=lambda piece: -walked[piece] * (0.5 + stream.fraction()))[:4]
        leads = [lead for host in hosts for lead in leads_from(draft, host, stream)]
        sites = digger.layings(digger.rolls.passage(stream), digger.fabric()).sites(draft, leads, stream)
        if site := max(sites, key=lambda site: site.merit + 0.6 * site.doorway.port.is_end, default=None):
            site.dig(draft)
        elif stream.chance(0.3):
            digger.widen()
    way = draft.way_on = add_way_on(draft, way_on, _walked(draft))
    if way and digger.brief.steered:
        add_loops(draft, 4, 10, lambda: draft.walks()[way] >= wanted, stream / "loops")


def _walked(draft: Draft) -> dict[Piece, float]:
    walks = draft.walks()
    return {piece: min(walks[joint] for joint in piece.joints) for piece in draft.pieces}
