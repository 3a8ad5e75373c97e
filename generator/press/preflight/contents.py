"""What a PDF's pages really use: typefaces, pictures, colours, transparency, margins and ink.

Resources alone would mislead, since pages often share ones that they never paint."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy
import pikepdf
import pypdfium2
from pikepdf import Array, Dictionary, Matrix, Stream

from generator.press.editions.ghostscript import run_ghostscript

OPERATORS = "q Q cm Do Tf Tj TJ ' \" gs g G rg RG k K cs CS scn SCN sh BI ID EI"
SETTERS = {"g": "grey", "rg": "RGB", "k": "CMYK"}
SPACES = {
    "grey": ("/DeviceGray", "/G", "/CalGray"),
    "RGB": ("/DeviceRGB", "/RGB", "/CalRGB"),
    "CMYK": ("/DeviceCMYK", "/CMYK"),
    "Lab": ("/Lab",),
    "spot": ("/Separation", "/DeviceN"),
}
FAMILIES = {name: family for family, names in SPACES.items() for name in names}
BY_CHANNELS = {1: "grey", 3: "RGB", 4: "CMYK"}
PROCESS_INKS = {"/Cyan", "/Magenta", "/Yellow", "/Black", "/All", "/None"}
DEEPEST, MAX_PICTURES = 24, 5000
Box = tuple[float, float, float, float]  # left, bottom, right, top

SLACK = 0.5  # points
INK_DPI, MAX_INK_PIXELS = 72, 1_000_000  # a page
PAGES_AT_ONCE = 100  # bounds the scratch files


@dataclass
class Uses:
    """Of one page or form. A picture is its pixels across and down, and the matrix that places it."""

    fonts: set[str] = field(default_factory=set)
    loose_fonts: set[str] = field(default_factory=set)  # not embedded
    spaces: set[str] = field(default_factory=set)
    transparency: set[str] = field(default_factory=set)
    pictures: list[tuple[int, int, Matrix]] = field(default_factory=list)

    def take(self, inner: "Uses", matrix: Matrix) -> None:
        self.fonts |= inner.fonts
        self.loose_fonts |= inner.loose_fonts
        self.spaces |= inner.spaces
        self.transparency |= inner.transparency
        self.pictures += [(wide, tall, own @ matrix) for wide, tall, own in inner.pictures[:MAX_PICTURES]]

    @property
    def resolutions(self) -> list[float]:
        """Dots to the inch, in each picture's coarser direction."""
        return [
            72 * min(wide / max(math.hypot(at.a, at.b), 1e-6), tall / max(math.hypot(at.c, at.d), 1e-6))
            for wide, tall, at in self.pictures
        ]


def uses_of(pdf: pikepdf.Pdf) -> list[Uses]:
    forms: dict[tuple[int, int], Uses] = defaultdict(Uses)
    return [_Reader(page.obj.get("/Resources"), forms, 0).read(page.obj) for page in pdf.pages]


