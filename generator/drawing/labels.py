"""Room numbers, passage ids and creatures' tokens."""

from collections.abc import Iterator, Mapping

from shapely.ops import polylabel

from generator.drawing.geometry import circle, grown, rectangle
from generator.drawing.pdf import label_width
from generator.drawing.plan import ground_of
from generator.drawing.sketch import Bounds, Label, Mark, Point, Shape
from generator.drawing.styles import PAPER, Pen
from generator.model.dungeon import Area

SMALLEST_LETTER = 6.1  # points


def area_label(area: Area, pen: Pen, window: Bounds | None = None) -> Iterator[Mark]:
    x, y = number_place(area)
    if window:
        # One that the window's edge would cut is moved in; one beyond it belongs to another sheet.
        if not (window[0] <= x <= window[2] and window[1] <= y <= window[3]):
            return
        left, top, right, bottom = grown(window, -pen.width(0.85, 7.2, 20))
        x, y = min(max(x, left), right), min(max(y, top), bottom)
    if area.kind == "passage":
        label = Label(
            area.id, (x, y - pen.points(0.6)), pen.width(0.6, 7, 16), pen.style.accent, "body", "italic"
        )
        wide, tall = label_width(label) / 2, label.size * 0.36
        yield Shape([rectangle(x - wide, y - tall, x + wide, y + tall)], True, PAPER)
        yield label
        return
    label = Label(area.id, (x, y), pen.width(0.85, 7.2, 20), pen.style.on_spot, "body", "bold")
    tall = label.size * 0.72
    yield pen.paint("spot", [circle(x, y, max(tall, label_width(label) / 2 + tall * 0.28), tall, 32)])
    yield label


def number_place(area: Area) -> Point:
    if area.number_at:
        return area.number_at
    point = polylabel(ground_of(area), 0.25)  # type: ignore[arg-type]
    return point.x, point.y


def token_marks(area: Area, spaces: Mapping[str, int], pen: Pen) -> Iterator[Mark]:
    for encounter in area.encounters:
        for group, letters in zip(encounter.groups, encounter.letters(), strict=True):
            across = max(1, spaces.get(group.creature, 1))
            for (x, y), letter in zip(group.at, letters, strict=False):
                yield from _token(letter, (x + across / 2, y + across / 2), across / 2 - 0.03, pen)


def _token(letter: str, at: Point, radius: float, pen: Pen) -> Iterator[Mark]:
    filled = pen.style.filled
    size = max(pen.points(SMALLEST_LETTER), min(radius * 1.4, pen.points(30)))
    label = Label(letter, at, size, PAPER if filled else pen.style.ink, "label", "bold")
    yield pen.paint("solid", [circle(*at, radius)])
    if max(label_width(label), size * 0.8) <= radius * 1.85:
        yield label
