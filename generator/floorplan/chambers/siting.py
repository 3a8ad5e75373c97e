"""Finding where a room or a passage fits, beyond a doorway from what is already dug."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generator.dice import Stream
from generator.floorplan.brief import Fabric
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.lattice import NORTH_EAST, Port, is_slanted, quartered
from generator.floorplan.chambers.passages import Course, lay_course
from generator.floorplan.chambers.rolls import Passage
from generator.floorplan.chambers.rooms import Room
from generator.floorplan.chambers.shapes import Shape
from generator.floorplan.grid import NORTH, back, step

Lead = tuple[Piece, Port]

WALL: dict[Fabric, float] = {"masonry": 0.5, "cave": 0.8, "burrow": 0.8}  # each side's share of a doorway


@dataclass(frozen=True)
class Site:
    piece: Piece
    doorway: Joint
    merit: float

    def dig(self, draft: Draft) -> Piece:
        draft.add(self.piece)
        draft.cut(self.doorway)
        return self.piece


def _beyond(draft: Draft, lead: Lead, shape: Shape, entry: Port) -> Site | None:
    """The shape with its `entry` facing the lead, across as thin a wall as will do."""
    host, port = lead
    least = port.steps_to(entry.reach, WALL[host.fabric] + WALL[shape.fabric])
    for extra in range(2):
        node = step(port.node, port.heading, least + extra)
        at = step(node, entry.node, -1)
        if draft.rock.has_room_for(shape.stencil, at):
            piece = Piece(shape, at)
            doorway = draft.doorway(host, port, piece, Port(node, *entry[1:]))
            if not draft.can_cut(doorway):
                return None
            lopsided = min(port.off_centre, 2) + min(entry.off_centre, 2)
            return Site(piece, doorway, 2.5 * draft.rock.snugness(shape.stencil, at) - 0.2 * lopsided)
    return None


def room_sites(draft: Draft, leads: Iterable[Lead], room: Room) -> Iterator[Site]:
    for lead in leads:
        for shape in room.shape.turns:
            entry = shape.central_ports.get(back(lead[1].heading))
            if entry and (site := _beyond(draft, lead, shape, entry)):
                site.piece.room = room
                yield site


class Layings:
    """One rolled passage, in each way that it can be laid."""

    def __init__(self, passage: Passage, fabric: Fabric, width: int, stream: Stream) -> None:
        self.passage, self.fabric, self.width, self.stream = passage, fabric, width, stream
        self._courses: dict[tuple[bool, int], Course] = {}

    def facing(self, port: Port, hand: int) -> tuple[Course, Shape | None]:
        slanted = is_slanted(port.heading)
        start = NORTH_EAST if slanted else NORTH
        if (slanted, hand) not in self._courses:
            course = lay_course(self.passage, start, hand, self.fabric, self.width, self.stream)
            twin = self._courses.get((slanted, -hand))
            same = twin and sorted(twin.arms) == sorted(course.arms)
            self._courses[slanted, hand] = twin if twin and same else course
        course = self._courses[slanted, hand]
        quarters = next(turn for turn in range(4) if quartered(start, turn) == port.heading)
        return course, course.shape.turns[quarters] if course.shape else None

    def sites(self, draft: Draft, leads: Iterable[Lead], stream: Stream) -> Iterator[Site]:
        for lead in leads:
            for hand in stream.shuffled((1, -1)):
                course, shape = self.facing(lead[1], hand)
                if shape and (site := _beyond(draft, lead, shape, shape.ports[0])):
                    site.piece.course = course
                    yield site
                    break


def leads_from(draft: Draft, piece: Piece, stream: Stream) -> list[Lead]:
    """A passage's open ends, and the most central free port on each side."""
    free = sorted(draft.free_ports(piece), key=lambda port: -port.off_centre - 0.4 * stream.fraction())
    sides = {port.heading: port for port in free if not port.is_end}
    return [(piece, port) for port in (*(port for port in free if port.is_end), *sides.values())]


def open_ends(draft: Draft, piece: Piece) -> list[Lead]:
    return [(piece, port) for port in piece.ports if port.is_end and piece.has_space_for(port, draft.width)]
