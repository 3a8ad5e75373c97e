"""An area that fills its card, with each corridor running off the edge, and a picture of how they join."""

from collections.abc import Sequence

from generator.drawing.geometry import grown, rectangle
from generator.drawing.painter import paint_plan
from generator.drawing.plan import Plan, crossings_of, has_shape, plain_area
from generator.drawing.sketch import Clip, Mark, Shape, Sketch
from generator.drawing.styles import Box, Pen, style_named
from generator.floorplan.grid import EAST, NORTH, SOUTH, WEST
from generator.floorplan.tabletop import card_outline, on_its_own, way_out
from generator.model.dungeon import Area, Entrance
from generator.model.encounter import CARD_SQUARES, Point

HATCHING = 0.62  # of its breadth on a floor map
# A quarter of each card's room, and its exits.
ROW = (
    ([(2, 2)], (SOUTH, EAST)),
    ([(4, 2), (2, 4)], (WEST, NORTH, EAST)),
    ([(3, 3)], (WEST, SOUTH, EAST)),
    ([(3, 3), (2, 3), (2, 4)], (WEST, NORTH)),
)
LAST_GAP = 2  # squares: the last card is still being laid


def square_on(card: Box) -> float:
    """Points to a square. It depends only on the card's size, so that corridors meet at one width."""
    return min(side / squares for side, squares in zip(card, CARD_SQUARES, strict=True))


def card_map(
    area: Area, ways: Sequence[Entrance], centre: Point, card: Box, bleed: float, style: str
) -> Sketch:
    pen, (x, y) = Pen(style_named(style), square_on(card)), centre
    across, down = (side / 2 / pen.scale for side in card)
    bounds = grown((x - across, y - down, x + across, y + down), bleed / pen.scale)
    if not has_shape(area):
        return Sketch(bounds)
    shown = plain_area(area)
    alone = on_its_own(shown, ways, max(across, down) + 4)
    plan = Plan([shown], list(crossings_of(alone, [shown])))
    return Sketch(bounds, [Clip([rectangle(*bounds)], paint_plan(plan, bounds, pen, HATCHING))])


def joined_cards(width: float, style: str) -> Sketch:
    """Draws a row of Dungeon Cards that join up, with rooms that are in no adventure."""
    (across, down), accent = CARD_SQUARES, style_named(style).accent
    right = len(ROW) * across + LAST_GAP
    scale = width / right
    marks: list[Mark] = []
    edges = []
    for place, (quarter, sides) in enumerate(ROW):
        x, y = centre = ((place + 0.5) * across + (place == len(ROW) - 1) * LAST_GAP, down / 2)
        area = Area(id=str(place), outline=card_outline(quarter, centre))
        ways = [way_out(area, centre, side) for side in sides]
        marks += card_map(area, ways, centre, (across * scale, down * scale), 0, style).marks
        edges.append(rectangle(x - across / 2, y - down / 2, x + across / 2, y + down / 2))
    marks += [Shape([edge], closed=True, stroke=accent, width=0.9 / scale) for edge in edges]
    return Sketch(grown((0, 0, right, down), 0.2), marks)
