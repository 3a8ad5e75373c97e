"""Choosing inks for flat colours and pictures, before Ghostscript converts the rest.

Left to itself it would print near-black type in all four inks, which blurs it and passes any ink limit."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any, TypeGuard

import numpy
import pikepdf
from PIL import Image, ImageCms

from generator.errors import PrintError
from generator.press.editions.profiles import Profile, srgb

# A string is matched too, only so that what looks like a colour inside it is passed over.
COLOUR = re.compile(
    rb"\((?:\\.|[^\\()])*+\)|(?<!\S)([\d.]++)\s++([\d.]++)\s++([\d.]++)\s++(rg|RG)(?!\S)", re.DOTALL
)
NEUTRAL = 12 / 255  # channels this close together make a grey
BLACK = 0.12  # a grey this dark is solid black
LEEWAY = 1.5  # per cent, against rounding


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
