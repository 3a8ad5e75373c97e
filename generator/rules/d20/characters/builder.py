"""Makes every choice for a character, in the order that the rules need them."""

import re
from collections.abc import Mapping
from typing import Literal

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.game.d20 import TOP_LEVEL
from generator.game.request import chosen
from generator.rules.d20.characters.adventurer import Adventurer
from generator.rules.d20.characters.combat import choose_ranks
from generator.rules.d20.characters.records import (
    Ability,
    Build,
    CharacterClass,
    Feat,
    Member,
    Race,
    Standing,
    Trait,
)
from generator.rules.d20.characters.shopping import equip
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


LEVELS_TO_A_FEAT = 3


def grant_features(adventurer: Adventurer) -> None:
    features = adventurer.library.entries("d20/features", Trait)
    by_name = {}
    for key in (*_granted(adventurer), *adventurer.build.domains, *adventurer.race.traits):
        if key in features:
            by_name[features[key].name] = key
    adventurer.features = {key: features[key] for key in by_name.values()}


def choose_feats(adventurer: Adventurer) -> None:
    """Each slot takes the first feat on the build's list whose prerequisites were met at that level."""
    feats = adventurer.library.entries("d20/feats", Feat)
    wanted = [*adventurer.build.feats, *adventurer.library.rows("d20/spare-feats", str)]
    # What the class will grant anyway is never worth a slot.
    granted = _granted(adventurer)
    wanted = [key for key in wanted if key not in granted]
    for level in range(1, adventurer.level + 1):
        adventurer.feats |= {key: feats[key] for key in _schedule(adventurer).get(level, []) if key in feats}
        for bonus in _slots(adventurer, level):
            key = next(key for key in wanted if _may_take(adventurer, feats[key], level, bonus))
            adventurer.feats[key] = feats[key]
            wanted = [other for other in wanted if other != key]


def _schedule(adventurer: Adventurer) -> dict[int, list[str]]:
    schedules = adventurer.library.entries("d20/class-features", dict[int, list[str]])
    return schedules.get(adventurer.class_name, {})


def _granted(adventurer: Adventurer) -> list[str]:
    return [key for level, keys in _schedule(adventurer).items() if level <= adventurer.level for key in keys]


def _slots(adventurer: Adventurer, level: int) -> list[bool]:
    """One for each feat gained at this level: true if it is the class's bonus feat."""
    ordinary = 1 + adventurer.race.extra_feats if level == 1 else int(level % LEVELS_TO_A_FEAT == 0)
    return [True] * (level in adventurer.character_class.bonus_feats) + [False] * ordinary


def _may_take(adventurer: Adventurer, feat: Feat, level: int, bonus: bool) -> bool:
    return (
        (not bonus or feat.bonus_for == adventurer.class_name)
        and all(key in adventurer.feats for key in feat.after)
        and level >= feat.level
        and feat.fighter <= (level if adventurer.class_name == "fighter" else 0)
        and all(adventurer.own_score(ability, level) >= least for ability, least in feat.scores.items())
        and (not feat.attack or adventurer.base_attack(level) >= feat.attack)
    )


def archetypes(library: Library, size: int) -> list[Member]:
    """Returns the usual members of a party of this size."""
    return [member for member in library.rows("d20/parties", Member) if member.size <= size]
