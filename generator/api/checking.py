"""Whether an adventure can be played."""

from generator.api.creatures import with_creatures
from generator.errors import AdventureError, suggest
from generator.floorplan.checks import check_dungeon
from generator.floorplan.tabletop import check_cards
from generator.model.adventure import Adventure
from generator.model.faults import Fault, check_names
from generator.systems import SYSTEMS


def find_faults(adventure: Adventure) -> list[Fault]:
    # A game that we have never heard of can still be printed, but a slip would leave ratings stale.
    if adventure.system not in SYSTEMS and (near := suggest(adventure.system, SYSTEMS)).endswith("?"):
        return [Fault(f"'{adventure.system}' is not a system.", near, ("system",))]
    spaces = {key: block.space for key, block in adventure.creatures.items()}
    # The geometry cannot be judged while anything that it cites is missing.
    faults = check_names(adventure) or check_dungeon(adventure, spaces)
    return faults or list(check_cards(adventure, adventure.tabletop) if adventure.tabletop else ())


def check_adventure(adventure: Adventure) -> list[str]:
    """What is wrong with it, each with a remedy; empty if nothing is."""
    return [f"{fault.cause} {fault.remedy}".strip() for fault in find_faults(with_creatures(adventure))]


def playable(adventure: Adventure) -> Adventure:
    """With any stat blocks that it lacks. Its first fault, if it has one, is raised."""
    adventure = with_creatures(adventure)
    for fault in find_faults(adventure):
        raise AdventureError(fault.cause, fault.remedy)
    return adventure
