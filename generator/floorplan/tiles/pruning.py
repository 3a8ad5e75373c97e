"""Filling in corridors that came to nothing."""

from dataclasses import replace

from generator.floorplan.tiles.corridors import SECTION, walls_of
from generator.floorplan.tiles.draft import Draft, Piece

KEPT_DEAD_END = 3  # rows past the last door; a longer one is a pointless walk


def prune(draft: Draft, *, keep_dead_ends: bool) -> None:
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
