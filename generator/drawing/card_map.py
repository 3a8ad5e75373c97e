"""An area that fills its card, with each corridor running off the edge."""

from collections.abc import Sequence

from generator.drawing.geometry import grown, rectangle
from generator.drawing.painter import paint_plan
from generator.drawing.plan import Plan, crossings_of, has_shape
from generator.drawing.secrets import plain_area
from generator.drawing.sketch import Clip, Sketch
from generator.drawing.styles import Box, Pen, style_named
from generator.floorplan.tabletop import on_its_own
from generator.model.dungeon import Area, Entrance
from generator.model.encounter import Point
from generator.model.tabletop import CARD_SQUARES

HATCHING = 0.62  # of its breadth on a floor map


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
