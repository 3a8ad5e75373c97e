"""The font that a viewer uses for what is typed into a form: our label face, in Western letters."""

from io import BytesIO

import pikepdf
from fontTools import subset
from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name

from generator.files.typefaces import typefaces
from generator.press.measure import LINING_FIGURES

FIRST, LAST = 32, 255
NOT_SYMBOLIC = 32


def typing_font(pdf: pikepdf.Pdf) -> pikepdf.Object:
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
