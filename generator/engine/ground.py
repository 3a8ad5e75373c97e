"""A finished floor plan as a plot sees it: its heart, its zones and the way to each area."""

from collections import Counter
from collections.abc import Callable, Sequence

from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure, Slot
from generator.model.story import Side, Zone
from generator.story.situation import Role, Situation
from generator.story.themes import Faction
from generator.story.zones import cut_wing, cut_zones, zones_of_stacks

MIN_ROOMS = 4  # with fewer, passages count as rooms
USUAL_ROOMS, ROOMS_A_WING = 15, 25  # each so many more make an outlying zone
MIN_FIGHT_SQUARES = 12  # of a passage
SPREAD = 6  # parts crowd each other when they are less than this share of the key apart


class Ground:
    """Making one cuts the zones, and gives every slot a role with nothing in it yet."""

    def __init__(
        self, procedure: AnyProcedure, situation: Situation, slots: Sequence[Slot], routes: Routes
    ) -> None:
        self.procedure, self.situation, self.routes = procedure, situation, routes
        self.slots = {slot.area.id: slot for slot in slots}
        rooms = [slot for slot in slots if slot.area.kind == "room"]
        self.rooms = rooms if len(rooms) >= MIN_ROOMS else list(slots)
        self.open = routes.in_the_open()
        self.order = {slot: place for place, slot in enumerate(slots)}
        self.stacks = procedure.stacks(slots)
        # Shuffled cards have no ways between them.
        self.ways = {key: [] for key in self.slots} if self.stacks else routes.ways()
        self.heart = find_heart(self.rooms, slots, routes, self.depth)
        self.roles: dict[Slot, Role] = {}
        self.zone_numbers: dict[str, int] = {}  # as the premise counts them
        self._cut_zones()
        self._cut_wings()
        for zone in situation.story.zones:
            for key in zone.areas:
                slot, side = self.slots[key], zone.side if key in self.open else "nobody"
                slot.role = self.roles[slot] = Role(side, on_flow=key in self.ways[self.heart.area.id])
        known = procedure.library.entries("story/factions", Faction)
        self.humble_factions = [
            key for key in procedure.factions[1:] if known[key].humble and situation.plot.armed_neighbours
        ]

    def depth(self, slot: Slot) -> int:
        return self.stacks[slot.area.id] if self.stacks else len(self.ways[slot.area.id])

    def passes(self, slot: Slot, end: Slot) -> bool:
        """Says whether the slot is on the way to another."""
        return slot.area.id in self.ways[end.area.id]

    def crowding(self) -> dict[Slot, float]:
        """Returns how near each slot is to what is already told: 1 beside it, and 0 or less if far.

        A floor with nothing told on it is the furthest."""
        told = [slot for slot in self.order if self.roles[slot].is_told]
        floors, reach = {slot.stage.floor for slot in told}, len(self.order) / SPREAD
        return {
            slot: 1
            - min([reach, *(abs(place - self.order[each]) for each in told)]) / reach
            - (slot.stage.floor not in floors)
            for slot, place in self.order.items()
        }

    def _cut_zones(self) -> None:
        plot, ids = self.situation.plot, [slot.area.id for slot in self.rooms]
        needs = Counter(beat.side for beat in (plot.heart, plot.keeper, plot.chief, plot.lever, *plot.beats))
        needs.update({"nobody": 3, "neighbours": 1, "followers": 1})  # for the premise's own rooms
        shares = [needs[side] / needs.total() for side in (*plot.zones, "followers")]
        zones = (
            zones_of_stacks(self.stacks)
            if self.stacks
            else cut_zones(self.routes, self.heart.area.id, ids, shares)
        )
        before: Sequence[Side] = plot.zones if zones[2:] else ["neighbours"] if zones[1:] else []
        sides: dict[int, Side] = {**dict(enumerate(before, 1)), 3: "followers"}
        for (number, side), areas in zip(sides.items(), zones, strict=True):
            name = self.situation.workings.zones[number - 1]
            self.situation.story.zones.append(Zone(name=name, side=side, areas=areas))
            self.zone_numbers |= dict.fromkeys(areas, number)

    def _cut_wings(self) -> None:
        """In a large dungeon, halves the largest zones. Each half that is cut off has ways of its own."""
        zones, rooms = self.situation.story.zones, {slot.area.id for slot in self.rooms}
        cores = (self.heart.area.id, self.routes.dungeon.first_area())
        count = 0 if self.stacks else max(0, (len(rooms) - USUAL_ROOMS) // ROOMS_A_WING)
        for outlying in self.procedure.library.rows("story/outlying-zones", Zone)[:count]:
            for zone in sorted(zones, key=lambda zone: -len(rooms.intersection(zone.areas))):
                core = next((key for key in cores if key in zone.areas), zone.areas[0])
                if wing := cut_wing(self.routes, zone.areas, core, rooms):
                    zone.areas = [key for key in zone.areas if key not in wing]
                    zones.append(outlying.model_copy(update={"areas": wing}))
                    break


def is_cramped(slot: Slot) -> bool:
    is_narrow = slot.area.kind == "passage" and (slot.stage.free_squares or 0) < MIN_FIGHT_SQUARES
    return is_narrow or slot.stage.size == "tiny"


def find_heart(
    rooms: Sequence[Slot], slots: Sequence[Slot], routes: Routes, depth: Callable[[Slot], int]
) -> Slot:
    """Returns the goal. With none it is where a leader waits, or else the deepest roomy place in the open."""
    in_the_open = routes.in_the_open()
    ordinary = [slot for slot in rooms if not slot.mission and slot.area.id in in_the_open]
    deepest = max(
        ordinary or rooms,
        key=lambda slot: (bool(slot.fight and slot.fight.name), not is_cramped(slot), depth(slot)),
    )
    return next((slot for slot in slots if slot.area.id == routes.dungeon.goal), deepest)
