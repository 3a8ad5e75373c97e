"""Joining places that are near on the map but far apart on foot."""

from collections.abc import Iterator

from generator.dice import Stream
from generator.floorplan.grid import EAST, SOUTH, step
from generator.floorplan.tiles.draft import Draft, Piece, walls_of
from generator.floorplan.tiles.shapes import Mouth

LONGEST_TUNNEL = 5
LEAST_DETOUR = 2.5  # in rooms; a shorter loop offers no real choice
KEPT_DEPTH = 0.8  # how deep the far end must stay, against the deepest room
MAX_WEIGHED = 10  # places compared for each loop on a huge floor, to keep it quick

Tunnel = tuple[Piece, Piece, Mouth, int]


def add_loops(draft: Draft, count: int, width: int, stream: Stream, *, longest: int = LONGEST_TUNNEL) -> int:
    """Returns how many there was room for."""
    for piece in draft.pieces:
        if not piece.size:
            piece.walls = walls_of(piece.squares)  # open ends may now be joined
    tunnels = stream.shuffled(_tunnels(draft, width, longest))
    made = 0
    while made < count and tunnels:
        tunnel = _best(draft, tunnels, stream)
        if tunnel is None:
            continue
        source, target, mouth, length = tunnel
        tunnels[:] = [other for other in tunnels if {other[0], other[1]} != {source, target}]
        if _keeps_the_end_deep(draft, source, target):
            draft.join(source, target, mouth, length, "door" if source.size or target.size else "opening")
            made += 1
    return made


def _tunnels(draft: Draft, width: int, longest: int) -> Iterator[Tunnel]:
    for source in draft.pieces:
        for mouth in source.mouths(width):
            if mouth.heading not in (EAST, SOUTH):
                continue
            for length in range(longest + 1):
                target = draft.owner.get(step(mouth.first, mouth.heading, length + 1))
                if isinstance(target, Piece) and length and target is not source:
                    yield source, target, mouth, length
                if target is not None:
                    break


def _is_open(draft: Draft, tunnel: Tunnel) -> bool:
    source, target, mouth, length = tunnel
    return (
        draft.goal not in (source, target)
        and draft.can_tunnel(mouth, length, target)
        and source.has_place_for(mouth)
        and target.has_place_for(mouth.facing(length + 1))
    )


def _best(draft: Draft, tunnels: list[Tunnel], stream: Stream) -> Tunnel | None:
    """Weighs the first few, and drops those that can no longer be dug."""
    depths: dict[Piece, dict[Piece, float]] = {}
    merits: dict[int, float] = {}
    for index, tunnel in enumerate(tunnels):
        if len(depths) == MAX_WEIGHED and len(draft.pieces) > 100:
            break
        source, target, _, length = tunnel
        merits[index] = 0
        if _is_open(draft, tunnel):
            if source not in depths:
                depths[source] = draft.depths(source)
            detour = depths[source][target]
            if detour >= LEAST_DETOUR:
                merits[index] = 10 + min(detour, 7) - 0.6 * length + stream.fraction()
    best = max(merits, key=merits.__getitem__)
    chosen = tunnels[best] if merits[best] else None
    tunnels[:] = [tunnel for index, tunnel in enumerate(tunnels) if merits.get(index, 1)]
    return chosen


def _keeps_the_end_deep(draft: Draft, source: Piece, target: Piece) -> bool:
    end = draft.goal or (draft.way_on.source if draft.way_on else None)
    if end is None:
        return True
    before = draft.depths()
    trial = draft.join(source, target, Mouth((0, 0), EAST, 0), 0, "opening")
    after = draft.depths()
    for joints in (draft.joints, source.joints, target.joints):
        joints.remove(trial)
    deepest = max(after[piece] for piece in draft.rooms or draft.pieces)
    return after[end] >= min(before[end], deepest * KEPT_DEPTH) and after[end] >= before[end] * 0.7
