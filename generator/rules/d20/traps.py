"""A trap of a given challenge rating, with the sign that gives it away."""

from collections.abc import Callable

from pydantic import Field, field_validator

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import BOLD
from generator.model.props import TrapMark
from generator.tables import Library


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
