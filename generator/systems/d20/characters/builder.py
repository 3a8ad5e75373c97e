"""Makes every choice for a character, in the order that the rules need them."""

import re
from collections.abc import Mapping
from typing import Literal

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.systems.d20.characters.adventurer import Adventurer
from generator.systems.d20.characters.feats import choose_feats, grant_features
from generator.systems.d20.characters.records import Ability, Build, CharacterClass, Race, Standing
from generator.systems.d20.characters.shopping import equip
from generator.systems.d20.characters.skills import choose_ranks
from generator.systems.d20.party import TOP_LEVEL
from generator.systems.wanted import chosen
from generator.tables import Library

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
    race_name = playable_name(library, "race", race_name, player)
    class_name = playable_name(library, "class", class_name, player)
    race = library.entries("d20/races", Race)[race_name]
    character_class = library.entries("d20/classes", CharacterClass)[class_name]
    if not 1 <= level <= TOP_LEVEL:
        raise OptionError(
            f"Class levels run from 1 to {TOP_LEVEL}, so there is no level {level}.",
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


def playable_name(library: Library, kind: Literal["race", "class"], name: str, player: bool = True) -> str:
    """The table's key for what was typed. Opponents may be of more races and classes than a `player`."""
    known: Mapping[str, Race | CharacterClass] = (
        library.entries("d20/races", Race)
        if kind == "race"
        else library.entries("d20/classes", CharacterClass)
    )
    key = "-".join(name.lower().replace("_", " ").split())
    offered = [each for each, entry in known.items() if entry.playable or not player]
    if key not in known and key.replace("-", "") not in (each.replace("-", "") for each in offered):
        if kind == "class" and sum(part in known for part in re.split(r"[^a-z]+", key)) > 1:
            raise OptionError(f"A character has one class, so cannot be a {name}.", "Choose one of them.")
        raise OptionError(f"There is no {kind} called '{name}'.", suggest(key, offered))
    if key in known and key not in offered:
        raise OptionError(
            f"The {key} {kind} is for opponents, not player characters.", f"Choose from {', '.join(offered)}."
        )
    return key if key in known else chosen(key, offered, kind)


def _scores(
    library: Library, race: Race, build: Build, standing: Standing, stream: Stream
) -> dict[Ability, int]:
    array = stream.pick(library.entries("d20/score-arrays", list[list[int]])[standing])
    return {
        ability: score + race.scores.get(ability, 0)
        for ability, score in zip(build.scores, array, strict=True)
    }
