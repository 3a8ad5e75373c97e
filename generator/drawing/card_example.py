"""A picture of how Dungeon Cards join up, drawn with rooms that are in no adventure."""

from generator.drawing.card_map import card_map
from generator.drawing.geometry import grown, rectangle
from generator.drawing.sketch import Mark, Shape, Sketch
from generator.drawing.styles import style_named
from generator.floorplan.grid import EAST, NORTH, SOUTH, WEST
from generator.floorplan.tabletop import card_outline, way_out
from generator.model.dungeon import Area
from generator.model.tabletop import CARD_SQUARES

# A quarter of each card's room, and its exits.
ROW = (
    ([(2, 2)], (SOUTH, EAST)),
    ([(4, 2), (2, 4)], (WEST, NORTH, EAST)),
    ([(3, 3)], (WEST, SOUTH, EAST)),
    ([(3, 3), (2, 3), (2, 4)], (WEST, NORTH)),
)
LAST_GAP = 2  # squares: the last card is still being laid


def joined_cards(width: float, style: str) -> Sketch:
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
