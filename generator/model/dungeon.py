"""The place itself: floors of areas, and the links between them."""

from typing import Literal

from pydantic import Field

from generator.files.schema import Record
from generator.model.encounter import Encounter, Point
from generator.model.pieces import Item, Parcel
from generator.model.props import Prop
from generator.model.story import OLD_DAYS

# Each is drawn in templates/maps/sites.yaml.
# fmt: off
Scenery = Literal[
    "burrows", "canal", "catacombs", "caves", "cells", "chambers", "chasm", "crystals", "forge", "fungus",
    "galleries", "garden", "hall", "lake", "library", "maze", "quarters", "rubble", "shaft", "shrine",
    "stores", "throne", "tombs", "workshops",
]
# fmt: on
Unit = Literal["ft", "squares", "spaces"]
WayKind = Literal["door", "opening", "portcullis", "stairs", "shaft", "portal", "ladder"]


Part = Literal["text", "encounter", "treasure"]  # of an area, as it is rerolled


class Guise(Record):
    """What an area seems to be from outside. It is all that players' maps and the backs of cards show."""

    name: str
    scenery: Scenery = "chambers"
    text: str = ""  # to read aloud on the approach
    step: str = ""  # how to learn more before going in


class PlacedScene(Record):
    """Sentences and notes of an area that belong together. Props, treasure and encounters name theirs.

    Each is known by a few of its words, so that the prose stays free to edit."""

    part: Literal[Part, "story"] = "text"  # no reroll takes what is part of the story
    says: list[str] = []  # "An iron chest … north wall."
    notes: list[str] = []  # how each starts
    also: list[str] = []  # its other names, for `keep`


class Area(Record):
    id: str
    kind: Literal["room", "passage"] = "room"
    name: str = ""
    at_the_door: str = ""  # what is heard or smelt before going in
    description: str = ""  # to read aloud
    tags: list[str] = []  # the line under the name: light, ceiling, "quest room"
    notes: list[str] = []
    encounters: list[Encounter] = []
    treasure: list[Parcel] = []
    outline: list[Point] = []  # clockwise or not; absent in a game with no grid
    walls: Literal["masonry", "cave", "burrow"] = "masonry"
    number_at: Point | None = None  # the middle of the id on the map
    props: list[Prop] = []
    at: Point | None = None  # with no outline: its place on the route map, where neighbours are 1 apart
    scenery: Scenery = "chambers"  # with no outline: its picture
    seems: Guise | None = None
    evidence: list[str] = []  # the story's events that can be learnt here
    changes: list[str] = []  # the areas that something done here alters
    draws: bool = False  # whoever enters draws a card to see what happens
    keep: list[str] = []  # what a reroll leaves alone: scenes, tags, parts or kinds of prop
    scenes: dict[str, PlacedScene] = {}
    named_for: str = ""  # the scene of a premise's room; a reroll that keeps it keeps the name too
    rerolls: int = Field(default=0, ge=0)  # so far; it makes the next one differ

    def events_shown(self) -> list[str]:
        """Its evidence of what has happened, as against the old days."""
        return [key for key in self.evidence if key != OLD_DAYS]

    def items(self) -> list[Item]:
        """All of its treasure, carried or not."""
        held = [*(encounter.treasure for encounter in self.encounters), self.treasure]
        return [item for parcels in held for parcel in parcels for item in parcel.items]


class Way(Record):
    """A doorway or flight of stairs: floor `width` squares wide, centred on `span`."""

    kind: WayKind = "door"
    name: str = ""  # "iron-bound door"
    note: str = ""  # what opens or finds it: "Open Lock DC 22, Break DC 23"
    span: tuple[Point, Point] | None = None
    width: float = Field(default=1, gt=0)


class Link(Way):
    """`span` starts on the wall of `from` and ends on the wall of `to`. Where two passages simply meet it
    straddles their common edge. Stairs have the same span on both floors."""

    source: str = Field(alias="from")
    target: str = Field(alias="to")
    locked: bool = False
    key: str | None = None  # the area that holds it
    carried: bool = False  # the key is on someone there
    secret: bool = False
    one_way: bool = False
    trapped: bool = False

    def other(self, area_id: str) -> str:
        return self.target if area_id == self.source else self.source


class Entrance(Way):
    """`span` starts outside and ends on the wall of `area`."""

    area: str
    kind: WayKind = "stairs"
    caption: str = "entrance"
    secret: bool = False
    descends: bool = False  # it leads on down, so nobody comes in by it


class Floor(Record):
    name: str = ""
    notes: list[str] = []  # true of the whole floor: ceilings, doors, when to check for wanderers
    wanderers: list[Encounter] = []  # a die with this many faces picks one
    areas: list[Area] = Field(min_length=1)


class Dungeon(Record):
    entrances: list[Entrance] = Field(min_length=1)
    start: str | None = None  # where the party begins, if not at the first entrance
    goal: str | None = None
    unit: Unit = "ft"  # what sizes are told in; a square is 5 ft or one space
    floors: list[Floor] = Field(min_length=1)
    links: list[Link] = []

    def areas(self) -> dict[str, Area]:
        return {area.id: area for floor in self.floors for area in floor.areas}

    def rooms(self) -> list[Area]:
        return [area for floor in self.floors for area in floor.areas if area.kind == "room"]

    def floor_numbers(self) -> dict[str, int]:
        """Each area's floor, counted from 1."""
        return {area.id: number for number, floor in enumerate(self.floors, 1) for area in floor.areas}

    def first_area(self) -> str:
        return self.start or self.entrances[0].area
