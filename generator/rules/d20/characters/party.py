"""A ready-made party, or the characters that `delvepress characters` asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError
from generator.game.request import Request, Wanted
from generator.game.rules import USUAL_SIZE, Sheets
from generator.model.character import Character, Figure
from generator.rules.d20.characters.adventurer import Adventurer
from generator.rules.d20.characters.builder import archetypes, build_adventurer, playable_name
from generator.rules.d20.characters.combat import initiative
from generator.rules.d20.characters.outfit import Owned
from generator.rules.d20.characters.records import Build, CharacterClass, KitItem, Member, Race, Skill
from generator.rules.d20.characters.sheet import write_sheet
from generator.rules.d20.characters.spells import own_spell_cards
from generator.story.themes import person_name
from generator.story.wording import capital, fill, in_words, listed
from generator.tables import Library

SOLO_GIFT = "light-cure"
MAX_RENAMINGS = 50


@dataclass(frozen=True)
class Recruit:
    race: str
    class_name: str
    level: int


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
        for attempt in range(MAX_RENAMINGS):
            if sheet.name.split()[0] in taken:
                sheet.name = person_name(one.library, one.race_name, stream / place / "name" / attempt)
        sheets.append(sheet)
    return sheets


FEWEST_IN_A_PARTY = 3


def roll_sheets(library: Library, request: Request, wanted: Wanted, stream: Stream) -> Sheets:
    recruits = recruit(library, request, wanted, stream)
    party = build_party(library, recruits, stream)
    # One character, or more than can play together, will meet their companions later.
    together = 1 < len(party) <= len(library.rows("d20/parties", Member))
    characters = write_sheets(party, stream, counted=together)
    words = library.entries("d20/roster-wording", str)
    levels = [str(level) for level in sorted({each.level for each in recruits})]
    title = words["one" if len(party) == 1 else "several" if len(levels) == 1 else "mixed"]
    blanks = {"calling": characters[0].calling, "count": in_words(len(party)), "levels": listed(levels)}
    return Sheets(
        title=capital(fill(title, blanks)),
        characters=characters,
        cards=[
            card
            for place, one in enumerate(party if wanted.cards else ())
            for card in own_spell_cards(one, characters[place].name, stream / place)
        ],
    )


def recruit(library: Library, request: Request, wanted: Wanted, stream: Stream) -> list[Recruit]:
    """The ready-made party, but for what is asked. Any other number draws classes without repeating one."""
    size = wanted.size(USUAL_SIZE)
    levels = [wanted.level(place, request) for place in range(size)]
    if max(levels) - min(levels) > 1:
        raise OptionError(
            f"A party's levels may differ by one at most, and these run from {min(levels)} to {max(levels)}.",
            "Bring them closer, or roll the characters one at a time.",
        )
    usual = archetypes(library, size) if size >= FEWEST_IN_A_PARTY and not wanted.classes else []
    classes = [name for name, each in library.entries("d20/classes", CharacterClass).items() if each.playable]
    drawn = (stream / "classes").shuffled(classes)
    recruits = []
    for place, level in enumerate(levels):
        member = usual[place] if len(usual) == size else None
        calling, race = wanted.calling(place), wanted.race(place)
        if calling:
            calling = playable_name(library, "class", calling)
        calling = calling or (member.class_name if member else drawn[place % len(drawn)])
        race = race or (member.race if member else _suited(library, calling, stream / place / "race"))
        recruits.append(Recruit(playable_name(library, "race", race), calling, level))
    return recruits


def _suited(library: Library, calling: str, stream: Stream) -> str:
    """A race with no penalty to the class's main ability."""
    mains = {build.scores[0] for build in library.rows("d20/builds", Build) if build.class_name == calling}
    races = {name: race for name, race in library.entries("d20/races", Race).items() if race.playable}
    suited = [name for name, race in races.items() if all(race.scores.get(main, 0) >= 0 for main in mains)]
    return stream.pick(suited or list(races))


def blank_sheets(library: Library) -> Sheets:
    words = library.entries("d20/roster-wording", str)
    skills = [Figure(label=skill.name) for skill in library.entries("d20/skills", Skill).values()]
    sheet = library.entries("d20/blank-sheets", Character)["player"]
    return Sheets(
        title=words["blank"],
        characters=[sheet.model_copy(update={"skills": skills}, deep=True)],
    )
