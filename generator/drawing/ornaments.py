"""Decoration for title pages, covers and the backs of cards.

They fade out towards the edge, where a frame would show a printer's drift, and they look the same upside
down."""

import math
from collections.abc import Iterator

from generator.defaults import STYLE
from generator.drawing.geometry import circle, enclosing, grown
from generator.drawing.sketch import Bounds, Line, Mark, Point, Shape, Sketch
from generator.drawing.styles import PAPER, Box, Pen, Style, scale_to_fit, style_named
from generator.drawing.symbols import painted, set_down, symbols

PITCH = 15.0  # points between motifs
CLEAR = 9.0  # left white at the edge
FADE = 34.0
MEDALLION = 0.23  # its radius, as a share of the card's shorter side
FLOURISH_SCALE = 14  # points to a square at its usual size
DIAL_TICKS = 120


def _star(points: int, inner: float = 1, phase: float = 0) -> list[Point]:
    corners = [(math.pi * n / points + phase, inner if n % 2 else 1) for n in range(2 * points)]
    return [(reach * math.cos(angle), reach * math.sin(angle)) for angle, reach in corners]


def _rose(petals: int) -> list[Point]:
    corners = [(angle, 0.3 + 0.7 * abs(math.cos(petals * angle / 2))) for angle in _angles(48)]
    return [(reach * math.cos(angle), reach * math.sin(angle)) for angle, reach in corners]


def _angles(count: int) -> list[float]:
    return [math.tau * n / count for n in range(count)]


MOTIFS = {
    "lozenges": _star(2),
    "sparks": _star(4, 0.36),
    "rings": _star(10),
    "quatrefoils": _rose(4),
    "suns": _star(8, 0.6),
    "honeycomb": _star(3, phase=math.pi / 6),
    "saltires": _star(4, 0.42, math.pi / 4),
    "daisies": _rose(6),
}


def _placed(motif: Line, x: float, y: float, radius: float) -> Line:
    return [(x + radius * across, y + radius * down) for across, down in motif]


def _paler(colour: str, strength: float) -> str:
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in bytes.fromhex(colour[1:]))


def back_pattern(
    pattern: str, colour: str, width: float, height: float, filled: bool = True, bleed: float = 0
) -> Sketch:
    """A field of motifs round an empty medallion. With a bleed, it runs off the edge instead of fading."""
    motif, circle, radius = MOTIFS[pattern], _star(48), MEDALLION * min(width, height)
    outlined, solid = [], []
    width, height = width + 2 * bleed, height + 2 * bleed
    clear = -FADE - PITCH / 2 if bleed else CLEAR
    reach = int(max(width, height) / PITCH) + 1
    for row in range(-reach, reach + 1):
        for column in range(-reach + (reach + row) % 2, reach + 1, 2):
            x, y = column * PITCH / 2 * 1.1, row * PITCH / 2 * 1.1
            inset = min(width / 2 - abs(x), height / 2 - abs(y)) - clear
            size = PITCH / 2 * min(1, math.sqrt(max(0, inset) / FADE))
            if size < 1.5 or (bleed and inset < FADE) or math.hypot(x, y) < radius:
                continue
            if row % 2:
                solid.append(_placed(motif, x, y, size * 0.42))
            else:
                outlined.append(_placed(motif, x, y, size * 0.92))
                solid.append(_placed(motif, x, y, size * 0.25))
    rim = [_placed(_star(32, 0.92), 0, 0, radius + 7)]
    return Sketch(
        (-width / 2, -height / 2, width / 2, height / 2),
        [
            Shape(outlined, closed=True, stroke=_paler(colour, 0.6), width=0.5),
            Shape(solid if filled else [], closed=True, fill=_paler(colour, 0.45)),
            Shape([_placed(circle, 0, 0, radius + 9)], closed=True, fill="#ffffff"),
            Shape(rim, closed=True, fill=colour) if filled else Shape(rim, True, None, colour, 0.5),
            Shape([_placed(circle, 0, 0, radius + 1.5)], closed=True, fill="#ffffff"),
            Shape([_placed(circle, 0, 0, radius - 1)], closed=True, stroke=colour, width=0.5),
        ],
    )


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
