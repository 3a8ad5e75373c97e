"""An area's entry in the key, and the totals of them all, worked out at print."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from generator.drawing.area_map import area_map
from generator.drawing.sites import site_picture
from generator.drawing.sketch import Sketch
from generator.floorplan.geometry import in_units
from generator.floorplan.routes import Exit, exits_of
from generator.floorplan.tabletop import card_ways, on_its_own
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Link, Unit
from generator.model.encounter import Encounter
from generator.model.pieces import Parcel, StatBlock, read_money, write_money
from generator.press.naming import encounter_xp

MINI_MAP = (86, 96)  # points
MAX_BOXES = 30


@dataclass(frozen=True)
class Takings:
    xp: int
    money: str


@dataclass(frozen=True)
class Totals:
    areas: dict[str, Takings]
    reward: Takings | None
    everything: Takings
    each: Takings


def totals(adventure: Adventure) -> Totals:
    """Wanderers and cards that may never be drawn are left out."""
    coins = adventure.coins

    def worth(parcels: Iterable[Parcel]) -> int:
        return sum(read_money(item.value, coins) for parcel in parcels for item in parcel.items)

    sums = {
        area.id: (
            sum(encounter_xp(encounter, adventure.creatures) for encounter in area.encounters),
            worth(area.treasure) + sum(worth(encounter.treasure) for encounter in area.encounters),
        )
        for area in adventure.areas().values()
    }
    xp = sum(points for points, _ in sums.values()) + adventure.reward_xp
    reward = read_money(adventure.reward, coins) + read_money(adventure.side_reward, coins)
    paid = write_money(reward, coins) if adventure.side_reward else adventure.reward
    money = sum(amount for _, amount in sums.values()) + reward
    heads = adventure.party_size
    # A share is rounded down to the largest coin that loses less than a tenth of it.
    coin = max((worth for worth in coins.values() if 10 * worth * heads <= money), default=1)
    return Totals(
        areas={
            key: Takings(points, write_money(amount, coins) if amount else "")
            for key, (points, amount) in sums.items()
            if points or amount
        },
        reward=Takings(adventure.reward_xp, paid if reward else "")
        if reward or adventure.reward_xp
        else None,
        everything=Takings(xp, write_money(money, coins)),
        each=Takings(xp // heads, write_money(money // heads // coin * coin, coins)),
    )


@dataclass(frozen=True)
class HitPoints:
    letter: str
    name: str
    points: int

    @property
    def fives(self) -> list[int]:
        """Boxes to tick, in runs of five; none if there are too many to count."""
        boxed = self.points if 0 < self.points <= MAX_BOXES else 0
        return [min(5, boxed - done) for done in range(0, boxed, 5)]


@dataclass(frozen=True)
class Roster:
    """All the creatures of an encounter that share a stat block."""

    key: str
    block: StatBlock
    members: list[HitPoints]


def rosters(encounter: Encounter, adventure: Adventure) -> list[Roster]:
    found: dict[str, Roster] = {}
    for group, letters in zip(encounter.groups, encounter.letters(), strict=True):
        roster = found.setdefault(
            group.creature, Roster(group.creature, adventure.creatures[group.creature], [])
        )
        roster.members.extend(
            HitPoints(letter, group.name, points)
            for letter, points in zip(letters, group.hit_points, strict=True)
        )
    return list(found.values())


@dataclass(frozen=True)
class WayOut:
    exit: Exit
    link: Link | None
    climbs: int  # floors; negative goes down
    barred: bool  # a one-way door, from its wrong side

    @property
    def initials(self) -> str:
        return "".join(word[0] for word in self.exit.direction.upper().split("-") if word)


@dataclass(frozen=True)
class Entry:
    area: Area
    size: tuple[int, int] | None  # west to east and north to south
    corners: int
    picture: Sketch | None
    ways_out: list[WayOut]

    @property
    def picture_box(self) -> tuple[float, float]:
        assert self.picture
        scale = min(MINI_MAP[0] / self.picture.width, MINI_MAP[1] / self.picture.height)
        return round(self.picture.width * scale, 1), round(self.picture.height * scale, 1)


def _steps_climb(link: Link | None, area: Area) -> int:
    """Stairs within a floor go down from `from` to `to`, as the map draws them."""
    return 0 if link is None or link.kind != "stairs" else -1 if link.source == area.id else 1


def ways_out(adventure: Adventure, area: Area, floors: dict[str, int]) -> list[WayOut]:
    return [
        WayOut(
            way,
            link,
            floors[area.id] - floors[way.to or area.id] or _steps_climb(link, area),
            bool(link and link.one_way and link.target == area.id),
        )
        for way in exits_of(adventure, area.id)
        for link in (way.way if isinstance(way.way, Link) else None,)
    ]


def size_in(unit: Unit, area: Area) -> tuple[int, int] | None:
    if not area.outline:
        return None
    xs, ys = zip(*area.outline, strict=True)
    wide, deep = (in_units(math.ceil(max(axis) - min(axis) - 0.2), unit) for axis in (xs, ys))
    return wide, deep


def key_entry(adventure: Adventure, area: Area, floors: dict[str, int], style: str) -> Entry:
    ways = ways_out(adventure, area, floors)
    if not area.outline:
        site = site_picture(area.scenery, area.id + area.name, box=MINI_MAP, style=style)
        return Entry(area, None, 0, site if area.kind == "room" else None, ways)
    picture = None
    # A bare passage is better seen on the floor's map.
    if area.kind == "room" or area.encounters:
        spaces = adventure.spaces()
        picture = area_map(adventure, area.id, box=MINI_MAP, style=style, spaces=spaces)
    return Entry(area, size_in(adventure.unit, area), len(area.outline), picture, ways)


def beside_rooms(adventure: Adventure) -> dict[str, str]:
    """Returns the first area in whose entry each stat block is printed."""
    beside: dict[str, str] = {}
    for area in adventure.areas().values():
        for encounter in area.encounters:
            for group in encounter.groups if encounter.kind == "fight" else ():
                beside.setdefault(group.creature, area.id)
    return beside


def card_entries(adventure: Adventure, style: str) -> list[Entry]:
    """Returns the key of a dungeon that is dealt. No card's entry shows anything of another's."""
    areas = sorted(adventure.areas().values(), key=lambda area: (len(area.id), area.id))
    return [_entry(adventure, area, style) for area in areas]


def _entry(adventure: Adventure, area: Area, style: str) -> Entry:
    """Returns a card's entry. The card has the map, so this has one only to show where creatures start."""
    if not (area.outline and any(group.at for met in area.encounters for group in met.groups)):
        return Entry(area, None, 0, None, [])
    alone = on_its_own(area, card_ways(adventure, area.id), 0.6)
    spaces = adventure.spaces()
    return Entry(area, None, 0, area_map(alone, area.id, box=MINI_MAP, style=style, spaces=spaces), [])
