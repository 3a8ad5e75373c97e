"""A layout as a PDF form. A box marked `data-field` becomes a text field, and each ☐ a tick box.

WeasyPrint's own fields store no appearance, so some viewers show them empty. Here each value is typeset
on a page of its own, which becomes its field's appearance."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pikepdf
from fontTools import subset
from fontTools.ttLib import TTFont
from pikepdf import Array, Dictionary, Name
from weasyprint.document import Page
from weasyprint.formatting_structure import boxes

from generator.files.typefaces import typefaces
from generator.press.artwork import POINTS_PER_PIXEL, Rectangle
from generator.press.character_pages import BOX
from generator.press.measure import LINING_FIGURES
from generator.press.pdfs import pdf_bytes
from generator.press.typeset import Layout, Printed

FIELD = "data-field"
ALIGNMENTS = {"center": 1, "right": 2, "end": 2}
PRINTED, MULTILINE = 4, 4096  # flags, of an annotation and of a field
TWO_LINES = 2.3  # a field this many times as tall as its type wraps its text
TICK = "0 G {0:.2f} w 1 J 1 j {1:.2f} {2:.2f} m {3:.2f} {1:.2f} l {4:.2f} {4:.2f} l S"
FIRST, LAST = 32, 255
NOT_SYMBOLIC = 32


@dataclass(frozen=True)
class TextField:
    page: int
    label: str
    value: str
    box: Rectangle  # in PDF space
    size: float
    colour: tuple[float, ...]
    alignment: int


class Form(Layout):
    can_be_tagged = False  # its values are moved after it is typeset

    def finish(self, discarded: Container[int] = ()) -> Printed:
        _ = self.losses  # found while the values are still on their pages
        pages, fields, values = self._document.pages, [], []
        for number, page in enumerate(pages):
            sheet = page._page_box
            for box in _marked(sheet):
                lines = [line for line in box.descendants() if isinstance(line, boxes.LineBox)]
                fields.append(_field(number, page.height, box, " ".join(map(_text, lines))))
                if fields[-1].value:
                    values.append(
                        Page(sheet.copy_with_children([sheet.children[0].copy_with_children(lines)]))
                    )
                    box.children = []
        self._document = self._document.copy([*pages, *values])
        return Printed(_with_fields(super().finish(discarded).pdf, len(pages), fields), len(pages))


def _marked(box: Any) -> Iterator[Any]:
    box = getattr(box, "_box", box)  # an absolutely placed box is behind a placeholder
    marked = (
        isinstance(box, boxes.BlockContainerBox) and box.element is not None and FIELD in box.element.attrib
    )
    if marked and BOX not in _text(box):
        yield box
    else:
        for child in getattr(box, "children", ()):
            yield from _marked(child)


def _text(box: Any) -> str:
    return "".join(part.text for part in box.descendants() if isinstance(part, boxes.TextBox)).strip()


def _field(page: int, page_height: float, box: Any, value: str) -> TextField:
    left, top, style = box.padding_box_x(), page_height - box.padding_box_y(), box.style
    sides = (left, top - box.padding_height(), left + box.padding_width(), top)
    left, bottom, right, top = (round(side * POINTS_PER_PIXEL, 2) for side in sides)
    return TextField(
        page,
        box.element.get(FIELD),
        " ".join(value.split()),
        (left, bottom, right, top),
        style["font_size"] * POINTS_PER_PIXEL,
        tuple(style["color"].to("srgb").coordinates),
        ALIGNMENTS.get(style["text_align_all"], 0),
    )


def _with_fields(typeset: bytes, count: int, fields: list[TextField]) -> bytes:
    """The pages after the first `count` hold the values, in order."""
    with pikepdf.open(BytesIO(typeset)) as pdf:
        values = iter(pdf.pages[count:])
        widgets = [
            (each.page, _text_widget(pdf, each, next(values) if each.value else None)) for each in fields
        ]
        widgets += [(page, _tick_widget(pdf, box)) for page, box in _tick_boxes(typeset, count)]
        del pdf.pages[count:]
        made = Array()
        for number, (page, widget) in enumerate(widgets, 1):
            sheet = pdf.pages[page].obj
            # Fields of one name share a value, and a full stop would make one field part of another.
            widget.T = f"{number} {widget.get('/TU', '')}".replace(".", "").strip()
            widget.Type, widget.Subtype, widget.F, widget.P = Name.Annot, Name.Widget, PRINTED, sheet
            made.append(pdf.make_indirect(widget))
            if Name.Annots not in sheet:
                sheet.Annots = Array()
            sheet.Annots.append(made[-1])
        fonts = Dictionary(Font=Dictionary(Typed=typing_font(pdf)))
        pdf.Root.AcroForm = Dictionary(Fields=made, DR=fonts, DA="/Typed 10 Tf 0 g")
        return pdf_bytes(pdf)


def _text_widget(pdf: pikepdf.Pdf, field: TextField, shown: pikepdf.Page | None) -> Dictionary:
    left, bottom, right, top = field.box
    look = _appearance(pdf, b"/Tx BMC EMC", right - left, top - bottom)
    if shown:
        shown.contents_coalesce()
        moved = f"/Tx BMC q 1 0 0 1 {-left} {-bottom} cm\n".encode()
        look.write(moved + shown.obj.Contents.read_bytes() + b"\nQ EMC")
        look.Resources = shown.obj.Resources
    colour = " ".join(f"{part:.3f}" for part in field.colour)
    return Dictionary(
        FT=Name.Tx,
        TU=field.label,
        V=field.value,
        Rect=list(field.box),
        DA=f"/Typed {field.size:.1f} Tf {colour} rg",
        Q=field.alignment,
        Ff=MULTILINE * (top - bottom >= TWO_LINES * field.size),
        AP=Dictionary(N=look),
    )


def _tick_boxes(typeset: bytes, count: int) -> list[tuple[int, Rectangle]]:
    import pypdfium2  # slow to load, and only forms need it

    found = []
    with pypdfium2.PdfDocument(typeset) as document:
        for page in range(count):
            text = document[page].get_textpage()
            found += [
                (page, text.get_charbox(place))
                for place in range(text.count_chars())
                if pypdfium2.raw.FPDFText_GetUnicode(text, place) == ord(BOX)
            ]
    return found


def _tick_widget(pdf: pikepdf.Pdf, box: Rectangle) -> Dictionary:
    side = box[2] - box[0]
    tick = TICK.format(*(side * share for share in (0.16, 0.2, 0.5, 0.42, 0.82))).encode()
    looks = Dictionary(Yes=_appearance(pdf, tick, side, side), Off=_appearance(pdf, b"", side, side))
    corners = [round(corner, 2) for corner in box]
    return Dictionary(FT=Name.Btn, V=Name.Off, AS=Name.Off, Rect=corners, AP=Dictionary(N=looks))


def _appearance(pdf: pikepdf.Pdf, drawing: bytes, width: float, height: float) -> pikepdf.Stream:
    frame = [0, 0, round(width, 2), round(height, 2)]
    return pdf.make_stream(drawing, Type=Name.XObject, Subtype=Name.Form, BBox=frame, Resources=Dictionary())


def typing_font(pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Embeds the font for what is typed into a form: our label face, in Western letters."""
    letters = bytes(range(FIRST, LAST + 1)).decode("cp1252", "replace")
    program = BytesIO()
    with TTFont(typefaces()["label"].faces["regular"], recalcTimestamp=False) as font:
        metrics, head, scale = font["hmtx"].metrics, font["head"], 1000 / font["head"].unitsPerEm
        # A viewer applies no font features, so the lining figures take the places of the old-style ones.
        for table in font["cmap"].tables:
            for code in filter(table.cmap.__contains__, b"0123456789"):
                name = table.cmap[code]
                table.cmap[code] = next(name + end for end in (*LINING_FIGURES, "") if name + end in metrics)
        names = font.getBestCmap()
        widths = [
            round(metrics[names[ord(each)]][0] * scale) if ord(each) in names else 0 for each in letters
        ]
        face = Name(f"/{font['name'].getDebugName(6)}-Form")
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=face,
            Flags=NOT_SYMBOLIC,
            FontBBox=[round(side * scale) for side in (head.xMin, head.yMin, head.xMax, head.yMax)],
            Ascent=round(font["hhea"].ascent * scale),
            Descent=round(font["hhea"].descent * scale),
            CapHeight=round(font["hhea"].ascent * scale * 0.7),
            ItalicAngle=0,
            StemV=80,
        )
        options = subset.Options(layout_features=[], hinting=False, glyph_names=True)
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "FFTM"]
        cutter = subset.Subsetter(options)
        cutter.populate(text=letters)
        cutter.subset(font)
        font.save(program)
    descriptor.FontFile2 = pdf.make_stream(program.getvalue(), Length1=program.tell())
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=face,
            Encoding=Name.WinAnsiEncoding,
            FirstChar=FIRST,
            LastChar=LAST,
            Widths=widths,
            FontDescriptor=pdf.make_indirect(descriptor),
        )
    )
