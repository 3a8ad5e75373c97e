"""Sketches as SVG. Words stay text, and the file carries the few letters of our typefaces that it uses."""

import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from generator.drawing.pdf import HALF_A_CAPITAL, label_width
from generator.drawing.sketch import Clip, Label, Line, Mark, Shape, Sketch, labels_in
from generator.drawing.styles import PAPER
from generator.files.typefaces import typefaces

ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
# For programs that ignore embedded typefaces.
SERIF, SANS = "Cambria, 'Times New Roman', serif", "'Gill Sans', Calibri, sans-serif"
UNUSED_TABLES = ["GSUB", "GPOS", "GDEF", "DSIG", "TTFA", "meta"]  # dropping them saves most of the time
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render_svg(sketch: Sketch, pixels: int, title: str) -> bytes:
    """Figures are in pixels, since browsers will not set type that is under one unit tall."""
    size = {"width": f"{sketch.width * pixels:g}", "height": f"{sketch.height * pixels:g}"}
    root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {' '.join(size.values())}")
    root.attrib |= dict.fromkeys(("stroke-linecap", "stroke-linejoin"), "round")
    root.attrib |= dict.fromkeys(("fill-rule", "clip-rule"), "evenodd")
    SubElement(root, "title").text = NOT_XML.sub(" ", title)
    SubElement(root, "style").text = "\n".join(_font_faces(sketch))
    SubElement(root, "rect", size, fill=PAPER)
    _Painter(sketch, pixels).paint(root, sketch.marks)
    indent(root, "")
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _family(role: str) -> str:
    return f"'Delvepress {role.title()}'"


def _slant_and_weight(face: str) -> dict[str, str]:
    return {
        "font-style": "italic" if "italic" in face else "normal",
        "font-weight": "bold" if "bold" in face else "normal",
    }


def _font_faces(sketch: Sketch) -> Iterator[str]:
    used: dict[tuple[str, str], str] = defaultdict(str)
    for label in labels_in(sketch.marks):
        used[label.role, label.face] += label.text
    for (role, face), text in used.items():
        font, output = TTFont(typefaces()[role].faces[face], recalcTimestamp=False), BytesIO()
        subsetter = Subsetter(Options(layout_features=[], hinting=False, drop_tables=UNUSED_TABLES))
        subsetter.populate(text=text)
        subsetter.subset(font)
        font.save(output)
        rules = "".join(f"{name}: {value}; " for name, value in _slant_and_weight(face).items())
        source = f"url(data:font/ttf;base64,{b64encode(output.getvalue()).decode()})"
        yield f"@font-face {{ font-family: {_family(role)}; {rules}src: {source} }}"


class _Painter:
    def __init__(self, sketch: Sketch, pixels: int) -> None:
        self.left, self.top = sketch.bounds[:2]
        self.pixels = pixels
        self.clips = count(1)

    def paint(self, parent: Element, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Label):
                self._letter(parent, mark)
            elif isinstance(mark, Shape):
                self._draw(parent, mark)
            else:
                self._clip(parent, mark)

    def _length(self, units: float) -> str:
        return f"{units * self.pixels:.2f}"

    def _path(self, lines: Sequence[Line], closed: bool) -> str:
        left, top, pixels = self.left, self.top, self.pixels
        return "".join(
            "M"
            + " ".join(f"{(x - left) * pixels:.1f},{(y - top) * pixels:.1f}" for x, y in line)
            + "Z" * closed
            for line in lines
            if len(line) > 1
        )

    def _clip(self, parent: Element, clip: Clip) -> None:
        if path := self._path(clip.outlines, True):
            name = f"clip-{next(self.clips)}"
            SubElement(SubElement(parent, "clipPath", id=name), "path", d=path)
            self.paint(SubElement(parent, "g", {"clip-path": f"url(#{name})"}), clip.marks)

    def _draw(self, parent: Element, shape: Shape) -> None:
        path = self._path(shape.lines, shape.closed)
        if not path or not (shape.fill or shape.stroke):
            return
        element = SubElement(parent, "path", d=path, fill=shape.fill or "none")
        if shape.stroke:
            element.attrib |= {"stroke": shape.stroke, "stroke-width": self._length(shape.width)}
        if shape.dash:
            element.set("stroke-dasharray", " ".join(map(self._length, shape.dash)))

    def _letter(self, parent: Element, label: Label) -> None:
        attributes = {
            "x": self._length(label.at[0] - self.left),
            "y": self._length(label.at[1] - self.top + HALF_A_CAPITAL * label.size),
            "fill": label.colour,
            "text-anchor": ANCHORS[label.align],
            # A stand-in typeface is held to the room that was found for ours.
            "textLength": self._length(label_width(label)),
            "lengthAdjust": "spacingAndGlyphs",
            "font-family": f"{_family(label.role)}, {SANS if label.role == 'label' else SERIF}",
            "font-size": self._length(label.size),
            **_slant_and_weight(label.face),
        }
        SubElement(parent, "text", attributes).text = NOT_XML.sub(" ", label.text)
