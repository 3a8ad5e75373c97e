"""Builds our symbol font from the drawings in fonts/symbols.yaml. The same drawings give the same bytes."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapely
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from shapely import affinity
from shapely.geometry.base import BaseGeometry

FONTS = Path(__file__).resolve().parent.parent / "fonts"
FAMILY = "Delvepress Symbols"
SCALE = 20  # font units to a unit of the drawings
BASELINE = 85
CENTRE = (50, 50)
CURVE_STEPS = 24
TOLERANCE = 0.06  # unseen even when an icon fills a card
RELEASED = 3_786_912_000  # a fixed date, in the font format's seconds since 1904

Point = tuple[float, float]


class Tracer(BasePen):  # type: ignore[misc]
    """Collects a path as straight lines, which Shapely can widen, join and cut."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.lines.append([point, point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.lines[-1].append(point)

    def _curveToOne(self, *controls: Point) -> None:  # noqa: N802
        start = self.lines[-1][-1]
        self.lines[-1] += [cubicPointAtT(start, *controls, (n + 1) / CURVE_STEPS) for n in range(CURVE_STEPS)]


def _marks(step: dict[str, Any]) -> Iterator[BaseGeometry]:
    tracer = Tracer()
    parse_path(step.get("add") or step["cut"], tracer)
    turns = step.get("turns", 1)
    for line in tracer.lines:
        if "pen" in step:
            mark = shapely.LineString(line).buffer(step["pen"] / 2, quad_segs=CURVE_STEPS)
        else:
            mark = shapely.Polygon(line).buffer(0)
        yield from (affinity.rotate(mark, 360 * turn / turns, CENTRE) for turn in range(turns))
        if step.get("mirror"):
            yield affinity.scale(mark, -1, 1, origin=CENTRE)


def _glyph(drawing: dict[str, Any]) -> Any:
    ink: BaseGeometry = shapely.Polygon()
    for step in drawing["steps"]:
        marks = shapely.union_all(list(_marks(step)))
        ink = ink.union(marks) if "add" in step else ink.difference(marks)
    ink = affinity.rotate(ink, drawing.get("lean", 0), CENTRE).simplify(TOLERANCE)
    ink = affinity.affine_transform(ink, [SCALE, 0, 0, -SCALE, 0, BASELINE * SCALE])
    pen = TTGlyphPen(None)
    # The normal form winds outlines clockwise and holes against it, as TrueType wants.
    for ring in shapely.get_rings(shapely.get_parts(ink.normalize())):
        first, *rest = [(round(x), round(y)) for x, y in ring.coords[:-1]]
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def build(target: Path) -> None:
    drawings = yaml.safe_load((FONTS / "symbols.yaml").read_text(encoding="utf-8"))
    codes = {int(drawing["code"], 16): name.replace("-", "_") for name, drawing in drawings.items()}
    named = {".notdef": drawings["box"], **dict(zip(codes.values(), drawings.values(), strict=True))}
    glyphs = {name: _glyph(drawing) for name, drawing in named.items()}
    ascent, descent = BASELINE * SCALE, (100 - BASELINE) * SCALE

    font = FontBuilder(100 * SCALE, isTTF=True)
    font.updateHead(created=RELEASED, modified=RELEASED)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap(codes)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(
        {name: (named[name].get("width", 100) * SCALE, glyph.xMin) for name, glyph in glyphs.items()}
    )
    font.setupHorizontalHeader(ascent=ascent, descent=-descent)
    names = {"familyName": FAMILY, "fullName": FAMILY, "psName": FAMILY.replace(" ", "")}
    font.setupNameTable({**names, "styleName": "Regular"})
    font.setupOS2(
        sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0
    )
    font.setupPost()
    font.save(target)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else FONTS / "DelvepressSymbols.ttf")
