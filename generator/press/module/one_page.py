"""A small dungeon with its map and whole key on one sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from generator.drawing.floor_map import floor_map
from generator.drawing.legend import flow_legend
from generator.errors import PrintError
from generator.model.adventure import Adventure
from generator.press import naming
from generator.press.module.key import beside_rooms, key_entry, rosters
from generator.press.options import PrintOptions
from generator.press.typeset import Layout, Printed

MAP, SMALL_MAP = (226, 200), (170, 170)  # points
SIZES = (9, 8.5, 8, 7.5, 7)  # of type, in points


class _RunOn:
    """Stands in for a Flow: an entry's parts simply follow each other, in their shortest form."""

    def part(self, caller: Callable[[], Markup], when: str = "", **placing: object) -> Markup:
        return Markup() if when == "roomy" else caller()


def print_one_page(adventure: Adventure, options: PrintOptions) -> Printed:
    # There is no room for the table of zones, so nothing names them.
    adventure = adventure.model_copy(update={"story": adventure.story.model_copy(update={"zones": []})})
    floors = adventure.floor_numbers()
    is_small = options.sheet.small
    width, height = SMALL_MAP if is_small else MAP
    box = (width, height / len(adventure.floors))
    maps = [
        floor_map(adventure, number, box=box, style=options.style)
        for number in range(1, len(adventure.floors) + 1)
    ]
    entries = [
        replace(key_entry(adventure, area, floors, options.style), picture=None)
        for area in adventure.areas().values()
    ]

    @cache
    def layout(size: float) -> Layout:
        return Layout(
            "module/one_page.html",
            options,
            adventure=adventure,
            size=size,
            maps=maps,
            box=box,
            flow_legend=flow_legend(adventure, 1, style=options.style),
            entries=entries,
            flow=_RunOn(),
            beside=beside_rooms(adventure),
            rosters=lambda encounter: rosters(encounter, adventure),
            naming=naming,
        )

    for sides in (2, 4) if is_small else (1, 2):
        # The smallest is tried second, to spare those between if it is hopeless.
        if any(len(layout(size).anchors) <= sides for size in (SIZES[0], SIZES[-1])):
            return next(each for each in map(layout, SIZES) if len(each.anchors) <= sides).finish()
    raise PrintError(
        "This adventure does not fit on both sides of one sheet.",
        "Roll fewer rooms, or remove 'one_page: true' from its file.",
    )
