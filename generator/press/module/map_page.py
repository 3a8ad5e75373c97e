"""What shares a floor's page with its map. Whatever would crowd the map heads the key instead."""

import math
from dataclasses import dataclass

from generator.defaults import STYLE
from generator.drawing.legend import legend
from generator.drawing.styles import PAPER, style_named
from generator.drawing.zones import tint_of
from generator.model.adventure import Adventure
from generator.model.dungeon import Floor
from generator.model.story import Zone
from generator.press import naming
from generator.press.map_sheets import SMALLEST_SQUARE, FloorMaps, floor_maps, height_for, legend_height
from generator.press.measure import column_widths, line_count, line_width, word_widths
from generator.press.page import Page
from generator.press.prose import plain
from generator.press.wording import page_words

# Points, as templates/module/key.css sets them.
HEADING, HEADING_LINE, WANDERERS_HEAD, WANDERERS_ROW, WANDERERS_FACE = 42, 22, 24, 30, 20
TYPE, LINE, ZONES_HEAD, ZONE_PADDING = 9, 10.3, 10, (9, 4)
SMALLEST_MAP = 330
ROOMY_SQUARE = 8.5  # the wanderers stay only if the map can have squares this large
ZONE_COLUMNS = ("held_by", "wants", "alarm", "later")


@dataclass(frozen=True)
class ZoneRow:
    zone: Zone
    rooms: str
    tint: str  # empty if the map has none


@dataclass(frozen=True)
class MapPage:
    maps: FloorMaps | None
    map_height: float
    zones: list[ZoneRow]
    zone_widths: list[float]  # of the table's columns; none if the zones head the key
    has_wanderers: bool


def wanderer_columns(page: Page) -> int:
    return page.columns + 1


def zone_rows(adventure: Adventure, floor: Floor, style: str = STYLE) -> list[ZoneRow]:
    story, rows = adventure.story, []
    for zone in story.zones:
        if areas := [area for area in floor.areas if story.zone_of(area.id) is zone]:
            tint = tint_of(zone, story, style_named(style))
            rows.append(ZoneRow(zone, naming.room_ranges(areas), "" if tint == PAPER else tint))
    return rows


def map_page(adventure: Adventure, number: int, page: Page, style: str) -> MapPage:
    floor = adventure.floors[number - 1]
    title = f"{page_words('floor', number=number)}: {floor.name}" if len(adventure.floors) > 1 else floor.name
    lines = line_count(word_widths(title, "heading"), page.width / 20, "heading")
    height = page.height - HEADING - HEADING_LINE * (lines - 1)
    height -= legend_height(legend(adventure, number, style=style), page.width)
    zones, widths, has_wanderers = zone_rows(adventure, floor, style), [], not page.paper.small
    wanderers = _wanderers_height(floor, page, with_errands=bool(zones))
    if zones and not page.paper.small:
        least, roomy = (
            height_for(adventure, number, page.width, each) for each in (SMALLEST_SQUARE, ROOMY_SQUARE)
        )
        if least > height:  # it is an index to lettered sheets, whatever else is on the page
            least = roomy = 0
        columns, table = _zones_table(zones, page.width)
        if height - table >= max(least, SMALLEST_MAP):
            widths, height = columns, height - table
        has_wanderers = height - wanderers >= max(roomy, SMALLEST_MAP)
    height = max(SMALLEST_MAP, height - wanderers * has_wanderers)
    box, sheet_box = (page.width, height), (page.width, page.height - HEADING)
    maps = floor_maps(adventure, number, box, sheet_box, players=False, style=style)
    return MapPage(maps, height, zones, widths, has_wanderers)


def _zones_table(zones: list[ZoneRow], width: float) -> tuple[list[float], float]:
    """Returns the widths of its columns, and its height."""
    rows = [
        [word_widths(f"**{row.zone.name}**"), *(word_widths(getattr(row.zone, key)) for key in ZONE_COLUMNS)]
        for row in zones
    ]
    headings = [word_widths(page_words(f"zone-{key}"), bold=True) for key in ("name", *ZONE_COLUMNS)]
    columns = list(zip(headings, *rows, strict=True))
    least, most = ([max(map(measure, cells)) for cells in columns] for measure in (max, line_width))
    rooms = [word_widths(plain(row.rooms), bold=True) for row in zones]
    least[0] = most[0] = min(max(most[0], *map(line_width, rooms)), width / TYPE / 7)
    ems = column_widths(least, most, (width - ZONE_PADDING[0] * len(columns)) / TYPE)
    height = ZONES_HEAD + LINE * max(map(line_count, headings, ems))
    for ranges, cells in zip(rooms, rows, strict=True):
        name, *others = map(line_count, cells, ems)
        name += line_count(ranges, ems[0])
        height += math.ceil(LINE * max(name, *others)) + ZONE_PADDING[1]
    return [round(TYPE * each + ZONE_PADDING[0], 1) for each in ems], height


def _wanderers_height(floor: Floor, page: Page, *, with_errands: bool) -> float:
    across = wanderer_columns(page)
    ems = (page.width / across - WANDERERS_FACE) / TYPE
    lines = [line_count(word_widths(met.doing), ems) * with_errands for met in floor.wanderers]
    rows = [WANDERERS_ROW + LINE * max(lines[at : at + across]) for at in range(0, len(lines), across)]
    return sum(rows) + WANDERERS_HEAD * bool(rows)
