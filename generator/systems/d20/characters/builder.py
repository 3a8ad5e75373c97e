"""Makes every choice for a character, in the order that the rules need them."""

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.systems.d20.characters.adventurer import Adventurer
from generator.systems.d20.characters.feats import choose_feats, grant_features
from generator.systems.d20.characters.records import Ability, Build, CharacterClass, Race, Standing
from generator.systems.d20.characters.shopping import equip
from generator.systems.d20.characters.skills import choose_ranks
from generator.tables import Library

HIGHEST_LEVEL = 20
ALIGNMENTS = {
    "LG": "Lawful good",
    "NG": "Neutral good",
    "CG": "Chaotic good",
    "LN": "Lawful neutral",
    "N": "Neutral",
    "CN": "Chaotic neutral",
}


def build_adventurer(
    library: Library,
    race_name: str,
    class_name: str,
    level: int,
    stream: Stream,
    *,
    player: bool = True,
    good: bool = False,
) -> Adventurer:
    race_name, class_name = race_name.strip().lower(), class_name.strip().lower()
    race, character_class = _look_up(library, race_name, class_name, player)
    if not 1 <= level <= HIGHEST_LEVEL:
        raise OptionError(
            f"Class levels run from 1 to {HIGHEST_LEVEL}, so there is no level {level}.",
            "Choose a level in that range.",
        )
    side: Standing = "player" if player else "opponent"
    standing: Standing = side if character_class.playable else "soldier"
    builds = library.rows("d20/builds", Build)
    build = (stream / "build").pick(
        [build for build in builds if build.class_name == class_name and build.only in ("", side)]
    )
    usual = [code for code in ALIGNMENTS if code.endswith("G") or not good] if player else race.alignments
    allowed = character_class.alignments or usual
    alignment = (stream / "alignment").pick([code for code in usual if code in allowed] or allowed)
    scores = _scores(library, race, build, standing, stream / "scores")
    adventurer = Adventurer(
        library, race_name, race, character_class, build, level, standing, alignment, scores
    )
    grant_features(adventurer)
    choose_feats(adventurer)
    choose_ranks(adventurer)
    equip(adventurer, stream / "gear")
    return adventurer


def _look_up(library: Library, race: str, class_name: str, player: bool) -> tuple[Race, CharacterClass]:
    races, classes = library.entries("d20/races", Race), library.entries("d20/classes", CharacterClass)
    for name, kind, known in ((race, "race", races), (class_name, "class", classes)):
        offered = [key for key, entry in known.items() if entry.playable or not player]
        if name not in known:
            raise OptionError(f"There is no {kind} called '{name}'.", suggest(name, offered))
        if name not in offered:
            raise OptionError(
                f"The {name} {kind} is for opponents, not player characters.",
                f"Choose from {', '.join(offered)}.",
            )
    return races[race], classes[class_name]


def _scores(
    library: Library, race: Race, build: Build, standing: Standing, stream: Stream
) -> dict[Ability, int]:
    array = stream.pick(library.entries("d20/score-arrays", list[list[int]])[standing])
    return {
        ability: score + race.scores.get(ability, 0)
        for ability, score in zip(build.scores, array, strict=True)
    }
