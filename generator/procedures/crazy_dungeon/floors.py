"""Stone floors joined by ladders, and how large a dungeon is asked for."""

import math

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.chambers.rolls import Chamber, Figure
from generator.game.odds import table_odds
from generator.game.request import Request, Unasked
from generator.procedures.mapping import Mapper
from generator.tables import Library

FOLDER = "crazy-dungeon"
OCTAGON = 8
DOORS = 0.8  # of the ways into rooms
GOAL_SQUARES = 56
MIN_ROOMS = 2  # on a floor
MINUTES = 60


class _Size(Record):
    length: int
    width: int
    exits: int
    shape: Figure


class GridMapper(Mapper):
    """The usual passages, between rooms that keep to the grid."""

    def chamber(self, stream: Stream) -> Chamber:
        size = self.library.roll(f"{FOLDER}/room-sizes", stream).read(_Size)
        return Chamber(
            size.length, size.width, size.shape, "large", size.exits, OCTAGON * (size.shape == "polygon")
        )


def house_figures(library: Library) -> dict[str, int]:
    return library.entries(f"{FOLDER}/fixed-figures", int) | library.entries(f"{FOLDER}/house-figures", int)


def _size(library: Library, request: Request) -> tuple[int, int]:
    """Returns the number of rooms, then of floors."""
    figures, rooms = house_figures(library), request.rooms or defaults.ROOMS
    if request.hours:
        fights = library.entries(f"{FOLDER}/fight-stars", str)
        share = sum(
            odds for each, odds in table_odds(library, f"{FOLDER}/room-contents", str) if each in fights
        )
        each_room = figures["minutes-a-room"] + figures["minutes-a-fight"] * float(share)
        rooms = max(MIN_ROOMS * request.floors, round(request.hours * MINUTES / each_room))
    if isinstance(request.floors, Unasked) and not request.one_page:
        return rooms, min(figures["most-floors"], math.ceil(rooms / figures["rooms-a-floor"]))
    if request.floors > 1 and rooms < MIN_ROOMS * request.floors:
        raise OptionError(
            f"{request.floors} floors need at least {MIN_ROOMS * request.floors} rooms.",
            "Give more --rooms, or fewer --floors.",
        )
    return rooms, request.floors


def plan_floors(library: Library, request: Request, stream: Stream) -> Plan:
    rooms, floors = _size(library, request)
    plan = GridMapper(library).plan(Brief(rooms=rooms, floors=floors, goal_squares=GOAL_SQUARES), stream)
    dungeon = plan.dungeon
    numbers = dungeon.floor_numbers()
    for link in dungeon.links:
        if numbers[link.source] != numbers[link.target]:
            link.kind = "ladder"
        elif link.kind == "opening" and (link.source in plan.sizes or link.target in plan.sizes):
            link.kind = "door" if (stream / "door" / link.source / link.target).chance(DOORS) else "opening"
    for area in dungeon.areas().values():
        area.props = []  # slopes, which mean nothing in this game
    return plan
