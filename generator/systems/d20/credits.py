"""The credits of a work on 3.5 rules."""

from generator.model.adventure import Credits
from generator.systems.credits import credits_from
from generator.tables import Library

BASE_GAME = "dungeon-bash"


def credits_for(library: Library, command: str, system: str = BASE_GAME, *others: str) -> Credits:
    """Every d20 game borrows the base game's quests, merchant and people, so it needs that notice too.
    `others` are any further folders of tables that the work draws on."""
    return credits_from(library, command, *dict.fromkeys((system, BASE_GAME, "d20", *others)))
