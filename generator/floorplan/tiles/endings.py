"""Finishing a floor: its last room or stairs, and filling in corridors that came to nothing."""

import math
from dataclasses import replace

from generator.floorplan.brief import Size
from generator.floorplan.tiles.brief import Chamber
from generator.floorplan.tiles.corridors import SECTION, walls_of
from generator.floorplan.tiles.draft import Draft, Joint, Piece
from generator.floorplan.tiles.explorer import STAIRS, Explorer
from generator.floorplan.tiles.shapes import Mouth, turns

DEEP = 0.8  # of the greatest depth on the floor
KEPT_DEAD_END = 3  # rows past the last door; a longer one is a pointless walk


def roll_for_goal(explorer: Explorer) -> Piece | None:
    """Rolls for the quest room, among large rooms that lie deep and lead nowhere else."""
    depths = explorer.draft.depths()
    deepest = max(depths[room] for room in explorer.draft.rooms) if explorer.draft.rooms else 0
    large = [room for room in depths if room.size == "large"]
    for before, room in enumerate(large):
        suits = len(room.joints) == 1 and len(room.squares) >= explorer.brief.goal_squares
        if suits and depths[room] >= deepest * DEEP and explorer.rolls.is_goal(explorer.stream, before):
            return room
    return None


def open_last_door(explorer: Explorer, size: Size) -> Piece:
    """Puts the room behind the deepest door that can hold it, by the Rule of the Last Door."""
    chamber = _chamber_for(explorer, size)
    depths = explorer.draft.depths()
    hosts = sorted(depths, key=lambda piece: -depths[piece])
    deep = [piece for piece in hosts if depths[piece] >= depths[hosts[0]] * DEEP]
    for attempt in range(100):
        for host in deep if attempt < 8 else hosts:
            if room := explorer.place(host, chamber):
                return room
        explorer.draft.frame = explorer.draft.frame.widened(2)
        if attempt > 8:
            explorer.corridor_behind_door(explorer.stream.pick(hosts))
            hosts = explorer.draft.pieces[::-1]
    raise AssertionError("an open frame always has room for one more door")


def _chamber_for(explorer: Explorer, size: Size) -> Chamber:
    wanted = explorer.brief.goal_squares if size == "large" else 0
    for _ in range(40):
        chamber = explorer.rolls.chamber(explorer.stream, size)
        if chamber.size == size and len(turns(chamber.outline)[0].squares) >= wanted:
            return chamber
    side = int(wanted**0.5)
    return Chamber(size, ((0, 0), (side + 2, 0), (side + 2, side), (0, side)))


def add_stairs(draft: Draft, width: int) -> Joint:
    """Adds stairs out of the deepest place that has room for them, inside the frame if possible."""
    depths = draft.depths()
    # A way through the rock, with no rooms, should come out on the far side.
    northing = 0 if draft.rooms else 1
    for host in sorted(depths, key=lambda piece: northing * piece.squares[-1][1] - depths[piece]):
        if mouths := [mouth for mouth in host.mouths(width) if draft.can_tunnel(mouth, STAIRS + 1)]:
            best = max(mouths, key=lambda mouth: _suits_stairs(draft, host, mouth))
            return draft.join(host, None, best, STAIRS, "stairs")
    assert width > 1, "the edge of a floor always has room for narrow stairs"
    return add_stairs(draft, 1)


def _suits_stairs(draft: Draft, host: Piece, mouth: Mouth) -> tuple[bool, bool, float]:
    middle = [sum(axis) / len(host.squares) + 0.5 for axis in zip(*host.squares, strict=True)]
    at_the_end = bool(host.rows) and mouth.first in host.rows[-1]
    return at_the_end, draft.frame.holds(mouth.moved(STAIRS).first), -math.dist(mouth.point(0), middle)


def prune(draft: Draft, *, keep_dead_ends: bool) -> None:
    """Fills in corridors that came to nothing."""
    while stubs := [piece for piece in draft.pieces[1:] if not piece.size and len(piece.joints) == 1]:
        for stub in stubs:
            joint = stub.joints[0]
            draft.pieces.remove(stub)
            draft.joints.remove(joint)
            if other := joint.other(stub):
                other.joints.remove(joint)
    for piece in draft.pieces:
        if not piece.size:
            _shorten(piece, keep_dead_ends)
    draft.resurvey()


def _shorten(piece: Piece, keep_dead_ends: bool) -> None:
    assert piece.run
    used = {square for joint in piece.joints for square in joint.mouth_in(piece).row()}
    length = max(2, 1 + max(index for index, row in enumerate(piece.rows) if used.intersection(row)))
    spare = len(piece.rows) - length
    if spare <= 0 or (keep_dead_ends and piece.run.tiles[-1] == "dead-end" and spare <= KEPT_DEAD_END):
        return
    piece.rows = piece.rows[:length]
    piece.squares = [square for row in piece.rows for square in row]
    piece.walls = walls_of(piece.squares)
    kept = max(1, len(piece.run.tiles) - -(-spare // SECTION))
    piece.run = replace(piece.run, tiles=piece.run.tiles[:kept])
