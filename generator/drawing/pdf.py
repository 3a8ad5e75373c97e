"""Sketches as PDF pages, one point to the unit, for the press to scale into place."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import chain
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.sketch import Label, Line, Mark, Shape, Sketch
from generator.files.typefaces import shipped_typefaces, typefaces

HALF_A_CAPITAL = 0.325


@cache
def _registered(path: Path) -> TTFont | None:
    try:
        font = TTFont(f"delvepress-{path}", str(path))
    except TTFError:  # ReportLab reads only TrueType outlines
        return None
    pdfmetrics.registerFont(font)
    return font


def _font(role: str, face: str, text: str = "") -> str:
    """The user's typeface, if it can be drawn with and has the letters; otherwise ours."""
    path, ours = typefaces()[role].faces[face], shipped_typefaces()[role].faces[face]
    font = _registered(path)
    if path != ours and not (font and all(ord(letter) in font.face.charToGlyph for letter in text)):
        font = _registered(ours)
    assert font
    return str(font.fontName)


def label_width(label: Label) -> float:
    return float(pdfmetrics.stringWidth(label.text, _font(label.role, label.face, label.text), label.size))


def render_pdf(sketches: Sequence[Sketch]) -> bytes:
    output = BytesIO()
    # Naming a first font keeps Helvetica out of the file.
    first = _font("label", "regular")
    canvas = Canvas(output, invariant=1, pageCompression=0, initialFontName=first)  # type: ignore[arg-type]
    for sketch in sketches:
        canvas.setPageSize((sketch.width, sketch.height))
        canvas.transform(1, 0, 0, -1, -sketch.bounds[0], sketch.bounds[3])
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        _paint(canvas, sketch.marks)
        canvas.showPage()
    for page in canvas._doc.Pages.pages:  # type: ignore[attr-defined]
        page.stream = page.stream.encode("ascii")  # ReportLab would look up each letter in a table
    canvas.save()
    return output.getvalue()


def _path(lines: Sequence[Line], closed: bool) -> str:
    # Written directly, in one formatting: ReportLab's path objects cost many times as much a point.
    drawn = [line for line in lines if len(line) > 1]
    end = "h\n" if closed else "\n"
    outline = "".join([f"%.3f %.3f m {'%.3f %.3f l ' * (len(line) - 1)}{end}" for line in drawn])
    return outline % tuple(chain.from_iterable(chain.from_iterable(drawn)))


def _paint(canvas: Canvas, marks: Sequence[Mark]) -> None:
    for mark in marks:
        if isinstance(mark, Shape):
            _draw(canvas, mark)
            continue
        canvas.saveState()
        if isinstance(mark, Label):
            _letter(canvas, mark)
        elif path := _path(mark.outlines, True):
            canvas.addLiteral(f"{path}W* n")
            _paint(canvas, mark.marks)
        canvas.restoreState()


@cache
def _colour(colour: str) -> str:
    return " ".join(f"{share:.6g}" for share in HexColor(colour).rgb())


def _draw(canvas: Canvas, shape: Shape) -> None:
    if not (shape.fill or shape.stroke) or not (path := _path(shape.lines, shape.closed)):
        return
    inks = f"{_colour(shape.fill)} rg " if shape.fill else ""
    if shape.stroke:
        inks += f"{_colour(shape.stroke)} RG {shape.width:.6f} w "
        inks += f"[{' '.join(f'{length:.6f}' for length in shape.dash)}] 0 d " if shape.dash else ""
    canvas.addLiteral(
        f"q {inks}{path}{'B*' if shape.fill and shape.stroke else 'f*' if shape.fill else 'S'} Q"
    )


def _letter(canvas: Canvas, label: Label) -> None:
    shift = {"left": 0, "centre": 0.5, "right": 1}[label.align] * label_width(label)
    canvas.transform(1, 0, 0, -1, label.at[0] - shift, label.at[1] + HALF_A_CAPITAL * label.size)
    canvas.setFillColor(HexColor(label.colour))
    canvas.setFont(_font(label.role, label.face, label.text), label.size)
    canvas.drawString(0, 0, label.text)
