"""The characters that `delvepress characters` asks for, and the blank sheet."""

from generator.dice import Stream
from generator.errors import OptionError
from generator.model.character import Character, Figure
from generator.model.roster import Roster
from generator.story.wording import capital, fill, in_words, listed
from generator.systems.d20.characters.builder import playable_name
from generator.systems.d20.characters.party import Recruit, archetypes, build_party, write_sheets
from generator.systems.d20.characters.records import Build, CharacterClass, Member, Race, Skill
from generator.systems.d20.characters.spell_cards import own_spell_cards
from generator.systems.d20.credits import credits_for
from generator.systems.d20.party import USUAL_SIZE
from generator.systems.request import Request
from generator.systems.wanted import Wanted
from generator.tables import Library

FEWEST_IN_A_PARTY = 3


def roll_roster(library: Library, request: Request, wanted: Wanted) -> Roster:
    stream = Stream(request.seed) / "characters"
    recruits = recruit(library, request, wanted, stream)
    party = build_party(library, recruits, stream)
    # One character, or more than can play together, will meet their companions later.
    together = 1 < len(party) <= len(library.rows("d20/parties", Member))
    characters = write_sheets(party, stream, counted=together)
    words = library.entries("d20/roster-wording", str)
    levels = [str(level) for level in sorted({each.level for each in recruits})]
    title = words["one" if len(party) == 1 else "several" if len(levels) == 1 else "mixed"]
    blanks = {"calling": characters[0].calling, "count": in_words(len(party)), "levels": listed(levels)}
    return Roster(
        system=request.system,
        seed=request.seed,
        title=capital(fill(title, blanks)),
        rules=words["rules"],
        characters=characters,
        cards=[
            card
            for place, one in enumerate(party if wanted.cards else ())
            for card in own_spell_cards(one, characters[place].name, stream / place)
        ],
        credits=credits_for(library, wanted.command(request), request.system),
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


def blank_roster(library: Library, request: Request) -> Roster:
    words = library.entries("d20/roster-wording", str)
    skills = [Figure(label=skill.name) for skill in library.entries("d20/skills", Skill).values()]
    sheet = library.entries("d20/blank-sheets", Character)["player"]
    return Roster(
        system=request.system,
        seed=request.seed,
        title=words["blank"],
        rules=words["rules"],
        characters=[sheet.model_copy(update={"skills": skills}, deep=True)],
        credits=credits_for(library, "", request.system),
    )
