"""The story of an adventure as it is saved: what happened, who holds what, and what runs through it."""

from typing import Literal

from generator.files.schema import Record

Tone = Literal["wry", "grim", "heroic"]
Side = Literal["neighbours", "nobody", "followers"]  # who holds a zone; the last are the villain's
OLD_DAYS = "old-days"  # under `evidence`, for what shows the place's past and no event


class Event(Record):
    id: str  # areas list it under `evidence`
    text: str


class Zone(Record):
    name: str
    held_by: str = ""
    side: Side = "nobody"
    faction: str = ""  # whose creatures a reroll puts here
    areas: list[str] = []
    wants: str = ""
    alarm: str = ""  # what happens if it is raised
    later: str = ""  # what has changed if the party leaves and returns


class Flow(Record):
    """What runs through the place, such as water or cold."""

    name: str
    areas: list[str]  # it crosses each plain way between two of them that is the first way in to one


class Story(Record):
    """What was settled before the first room, by the ids of its tables, and then the plot as it is told."""

    theme: str = ""
    premise: str = ""
    place: str = ""
    town: str = ""
    quest: str = ""
    side_quest: str = ""
    factions: list[str] = []  # the masters first
    tone: Tone | None = None
    plot: str = ""
    landmarks: dict[str, str] = {}  # the area of each, and of the plot's lesser beats, for a reroll
    bands: dict[Side, str] = {}  # what the followers and the neighbours are called, likewise
    heading: str = ""  # over the events
    events: list[Event] = []  # each caused by the last
    doom: str = ""  # what comes if nobody acts
    cure: str = ""  # how that is ended
    zones: list[Zone] = []
    flow: Flow | None = None
    hazard: list[str] = []  # the areas where it is taught, met again, and can be turned on the foes

    def zone_of(self, area_id: str) -> Zone | None:
        return next((zone for zone in self.zones if area_id in zone.areas), None)
