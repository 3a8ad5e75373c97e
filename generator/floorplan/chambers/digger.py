"""Digging one floor: its way in, then one room after another, each where it fits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from generator.dice import Stream
from generator.floorplan.brief import Brief, Fabric, Size
from generator.floorplan.chambers.draft import Draft, Joint, Piece
from generator.floorplan.chambers.passages import Course, lay_course
from generator.floorplan.chambers.rolls import Chamber, Drawing, Passage, Rolls
from generator.floorplan.chambers.rooms import CUPBOARD, Room, build_room, enlarged
from generator.floorplan.chambers.shapes import NORTH_EAST, Port, Shape, is_slanted, quartered
from generator.floorplan.grid import NORTH, back, step
from generator.model.dungeon import WayKind

Lead = tuple[Piece, Port]

WALL: dict[Fabric, float] = {"masonry": 0.5, "cave": 0.8, "burrow": 0.8}  # each side's share of a doorway
HOSTS = 10  # weighed at a time
PASSAGE_SITES = 8
ROOMS_A_CUPBOARD = 7
GRAND = 60  # squares in a steered goal, at the least
PATIENCE = 3  # rooms that a host may fail to take before it is passed over
ANY_SIZE: tuple[Size, ...] = ("tiny", "small", "large")
PLAIN = Drawing(arms=[[(0, 0), (0, 3)]])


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


class HemmedInError(Exception):
    """No wall can take another doorway, so the floor must be started again."""


class Digger:
    def __init__(self, draft: Draft, brief: Brief, rolls: Rolls, stream: Stream) -> None:
        self.draft, self.brief, self.rolls, self.stream = draft, brief, rolls, stream
        self._failures: Counter[Piece] = Counter()
        self._laid = 0

    def layings(self, passage: Passage, fabric: Fabric) -> Layings:
        self._laid += 1
        return Layings(passage, fabric, self.draft.width, self.stream / "passage" / self._laid)

    def enter(self, foot: Port, length: float, kind: WayKind) -> Joint:
        """Lays an entrance drawing beyond `foot`, the port at which a way of that length comes in."""
        entrance, fabric = self.rolls.entrance(self.stream), self.brief.fabrics[0]
        course, shape = self.layings(entrance, fabric).facing(foot, self.stream.pick((1, -1)))
        if shape is None:
            course, shape = self.layings(replace(entrance, drawing=PLAIN), fabric).facing(foot, 1)
        assert shape
        # The drawing's wall is set no nearer than the end of the way.
        at = step(foot.node, foot.heading, foot.steps_to(shape.ports[0].reach, 0))
        piece = self.draft.add(Piece(shape, at, course=course))
        return self.draft.cut(Joint(piece, piece.ports[0], length, self.draft.width, kind=kind))

    def count(self, size: Size) -> int:
        return sum(piece.room.size == size for piece in self.draft.pieces if piece.room)

    def fabric(self) -> Fabric:
        """Each fabric has its stretch of the rooms."""
        fabrics = self.brief.fabrics
        return fabrics[
            min(len(self.draft.rooms) * len(fabrics) // max(1, self.brief.rooms), len(fabrics) - 1)
        ]

    def _chamber(self, fabric: Fabric) -> Chamber:
        chamber = self.rolls.chamber(self.stream)
        return enlarged(chamber, fabric) if self.brief.steered else chamber

    def roll_room(self, left: int) -> Room:
        """One of so many still to come, which between them must meet the brief."""
        brief, sizes, fabric = self.brief, ANY_SIZE, self.fabric()
        large = (brief.large_rooms or 0) - self.count("large") + self._goal_is_dug()
        small = brief.needs_small_room and not any(
            piece.room and piece.room.size == "small" and piece is not self.draft.goal
            for piece in self.draft.pieces
        )
        if small and left <= max(large, 0) + 1:
            sizes = ("small",)
        elif large > 0 and (left <= large or self.stream.chance(large / left)):
            sizes = ("large",)
        elif brief.large_rooms is not None:
            sizes = ("tiny", "small")
        elif brief.steered and len(self.draft.rooms) < 2 + ROOMS_A_CUPBOARD * self.count("tiny"):
            sizes = ("small", "large")
        return build_room(self._chamber(fabric), fabric, self.draft.width, self.stream, sizes)

    def _goal_is_dug(self) -> bool:
        return self.draft.goal is not None and self.brief.ending == "goal"

    def roll_last_room(self) -> Room:
        fabric, width = self.brief.fabrics[-1], self.draft.width
        if self.brief.ending == "cell":
            return build_room(self._chamber(fabric), fabric, width, self.stream, ("small",))
        # The grandest of a few.
        chamber = max(
            (self._chamber(fabric) for _ in range(4)),
            key=lambda each: (each.figure not in ("triangle", "parallelogram"), each.length * each.width),
        )
        squares = max(self.brief.goal_squares, GRAND if self.brief.steered else CUPBOARD)
        chamber = replace(chamber, exits=0, clearance="large")
        return build_room(chamber, fabric, width, self.stream, ("large",), squares)

    def hosts(self, fabric: Fabric) -> list[Piece]:
        """What may take another doorway: its own fabric first, then those with exits still to use."""
        draft = self.draft
        pieces = [piece for piece in draft.pieces if piece is not draft.goal]
        if draft.goal:
            depths = draft.depths()
            pieces = [piece for piece in pieces if depths[piece] < depths[draft.goal]]
        return sorted(
            pieces,
            key=lambda piece: (
                self._failures[piece] >= PATIENCE,
                piece.fabric != fabric,
                -self._appetite(piece) - self.stream.fraction(),
            ),
        )

    def _appetite(self, piece: Piece) -> float:
        if piece.room is None:
            return 0.5 if open_ends(self.draft, piece) else -0.2
        if piece.room.size == "tiny":
            return -2
        return max(-0.6, min(0.2, 0.25 * (piece.room.chamber.exits + 1 - len(piece.joints))))

    def dig(self, room: Room, hosts: Sequence[Piece], *, by_passage: bool) -> Piece | None:
        """Behind the best doorway of the first few hosts that have any space for it."""
        fabric = room.shape.fabric
        layings = self.layings(self.rolls.passage(self.stream), fabric) if by_passage else None
        for first in range(0, len(hosts), HOSTS):
            batch = hosts[first : first + HOSTS]
            leads = [lead for host in batch for lead in leads_from(self.draft, host, self.stream)]
            piece = layings and self._by_passage(room, layings, leads)
            if piece := piece or self._directly(room, leads):
                return piece
            self._failures.update(batch)
        return None

    def force(self, room: Room, hosts: Sequence[Piece], *, by_passage: bool) -> Piece:
        """The frame gives way until the room fits."""
        for attempt in range(80):
            if piece := self.dig(room, hosts, by_passage=by_passage):
                return piece
            self.widen()
            if attempt >= 5:
                hosts = self.hosts(room.shape.fabric) if attempt < 16 else self._new_ground()
        raise HemmedInError

    def _new_ground(self) -> list[Piece]:
        """For when every wall is hemmed in, or has no place for a door."""
        hosts = [piece for piece in self.draft.pieces if piece is not self.draft.goal]
        leads = [lead for host in hosts for lead in leads_from(self.draft, host, self.stream)]
        layings = self.layings(Passage("", PLAIN), self.fabric())
        sites = layings.sites(self.draft, self.stream.shuffled(leads), self.stream)
        return [site.dig(self.draft) for site in islice(sites, 1)] + hosts

    def widen(self) -> None:
        frame = self.draft.rock.frame
        by = 1 + len(self.draft.pieces) // 100
        sideways = frame.right - frame.left <= frame.bottom - frame.top
        sides = [by, 0, by, 0] if sideways else [0, by, 0, by]
        # An entrance at the edge stays at the edge.
        if self.brief.entrances and not self.brief.labyrinth and not sideways:
            sides = [0, 2 * by, 0, 0]
        self.draft.rock.widen(*sides)
        self._failures.clear()

    def _merit(self, site: Site) -> float:
        host, port = site.doorway.source, site.doorway.port
        stranger = host.fabric != site.piece.fabric
        return site.merit + self._appetite(host) * (port.is_end or bool(host.room)) - 0.7 * stranger

    def _best(self, room: Room, leads: Sequence[Lead]) -> Site | None:
        sites = room_sites(self.draft, leads, room)
        return max(sites, key=lambda site: self._merit(site) + 0.15 * self.stream.fraction(), default=None)

    def _directly(self, room: Room, leads: Sequence[Lead]) -> Piece | None:
        site = self._best(room, leads)
        return site.dig(self.draft) if site else None

    def _by_passage(self, room: Room, layings: Layings, leads: Sequence[Lead]) -> Piece | None:
        draft, pairs = self.draft, []
        from_rooms = [lead for lead in leads if lead[0].room] or leads
        sites = sorted(layings.sites(draft, from_rooms, self.stream), key=lambda site: -self._merit(site))
        for passage in sites[:PASSAGE_SITES]:
            merit = self._merit(passage)
            if site := self._best(room, open_ends(draft, passage.dig(draft))):
                pairs.append((merit + site.merit, passage, site))
            draft.fill_in(passage.piece)
        if not pairs:
            return None
        _, passage, site = max(pairs, key=lambda pair: pair[0])
        passage.dig(draft)
        return site.dig(draft)
