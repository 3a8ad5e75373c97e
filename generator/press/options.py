"""How a kit is to be printed: papers, card sizes, and lengths as people type them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from generator.drawing.styles import styles
from generator.errors import OptionError, chosen, suggest
from generator.files.look import look_of
from generator.model.imprint import Imprint
from generator.options import PRINTING, PrintingFields

POINTS_PER_MM = 72 / 25.4
UNITS = {"mm": POINTS_PER_MM, "cm": 10 * POINTS_PER_MM, "in": 72, "inch": 72, '"': 72, "pt": 1}
LENGTH = re.compile(r'([+-]?(?:\d{1,4}(?:[.,]\d*)?|[.,]\d+))(?:/([1-9]\d?))?\s*(mm|cm|inch|in|"|pt)?')


def length(text: str, unit: str = "mm") -> float | None:
    """Reads a length such as 3mm, 0.125in or 1/8in as points. A bare number is in `unit`."""
    found = LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if not found:
        return None
    return float(found[1].replace(",", ".")) / int(found[2] or 1) * UNITS[found[3] or unit]


def length_pair(text: str, between: str) -> tuple[float, float] | None:
    """Reads two lengths. A unit after the second serves for both."""
    halves = re.split(between, text.strip().lower())
    if len(halves) != 2 or not (last := LENGTH.fullmatch(halves[1].strip().replace("−", "-"))):
        return None
    first, second = (length(half, last[3] or "mm") for half in halves)
    return None if first is None or second is None else (first, second)


def small_length(text: str, flag: str, most_mm: float, example: str) -> float:
    points = length(text)
    if points is None or not 0 <= points <= most_mm * POINTS_PER_MM:
        raise OptionError(
            f"{flag} cannot be '{text}'.", f"Give a length of up to {most_mm} mm, such as {example}."
        )
    return points


@dataclass(frozen=True)
class Paper:
    name: str
    width: float  # points
    height: float
    small: bool = False  # half of another, and laid out in its own way
    trimmed: bool = False  # by a press, so that text must keep further from the edge


PAPERS = {
    "letter": Paper("Letter", 612, 792),
    "a4": Paper("A4", 210 * POINTS_PER_MM, 297 * POINTS_PER_MM),
    "a5": Paper("A5", 148 * POINTS_PER_MM, 210 * POINTS_PER_MM, small=True),
    "half-letter": Paper("half-letter", 396, 612, small=True),
}
HALVES = {"letter": "half-letter", "a4": "a5"}
LEAST_INK, MAX_INK = 150, 400  # per cent
PAGES_AN_INCH = 444  # of the usual paper for print on demand


@dataclass(frozen=True)
class CardSize:
    width: float  # points
    height: float


CARD_SIZES = {
    "poker": CardSize(180, 252),
    "bridge": CardSize(162, 252),
    "tarot": CardSize(198, 342),
    "mini": CardSize(126, 180),
    "square": CardSize(252, 252),
}
NARROWEST_CARD, SHORTEST_CARD, LARGEST_CARD = 40, 44, 280  # millimetres
MAX_DRIFT = 12  # millimetres
SERVICES_BLEED = "1/8in"


@dataclass(frozen=True)
class PrintOptions(PrintingFields):
    """The printing options, checked, and what follows from them. `generator.options` declares them."""

    def __post_init__(self) -> None:
        settle = partial(object.__setattr__, self)
        for name in (name for name, each in PRINTING.items() if each.is_path):
            settle(name, str(getattr(self, name) or ""))
        settle("colour", self.colour or ("cmyk" if self.icc else "srgb"))
        with look_of(self.templates, self.style).in_use():
            known: dict[str, Collection[str]] = {"paper": PAPERS, "style": styles()}
        for name, each in PRINTING.items():
            if choices := known.get(name, each.choices):
                settle(name, chosen(getattr(self, name), choices, name))
        for measure in ("card", "bleed_points", "gap_points", "thickness_points", "back_shift"):
            getattr(self, measure)  # each refuses what it cannot read
        self._check_edition()

    def _check_edition(self) -> None:
        if self.icc and self.colour != "cmyk":
            raise OptionError("--icc is for CMYK.", "Leave it out, or use --colour cmyk.")
        if self.edition != "press" and (self.colour == "cmyk" or self.spine):
            raise OptionError(
                f"{'--spine' if self.spine else '--colour cmyk'} is for the press.", "Add --edition press."
            )
        if self.colour == "cmyk" and self.format != "pdf":
            raise OptionError("Images of cards are always RGB.", "Leave out --format, or the CMYK.")
        if self.edition == "press" and self.fillable:
            raise OptionError("A press cannot print a form.", "Leave out --fillable, or use another edition.")
        if not LEAST_INK <= self.ink_limit <= MAX_INK:
            raise OptionError(
                f"--ink-limit cannot be {self.ink_limit}%.",
                f"Give a number from {LEAST_INK} to {MAX_INK}.",
            )
        self.spine_points(0)
        if self.icc:
            from generator.press.editions.profiles import cmyk_profile

            cmyk_profile(self.icc)

    def by(self, imprint: Imprint) -> "PrintOptions":
        return replace(self, author=self.author or imprint.author or imprint.publisher)

    def at_home(self) -> "PrintOptions":
        """Returns the home edition's options, for what is the same in all, such as one card."""
        bleed = self.bleed or SERVICES_BLEED * (self.edition == "press")
        return replace(self, edition="home", colour="", icc="", spine="", bleed=bleed)

    def spine_points(self, pages: int) -> float:
        return (
            small_length(self.spine, "--spine", 80, "0 or 3.2mm")
            if self.spine
            else 72 * pages / PAGES_AN_INCH
        )

    @property
    def card(self) -> CardSize:
        if named := CARD_SIZES.get(self.card_size.lower()):
            return named
        sides = length_pair(self.card_size, "[x×]")
        if sides is None:
            raise OptionError(
                f"--card-size cannot be '{self.card_size}'.",
                f"{suggest(self.card_size, CARD_SIZES)} Or give your own, such as 63x88mm or 2.5x3.5in.",
            )
        width, height = (round(side / POINTS_PER_MM, 1) for side in sides)
        if width < NARROWEST_CARD or height < SHORTEST_CARD or max(width, height) > LARGEST_CARD:
            raise OptionError(
                f"--card-size cannot be {width:g} by {height:g} mm.",
                f"The least is {NARROWEST_CARD}x{SHORTEST_CARD}mm, and the longest side {LARGEST_CARD} mm. "
                "For inches, write 2.5x3.5in.",
            )
        return CardSize(*sides)

    @property
    def bleed_points(self) -> float:
        is_trimmed = self.format == "png" or self.edition == "press"
        bleed = small_length(
            self.bleed or (SERVICES_BLEED if is_trimmed else "0"), "--bleed", 10, "3mm or 1/8in"
        )
        return 0 if self.format == "tts" else bleed

    @property
    def gap_points(self) -> float:
        return small_length(self.gap or "0", "--gap", 30, "2mm")

    @property
    def thickness_points(self) -> float:
        return small_length(self.card_thickness, "--card-thickness", 3, "0.32mm")

    @property
    def back_shift(self) -> tuple[float, float]:
        """How far the backs are moved to the right and down, on their own page."""
        shift = length_pair(self.back_offset or "0,0", ";" if ";" in self.back_offset else ",")
        if shift is None or max(map(abs, shift)) > MAX_DRIFT * POINTS_PER_MM:
            raise OptionError(
                f"--back-offset cannot be '{self.back_offset}'.",
                f"Give two figures of up to {MAX_DRIFT} mm, such as 1.5,-2. "
                "The calibrate command finds them.",
            )
        return shift

    @property
    def sheet(self) -> Paper:
        """The paper in the printer. A booklet takes whole sheets, whichever of its two sizes was named."""
        name = self.paper
        if self.edition == "booklet":
            name = next(whole for whole, half in HALVES.items() if name in (whole, half))
        return replace(PAPERS[name], trimmed=self.edition == "press")

    @property
    def book_page(self) -> Paper:
        return PAPERS[HALVES.get(self.paper, self.paper)] if self.edition == "booklet" else self.sheet
