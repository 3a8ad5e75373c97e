"""A typeset PDF made ready for a press: bleed, boxes, an output intent, and perhaps CMYK PDF/X-1a."""

import os
import re
import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.press.editions.ghostscript import run_ghostscript
from generator.press.editions.inks import Inks
from generator.press.editions.profiles import Profile, cmyk_profile, srgb
from generator.press.options import PrintOptions
from generator.press.pdfs import pdf_bytes

CONVERSION = (
    "-sDEVICE=pdfwrite",
    "-dCompatibilityLevel=1.3",  # which has no transparency, so any is flattened
    "-r300",
    "-sProcessColorModel=DeviceCMYK",
    "-sColorConversionStrategy=CMYK",
    "-dAutoRotatePages=/None",
    "-dPreserveAnnots=false",
    # JPEG would add ink at every edge.
    *(f"-dAutoFilter{kind}Images=false" for kind in ("Color", "Gray")),
    *(f"-d{kind}ImageFilter=/FlateEncode" for kind in ("Color", "Gray")),
    # No profile is named: the inks are already chosen by it, and flattening would choose them afresh.
    "-sOutputFile=out.pdf",
    "in.pdf",
)
SWAPPED_LIGATURE = re.compile(rb"<(\w{4})><\w{4}><((?:\w\w00)+\w\w)00>")


def for_the_press(content: bytes, options: PrintOptions, *, has_bleed: bool, is_loose: bool) -> bytes:
    """Pages with no bleed are white at the edge, and are simply given more paper."""
    bleed, is_cmyk = options.bleed_points, options.colour == "cmyk"
    profile = cmyk_profile(options.icc) if is_cmyk else srgb()
    with pikepdf.open(BytesIO(content)) as pdf:
        drop_navigation(pdf)
        for page in () if has_bleed else pdf.pages:
            _widen(page, bleed)
        about = {key: str(value) for key, value in pdf.docinfo.items()}
        if is_cmyk:
            Inks(profile, options.ink_limit).separate(pdf)
        with pikepdf.open(BytesIO(_converted(pdf) if is_cmyk else pdf_bytes(pdf))) as made:
            for page in made.pages:
                left, bottom, right, top = map(float, page.mediabox)
                page.BleedBox = Array(list(page.mediabox))
                page.TrimBox = Array([left + bleed, bottom + bleed, right - bleed, top - bleed])
            _declare(made, profile, about)
            made.Root.ViewerPreferences = Dictionary(Duplex=Name.Simplex) if is_loose else Dictionary()
            return pdf_bytes(made, streams=not is_cmyk)


def drop_navigation(pdf: pikepdf.Pdf) -> None:
    """Links and bookmarks mean nothing on paper, and PDF/X forbids links on the page."""
    for key in ("/Outlines", "/Names", "/AcroForm"):
        if key in pdf.Root:
            del pdf.Root[key]
    for page in pdf.pages:
        if "/Annots" in page.obj:
            del page.obj["/Annots"]


def _widen(page: pikepdf.Page, bleed: float) -> None:
    _, _, width, height = map(float, page.mediabox)
    page.contents_add(f"q 1 0 0 1 {bleed:.3f} {bleed:.3f} cm\n".encode(), prepend=True)
    page.contents_add(b"\nQ")
    page.MediaBox = Array([0, 0, width + 2 * bleed, height + 2 * bleed])


def _converted(pdf: pikepdf.Pdf) -> bytes:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        pdf.save(scratch / "in.pdf", compress_streams=False, deterministic_id=True)
        run_ghostscript(CONVERSION, scratch)
        with pikepdf.open(scratch / "out.pdf") as made:
            # These hold the time of day.
            for holder, key in ((made.Root, "/Metadata"), (made.trailer, "/Info"), (made.trailer, "/ID")):
                if key in holder:
                    del holder[key]
            _mend_ligatures(made)
            return pdf_bytes(made, streams=False)


def _mend_ligatures(pdf: pikepdf.Pdf) -> None:
    """Ghostscript 10.0 swaps the bytes of their letters, so that a search for "floor" finds nothing."""
    for font in pdf.objects:
        if isinstance(font, Dictionary) and "/ToUnicode" in font:
            letters = font.ToUnicode.read_bytes()
            font.ToUnicode.write(SWAPPED_LIGATURE.sub(rb"<\1><\1><00\2>", letters))


def _declare(pdf: pikepdf.Pdf, profile: Profile, about: dict[str, str]) -> None:
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        OutputCondition=profile.name,
        Info=profile.name,
        DestOutputProfile=pdf.make_stream(profile.content, N=len(profile.space)),
    )
    pdf.Root.OutputIntents = Array([intent])
    if profile.space == "CMYK":
        # PDF/X must be dated. The clock would make each run's bytes differ.
        epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
        date = time.strftime("D:%Y%m%d%H%M%SZ", time.gmtime(int(epoch) if epoch.isdecimal() else 0))
        about = {"/Title": "Untitled", **about, "/CreationDate": date, "/ModDate": date}
        about |= {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
        pdf.docinfo.Trapped = Name("/False")
    for key, value in sorted(about.items()):
        pdf.docinfo[key] = value
