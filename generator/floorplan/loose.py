"""One room or passage with nothing round it, for a card. It is entered from the south."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely

from generator.dice import Stream
from generator.floorplan.brief import Fabric, Size
from generator.floorplan.chambers import rolls
from generator.floorplan.chambers.passages import Course, lay_course
from generator.floorplan.chambers.rooms import build_room, enlarged
from generator.floorplan.chambers.shapes import Port, is_slanted
from generator.floorplan.geometry import rounded_outline
from generator.floorplan.grid import NORTH, SOUTH, Frame
from generator.floorplan.tiles.brief import Chamber, Run
from generator.floorplan.tiles.draft import BROAD, Draft, Piece, lay_corridor
from generator.floorplan.tiles.shapes import Mouth, turns
from generator.model.dungeon import Area, Entrance, WayKind

ID = "1"
OPEN_ROCK = Frame(-60, -60, 60, 60)


@dataclass(frozen=True)
class Loose:
    area: Area
    ways: list[Entrance]  # the way in comes first
    size: Size = "small"


def tile_room(chamber: Chamber, stream: Stream) -> Loose:
    """It lies broadside on, as suits a card, and has fewer doors only if it runs out of walls."""
    shape = stream.pick([shape for shape in turns(chamber.outline) if shape.width >= shape.height])
    middle = (shape.width / 2, shape.height / 2)
    mouths = sorted(
        (Mouth(square, heading, 1) for square, heading in stream.shuffled(shape.walls)),
        key=lambda mouth: -abs(mouth.point(0)[bool(mouth.heading[0])] - middle[bool(mouth.heading[0])]),
    )
    central = {mouth.heading: mouth for mouth in mouths}
    doors = [central.pop(SOUTH), *stream.shuffled(central.values())[: chamber.doors]]
    area = Area(id=ID, outline=list(shape.outline))
    return Loose(area, [_through(mouth, "door") for mouth in doors], chamber.size)


def tile_passage(run: Run, stream: Stream) -> Loose:
    draft, start = Draft(OPEN_ROCK), Mouth((0, 0), NORTH, BROAD)
    laid = lay_corridor(draft, start, None, run, stream)
    assert laid, "nothing is in the way"
    piece, ends = laid
    ways = [_through(mouth, "opening") for mouth in (start.facing(1), *ends)]
    jambs = [(square, end.heading) for end in ends for side in (-1, 1) for square in end.moved(0, side).row()]
    for _ in range(run.doors):
        sides = [mouth for mouth in piece.mouths(1) if (mouth.first, mouth.heading) not in jambs]
        sides = [mouth for mouth in sides if mouth.heading != SOUTH]
        if sides:
            ways.append(_through(draft.join(piece, None, stream.pick(sides), 1, "door").mouth, "door"))
    return Loose(Area(id=ID, kind="passage", outline=rounded_outline(_floor_of(piece), 0)), ways)


def _floor_of(piece: Piece) -> shapely.Polygon:
    floor = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in piece.squares]).simplify(0)
    assert isinstance(floor, shapely.Polygon)
    return floor


def _through(mouth: Mouth, kind: WayKind) -> Entrance:
    return Entrance(area=ID, kind=kind, span=(mouth.point(1), mouth.point(0)), width=mouth.width)


def chamber_room(chamber: rolls.Chamber, fabric: Fabric, stream: Stream) -> Loose:
    room = build_room(enlarged(chamber, fabric), fabric, 1, stream)
    ports = sorted(
        stream.shuffled(room.shape.central_ports.values()),
        key=lambda port: (is_slanted(port.heading), port.heading != SOUTH),
    )
    return _pierced(room.shape.floor, fabric, ports[: 1 + chamber.exits], room.size)


def chamber_passage(passage: rolls.Passage, fabric: Fabric, stream: Stream) -> Loose:
    """Straight on, if the drawing cannot be entered when it is turned."""
    courses = (
        lay_course(each, NORTH, 1, fabric, 1, stream)
        for each in (passage, rolls.Passage(passage.name, passage.drawing))
    )
    shape = next(filter(None, (course.shape for course in courses)))
    return _pierced(shape.floor, fabric, [port for port in shape.ports if port.is_end], None)


def blind_alley(length: int, fabric: Fabric, stream: Stream) -> Loose:
    shape = Course([[(0, -along) for along in range(length)]], fabric, 1, stream).shape
    assert shape
    return _pierced(shape.floor, fabric, shape.ports[:1], None)


def _pierced(floor: shapely.Polygon, fabric: Fabric, ports: Sequence[Port], size: Size | None) -> Loose:
    """A node is the middle of a square, so everything moves by half of one."""
    ways = []
    for port in ports:
        far, near = ((round(x + 0.5, 2), round(y + 0.5, 2)) for x, y in map(port.point, (1, 0)))
        ways.append(Entrance(area=ID, kind="opening", span=(far, near)))
    area = Area(id=ID, kind="room" if size else "passage", outline=rounded_outline(floor, 0.5), walls=fabric)
    return Loose(area, ways, size or "small")
