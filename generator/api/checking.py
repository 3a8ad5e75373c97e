"""Whether what was rolled or saved can be played."""

from typing import TypeVar

from generator.api.proofing import with_creatures
from generator.api.story_checks import story_faults
from generator.engine.games import SYSTEMS
from generator.errors import AdventureError, suggest
from generator.floorplan.checks import check_dungeon
from generator.floorplan.tabletop import check_cards
from generator.model.adventure import Adventure
from generator.model.deck import Deck, check_deck
from generator.model.faults import Fault, check_names
from generator.model.market import Market, check_market
from generator.model.roster import Roster, check_roster
from generator.model.saving import Saved

Kind = TypeVar("Kind", bound=Saved)


def find_faults(adventure: Adventure) -> list[Fault]:
    # A game that we have never heard of can still be printed, but a slip would leave ratings stale.
    if adventure.system not in SYSTEMS and (near := suggest(adventure.system, SYSTEMS)).endswith("?"):
        return [Fault(f"'{adventure.system}' is not a system.", near, ("system",))]
    spaces = adventure.spaces()
    # The geometry cannot be judged while anything that it cites is missing.
    faults = check_names(adventure) or list(story_faults(adventure)) or check_dungeon(adventure, spaces)
    return faults or list(check_cards(adventure, adventure.tabletop) if adventure.tabletop else ())


def find_all_faults(saved: Saved) -> list[Fault]:
    if isinstance(saved, Deck):
        return check_deck(saved)
    if isinstance(saved, Roster):
        return check_roster(saved)
    if isinstance(saved, Market):
        return check_market(saved)
    return find_faults(saved) if isinstance(saved, Adventure) else []


def sound(saved: Kind) -> Kind:
    """Itself. Its first fault, if it has one, is raised."""
    for fault in find_all_faults(saved):
        raise AdventureError(fault.cause, fault.remedy)
    return saved


def check_adventure(adventure: Adventure) -> list[str]:
    """What is wrong with it, each with a remedy; empty if nothing is."""
    return [f"{fault.cause} {fault.remedy}".strip() for fault in find_faults(with_creatures(adventure))]


def playable(adventure: Adventure) -> Adventure:
    """Sound, and with any stat blocks that it lacks."""
    return sound(with_creatures(adventure))
