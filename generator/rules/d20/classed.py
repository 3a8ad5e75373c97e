"""Opponents and NPCs with class levels, made by the same builder as the players' characters."""

from fractions import Fraction

from generator.dice import Stream
from generator.game.d20 import TOP_LEVEL
from generator.rules.d20.characters import combat
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.builder import build_adventurer
from generator.rules.d20.characters.combat import skill_checks, speed
from generator.rules.d20.characters.outfit import Arm, Owned, Supply
from generator.rules.d20.characters.records import ABILITIES
from generator.rules.d20.characters.spells import Circle, Readied, choose_spells
from generator.rules.d20.monsters import Leaning, Monster
from generator.tables import Library

LEVELS_ABOVE_THE_PARTY = 2
MAX_LOOT = 6


def build_creature(library: Library, race: str, class_name: str, level: int, stream: Stream) -> Monster:
    """Levels 21 and 22, which the strongest parties meet, are built and rated as level 20."""
    if TOP_LEVEL < level <= TOP_LEVEL + LEVELS_ABOVE_THE_PARTY:
        level = TOP_LEVEL
    one = build_adventurer(library, race, class_name, level, stream, player=False)
    armour, skills, dice = combat.armour_class(one), skill_checks(one), combat.hit_dice(one)
    specials = _specials(one)
    look = (stream / "look").pick(library.entries("d20/looks", list[str])[one.race_name])
    return Monster(
        name=f"{one.race_name} {one.class_name}",
        plural=f"{one.race_name} {one.class_name}s",
        look=f"{look}, {one.build.look}",
        original=True,
        size=one.race.size,
        type="humanoid",
        subtypes=one.race.subtypes,
        alignment=one.alignment,
        cr=(Fraction(level - 1) or Fraction(1, 2)) if one.standing == "soldier" else Fraction(level),
        hit_dice=f"{level}d{one.character_class.hit_die}" + (f"{dice.bonus:+}" if dice.bonus else ""),
        hp=combat.hit_points(one),
        init=combat.initiative(one),
        speed=f"{speed(one)} ft",
        ac=armour.full,
        touch=armour.touch,
        flat_footed=armour.flat_footed,
        grapple=combat.grapple(one),
        fort=combat.saving_throw(one, "fort"),
        ref=combat.saving_throw(one, "ref"),
        will=combat.saving_throw(one, "will"),
        scores={ability: one.score(ability) for ability in ABILITIES},
        listen=skills["listen"],
        spot=skills["spot"],
        hide=skills["hide"],
        move_silently=skills["move-silently"],
        melee=_attack_line(combat.attacks(one, "melee")[-1]),
        ranged=_attack_line(combat.attacks(one, "ranged")[0]),
        senses=one.race.senses,
        defences=_defences(one),
        specials=specials,
        spells=_spells(one, choose_spells(one, stream / "spells")),
        gear=_loot(one),
        treasure="none",
        behaviour=one.build.behaviour,
        leanings=_leanings(one),
        tactics=one.build.tactics,
    )


def _attack_line(attack: combat.Attack) -> str:
    grade, weapon = attack.arm.grade, attack.arm.weapon
    name = attack.manner or (f"+{grade.plus} {weapon.name}" if grade.plus else weapon.name)
    critical = attack.critical.removesuffix("x2").removesuffix("/")
    damage = "/".join(filter(None, (attack.damage, critical)))
    return f"{name} {attack.routine} ({damage}{f' and {grade.extra}' if grade.extra else ''})"


def _defences(one: Adventurer) -> str:
    traits = [*one.traits, *(owned.item for owned in one.outfit.items)]
    return ", ".join(one.describe(trait.defence) for trait in traits if trait.defence)


def _specials(one: Adventurer) -> dict[str, str]:
    """Class features come first. A caster's spells take the place of most."""
    most = 1 if one.build.behaviour == "caster" else 2 + one.level // 8
    return {
        trait.name + (f" ({one.uses(trait)}/day)" if one.uses(trait) else ""): one.describe(trait.brief)
        for trait in [trait for trait in one.traits if trait.brief][:most]
    }


def _leanings(one: Adventurer) -> list[Leaning]:
    limited = one.build.behaviour != "caster" and any(trait.brief and one.uses(trait) for trait in one.traits)
    return [*one.build.leanings, "special"] if limited else one.build.leanings


def _spells(one: Adventurer, circles: list[Circle]) -> dict[str, str]:
    """The best attack of each of the highest spell levels, and one spell to heal or guard."""
    if one.build.behaviour != "caster":
        return {}
    most = 3 + one.level // 7
    # Each spell level's first choice comes before any second choice, and cantrips come last.
    ranked = sorted(
        (
            (not circle.level, place, -circle.level, circle, ready)
            for circle in circles
            for uses in (("attack",), ("heal", "guard"))
            for place, ready in enumerate(ready for ready in circle.spells if ready.spell.use in uses)
        ),
        key=lambda entry: entry[:3],
    )
    offered = [(circle, ready) for *_, circle, ready in ranked]
    attacks = [pair for pair in offered if pair[1].spell.use == "attack"]
    aids = [pair for pair in offered if pair[1].spell.use != "attack"]
    best = attacks[: most - 1] + aids + attacks[most - 1 :]
    chosen = sorted(best[:most], key=lambda pair: -pair[0].level)
    return {
        f"{ready.spell.name} ({casts}/day)": ready.effect
        for circle, ready in chosen
        if (casts := _casts(circle, ready, chosen))
    }


def _casts(circle: Circle, ready: Readied, chosen: list[tuple[Circle, Readied]]) -> int:
    """Spells cast from the same slots are given a share each, so that nothing need be pooled in play."""
    sharing = [other for level, other in chosen if level is circle]
    return ready.copies or len(range(sharing.index(ready), circle.slots, len(sharing)))


def _loot(one: Adventurer) -> dict[str, int]:
    worth_taking = [
        thing
        for thing in one.outfit.things.values()
        if thing.price
        and not isinstance(thing, Supply)
        and not (isinstance(thing, Owned) and thing.item.spent)
    ]
    best = sorted(worth_taking, key=lambda thing: -thing.price)[: min(MAX_LOOT, 3 + one.level // 4)]
    return {
        f"{thing.count} {thing.weapon.plural}"
        if isinstance(thing, Arm) and thing.count > 1
        else thing.name: thing.price
        for thing in best
    }


def ghost_of(library: Library, living: Monster, dice: int) -> Monster:
    dexterity = modifier(living.scores["dex"])
    form = library.entries("d20/ghost-form", dict[str, str])["ghost"]
    return living.model_copy(
        update={
            **form,
            "melee": form["melee"].replace("{attack}", f"{dice + dexterity:+}"),
            **dict.fromkeys(("ac", "touch"), 11 + dexterity),
            **dict.fromkeys(("ranged", "senses"), ""),
            "flat_footed": 11,
            "type": "undead",
            "subtypes": ["incorporeal"],
            "cr": living.cr // 1 + 2,
            "hit_dice": f"{dice}d12",
            "hp": dice * 13 // 2,
            "grapple": None,
            "specials": {},
        }
    )
