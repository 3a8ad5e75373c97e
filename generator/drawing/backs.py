"""Patterns for the backs of cards. They fade out towards the edge, where a frame would show a printer's
drift, and they look the same upside down."""

import math

from generator.drawing.sketch import Line, Point, Shape, Sketch

PITCH = 15.0  # points between motifs
CLEAR = 9.0  # left white at the edge
FADE = 34.0
MEDALLION = 0.23  # its radius, as a share of the card's shorter side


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
