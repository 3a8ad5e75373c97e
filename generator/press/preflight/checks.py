"""The eight checks. Each says what it found, and on failing, where and what to do."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pikepdf

from generator import defaults
from generator.errors import PrintError
from generator.options import PrintingFields
from generator.press.editions.profiles import describe
from generator.press.options import POINTS_PER_MM
from generator.press.preflight.contents import Box, Uses, heaviest_ink, stray_text, uses_of

# Points from the trim that text keeps clear.
SAFE = {"a book": 36.0, "loose sheets": 18.0, "cards": 9.0, "a home printer": 4 * POINTS_PER_MM}
LONGEST_CARD = 6 * 72
TOLERANCE = 0.05  # points
MAX_PAGES_NAMED = 6


@dataclass(frozen=True)
class Standard:
    """What the printer asks for. Lengths are in points."""

    press: bool = True  # or else a home printer, which needs no bleed and takes any colour
    bleed: float = 3 * POINTS_PER_MM
    safe: float | None = None  # by default, what suits the kind of file
    dpi: int = defaults.LEAST_DPI
    colour: str = ""  # srgb or cmyk; by default, what the file declares
    ink_limit: int = PrintingFields.ink_limit


@dataclass(frozen=True)
class Verdict:
    check: str
    passed: bool
    finding: str
    remedy: str = ""


def preflight(content: bytes, standard: Standard) -> list[Verdict]:
    with pikepdf.open(BytesIO(content)) as pdf:
        if not len(pdf.pages):
            raise pikepdf.PdfError("it has no pages")
        shop = _Shop(content, pdf, standard)
        for_anyone = [shop.fonts(), shop.safe_area(), shop.resolution()]
        if not standard.press:
            return for_anyone
        return [shop.boxes(), *for_anyone, shop.spaces(), shop.transparency(), shop.intent(), shop.ink()]


def _on(numbers: Iterable[int]) -> str:
    pages = list(numbers)
    more = f" and {len(pages) - MAX_PAGES_NAMED} more" * (len(pages) > MAX_PAGES_NAMED)
    return f"on page{'s' * (len(pages) > 1)} {', '.join(map(str, pages[:MAX_PAGES_NAMED]))}{more}"


def _mm(points: float) -> str:
    return f"{round(points / POINTS_PER_MM, 1) + 0:g}"


def _box(corners: Any) -> Box:
    x1, y1, x2, y2 = map(float, corners)
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def _margin(outer: Box, inner: Box) -> float:
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


class _Shop:
    def __init__(self, content: bytes, pdf: Any, standard: Standard) -> None:
        self.content, self.pdf, self.standard = content, pdf, standard
        self.pages: dict[int, Uses] = dict(enumerate(uses_of(pdf), 1))
        self.media = [_box(page.mediabox) for page in pdf.pages]
        self.trims = [_box(page.trimbox) for page in pdf.pages]
        self.sizes = [(right - left, top - bottom) for left, bottom, right, top in self.trims]
        self.is_loose = pdf.Root.get("/ViewerPreferences", {}).get("/Duplex") == "/Simplex"
        if self.is_loose:  # and so may lie either way
            self.sizes = [(min(size), max(size)) for size in self.sizes]
        self.used = set().union(*(uses.spaces for uses in self.pages.values()))
        intents = list(pdf.Root.get("/OutputIntents", []))
        self.profile = next((one.DestOutputProfile for one in intents if "/DestOutputProfile" in one), None)
        self.label = str(pdf.docinfo.get("/GTS_PDFXConformance") or pdf.docinfo.get("/GTS_PDFXVersion", ""))
        declares_cmyk = (
            self.profile.get("/N") == 4
            if self.profile is not None
            else "RGB" not in self.used and "CMYK" in self.used
        )
        is_cmyk = standard.colour == "cmyk" if standard.colour else declares_cmyk or "X-1" in self.label
        self.space = "CMYK" if is_cmyk else "RGB"

    def boxes(self) -> Verdict:
        remedy = "Print it with --edition press. For a home printer, check with --edition home."
        pages = list(enumerate(zip(self.pdf.pages, self.media, self.trims, self.sizes, strict=True), 1))
        bleeds = {number: _margin(_box(page.bleedbox), trim) for number, (page, _, trim, _) in pages}
        wanted, (width, height) = self.standard.bleed, self.sizes[0]
        faults = {
            "There is no trim box": [number for number, (page, *_) in pages if "/TrimBox" not in page.obj],
            "The bleed box lies outside the media box": [
                number
                for number, (page, media, *_) in pages
                if _margin(media, _box(page.bleedbox)) < -TOLERANCE
            ],
            f"The bleed is under {_mm(wanted)} mm": [
                n for n, bleed in bleeds.items() if bleed < wanted - TOLERANCE
            ],
            "The trim size differs from the first page's": [
                number for number, (*_, size) in pages if abs(size[0] - width) + abs(size[1] - height) > 1
            ],
        }
        for fault, numbers in faults.items():
            if numbers:
                return Verdict("page boxes", False, f"{fault} {_on(numbers)}.", remedy)
        found = f"Trimmed to {_mm(width)} x {_mm(height)} mm, with {_mm(min(bleeds.values()))} mm of bleed."
        return Verdict("page boxes", True, found)

    def fonts(self) -> Verdict:
        if numbers := [number for number, uses in self.pages.items() if uses.loose_fonts]:
            names = ", ".join(sorted(set().union(*(uses.loose_fonts for uses in self.pages.values()))))
            return Verdict("fonts", False, f"Not embedded: {names}, {_on(numbers)}.", "Embed every font.")
        count = len(set().union(*(uses.fonts for uses in self.pages.values())))
        return Verdict("fonts", True, f"All are embedded ({count}).")

    def safe_area(self) -> Verdict:
        kind = (
            "cards" if max(self.sizes[0]) <= LONGEST_CARD else "loose sheets" if self.is_loose else "a book"
        )
        kind = kind if self.standard.press else "a home printer"
        inset = SAFE[kind] if self.standard.safe is None else self.standard.safe
        rule = f"{_mm(inset)} mm from the trim" + f", as for {kind}" * (self.standard.safe is None)
        safe = [
            (left + inset, low + inset, right - inset, top - inset) for left, low, right, top in self.trims
        ]
        if strays := list(stray_text(self.content, safe)):
            _, distance, words = max(strays, key=lambda stray: stray[1])
            finding = (
                f"Text must keep {rule}, and does not {_on(number for number, _, _ in strays)}: "
                f"'{words[:40]}' is {_mm(distance)} mm too near."
            )
            return Verdict(
                "safe area", False, finding, "Move it in, or give your printer's figure as --safe."
            )
        return Verdict("safe area", True, f"Text keeps {rule}.")

    def resolution(self) -> Verdict:
        least = {number: min(uses.resolutions) for number, uses in self.pages.items() if uses.pictures}
        if not least:
            return Verdict("resolution", True, "There are no pictures but line drawings.")
        worst = round(min(least.values()))
        if coarse := [number for number, dpi in least.items() if dpi < self.standard.dpi * 0.99]:
            finding = f"Pictures are under {self.standard.dpi} dpi {_on(coarse)}; the coarsest has {worst}."
            return Verdict("resolution", False, finding, "Use pictures with more pixels.")
        return Verdict("resolution", True, f"The coarsest picture has {worst} dpi.")

    def spaces(self) -> Verdict:
        if foreign := self.used - {self.space, "grey"}:
            numbers = (number for number, uses in self.pages.items() if uses.spaces & foreign)
            finding = (
                f"It should be {self.space}, but has {' and '.join(sorted(foreign))} colour {_on(numbers)}."
            )
            return Verdict(
                "colour spaces", False, finding, "Print it with the --colour that your printer wants."
            )
        return Verdict("colour spaces", True, f"Only {' and '.join(sorted(self.used)) or 'black'}.")

    def transparency(self) -> Verdict:
        if numbers := [number for number, uses in self.pages.items() if uses.transparency]:
            kinds = " and ".join(sorted(set().union(*(uses.transparency for uses in self.pages.values()))))
            remedy = "Use solid colours and flat pictures, or print with --colour cmyk, which flattens it."
            return Verdict("transparency", False, f"There is {kinds} {_on(numbers)}.", remedy)
        return Verdict("transparency", True, "There is none.")

    def intent(self) -> Verdict:
        remedy = "Print it with --edition press, which embeds a profile."
        if self.profile is None:
            return Verdict("output intent", False, "No colour profile says how it is to be printed.", remedy)
        found = describe(self.profile.read_bytes())
        if found is None:
            return Verdict("output intent", False, "Its colour profile is damaged.", remedy)
        if found.space != self.space:
            finding = f"Its profile, {found.name}, is for {found.space} and not {self.space}."
            return Verdict("output intent", False, finding, remedy)
        return Verdict("output intent", True, f"{found.name}{f'; marked {self.label}' * bool(self.label)}.")

    def ink(self) -> Verdict:
        if self.space != "CMYK":
            return Verdict("ink limit", True, "It does not apply to RGB: the printer makes the inks.")
        try:
            inks = heaviest_ink(self.content, self.media)
        except PrintError as error:
            return Verdict("ink limit", False, f"It could not be measured. {error.cause}", error.remedy)
        most, limit = round(max(inks, default=0)), self.standard.ink_limit
        if heavy := [number for number, ink in enumerate(inks, 1) if round(ink) > limit]:
            finding = f"Ink passes {limit}% {_on(heavy)}, and reaches {most}%."
            return Verdict("ink limit", False, finding, f"Print it with --colour cmyk --ink-limit {limit}.")
        return Verdict("ink limit", True, f"At most {most}%, against a limit of {limit}%.")