class _Reader:
    def __init__(self, resources: Any, forms: dict[tuple[int, int], Uses], depth: int) -> None:
        self.resources: Any = resources if isinstance(resources, Dictionary) else Dictionary()
        self.forms = forms
        self.depth = depth
        self.uses = Uses()
        self.matrix, self.font = Matrix(), None
        self.saved: list[tuple[Matrix, Any]] = []

    def read(self, content: Any) -> Uses:
        for step in pikepdf.parse_content_stream(content, OPERATORS):
            if isinstance(step, pikepdf.ContentStreamInlineImage):
                self._picture(step.iimage.obj)
            elif not self._keep_state(str(step.operator), step.operands):
                self._paint(str(step.operator), step.operands)
        return self.uses

    def _named(self, kind: str, name: Any) -> Any:
        return self.resources.get(kind, {}).get(str(name))

    def _keep_state(self, operator: str, operands: Any) -> bool:
        if operator == "q":
            self.saved.append((self.matrix, self.font))
        elif operator == "Q" and self.saved:
            self.matrix, self.font = self.saved.pop()
        elif operator == "cm":
            self.matrix = Matrix(*map(float, operands)) @ self.matrix
        elif operator == "Tf":
            self.font = self._named("/Font", operands[0])
        return operator in ("q", "Q", "cm", "Tf")

    def _paint(self, operator: str, operands: Any) -> None:
        if operator.lower() in SETTERS:
            self.uses.spaces.add(SETTERS[operator.lower()])
        elif operator in ("Tj", "TJ", "'", '"'):
            self._letter()
        elif operator in ("cs", "CS"):
            self._space(operands[0])
        elif operator == "gs":
            self._state(self._named("/ExtGState", operands[0]) or {})
        elif operator == "sh":
            self._space((self._named("/Shading", operands[0]) or {}).get("/ColorSpace"))
        elif operator in ("scn", "SCN") and isinstance(operands[-1], pikepdf.Name):
            self._pattern(self._named("/Pattern", operands[-1]))
        elif operator == "Do" and isinstance(thing := self._named("/XObject", operands[0]), Stream):
            (self._picture if thing.get("/Subtype") == "/Image" else self._form)(thing)

    def _letter(self) -> None:
        if self.font is None:
            return
        name = str(self.font.get("/BaseFont", "unnamed")).lstrip("/").rpartition("+")[2]
        descriptor = self.font.get("/DescendantFonts", [self.font])[0].get("/FontDescriptor", {})
        files = ("/FontFile", "/FontFile2", "/FontFile3")
        is_embedded = self.font.get("/Subtype") == "/Type3" or any(key in descriptor for key in files)
        (self.uses.fonts if is_embedded else self.uses.loose_fonts).add(name)
        self.font = None  # until it is set again, there is no more to learn

    def _space(self, space: Any, depth: int = 0) -> None:
        if isinstance(space, pikepdf.Name) and str(space) not in FAMILIES:
            space = self._named("/ColorSpace", space)
        kind = str(space[0] if isinstance(space, Array) else space)
        if kind in ("/Indexed", "/I") and depth < DEEPEST:
            self._space(space[1], depth + 1)
        elif kind == "/ICCBased":
            self.uses.spaces.add(BY_CHANNELS.get(int(space[1].get("/N", 3)), "RGB"))
        elif FAMILIES.get(kind) == "spot":
            inks = {str(ink) for ink in (space[1] if kind == "/DeviceN" else [space[1]])}
            self.uses.spaces.add("CMYK" if inks <= PROCESS_INKS else "spot")
        elif kind in FAMILIES:
            self.uses.spaces.add(FAMILIES[kind])

    def _state(self, state: Any) -> None:
        if min(float(state.get("/ca", 1)), float(state.get("/CA", 1))) < 1:
            self.uses.transparency.add("see-through colour")
        if isinstance(state.get("/SMask"), Dictionary):
            self.uses.transparency.add("a soft mask")
        if state.get("/BM", "/Normal") not in ("/Normal", "/Compatible"):
            self.uses.transparency.add("a blend mode")

    def _pattern(self, pattern: Any) -> None:
        if isinstance(pattern, Stream):
            self._form(pattern)
        elif pattern is not None:
            self._space(pattern.get("/Shading", {}).get("/ColorSpace"))

    def _picture(self, image: Any) -> None:
        self.uses.pictures.append((int(image.Width), int(image.Height), self.matrix))
        self._space(image.get("/ColorSpace"))
        if "/SMask" in image or image.get("/SMaskInData"):
            self.uses.transparency.add("a picture with an alpha channel")

    def _form(self, form: Any) -> None:
        if form.objgen not in self.forms and self.depth < DEEPEST:
            self.forms[form.objgen] = Uses()  # in case it draws itself
            resources = form.get("/Resources", self.resources)
            self.forms[form.objgen] = _Reader(resources, self.forms, self.depth + 1).read(form)
        own = Matrix(*map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0))))
        self.uses.take(self.forms[form.objgen], own @ self.matrix)


def stray_text(pdf: bytes, safe_boxes: Sequence[Box]) -> Iterator[tuple[int, float, str]]:
    """Finds the text that strays furthest on each page: the page's number, the points, and the text."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, safe in enumerate(safe_boxes):
            page = document[number]
            text = page.get_textpage()
            runs = (text.get_rect(index) for index in range(text.count_rects()))
            strays = sorted(((_overhang(run, safe), run) for run in runs), reverse=True)
            for distance, run in (stray for stray in strays if stray[0] > SLACK):
                if words := " ".join(text.get_text_bounded(*run).split()):
                    yield number + 1, distance, words
                    break
            text.close()
            page.close()


def _overhang(run: Box, safe: Box) -> float:
    return max(safe[0] - run[0], safe[1] - run[1], run[2] - safe[2], run[3] - safe[3])


def heaviest_ink(pdf: bytes, media_boxes: Sequence[Box]) -> list[float]:
    """Measures each page's greatest sum of the four inks, in per cent. Even a hairline counts in full."""
    area = max((right - left) * (top - bottom) for left, bottom, right, top in media_boxes) / 72**2
    dpi = min(INK_DPI, math.sqrt(MAX_INK_PIXELS / max(area, 1)))
    found = []
    with TemporaryDirectory() as scratch:
        Path(scratch, "in.pdf").write_bytes(pdf)
        for first in range(1, len(media_boxes) + 1, PAGES_AT_ONCE):
            pages = (f"-dFirstPage={first}", f"-dLastPage={first + PAGES_AT_ONCE - 1}")
            device = ("-sDEVICE=pamcmyk32", f"-r{dpi:.2f}", "-sOutputFile=%05d.pam")
            run_ghostscript([*device, *pages, "in.pdf"], Path(scratch))
            for plate in sorted(Path(scratch).glob("*.pam")):
                pixels = re.split(b"ENDHDR\n", plate.read_bytes(), maxsplit=1)[1]
                inks = numpy.frombuffer(pixels, numpy.uint8).reshape(-1, 4).astype(numpy.uint16)
                found.append(float((inks[:, 0] + inks[:, 1] + inks[:, 2] + inks[:, 3]).max()) * 100 / 255)
                plate.unlink()
    return found
