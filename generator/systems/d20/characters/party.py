"""Ready-made player characters, singly or as a party."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.errors import OptionError
from generator.model.character import Character
from generator.systems.d20.characters.builder import build_adventurer
from generator.systems.d20.characters.combat import initiative
from generator.systems.d20.characters.outfit import Owned
from generator.systems.d20.characters.records import KitItem, Member
from generator.systems.d20.characters.sheet import write_sheet
from generator.tables import Library

SOLO_GIFT = "light-cure"


def roll_character(library: Library, race: str, class_name: str, level: int, stream: Stream) -> Character:
    return write_sheet(build_adventurer(library, race, class_name, level, stream), 1, stream)


def roll_party(
    library: Library, levels: Sequence[int], stream: Stream, *, solo: bool = False
) -> list[Character]:
    """One character for each level given. `solo` is play without a GM."""
    roster = library.rows("d20/parties", Member)
    if not 1 <= len(levels) <= len(roster):
        raise OptionError(
            f"A party has 1 to {len(roster)} characters, not {len(levels)}.", "Give one level for each."
        )
    members = [member for member in roster if member.size <= len(levels)]
    # At least half of a party must be good.
    good = (stream / "good").shuffled(range(len(members)))[: (len(members) + 1) // 2]
    party = [
        build_adventurer(library, member.race, member.class_name, level, stream / place, good=place in good)
        for place, (member, level) in enumerate(zip(members, levels, strict=True))
    ]
    order = sorted(range(len(party)), key=lambda place: -initiative(party[place]))
    if solo and max(levels) == 1:
        potion = library.entries("d20/kit-items", KitItem)[SOLO_GIFT]
        party[order[0]].outfit.things[SOLO_GIFT] = Owned(potion, 1)
    return [
        write_sheet(adventurer, order.index(place) + 1, stream / place)
        for place, adventurer in enumerate(party)
    ]
