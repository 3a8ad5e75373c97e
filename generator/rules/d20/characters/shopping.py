"""Spends a character's wealth. Each possession climbs a ladder of better versions, the best bargain first."""

from dataclasses import dataclass

from generator.dice import Dice, Stream
from generator.rules.d20 import equipment
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.combat import damage_dice, light_load, strength_to_damage
from generator.rules.d20.characters.outfit import Arm, Outfit, Owned, Possession, Protection, Supply
from generator.rules.d20.characters.records import Grade, KitItem, Packed, Wealth
from generator.rules.d20.equipment import GP

LARGEST_SHARE = 0.6  # of all wealth, in any one possession
HARDEST_FIRST_HIT = 12  # so that a first-level opponent seldom kills a new character outright
WHIM = 0.4  # how far one character's tastes differ from the build's


@dataclass
class Ladder:
    key: str
    want: float
    rungs: list[Possession]  # those still to climb


def equip(adventurer: Adventurer, stream: Stream) -> None:
    row = adventurer.library.look_up("d20/wealth", adventurer.level, Wealth)
    wealth = (getattr(row, adventurer.standing) or adventurer.character_class.gold) * GP
    outfit = adventurer.outfit = Outfit(adventurer.small)
    ladders = _arms_and_armour(adventurer, stream)
    outfit.things = {ladder.key: ladder.rungs.pop(0) for ladder in ladders} | _supplies(adventurer)
    outfit.coins = wealth - sum(thing.price for thing in outfit.things.values())
    ladders += _items(adventurer)
    for ladder in ladders:
        ladder.want *= 1 + WHIM * (stream.fraction() - 0.5)
    while ladders := [ladder for ladder in ladders if ladder.rungs and ladder.want]:
        ladder = min(ladders, key=lambda ladder: _cost(outfit, ladder) / ladder.want)
        thing = ladder.rungs[0]
        if _cost(outfit, ladder) > outfit.coins or thing.price > wealth * LARGEST_SHARE:
            ladder.rungs.clear()
        elif _buy(adventurer, ladder.key, ladder.rungs.pop(0)) and isinstance(thing, Owned):
            ladders = [other for other in ladders if other.key != thing.item.replaces]
    # Arrows were packed in the hope of a bow.
    hoped_for = _ammunition(adventurer)
    if hoped_for != outfit.arm("ranged").weapon.ammunition:
        outfit.coins += outfit.things.pop(hoped_for).price


def _cost(outfit: Outfit, ladder: Ladder) -> int:
    held = outfit.things.get(ladder.key)
    return ladder.rungs[0].price - (held.price if held else 0)


def _buy(adventurer: Adventurer, key: str, thing: Possession) -> bool:
    """Takes it, unless its place on the body is filled or it would weigh the character down."""
    outfit = adventurer.outfit
    before, weight = outfit.things, outfit.weight
    traded = [key, thing.item.replaces] if isinstance(thing, Owned) else [key]
    kept = {other: held for other, held in before.items() if other not in traded}
    slots = [held.item.slot for held in kept.values() if isinstance(held, Owned) and held.item.slot]
    if isinstance(thing, Owned) and thing.item.slot in slots:
        return False
    outfit.things = kept | {key: thing}
    # Heavier armour slows its wearer already, so a medium load costs nothing more.
    loads = 2 if outfit.armour_category in ("medium", "heavy") else 1
    if outfit.weight > weight and outfit.weight > light_load(adventurer) * loads:
        outfit.things = before
        return False
    outfit.coins += sum(before[other].price for other in traded if other in before) - thing.price
    return True


def _arms_and_armour(adventurer: Adventurer, stream: Stream) -> list[Ladder]:
    build = adventurer.build
    rungs = {
        "melee": _weapon_rungs(adventurer, [_melee_weapon(adventurer, stream)]),
        "ranged": _weapon_rungs(adventurer, build.ranged),
        "armour": _armour_rungs(adventurer, build.armour, build.mithral),
        "shield": _armour_rungs(adventurer, build.shield, mithral=False),
    }
    return [Ladder(key, build.wants.get(key, 0), steps) for key, steps in rungs.items() if steps]


def _melee_weapon(adventurer: Adventurer, stream: Stream) -> str:
    key = stream.pick(adventurer.build.melee)
    if adventurer.standing == "player" or adventurer.level > 1 or not adventurer.build.lesser:
        return key
    weapon = equipment.weapons(adventurer.library)[key]
    strength = strength_to_damage(weapon, modifier(adventurer.own_score("str")))
    hardest = Dice.parse(damage_dice(adventurer, weapon)).highest + strength
    return key if hardest <= HARDEST_FIRST_HIT else adventurer.build.lesser


def _weapon_rungs(adventurer: Adventurer, keys: list[str]) -> list[Possession]:
    weapons = equipment.weapons(adventurer.library)
    plain, *finer = adventurer.library.rows("d20/weapon-grades", Grade)
    strength = max(0, modifier(adventurer.own_score("str")))
    steps = [(key, plain) for key in keys] + [(keys[-1], grade) for grade in finer]
    return [Arm(key, weapons[key], grade, strength * key.startswith("composite")) for key, grade in steps]


def _armour_rungs(adventurer: Adventurer, keys: list[str], mithral: bool) -> list[Possession]:
    if not keys:
        return []
    suits = equipment.armour(adventurer.library)
    plain, *finer = adventurer.library.rows("d20/armour-grades", Grade)
    steps = [(key, plain) for key in keys]
    if mithral:
        # The last suit is too clumsy in steel, so the one before it serves until mithral is affordable.
        steps[-1] = (keys[-2], finer[0])
        finer = adventurer.library.rows("d20/mithral-grades", Grade)
    steps += [(keys[-1], grade) for grade in finer]
    return [Protection(key, suits[key], grade) for key, grade in steps]


def _ammunition(adventurer: Adventurer) -> str:
    return equipment.weapons(adventurer.library)[adventurer.build.ranged[-1]].ammunition


def _supplies(adventurer: Adventurer) -> dict[str, Possession]:
    library, build = adventurer.library, adventurer.build
    packing = {key: Packed() for key in (_ammunition(adventurer), *build.tools) if key}
    if adventurer.standing == "player":
        packing |= library.entries("d20/delving-kit", Packed)
    gear = equipment.gear(library)
    return {key: Supply(gear[key], packed, adventurer.small) for key, packed in packing.items()}


def _items(adventurer: Adventurer) -> list[Ladder]:
    ladders = []
    for key, item in adventurer.library.entries("d20/kit-items", KitItem).items():
        want = adventurer.build.wants.get(key, item.want)
        if want and item.first_level <= adventurer.level <= item.last_level:
            ladders.append(Ladder(key, want, [Owned(item, 1 + rung) for rung in range(len(item.prices))]))
    return ladders
