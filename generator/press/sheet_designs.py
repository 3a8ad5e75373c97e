"""The designs of character sheets in templates/sheets/characters, and the room that a page gives them."""

from dataclasses import dataclass

from pydantic import Field

from generator.errors import PrintError, suggest
from generator.files.look import current_look, per_look, shipped_names
from generator.files.reading import read_yaml
from generator.files.schema import Record, convert
from generator.files.template_data import read_template_data, template_path
from generator.model.character import Character
from generator.press.options import Paper

FOLDER = "sheets/characters"
NARROWEST_FULL_PAGE = 500  # points; smaller paper takes the half-page design


class Region(Record):
    """Where the press sets a character's lists on the first page, in points."""

    left: float = 0
    top: float | None = None  # with none, the design has the whole page
    skill_columns: int = Field(default=0, ge=0, le=6)  # with none, the design places the skills
    notes: tuple[str, str] = ("", "")  # the titles over what each column leaves spare


class Design(Record):
    full: Region
    half: Region
    level: str = "level"  # the game's word for it
    calling: str = "Calling"  # labels its line on a blank sheet
    later_notes: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Leaf:
    """One page of a sheet, which may be half of the paper."""

    width: float
    height: float
    half: bool
    across: int  # how many lie side by side on the paper

    @property
    def margin(self) -> float:
        return 24 if self.half else 36

    @property
    def bottom(self) -> float:
        return self.height - (34 if self.half else 44)

    @property
    def inner(self) -> float:
        return self.width - 2 * self.margin

    @property
    def gutter(self) -> float:
        return 10 if self.half else 14

    @property
    def later_top(self) -> float:
        """Where the columns start after a character's first page."""
        return 58 if self.half else 84


def leaf_for(paper: Paper, half: bool) -> Leaf:
    if paper.width < NARROWEST_FULL_PAGE:
        return Leaf(paper.width, paper.height, True, 1)
    return Leaf(paper.height / 2, paper.width, True, 2) if half else Leaf(paper.width, paper.height, False, 1)


def design_names() -> list[str]:
    return current_look().names(f"{FOLDER}/*.yaml")


def design_of(character: Character) -> Design:
    if character.sheet not in design_names():
        raise PrintError(
            f"{character.name} asks for the sheet '{character.sheet}', which does not exist.",
            suggest(character.sheet, design_names()),
        )
    return _design(f"{FOLDER}/{character.sheet}.yaml")


@per_look(16)
def _design(name: str) -> Design:
    own = current_look().own(name)
    is_new = own is not None and name not in shipped_names()
    return convert(
        Design, read_yaml(own) if own and is_new else read_template_data(name), template_path(name)
    )


def stylesheets(sheets: list[str]) -> list[str]:
    return list(filter(current_look().find, (f"{FOLDER}/{name}.css" for name in dict.fromkeys(sheets))))
