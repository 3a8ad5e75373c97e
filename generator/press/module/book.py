"""Putting the module together."""

import math
from dataclasses import dataclass

from generator.drawing.cover import cover_art, emblem
from generator.drawing.legend import legend
from generator.drawing.ornaments import flourish
from generator.model.adventure import Adventure
from generator.model.dungeon import Floor
from generator.press import naming
from generator.press.map_sheets import FloorMaps, floor_maps
from generator.press.module.fillers import fill_gaps
from generator.press.module.key import MINI_MAP, Entry, key_entry, rosters
from generator.press.module.totals import totals
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed

# Points. The map takes what its page's heading, legend, notes and wanderers leave.
HEADING, LEGEND_ROW, TABLE_HEAD, TEXT_LINE = 40, 17, 44, 11.5
LEGEND_COLUMNS = 6
LETTERS_A_LINE = 70  # in the widest column of the wanderers' table
SMALLEST_MAP = 330
COVER_ART = 0.6  # of the page's height


@dataclass(frozen=True)
class Chapter:
    number: int
    floor: Floor
    maps: FloorMaps | None
    map_height: float
    entries: list[Entry]


def print_module(adventure: Adventure, options: PrintOptions) -> Printed:
    page, style = Page(options.sheet), options.style
    # With no GM, the book is read by the players, so it shows nothing of the dungeon.
    is_briefing = adventure.play == "solo"
    floors = adventure.floor_numbers()
    chapters = [
        _chapter(adventure, number, floors, page, style)
        for number in range(1, len(adventure.floors) + 1)
        if not is_briefing
    ]
    art_box = (page.width, page.paper.height * COVER_ART)
    layout = Layout(
        "module/module.html",
        options,
        adventure=adventure,
        page=page,
        is_briefing=is_briefing,
        cover=emblem(adventure.seed, style)
        if is_briefing
        else cover_art(adventure, box=art_box, style=style),
        cover_box=art_box,
        flourish=flourish(style),
        chapters=chapters,
        mini_map=MINI_MAP,
        legend_columns=LEGEND_COLUMNS,
        totals=totals(adventure),
        fights=sum(met.kind == "fight" for area in adventure.areas().values() for met in area.encounters),
        beside=_beside_rooms(adventure),
        rosters=lambda encounter: rosters(encounter, adventure),
        naming=naming,
    )
    fill_gaps(layout, adventure, page.text_box, page.gutter, style)
    return layout.finish()


def _chapter(adventure: Adventure, number: int, floors: dict[str, int], page: Page, style: str) -> Chapter:
    floor = adventure.floors[number - 1]
    symbols = math.ceil(len(legend(adventure, number, style=style)) / LEGEND_COLUMNS)
    lines = math.ceil(len(" ".join(floor.notes)) / (1.7 * LETTERS_A_LINE)) + sum(
        max(2, math.ceil(len(" ".join((met.doing, *met.notes))) / LETTERS_A_LINE)) + 0.4
        for met in floor.wanderers
    )
    below = symbols * LEGEND_ROW + TEXT_LINE * (lines + 1.5) + TABLE_HEAD * bool(floor.wanderers)
    height = max(SMALLEST_MAP, page.height - HEADING - below)
    maps = floor_maps(
        adventure,
        number,
        (page.width, height),
        (page.width, page.height - HEADING),
        players=False,
        style=style,
    )
    return Chapter(
        number, floor, maps, height, [key_entry(adventure, area, floors, style) for area in floor.areas]
    )


def _beside_rooms(adventure: Adventure) -> dict[str, str]:
    """The first area in whose entry each stat block is printed."""
    beside: dict[str, str] = {}
    for area in adventure.areas().values():
        for encounter in area.encounters:
            for group in encounter.groups if encounter.kind == "fight" else ():
                beside.setdefault(group.creature, area.id)
    return beside
