"""How a kit is to be printed."""

from dataclasses import dataclass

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
class PrintOptions:
    paper: str = "letter"
    style: str = "classic"

    def __post_init__(self) -> None:
        if self.paper.lower() not in PAPERS:
            raise OptionError(f"'{self.paper}' is not a paper size.", suggest(self.paper, PAPERS))

    @property
    def sheet(self) -> Paper:
        return PAPERS[self.paper.lower()]
