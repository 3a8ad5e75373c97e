"""Growing one floor as a party would explore it, up to its last room or stairs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from generator.dice import Stream
from generator.floorplan.brief import Brief, Size
from generator.floorplan.grid import Frame, Heading, Square, back, step
from generator.floorplan.tiles.brief import Chamber, Rolls, Run
from generator.floorplan.tiles.draft import BROAD, SECTION, Draft, Joint, Piece, lay_corridor, walls_of
from generator.floorplan.tiles.shapes import Mouth, Shape, right_of, turns

STAIRS = 3  # squares long
RUNS_A_ROOM = 0.6  # about what the tables give, left to themselves
SMALLER: dict[Size, Size] = {"large": "small"}
Site = tuple[float, Mouth, Shape, int, int]
DEEP = 0.8  # of the greatest depth on the floor
KEPT_DEAD_END = 3  # rows past the last door; a longer one is a pointless walk


@dataclass(frozen=True)
class Lead:
    """An unopened door, or with a mouth an unexplored corridor."""

    piece: Piece
    mouth: Mouth | None = None


class Explorer:
    def __init__(self, frame: Frame, arrival: Mouth, brief: Brief, rolls: Rolls, stream: Stream) -> None:
        """`arrival` is the foot of the stairs that lead in, facing into the floor."""
        self.draft = Draft(frame)
        self.brief = brief
        self.rolls = rolls
        self.stream = stream
        self.leads: list[Lead] = []
        self.spent: set[Piece] = set()
        # The text starts with a single section, and rolls the rest at once.
        first = rolls.corridor(stream)
        entry = self.run_on(arrival, None, replace(first, tiles=("section", *first.tiles)))
        assert entry, "a frame always has room for its first section"
        self.draft.way_in = self.draft.join(entry, None, arrival.facing(1), STAIRS, "stairs")

    def count(self, size: Size) -> int:
        return sum(piece.size == size for piece in self.draft.pieces)

    def follow_lead(self, target: int) -> Piece | None:
        """Explores one lead, making a new one if none is left. Returns the room found, if any."""
        if not self.leads:
            self.add_door()
        lead = self.leads.pop(self.next_lead(target))
        if lead.mouth:
            if piece := self.run_on(lead.mouth, lead.piece, self.rolls.corridor(self.stream)):
                self.draft.join(lead.piece, piece, lead.mouth, 0, "opening")
            return None
        chamber = self.rolls.behind_door(self.stream, from_room=lead.piece.size is not None)
        if chamber is None:
            self.corridor_behind_door(lead.piece)
            return None
        return self.room_behind_door(lead.piece, self.as_needed(chamber, target))

    def next_lead(self, target: int) -> int:
        if not self.brief.steered:
            return 0
        # Corridors first would fill the frame; doors first would wall the corridors in.
        runs = len(self.draft.pieces) - len(self.draft.rooms)
        wants_corridor = runs < RUNS_A_ROOM * target and self.stream.chance(0.7)
        fitting = [
            index for index, lead in enumerate(self.leads) if (lead.mouth is not None) == wants_corridor
        ]
        return self.stream.pick(fitting or range(len(self.leads)))

    def add_door(self) -> None:
        """Adds a door to a floor that has closed too early, so that the quest can be finished."""
        hosts = [
            piece for piece in self.draft.pieces if piece not in self.spent and piece is not self.draft.goal
        ]
        if not hosts:
            self.draft.frame = self.draft.frame.widened(2)
            self.spent.clear()
            hosts = [piece for piece in self.draft.pieces if piece is not self.draft.goal]
        weights = [(1 if piece.size else 4) / len(piece.joints) for piece in hosts]
        self.leads.append(Lead(self.stream.weighted(hosts, weights)))

    def as_needed(self, chamber: Chamber, target: int) -> Chamber:
        """Returns the rolled room, unless the quest needs another size here."""
        size, built = chamber.size, len(self.draft.rooms)
        if self.brief.large_rooms is not None:
            lacking = self.brief.large_rooms - self.count("large")
            due = built + 1 >= (self.count("large") + 0.6) * target / (self.brief.large_rooms + 1)
            if lacking >= target - built:
                size = "large"
            elif size == "large" and not (lacking and due):
                size = "small"
        if self.lacks_small_room(target):
            size = "small"
        while chamber.size != size:
            chamber = replace(self.rolls.chamber(self.stream, size), doors=chamber.doors)
        return chamber

    def lacks_small_room(self, target: int) -> bool:
        spare = (
            target
            - len(self.draft.rooms)
            - (self.brief.large_rooms or 0)
            + min(self.count("large"), self.brief.large_rooms or 0)
        )
        return self.brief.needs_small_room and spare == 1 and not self.count("small")

    def room_behind_door(self, parent: Piece, chamber: Chamber) -> Piece | None:
        room = self.place(parent, chamber)
        if (
            room is None
            and chamber.size in SMALLER
            and self.brief.large_rooms is None
            and not self.brief.steered
        ):
            room = self.place(parent, self.rolls.chamber(self.stream, SMALLER[chamber.size]))
        # Steered, a room that does not fit tries other doors, so that sizes keep the table's odds.
        others = [lead.piece for lead in self.leads if lead.mouth is None] if self.brief.steered else []
        for other in dict.fromkeys(others[-6:]):
            if room is None and (room := self.place(other, chamber)):
                self.leads.remove(Lead(other))
        if room is None:
            self.spent.add(parent)
            return None
        self.leads += [Lead(room)] * (chamber.doors if room.size != "tiny" else min(1, chamber.doors))
        return room

    def place(self, parent: Piece, chamber: Chamber) -> Piece | None:
        return place_room(
            self.draft, parent, chamber, self.brief.door_width, self.stream, packed=self.brief.steered
        )

    def corridor_behind_door(self, parent: Piece) -> None:
        run = self.rolls.corridor(self.stream)
        for door in self.stream.shuffled(parent.mouths(self.brief.door_width)):
            if self.draft.can_tunnel(door, 1 + SECTION):
                start = door.moved(1, -self.stream.between(0, BROAD - door.width))._replace(width=BROAD)
                if piece := self.run_on(start, None, run):
                    self.draft.join(parent, piece, door, 1, "door")
                    return
        self.spent.add(parent)

    def run_on(self, start: Mouth, behind: Piece | Joint | None, run: Run) -> Piece | None:
        laid = lay_corridor(self.draft, start, behind, run, self.stream)
        if laid is None:
            return None
        piece, ends = laid
        self.leads += [Lead(piece)] * (run.doors if self.brief.rooms else 0) + [
            Lead(piece, end) for end in ends
        ]
        return piece


def place_room(
    draft: Draft, parent: Piece, chamber: Chamber, door_width: int, stream: Stream, *, packed: bool
) -> Piece | None:
    """Adds a room behind a door, wherever on the parent's walls it fits best."""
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
    """Returns where a door could enter, with merit for the middle of a wall and for the shorter wall."""
    along = 1 if heading[0] else 0
    wall, depth = (shape.height, shape.width) if along else (shape.width, shape.height)
    return [
        (square, 0.5 * (wall <= depth) - abs(Mouth(square, heading, width).point(0)[along] - wall / 2) / wall)
        for square, facing in shape.walls
        if facing == heading and (step(square, right_of(heading), width - 1), heading) in shape.walls
    ]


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
