"""Fitting a room behind a door."""

from collections.abc import Iterator
from functools import cache

from generator.dice import Stream
from generator.floorplan.grid import Heading, Square, back, step
from generator.floorplan.tiles.brief import Chamber
from generator.floorplan.tiles.draft import Draft, Piece
from generator.floorplan.tiles.mouths import Mouth, right_of
from generator.floorplan.tiles.shapes import Shape, turns

Site = tuple[float, Mouth, Shape, int, int]


def place_room(
    draft: Draft, parent: Piece, chamber: Chamber, door_width: int, stream: Stream, *, packed: bool
) -> Piece | None:
    """The door goes wherever on the parent's walls the room fits best."""
    sites = list(_sites(draft, parent, chamber, door_width, stream, packed))
    if not sites:
        return None
    _, mouth, shape, left, top = max(sites, key=lambda site: site[0])
    room = Piece(
        squares=[(x + left, y + top) for x, y in shape.squares],
        walls={((x + left, y + top), heading): None for (x, y), heading in shape.walls},
        size=chamber.size,
        outline=tuple((round(x + left, 3), round(y + top, 3)) for x, y in shape.outline),
    )
    draft.join(parent, draft.add(room), mouth, 1, "door")
    return room


def _sites(
    draft: Draft, parent: Piece, chamber: Chamber, door_width: int, stream: Stream, packed: bool
) -> Iterator[Site]:
    shapes = turns(chamber.outline)
    for mouth in parent.mouths(door_width):
        if step(mouth.first, mouth.heading, 2) in draft.owner or not draft.can_tunnel(mouth, 1):
            continue
        x, y = mouth.facing(2).first
        for shape in shapes:
            for (door_x, door_y), merit in _doors(shape, back(mouth.heading), door_width):
                left, top = x - door_x, y - door_y
                if draft.has_room_for(shape, left, top):
                    snug = 3 * draft.snugness(shape, left, top) if packed else 0
                    yield merit + snug + 0.4 * stream.fraction(), mouth, shape, left, top


@cache
def _doors(shape: Shape, heading: Heading, width: int) -> list[tuple[Square, float]]:
    """Where a door could enter, with merit for the middle of a wall, and for the shorter wall."""
    along = 1 if heading[0] else 0
    wall, depth = (shape.height, shape.width) if along else (shape.width, shape.height)
    return [
        (square, 0.5 * (wall <= depth) - abs(Mouth(square, heading, width).point(0)[along] - wall / 2) / wall)
        for square, facing in shape.walls
        if facing == heading and (step(square, right_of(heading), width - 1), heading) in shape.walls
    ]
