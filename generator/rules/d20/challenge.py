"""The level that a party counts as, and how hard a fight or a trap is for it."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction

from pydantic import Field, field_validator

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.game.d20 import TOP_LEVEL, clamped
from generator.game.request import Request
from generator.game.rules import USUAL_SIZE, Party, mean_level
from generator.model.pieces import BOLD
from generator.model.props import TrapMark
from generator.rules.d20.equipment import gold
from generator.story.wording import Blanks
from generator.tables import Library

EVEN_MATCH = 300  # experience a party level, for a foe of that level
TRIVIAL_GAP = 8  # a foe this far below the party teaches it nothing


class Mechanism(Record):
    name: str
    cr: int
    original: bool = False  # designed here, with no reference row
    mark: TrapMark
    trigger: str  # a noun phrase: "a pressure plate", "stepping near"
    search: int
    disable: int
    effect: str
    area: int = 0  # feet across; 0 for one victim


class Design(Mechanism):
    """A trap as the table has it."""

    tells: list[str] = Field(min_length=1)

    @field_validator("tells")
    @classmethod
    def _one_clue_each(cls, tells: list[str]) -> list[str]:
        if any(len(BOLD.findall(tell)) != 1 for tell in tells):
            raise ValueError("each needs exactly one **bold** noun, for the players to ask about.")
        return tells


class Trap(Mechanism):
    tell: str  # a sentence to read aloud
    clue: str  # its bold noun


def roll_trap(
    library: Library, cr: int, stream: Stream, *, avoid: Callable[[str], int] = lambda text: 0
) -> Trap:
    """`avoid` counts how often a name or tell has been used. A trap that must come again gets a new tell."""
    designs = library.rows("d20/traps", Design)
    gap = min(abs(design.cr - cr) for design in designs)
    choices = [(design, tell) for design in designs if abs(design.cr - cr) == gap for tell in design.tells]
    design, tell = min(
        (stream / "trap").shuffled(choices), key=lambda choice: (avoid(choice[1]), avoid(choice[0].name))
    )
    return Trap(**design.model_dump(exclude={"tells"}), tell=tell, clue=BOLD.findall(tell)[0].lower())


def strength(cr: Fraction) -> float:
    """What a creature adds to a fight. Up to CR 2 ratings simply add; from there, doubling adds 2."""
    return float(cr) if cr <= 2 else math.pow(2, cr / 2)


def encounter_level(crs: Iterable[Fraction]) -> Fraction:
    """The rating of creatures and traps met together: a fraction below 1, else the nearest whole number."""
    ratings = list(crs)
    if (total := sum(ratings, Fraction(0))) < 1:
        return total
    combined = math.fsum(map(strength, ratings))
    level = combined if combined <= 2 else 2 * math.log2(combined)
    return Fraction(math.floor(level + 0.5))


def experience(party_level: int, cr: Fraction) -> int:
    """The award for one creature or trap, to be shared by the whole party."""
    level = max(party_level, 3)  # the first three levels share a column
    gap = max(math.floor(cr), 1) - level
    if gap <= -TRIVIAL_GAP:
        return 0
    doublings, odd = divmod(gap, 2)
    # The rules round the step between doublings down below the party's level, and all through level 4.
    step = Fraction(4, 3) if gap < 0 or level == 4 else Fraction(3, 2)
    award = EVEN_MATCH * level * Fraction(2) ** doublings * step**odd
    if cr <= 1:
        award = min(award, Fraction(EVEN_MATCH)) * cr
    return math.floor(award + Fraction(1, 2))


def write_rating(rating: Fraction) -> str:
    """A challenge rating or encounter level as the hobby writes it: 1/3, or 7."""
    return str(rating if rating < 1 else math.floor(rating))


def average_party_level(library: Library, levels: tuple[int, ...]) -> int:
    modifiers = library.look_up("d20/party-size", max(levels), dict[int, int])
    if len(levels) not in modifiers:
        remedy = f"List {min(modifiers)} to {max(modifiers)} levels, like --party 3,3,4,4."
        raise OptionError(f"The rules have no tables for a party of {len(levels)}.", remedy)
    return clamped(mean_level(levels) + modifiers[len(levels)])


def read_party(library: Library, request: Request) -> Party:
    levels = request.levels(USUAL_SIZE)
    for level in levels:
        if level != clamped(level):
            raise OptionError(f"A character cannot be level {level}.", f"Give levels from 1 to {TOP_LEVEL}.")
    shift = library.entries("d20/difficulty", int)[request.difficulty]
    return Party(levels, clamped(average_party_level(library, levels) + shift))


def level_blanks(library: Library, level: int) -> Blanks:
    return {
        "gp": lambda each: gold(each * level),
        "plus": lambda base: str(base + level),
        "half": lambda base: str(base + level // 2),
        "per": lambda step: str(-(-level // step)),
        "more": lambda base: str(base + (2 * level + 2) // 3),
        **library.entries("d20/terms", str),
    }
