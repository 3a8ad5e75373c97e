"""Decoration for title pages and covers."""

from collections.abc import Iterator

from generator.defaults import STYLE
from generator.drawing.geometry import circle, enclosing, grown
from generator.drawing.sketch import Bounds, Line, Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, Style, scale_to_fit, style_named
from generator.drawing.symbols import painted, set_down, symbols

FLOURISH_SCALE = 14  # points to a square at its usual size
DIAL_TICKS = 120


def flourish(style: str = STYLE) -> Sketch:
    """A divider, twelve times as wide as it is tall."""
    wide, tall = symbols()["flourish"].size
    parts = set_down("flourish", (wide / 2, tall / 2), size=(wide, tall))
    return Sketch((0, 0, wide, tall), painted(parts, Pen(style_named(style), FLOURISH_SCALE)))


def standing(name: str, foot: Point, height: float, pen: Pen) -> list[Mark]:
    """A drawing seen from the front, with its feet at `foot`."""
    wide, tall = symbols()[name].size
    return painted(set_down(name, (foot[0], foot[1] - height / 2), size=(height * wide / tall, height)), pen)


def backdrop(picture: Bounds, box: Box, style: Style) -> tuple[Bounds, Pen, list[Mark]]:
    """A medallion for the picture to break out of, with their bounds and the pen that suits `box`."""
    x, y = (picture[0] + picture[2]) / 2, (picture[1] + picture[3]) / 2
    radius = min(box) / scale_to_fit(picture, box) * 0.48
    bounds = grown(enclosing([picture, grown((x, y, x, y), radius)]), 0.3)
    pen = Pen(style, scale_to_fit(bounds, box))
    return bounds, pen, list(medallion((x, y), radius, pen))


def medallion(centre: Point, radius: float, pen: Pen) -> Iterator[Mark]:
    """A disc of the accent colour in a surveyor's dial, to stand behind a picture."""
    style = pen.style

    def ring(share: float) -> Line:
        return circle(*centre, radius * share, sides=DIAL_TICKS)

    ticks = [[inner, outer] for inner, outer in zip(ring(0.935), ring(0.96), strict=True)]
    yield Shape([ring(0.935), ring(0.96)], True, None, style.ink, pen.points(0.6))
    yield Shape(ticks, stroke=style.ink, width=pen.points(0.4))
    # A model that is drawn in the accent colour would be lost against it.
    yield Shape(
        [ring(0.915)],
        True,
        style.water if style.rock == "solid" else style.spot,
        style.accent,
        pen.points(0.6),
    )
    feet, tips = ring(0.935), ring(1)
    points = [[feet[tick - 1], tips[tick], feet[tick + 1]] for tick in range(0, DIAL_TICKS, DIAL_TICKS // 8)]
    yield Shape(points, True, style.solid, style.ink, pen.points(0.5))
    if style.spot != PAPER:
        yield Shape([ring(0.895)], True, None, PAPER, pen.points(0.5))
