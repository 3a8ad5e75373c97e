"""standees.pdf and tokens.pdf: every creature, as wide as its space and lettered as in the key."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from generator.errors import PrintError
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter
from generator.press.battle.sheets import TOP, fits, pack
from generator.press.naming import capitalised
from generator.press.options import PrintOptions
from generator.press.typeset import Layout, Printed
from generator.press.wording import page_words

HEIGHT, TALLER = 7 / 6, 1 / 3  # squares: of a standee one square wide, and more for each further square
LONGEST_NAME = 36  # letters


@dataclass(frozen=True)
class Figure:
    letter: str
    name: str
    family: str
    code: str
    home: str  # where it is met
    width: float  # points
    height: float  # of each face; nothing for a token, which is all base

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width + 2 * self.height


def print_figures(
    adventure: Adventure, options: PrintOptions, square: float, *, standing: bool
) -> Printed | None:
    """None if there is no creature."""
    paper, figures = options.sheet, []
    for encounter, home in _encounters(adventure):
        for group, letters in zip(encounter.groups, encounter.letters(), strict=True):
            block = adventure.creatures[group.creature]
            # A rating in brackets tells stat blocks apart, and is not for the players to read.
            full, width = capitalised(group.name or block.name).partition(" (")[0], block.space * square
            name = shorten(full, LONGEST_NAME, placeholder="") or full[:LONGEST_NAME]
            tall = min(square * (HEIGHT + TALLER * (block.space - 1)), (paper.height - 2 * TOP - width) / 2)
            if not fits((width, width), paper):
                raise PrintError(
                    f"{name} is {block.space} squares across, which is wider than the paper.",
                    "Lessen its 'space', or use --figures none.",
                )
            figures += [
                Figure(letter, name, block.family, encounter.code, home, width, tall * standing)
                for letter in letters
            ]
    if not figures:
        return None
    figures.sort(key=lambda figure: -figure.width)
    sheets = pack([(figure.size, figure) for figure in figures], paper)
    for number, sheet in enumerate(sheets, 1):
        sheet.number = number
    return Layout(
        "maps/figures.html", options, adventure=adventure, sheets=sheets, square=square, standing=standing
    ).finish()


def _encounters(adventure: Adventure) -> Iterator[tuple[Encounter, str]]:
    for floor in adventure.floors:
        yield from (
            (met, page_words(area.kind, area=area.id)) for area in floor.areas for met in area.encounters
        )
        yield from ((met, page_words("wanderer")) for met in floor.wanderers)
    for pile in adventure.piles:
        yield from ((met, page_words("pile", name=pile.name)) for met in pile.encounters)
