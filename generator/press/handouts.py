"""handouts.pdf: what the players are given."""

from functools import partial

from generator.drawing.route_map import blank_routes
from generator.drawing.sketch import Shape, Sketch
from generator.floorplan.sites import is_gridless
from generator.model.adventure import Adventure
from generator.press.columns import Flow
from generator.press.map_sheets import page_maps
from generator.press.options import PrintOptions
from generator.press.page import RULED, Page
from generator.press.typeset import Layout, Printed

GRAPH_PAPER, GRAPH_SQUARE = 0.55, 11  # of the page's height; points


def print_handouts(adventure: Adventure, options: PrintOptions) -> Printed:
    page = Page(options.sheet)
    # With no GM to hold them back, the map and anything found inside would be spoilers; the cards have both.
    has_gm = adventure.play != "solo"
    maps = page_maps(adventure, page, players=True, style=options.style) if has_gm else {}
    papers = [handout for handout in adventure.handouts if has_gm or handout.found_in is None]
    space = page.width, page.height * GRAPH_PAPER
    is_routed = all(map(is_gridless, adventure.floors))
    return Layout(
        "module/handouts.html",
        options,
        adventure=adventure,
        page=page,
        new_flow=partial(Flow, options, page),
        maps=maps,
        papers=papers,
        has_gm=has_gm,
        graph_paper=blank_routes(*space, RULED) if is_routed else graph_paper(*space),
    ).finish()


def graph_paper(width: float, height: float) -> Sketch:
    across, down = (int(side // GRAPH_SQUARE) * GRAPH_SQUARE for side in (width - 2, height))
    lines = [[(x, 0), (x, down)] for x in range(0, across + 1, GRAPH_SQUARE)]
    lines += [[(0, y), (across, y)] for y in range(0, down + 1, GRAPH_SQUARE)]
    return Sketch((-1, -1, across + 1, down + 1), [Shape(lines, stroke=RULED, width=0.3)])
