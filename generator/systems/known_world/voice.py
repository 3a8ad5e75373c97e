"""The game's set phrases, and the story's blanks as its figures."""

from dataclasses import dataclass
from functools import cached_property

from generator.model.pieces import Section
from generator.story.wording import Blanks, as_blanks, fill, fill_all
from generator.systems.known_world.rulebook import FOLDER
from generator.tables import Library

LEVELS_TO_DOUBLE = 6  # damage and healing keep pace with hit points


def level_blanks(library: Library, level: int) -> Blanks:
    return {
        "plus": lambda base: str(base + level),
        "half": lambda base: str(base + level // 2),
        "harm": lambda base: str(base + base * (level - 1) // LEVELS_TO_DOUBLE),
        **library.entries(f"{FOLDER}/terms", str),
    }


@dataclass(frozen=True)
class Voice:
    library: Library
    blanks: Blanks

    @cached_property
    def _wording(self) -> dict[str, str]:
        return self.library.entries(f"{FOLDER}/wording", str)

    def __call__(self, phrase: str, /, **more: object) -> str:
        return fill(self._wording[phrase], {**self.blanks, **as_blanks(more)})

    def versus(self, bonus: int, armour_bonus: int) -> dict[str, str]:
        """The blanks {ac}, {fort}, {ref} and {will}, as attacks on each defence."""
        armour, *others = self.library.entries(f"{FOLDER}/defences", list[str])
        bonuses = {armour: armour_bonus, **dict.fromkeys(others, bonus)}
        return {
            name.lower(): self("versus", bonus=f"{each:+}", defence=name) for name, each in bonuses.items()
        }


def filled_sections(library: Library, table: str, blanks: Blanks) -> list[Section]:
    written = library.rows(f"{FOLDER}/{table}", Section)
    return [Section.model_validate(fill_all(section.model_dump(), blanks)) for section in written]
