"""Ready-made player characters, singly or as a party."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError
from generator.model.character import Character
from generator.story.names import person_name
from generator.systems.d20.characters.adventurer import Adventurer
from generator.systems.d20.characters.builder import build_adventurer
from generator.systems.d20.characters.combat import initiative
from generator.systems.d20.characters.outfit import Owned
from generator.systems.d20.characters.records import KitItem, Member
from generator.systems.d20.characters.sheet import write_sheet
from generator.tables import Library

SOLO_GIFT = "light-cure"
MOST_RENAMINGS = 50


@dataclass(frozen=True)
class Recruit:
    race: str
    class_name: str
    level: int


def roll_character(library: Library, race: str, class_name: str, level: int, stream: Stream) -> Character:
    return write_sheet(build_adventurer(library, race, class_name, level, stream), 1, stream)


def roll_party(
    library: Library, levels: Sequence[int], stream: Stream, *, solo: bool = False
) -> list[Character]:
    """One character for each level given. `solo` is play without a GM."""
    most = len(library.rows("d20/parties", Member))
    if not 1 <= len(levels) <= most:
        raise OptionError(
            f"A party has 1 to {most} characters, not {len(levels)}.", "Give one level for each."
        )
    members = zip(archetypes(library, len(levels)), levels, strict=True)
    party = build_party(
        library, [Recruit(each.race, each.class_name, level) for each, level in members], stream
    )
    if solo and max(levels) == 1:
        potion = library.entries("d20/kit-items", KitItem)[SOLO_GIFT]
        max(party, key=initiative).outfit.things[SOLO_GIFT] = Owned(potion, 1)
    return write_sheets(party, stream)


def archetypes(library: Library, size: int) -> list[Member]:
    return [member for member in library.rows("d20/parties", Member) if member.size <= size]


def build_party(library: Library, recruits: Sequence[Recruit], stream: Stream) -> list[Adventurer]:
    # At least half of a party must be good.
    good = (stream / "good").shuffled(range(len(recruits)))[: (len(recruits) + 1) // 2]
    return [
        build_adventurer(library, each.race, each.class_name, each.level, stream / place, good=place in good)
        for place, each in enumerate(recruits)
    ]


def write_sheets(party: Sequence[Adventurer], stream: Stream, *, counted: bool = True) -> list[Character]:
    """No two share a first name. Unless `counted`, their Initiative Count Numbers are left to fill in."""
    order = sorted(range(len(party)), key=lambda place: -initiative(party[place]))
    sheets: list[Character] = []
    for place, one in enumerate(party):
        sheet = write_sheet(one, order.index(place) + 1 if counted else None, stream / place)
        taken = {other.name.split()[0] for other in sheets}
        for attempt in range(MOST_RENAMINGS):
            if sheet.name.split()[0] in taken:
                sheet.name = person_name(one.library, one.race_name, stream / place / "name" / attempt)
        sheets.append(sheet)
    return sheets
