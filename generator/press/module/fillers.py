"""Keeping rooms whole leaves gaps at the feet of columns. Pictures and ruled lines fill them."""

from collections.abc import Iterator, Mapping

from generator.drawing.cover import vignette
from generator.drawing.sketch import Label, Shape, Sketch
from generator.drawing.styles import style_named
from generator.model.adventure import Adventure
from generator.press.artwork import POINTS_PER_PIXEL, Rectangle
from generator.press.page import RULED
from generator.press.typeset import Layout
from generator.press.wording import say

LINE = 17  # points between ruled lines
LEAST_FOR_LINES, LEAST_FOR_A_PICTURE, TALLEST_PICTURE = 62, 110, 190
CLEARANCE = 12
PIECES = ("area-", "piece-")  # the ids of what flows in columns
REST = "rest-"  # marks the top of what is left of a page


def fill_gaps(layout: Layout, adventure: Adventure, text_box: Rectangle, gutter: float, style: str) -> None:
    """`text_box` is the part of the page that the columns may fill, in points."""
    rooms = {f"area-{room.id}": room.id for room in adventure.rooms() if room.outline}
    pictured: set[str] = set()
    for page, anchors in enumerate(layout.anchors):
        for name in [name for name in anchors if name.startswith(REST)]:
            left, _, right, bottom = text_box
            top = anchors[name][3] * POINTS_PER_PIXEL + CLEARANCE
            if bottom - top >= LEAST_FOR_LINES:
                layout.overlay(page, (left, top, right, bottom), _ruled(right - left, bottom - top, style))
        boxes = {
            name: tuple(side * POINTS_PER_PIXEL for side in box)
            for name, box in anchors.items()
            if name.startswith((*PIECES, "end-"))
        }
        for (left, top, right, bottom), names in _gaps(boxes, text_box, gutter):
            unpictured = [name for name in (*names[::-1], *boxes) if name in rooms and name not in pictured]
            if bottom - top >= LEAST_FOR_A_PICTURE and unpictured:
                pictured.add(unpictured[0])
                foot = min(bottom, top + TALLEST_PICTURE)
                picture = vignette(
                    adventure, rooms[unpictured[0]], box=(right - left, foot - top), style=style
                )
                layout.overlay(page, (left, top, right, foot), picture)
                top = foot + CLEARANCE
            if bottom - top >= LEAST_FOR_LINES:
                layout.overlay(page, (left, top, right, bottom), _ruled(right - left, bottom - top, style))


def _gaps(
    boxes: Mapping[str, tuple[float, ...]], text_box: Rectangle, gutter: float
) -> Iterator[tuple[Rectangle, list[str]]]:
    left, top, right, bottom = text_box
    middle = (left + right) / 2
    columns = ((left, middle - gutter / 2), (middle + gutter / 2, right))
    inside = [[name for name, box in boxes.items() if start - 1 <= box[0] < end] for start, end in columns]
    for side, ((start, end), names) in enumerate(zip(columns, inside, strict=True)):
        ends = [boxes[name][3] for name in names if name.startswith("end-")]
        # A piece with no end in its column runs on, so the column is full.
        is_full = names and max(boxes[name][1] for name in names) > max(ends, default=0) + 1
        if ends and not is_full:
            yield (start, max(ends) + CLEARANCE, end, bottom), names
        elif side and not names and inside[0] and _has_ended(boxes, inside[0]):
            yield (start, min(max(top, boxes[name][1]) for name in inside[0]), end, bottom), []


def _has_ended(boxes: Mapping[str, tuple[float, ...]], names: list[str]) -> bool:
    return max(names, key=lambda name: (boxes[name][1], name.startswith("end-"))).startswith("end-")


def _ruled(width: float, height: float, style: str) -> Sketch:
    lines = [
        [(0, y), (width, y)]
        for y in (height - 1 - LINE * count for count in range(int((height - 12) // LINE)))
    ]
    heading = Label(
        say("notes"),
        (0, lines[-1][0][1] - LINE + 5),
        8.5,
        style_named(style).accent,
        face="bold",
        align="left",
    )
    return Sketch((0, 0, width, height), [Shape(lines, stroke=RULED, width=0.4), heading])
