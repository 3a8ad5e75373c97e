"""A floor in outline, under the frames of the sheets that it is printed on."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import shapely

from generator.drawing.geometry import enclosing, grown, lines_of, rectangle
from generator.drawing.labels import SMALLEST_LETTER, middle
from generator.drawing.margins import Margins
from generator.drawing.pdf import label_width
from generator.drawing.plan import Plan
from generator.drawing.sketch import Bounds, Label, Mark, Shape, Sketch, labels_in
from generator.drawing.styles import PAPER, Box, Pen, Style, scale_to_fit
from generator.drawing.zones import Territory, tints

LEAST_FOR_NUMBERS = 2.4  # points to a square; any less and they are wider than their rooms
LARGEST_TAB = 13  # points
SHARES = (0.5, 0.4, 0.6, 0.3, 0.7)  # of the way across a frame, best first


def overview(
    plan: Plan,
    frames: Mapping[str, Bounds],
    box: Box,
    style: Style,
    numbered: bool,
    zones: Sequence[Territory] = (),
) -> Sketch:
    bounds = grown(enclosing([plan.ground.bounds, *frames.values()]), 0.5)
    pen = Pen(style, scale_to_fit(bounds, box))
    marks: list[Mark] = [
        Shape(lines_of(plan.ground), True, PAPER if zones else style.tint),
        *tints(zones),
        Shape(
            lines_of(plan.walls),
            stroke=style.deep if style.filled else style.ink,
            width=pen.width(0.1, 0.25, 1) * style.weight,
        ),
        Shape([rectangle(*frame) for frame in frames.values()], True, None, style.accent, pen.points(0.6)),
    ]
    if numbered and pen.scale >= LEAST_FOR_NUMBERS:
        size = pen.width(1, SMALLEST_LETTER, 9)
        marks += [
            Label(area.id, middle(area), size, style.ink, "body")
            for area in plan.areas
            if area.kind == "room" or pen.scale > 2 * LEAST_FOR_NUMBERS
        ]
    numbers = shapely.MultiPoint([label.at for label in labels_in(marks)])
    marks += [mark for name, frame in frames.items() for mark in _tab(name, frame, numbers, pen)]
    margins = Margins(plan, bounds, box, pen, fixed=False)
    for zone in zones:
        margins.zone_name(zone)
    return Sketch(margins.bounds, marks + margins.marks)


def _tab(name: str, frame: Bounds, numbers: shapely.MultiPoint, pen: Pen) -> Iterator[Mark]:
    """Near the middle of the frame, where it hides fewest numbers."""
    left, top, right, bottom = frame
    size = pen.width((right - left) / 7, SMALLEST_LETTER, LARGEST_TAB)
    wide, tall = label_width(Label(name, (0, 0), size, "", "body", "bold")) + size * 0.6, size * 1.2
    places = [
        (left + (right - left) * east - wide / 2, top + (bottom - top) * south - tall / 2)
        for east, south in product(SHARES, repeat=2)
    ]
    tabs = [shapely.box(*grown((x, y, x + wide, y + tall), pen.points(SMALLEST_LETTER))) for x, y in places]
    left, top = places[int(shapely.get_num_coordinates(shapely.intersection(numbers, tabs)).argmin())]
    yield pen.paint("spot", [rectangle(left, top, left + wide, top + tall)])
    yield Label(name, (left + wide / 2, top + tall / 2), size, pen.style.on_spot, "body", "bold")
