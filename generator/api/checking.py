"""Whether an adventure can be played."""

from generator.floorplan.checks import check_dungeon
from generator.floorplan.tabletop import check_cards
from generator.model.adventure import Adventure
from generator.model.faults import Fault, check_names


def find_faults(adventure: Adventure) -> list[Fault]:
    spaces = {key: block.space for key, block in adventure.creatures.items()}
    # The geometry cannot be judged while anything that it cites is missing.
    faults = check_names(adventure) or check_dungeon(adventure, spaces)
    return faults or list(check_cards(adventure, adventure.tabletop) if adventure.tabletop else ())


def check_adventure(adventure: Adventure) -> list[str]:
    """What is wrong with it, each with a remedy; empty if nothing is."""
    return [f"{fault.cause} {fault.remedy}".strip() for fault in find_faults(adventure)]
