"""map.pdf: each floor as large as the page allows, with its legend."""

from generator.model.adventure import Adventure
from generator.press.map_sheets import page_maps
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed


def print_maps(adventure: Adventure, options: PrintOptions, *, players: bool) -> Printed:
    page = Page(options.sheet)
    maps = page_maps(adventure, page, players=players, style=options.style)
    return Layout(
        "maps/maps.html", options, adventure=adventure, page=page, maps=maps, players=players
    ).finish()
