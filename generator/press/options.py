"""How a kit is to be printed."""

from dataclasses import dataclass, replace

from generator import defaults
from generator.drawing.styles import styles
from generator.errors import OptionError, suggest
from generator.files.look import look_of
from generator.model.imprint import Imprint
from generator.press.lengths import POINTS_PER_MM, length_pair, small_length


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
EDITIONS = ("home", "screen", "booklet", "press")
COLOURS = ("srgb", "cmyk")
LEAST_INK, MOST_INK = 150, 400  # per cent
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
BACKS = ("long-edge", "short-edge", "fold", "none")
FORMATS = ("pdf", "markdown", "png", "tts")
NARROWEST_CARD, SHORTEST_CARD, LARGEST_CARD = 40, 44, 280  # millimetres
MOST_DRIFT = 12  # millimetres
SERVICES_BLEED = "1/8in"


@dataclass(frozen=True)
class PrintOptions:
    paper: str = defaults.PAPER
    style: str = defaults.STYLE
    card_size: str = defaults.CARD_SIZE
    backs: str = defaults.BACKS
    bleed: str = ""
    gap: str = ""
    back_offset: str = ""
    box: bool = False
    card_thickness: str = defaults.CARD_THICKNESS
    format: str = "pdf"  # markdown is for everything; png and tts are for cards alone
    half_page: bool = False  # of character sheets
    fillable: bool = False
    templates: str = ""  # the user's folder
    edition: str = defaults.EDITION
    colour: str = ""  # for the press: srgb, unless there is a profile
    icc: str = ""  # a CMYK profile; the system's by default
    ink_limit: int = defaults.INK_LIMIT
    spine: str = ""
    author: str = ""  # for the files' metadata

    def __post_init__(self) -> None:
        if self.paper.lower() not in PAPERS:
            raise OptionError(f"'{self.paper}' is not a paper size.", suggest(self.paper, PAPERS))
        object.__setattr__(self, "style", self.style.lower())
        object.__setattr__(self, "templates", str(self.templates or ""))
        with look_of(self.templates, self.style).in_use():
            if self.style not in styles():
                raise OptionError(f"'{self.style}' is not a style.", suggest(self.style, styles()))
        for name in ("backs", "format"):
            object.__setattr__(self, name, getattr(self, name).lower())
        if self.format not in FORMATS:
            raise OptionError(f"'{self.format}' is not a format.", suggest(self.format, FORMATS))
        if self.backs not in BACKS:
            raise OptionError(f"'{self.backs}' is not a way to print backs.", suggest(self.backs, BACKS))
        for measure in ("card", "bleed_points", "gap_points", "thickness_points", "back_shift"):
            getattr(self, measure)  # each refuses what it cannot read
        self._check_edition()

    def _check_edition(self) -> None:
        object.__setattr__(self, "edition", self.edition.lower())
        object.__setattr__(self, "icc", str(self.icc or ""))
        object.__setattr__(self, "colour", self.colour.lower() or ("cmyk" if self.icc else "srgb"))
        if self.edition not in EDITIONS:
            raise OptionError(f"'{self.edition}' is not an edition.", suggest(self.edition, EDITIONS))
        if self.colour not in COLOURS:
            raise OptionError(f"'{self.colour}' is not a kind of colour.", suggest(self.colour, COLOURS))
        if self.icc and self.colour != "cmyk":
            raise OptionError("--icc is for CMYK.", "Leave it out, or use --colour cmyk.")
        if self.edition != "press" and (self.colour == "cmyk" or self.spine):
            raise OptionError(
                f"{'A spine' if self.spine else 'CMYK'} is for the press.", "Add --edition press."
            )
        if self.colour == "cmyk" and self.format != "pdf":
            raise OptionError("Images of cards are always RGB.", "Leave out --format, or the CMYK.")
        if self.edition == "press" and self.fillable:
            raise OptionError("A press cannot print a form.", "Leave out --fillable, or use another edition.")
        if not LEAST_INK <= self.ink_limit <= MOST_INK:
            raise OptionError(
                f"The ink limit cannot be {self.ink_limit}%.",
                f"Give a number from {LEAST_INK} to {MOST_INK}.",
            )
        self.spine_points(0)
        if self.icc:
            from generator.press.editions.profiles import cmyk_profile

            cmyk_profile(self.icc)

    def by(self, imprint: Imprint) -> "PrintOptions":
        return replace(self, author=self.author or imprint.author or imprint.publisher)

    def at_home(self) -> "PrintOptions":
        """For what is the same in every edition, such as a card before it is given a page."""
        bleed = self.bleed or SERVICES_BLEED * (self.edition == "press")
        return replace(self, edition="home", colour="", icc="", spine="", bleed=bleed)

    def spine_points(self, pages: int) -> float:
        return (
            small_length(self.spine, "spine", 80, "0 or 3.2mm") if self.spine else 72 * pages / PAGES_AN_INCH
        )

    @property
    def card(self) -> CardSize:
        if named := CARD_SIZES.get(self.card_size.lower()):
            return named
        sides = length_pair(self.card_size, "[x×]")
        if sides is None:
            raise OptionError(
                f"'{self.card_size}' is not a card size.",
                f"{suggest(self.card_size, CARD_SIZES)} Or give your own, such as 63x88mm or 2.5x3.5in.",
            )
        width, height = (round(side / POINTS_PER_MM, 1) for side in sides)
        if width < NARROWEST_CARD or height < SHORTEST_CARD or max(width, height) > LARGEST_CARD:
            raise OptionError(
                f"A card cannot be {width:g} by {height:g} mm.",
                f"The least is {NARROWEST_CARD}x{SHORTEST_CARD}mm, and the longest side {LARGEST_CARD} mm. "
                "For inches, write 2.5x3.5in.",
            )
        return CardSize(*sides)

    @property
    def bleed_points(self) -> float:
        is_trimmed = self.format == "png" or self.edition.lower() == "press"
        bleed = small_length(
            self.bleed or (SERVICES_BLEED if is_trimmed else "0"), "bleed", 10, "3mm or 1/8in"
        )
        return 0 if self.format == "tts" else bleed

    @property
    def gap_points(self) -> float:
        return small_length(self.gap or "0", "gap", 30, "2mm")

    @property
    def thickness_points(self) -> float:
        return small_length(self.card_thickness, "thickness of a card", 3, "0.32mm")

    @property
    def back_shift(self) -> tuple[float, float]:
        """To the right and down, on the page that holds the backs."""
        shift = length_pair(self.back_offset or "0,0", ";" if ";" in self.back_offset else ",")
        if shift is None or max(map(abs, shift)) > MOST_DRIFT * POINTS_PER_MM:
            raise OptionError(
                f"The backs cannot be moved by '{self.back_offset}'.",
                f"Give two figures of up to {MOST_DRIFT} mm, such as 1.5,-2. "
                "The calibrate command finds them.",
            )
        return shift

    @property
    def sheet(self) -> Paper:
        """A booklet is printed on whole sheets, whichever of the two sizes was named."""
        name = self.paper.lower()
        if self.edition == "booklet":
            name = next(whole for whole, half in HALVES.items() if name in (whole, half))
        return replace(PAPERS[name], trimmed=self.edition == "press")

    @property
    def book_page(self) -> Paper:
        name = self.paper.lower()
        return PAPERS[HALVES.get(name, name)] if self.edition == "booklet" else self.sheet
