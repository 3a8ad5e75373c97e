"""Racial traits, class features and feats, gained level by level."""

from generator.systems.d20.characters.adventurer import Adventurer
from generator.systems.d20.characters.records import Feat, Trait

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
