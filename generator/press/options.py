"""How a kit is to be printed."""

from dataclasses import dataclass

from generator.drawing.styles import styles
from generator.errors import OptionError, suggest

POINTS_PER_MM = 72 / 25.4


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
    "square": CardSize(252, 252),
}
BACKS = ("long-edge", "short-edge", "fold", "none")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "letter"
    style: str = "classic"
    card_size: str = "poker"
    backs: str = "long-edge"

    def __post_init__(self) -> None:
        if self.paper.lower() not in PAPERS:
            raise OptionError(f"'{self.paper}' is not a paper size.", suggest(self.paper, PAPERS))
        object.__setattr__(self, "style", self.style.lower())
        if self.style not in styles():
            raise OptionError(f"'{self.style}' is not a style.", suggest(self.style, styles()))
        if self.card_size.lower() not in CARD_SIZES:
            raise OptionError(f"'{self.card_size}' is not a card size.", suggest(self.card_size, CARD_SIZES))
        if self.backs not in BACKS:
            raise OptionError(f"'{self.backs}' is not a way to print backs.", suggest(self.backs, BACKS))

    @property
    def card(self) -> CardSize:
        return CARD_SIZES[self.card_size.lower()]

    @property
    def sheet(self) -> Paper:
        return PAPERS[self.paper.lower()]
