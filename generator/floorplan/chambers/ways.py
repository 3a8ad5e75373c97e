"""Ways on and off a floor: entrances, stairs and shafts."""

import math
from collections.abc import Callable, Iterator

from generator.floorplan.brief import Method
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.lattice import is_slanted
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
