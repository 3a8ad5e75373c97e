"""The small map of one area, for the key or a card."""

from collections.abc import Mapping

from generator.defaults import STYLE
from generator.drawing.geometry import enclosing, grown, rectangle
from generator.drawing.labels import token_marks
from generator.drawing.painter import paint_plan
from generator.drawing.plan import (
    Plan,
    crossings_of,
    ground_of,
    has_shape,
    plain_area,
    plain_entrances,
    plain_link,
)
from generator.drawing.sketch import Bounds, Clip, Sketch
from generator.drawing.styles import Box, Pen, scale_to_fit, style_named
from generator.errors import OptionError, suggest
from generator.model.dungeon import Dungeon

BORDER = 1.0  # squares
HATCHING = 0.58  # of its breadth on a floor map
FEWEST_SQUARES = 6.5  # across the box, so that a closet does not look like a hall


def area_map(
    dungeon: Dungeon,
    area_id: str,
    *,
    box: Box,
    players: bool = False,
    style: str = STYLE,
    spaces: Mapping[str, int] = {},
    tokens: bool = True,
) -> Sketch:
    """The area, its doorways and a stub of what lies beyond each. An area with no outline is blank."""
    areas = dungeon.areas()
    if area_id not in areas:
        raise OptionError(f"There is no area '{area_id}'.", suggest(area_id, areas))
    area = areas[area_id]
    if not has_shape(area):
        return Sketch((0, 0, *box))
    links = [link for link in dungeon.links if area_id in (link.source, link.target)]
    if players:
        area, links = plain_area(area), [plain_link(link) for link in links if not link.secret]
    ways = {"links": links, "entrances": plain_entrances(dungeon) if players else dungeon.entrances}
    plan = Plan([area], list(crossings_of(dungeon.model_copy(update=ways), [area])))
    crop = _crop(plan)
    bounds = _padded(crop, box)
    pen = Pen(style_named(style), scale_to_fit(bounds, box))
    marks = paint_plan(plan, crop, pen, HATCHING)
    if tokens:
        marks += token_marks(area, spaces, pen)
    return Sketch(bounds, [Clip([rectangle(*crop)], marks)])


def _crop(plan: Plan) -> Bounds:
    closed = [crossing.ground for crossing in plan.crossings if crossing.beyond is None]
    hatched = [grown(shape.bounds, BORDER) for shape in (ground_of(plan.areas[0]), *closed)]
    return enclosing([*hatched, grown(plan.ground.bounds, -0.03)])


def _padded(crop: Bounds, box: Box) -> Bounds:
    left, top, right, bottom = crop
    excess = max(1, scale_to_fit(crop, box) / (min(box) / FEWEST_SQUARES))
    wider, taller = (right - left) * (excess - 1) / 2, (bottom - top) * (excess - 1) / 2
    return left - wider, top - taller, right + wider, bottom + taller
