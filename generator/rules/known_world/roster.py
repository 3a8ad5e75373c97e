"""Parties, and the henchmen that they can hire."""

from generator.dice import Stream
from generator.errors import OptionError
from generator.game.request import Request, Wanted, chosen
from generator.game.rules import USUAL_SIZE, Party, Sheets
from generator.model.character import Character
from generator.rules.known_world.builder import Standing, build, callings, races
from generator.rules.known_world.rulebook import FOLDER, Rulebook, Voice, checked_level
from generator.rules.known_world.sheet import character_of
from generator.story.telling import Variety
from generator.story.themes import person_name

USUAL_HENCHMEN = 2
MAX_NAMINGS = 8


class _Recruiter:
    """Nobody repeats a class, a race or a name while there is another."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules, self.library, self.variety = rules, rules.library, Variety()

    def usual_class(self, place: int, stream: Stream) -> str:
        choices = self.library.rows(f"{FOLDER}/usual-party", list[str])
        return self.variety.draw(choices[place % len(choices)], stream)

    def recruit(self, calling: str, race: str | None, level: int, stream: Stream) -> Character:
        standing: Standing = "character" if calling in callings(self.library, "character") else "henchman"
        words = calling.replace("-", " ")
        if callings(self.library, standing)[calling].animal_speed:
            if race:
                raise OptionError(f"A {words} is an animal, and has no race.", "Leave out --race.")
            name = self.variety.draw(self.library.rows(f"{FOLDER}/animal-names", str), stream / "name")
            return character_of(build(self.rules, standing, calling, None, level, stream), name, words)
        strengths = callings(self.library, standing)[calling].abilities[:3]
        suited = [name for name, each in races(self.library).items() if each.ability in strengths]
        race = race or self.variety.draw(suited or races(self.library), stream / "race")
        people = race if f"story/{race}-names" in self.library else "human"
        names = [person_name(self.library, people, stream / "name" / each) for each in range(MAX_NAMINGS)]
        name = min(names, key=lambda each: self.variety.uses(each.split()[0]))
        self.variety.use(name.split()[0])
        return character_of(
            build(self.rules, standing, calling, race, level, stream), name, f"{race} {words}"
        )


def kit_characters(rules: Rulebook, party: Party, stream: Stream) -> list[Character]:
    """The party, and one of every henchman at the level of its weakest member."""
    recruiter = _Recruiter(rules)
    wanted = [
        (recruiter.usual_class(place, stream / place), level) for place, level in enumerate(party.levels)
    ]
    wanted += [(calling, party.lowest) for calling in callings(rules.library, "henchman")]
    return [
        recruiter.recruit(calling, None, level, stream / place)
        for place, (calling, level) in enumerate(wanted)
    ]


def roll_sheets(rules: Rulebook, request: Request, wanted: Wanted, stream: Stream) -> Sheets:
    """With nothing asked for, a party comes with a couple of henchmen."""
    library = rules.library
    recruiter, hirelings = _Recruiter(rules), list(callings(library, "henchman"))
    characters = []
    for place in range(wanted.size(USUAL_SIZE)):
        dice, calling, race = stream / place, wanted.calling(place), wanted.race(place)
        if calling:
            calling = chosen(calling, [*callings(library, "character"), *hirelings], "class or henchman")
        level = checked_level(rules, wanted.level(place, request))
        race = chosen(race, races(library), "race") if race else None
        characters.append(recruiter.recruit(calling or recruiter.usual_class(place, dice), race, level, dice))
    lowest = min(each.level for each in characters)
    if wanted.count is None and not (wanted.classes or wanted.races):
        hired = (stream / "henchmen").shuffled(hirelings)[:USUAL_HENCHMEN]
        characters += [recruiter.recruit(calling, None, lowest, stream / calling) for calling in hired]
    title = characters[0].name if len(characters) == 1 else Voice(library, {})("party-title", level=lowest)
    return Sheets(title, characters)
