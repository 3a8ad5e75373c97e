"""A typeset PDF made ready for a press: its bleed, boxes and inks.

Left to itself it would print near-black type in all four inks, which blurs it and passes any ink limit."""

import os
import re
import time
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeGuard

import numpy
import pikepdf
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageCms

from generator.errors import PrintError
from generator.press.editions.ghostscript import run_ghostscript
from generator.press.editions.profiles import Profile, cmyk_profile, srgb
from generator.press.options import PrintOptions
from generator.press.pdfs import pdf_bytes

# A string is matched too, only so that what looks like a colour inside it is passed over.
COLOUR = re.compile(
    rb"\((?:\\.|[^\\()])*+\)|(?<!\S)([\d.]++)\s++([\d.]++)\s++([\d.]++)\s++(rg|RG)(?!\S)", re.DOTALL
)
NEUTRAL = 12 / 255  # channels this close together make a grey
BLACK = 0.12  # a grey this dark is solid black
LEEWAY = 1.5  # per cent, against rounding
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


class Inks:
    def __init__(self, profile: Profile, limit: int) -> None:
        self._limit = (limit - LEEWAY) / 100 * 255
        self._known: dict[bytes, bytes] = {}
        try:
            self._transform = ImageCms.buildTransform(
                ImageCms.ImageCmsProfile(BytesIO(srgb().content)),
                ImageCms.ImageCmsProfile(BytesIO(profile.content)),
                inMode="RGB",
                outMode="CMYK",
                renderingIntent=ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except ImageCms.PyCMSError:
            raise PrintError(f"The profile {profile.name} is damaged.", "Give another as --icc.") from None

    def separate(self, pdf: pikepdf.Pdf) -> None:
        for stream in _drawings(pdf):
            stream.write(COLOUR.sub(self._operator, stream.read_bytes()))
            if "/Group" in stream:  # else what is see-through would be blended in RGB, and gain ink again
                stream.Group.CS = pikepdf.Name.DeviceCMYK
        for shading in (thing for thing in pdf.objects if isinstance(thing, pikepdf.Dictionary)):
            if "/ShadingType" in shading and shading.get("/ColorSpace") == "/DeviceRGB":
                self._gradient(shading)
        for image in (thing for thing in pdf.objects if _is(thing, "/Image")):
            if image.get("/ColorSpace") == "/DeviceRGB":
                pixels = self._inks(pikepdf.PdfImage(image).as_pil_image().convert("RGB"))
                image.write(zlib.compress(pixels.tobytes(), 1), filter=pikepdf.Name.FlateDecode)
                image.ColorSpace, image.BitsPerComponent = pikepdf.Name.DeviceCMYK, 8

    def _gradient(self, shading: Any) -> None:
        shading.ColorSpace = pikepdf.Name.DeviceCMYK
        for stretch in shading.Function.get("/Functions", [shading.Function]):
            for end in ("/C0", "/C1"):
                stretch[end] = list(self._flat([float(share) for share in stretch[end]]))

    def _operator(self, found: re.Match[bytes]) -> bytes:
        if found[4] is None:
            return found[0]
        if found[0] not in self._known:
            inks = self._flat([min(1.0, float(share)) for share in found.groups()[:3]])
            self._known[found[0]] = b"%.3f %.3f %.3f %.3f " % inks + (b"k" if found[4] == b"rg" else b"K")
        return self._known[found[0]]

    def _flat(self, shares: list[float]) -> tuple[float, ...]:
        light = sum(shares) / 3
        if max(shares) - min(shares) <= NEUTRAL:
            return 0, 0, 0, min(1, (1 - light) / (1 - BLACK))
        dot = Image.new("RGB", (1, 1), tuple(round(255 * share) for share in shares))
        return tuple(float(ink) / 255 for ink in self._inks(dot)[0, 0])

    def _inks(self, image: Image.Image) -> Any:
        """Past the limit, the grey that the three colours share becomes black, and then they are thinned."""
        inks = numpy.array(ImageCms.applyTransform(image, self._transform))
        heavy = inks.sum(axis=2, dtype=numpy.uint16) > self._limit
        over = inks[heavy].astype(numpy.float32)
        colours, black = over[:, :3], over[:, 3]
        grey = numpy.minimum((over.sum(axis=1) - self._limit) / 2, colours.min(axis=1))
        colours -= grey[:, None]
        black += grey * (1 - black / 255)
        colours *= numpy.minimum(1, (self._limit - black) / numpy.maximum(colours.sum(axis=1), 1))[:, None]
        inks[heavy] = over.astype(numpy.uint8)
        return inks


def _is(thing: Any, subtype: str) -> TypeGuard[pikepdf.Stream]:
    return isinstance(thing, pikepdf.Stream) and thing.get("/Subtype") == subtype


def _drawings(pdf: pikepdf.Pdf) -> Iterator[Any]:
    for page in pdf.pages:
        page.contents_coalesce()
        yield page.Contents
    yield from (thing for thing in pdf.objects if _is(thing, "/Form"))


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
