"""A sheet from which to read how far a printer's backs drift from its fronts. Points, y down."""

from dataclasses import dataclass

from generator.drawing.sketch import Label, Line, Mark, Point, Shape, Sketch
from generator.errors import OptionError
from generator.press.cards.sheets import Sheet, plan_sheet
from generator.press.options import POINTS_PER_MM, PrintOptions
from generator.press.typeset import Layout, Printed

STEP = 0.5  # millimetres between one bar and the next
REACH, SMALL_REACH = 10, 7  # bars each side of the middle one
BAR = 17
PITCH = 19
INK = "#000000"


@dataclass(frozen=True)
class Gauge:
    """A stair of bars on the front, and one long line on the back. Against the light the line meets one
    bar, whose figure is the offset to type."""

    centre: Point
    axis: int  # along which it measures: 0 across, 1 down
    sign: int  # of the offset that is needed when the line is seen further along that axis
    offset: float  # the millimetres by which the back has been moved already
    reach: int

    def _point(self, drift: float, along: float) -> Point:
        x, y = self.centre
        return (x + along, y + drift) if self.axis else (x + drift, y + along)

    def bars(self) -> list[Mark]:
        marks: list[Mark] = []
        for step in range(-self.reach, self.reach + 1):
            drift, along = step * STEP * POINTS_PER_MM, step * PITCH
            bar = [self._point(drift, along - BAR / 2), self._point(drift, along + BAR / 2)]
            figure = f"{round(self.offset + self.sign * step * STEP, 2) + 0:g}".replace("-", "−")
            at = self._point(drift + (-12 if self.axis else 17), along)
            face = "regular" if step else "bold"
            marks += [Shape([bar], stroke=INK, width=0.7), Label(figure, at, 7.5, INK, "body", face)]
        return marks

    def line(self) -> Line:
        return [self._point(0, end * (self.reach + 1) * PITCH) for end in (-1, 1)]


def print_calibration(options: PrintOptions) -> Printed:
    """It lies the same way up as the card sheets that these options give, so it goes through the printer
    as they will."""
    if not options.backs.endswith("-edge"):
        raise OptionError(
            f"With --backs {options.backs}, only one side is printed, so there is no drift.",
            "Use --backs long-edge or short-edge.",
        )
    sheet = plan_sheet(options)
    across, down = (shift / POINTS_PER_MM for shift in options.back_shift)
    sign = -1 if sheet.turned else 1
    # Off centre both ways, so that with the wrong flip no line is behind either.
    middle, reach = (sheet.width / 2, sheet.height / 2), SMALL_REACH if options.sheet.small else REACH
    side = (45, middle[1]) if options.sheet.small else (90, middle[1])
    foot = (middle[0] + 22, sheet.height - 72) if options.sheet.small else (middle[0] + 70, middle[1] + 160)
    gauges = (Gauge(side, 0, sign, across, reach), Gauge(foot, 1, -sign, down, reach))
    page = (0, 0, sheet.width, sheet.height)
    lines = [[_behind(point, sheet, options.back_shift) for point in gauge.line()] for gauge in gauges]
    return Layout(
        "cards/calibration.html",
        options,
        sheet=sheet,
        gauges=gauges,
        front=Sketch(page, [mark for gauge in gauges for mark in gauge.bars()]),
        back=Sketch(page, [Shape(lines, stroke=INK, width=1)]),
    ).finish()


def _behind(point: Point, sheet: Sheet, shift: Point) -> Point:
    x, y = (point[0], sheet.height - point[1]) if sheet.turned else (sheet.width - point[0], point[1])
    return x + shift[0], y + shift[1]
