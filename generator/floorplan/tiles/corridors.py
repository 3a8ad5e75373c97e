"""Laying a run of corridor tiles in a straight line."""

from dataclasses import dataclass, field, replace

from generator.dice import Stream
from generator.floorplan.grid import SIDES, Heading, Square, back, step
from generator.floorplan.tiles.brief import CorridorTile, Run
from generator.floorplan.tiles.draft import Draft, Joint, Piece
from generator.floorplan.tiles.shapes import Mouth, around, right_of

BROAD, NARROW = 2, 1
SECTION = 4


@dataclass
class Laid:
    rows: list[list[Square]] = field(default_factory=list)
    ends: list[Mouth] = field(default_factory=list)  # open, and waiting for a roll of their own
    tiles: list[CorridorTile] = field(default_factory=list)


def lay_corridor(
    draft: Draft, start: Mouth, behind: Piece | Joint | None, run: Run, stream: Stream
) -> tuple[Piece, list[Mouth]] | None:
    """Lays as many of the tiles as fit beyond `start`; what does not fit becomes a dead end."""
    laid, front = Laid(), start
    for number, tile in enumerate(run.tiles):
        if tile == "conversion":
            front = _converted(front, stream) if laid.rows else front
        length = {"section": SECTION, "dead-end": 2, "conversion": 1}.get(tile, 1 + front.width)
        rows = [front.row(ahead) for ahead in range(1, length + 1)]
        if not all(
            _is_clear(draft, row, behind if not laid.rows and row is rows[0] else None) for row in rows
        ):
            break
        laid.rows += rows
        laid.tiles.append(tile)
        front = front.moved(length)
        laid.ends += _openings(draft, front, tile, number == len(run.tiles) - 1, stream)
    if not laid.rows:
        return None
    squares = [square for row in laid.rows for square in row]
    piece = Piece(squares, walls_of(squares), rows=laid.rows, run=replace(run, tiles=tuple(laid.tiles)))
    # No door may take the place of an open end.
    for end in laid.ends:
        for square in end.row():
            piece.walls.pop((square, end.heading), None)
    return draft.add(piece), laid.ends


def walls_of(squares: list[Square]) -> dict[tuple[Square, Heading], None]:
    inside = set(squares)
    return {
        (square, heading): None
        for square in squares
        for heading in SIDES
        if step(square, heading) not in inside
    }


def _converted(front: Mouth, stream: Stream) -> Mouth:
    shift = stream.between(0, 1)
    if front.width == BROAD:
        return front.moved(0, shift)._replace(width=NARROW)
    return front.moved(0, -shift)._replace(width=BROAD)


def _is_clear(draft: Draft, row: list[Square], behind: Piece | Joint | None) -> bool:
    return all(
        draft.frame.holds(square)
        and square not in draft.owner
        and all(draft.owner.get(near, behind) is behind for near in around(square))
        for square in row
    )


def _openings(draft: Draft, front: Mouth, tile: CorridorTile, is_last: bool, stream: Stream) -> list[Mouth]:
    row, right = front.row(), right_of(front.heading)
    sides = [
        Mouth(row[-1], right, front.width),
        Mouth(step(row[0], front.heading, 1 - front.width), back(right), front.width),
    ]
    if tile == "intersection" or (tile == "t-junction" and is_last):
        return sides
    if tile in ("corner", "t-junction"):
        # The text does not say which way a corner turns, so it turns towards open rock.
        return [max(sides, key=lambda side: _elbow_room(draft, side) + 4 * stream.fraction())]
    return [front] if is_last and tile != "dead-end" else []


def _elbow_room(draft: Draft, mouth: Mouth) -> int:
    for ahead in range(1, 16):
        square = step(mouth.first, mouth.heading, ahead)
        if square in draft.owner or not draft.frame.holds(square):
            return ahead
    return 16
