"""How a kit is to be printed."""

from dataclasses import dataclass

from generator.drawing.styles import styles
from generator.errors import OptionError, suggest
from generator.files.look import look_of
from generator.press.lengths import POINTS_PER_MM as POINTS_PER_MM
from generator.press.lengths import length_pair, small_length


@dataclass(frozen=True)
class Paper:
    name: str
    width: float  # points
    height: float


PAPERS = {
    "letter": Paper("Letter", 612, 792),
    "a4": Paper("A4", 210 * POINTS_PER_MM, 297 * POINTS_PER_MM),
}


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
    paper: str = "letter"
    style: str = "classic"
    card_size: str = "poker"
    backs: str = "long-edge"
    bleed: str = ""
    gap: str = ""
    back_offset: str = ""
    box: bool = False
    card_thickness: str = "0.32mm"
    format: str = "pdf"  # markdown is for everything; png and tts are for cards alone
    half_page: bool = False  # of character sheets
    fillable: bool = False
    templates: str = ""  # the user's folder

    def __post_init__(self) -> None:
        if self.paper.lower() not in PAPERS:
            raise OptionError(f"'{self.paper}' is not a paper size.", suggest(self.paper, PAPERS))
        object.__setattr__(self, "style", self.style.lower())
        object.__setattr__(self, "templates", str(self.templates or ""))
        with look_of(self.templates, self.style).worn():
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
        bleed = small_length(
            self.bleed or (SERVICES_BLEED if self.format == "png" else "0"), "bleed", 10, "3mm or 1/8in"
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
        return PAPERS[self.paper.lower()]
