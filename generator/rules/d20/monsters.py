"""A monster's 3.5 figures, and the stat block that sets them out."""

import math
from fractions import Fraction
from typing import Literal

from generator.dice import Dice
from generator.floorplan.geometry import FEET
from generator.model.pieces import StatBlock
from generator.rules.d20.challenge import experience, write_rating
from generator.story.identities import CreatureIdentity, CreatureType

Size = Literal["Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"]
# fmt: off
# The Knowledge skill that reveals each type.
KNOWLEDGE: dict[CreatureType, str] = {
    "construct": "arcana", "dragon": "arcana", "magical beast": "arcana",
    "aberration": "dungeoneering", "ooze": "dungeoneering",
    "humanoid": "local",
    "animal": "nature", "fey": "nature", "giant": "nature", "monstrous humanoid": "nature",
    "plant": "nature", "vermin": "nature",
    "elemental": "planes", "outsider": "planes",
    "undead": "religion",
}
# fmt: on
Behaviour = Literal["melee", "ranged", "caster"]
Leaning = Literal["offensive", "defensive", "melee", "sneak", "special"]


class Monster(CreatureIdentity):
    """An entry of d20/creatures, which the library joins to its identity."""

    original: bool = False  # designed here, with no reference row
    size: Size
    alignment: str = "N"  # "CE"
    cr: Fraction
    hit_dice: str  # "4d8+8"; rolled for each one met
    hp: int
    init: int
    speed: str  # "30 ft, fly 60 ft"
    ac: int
    touch: int
    flat_footed: int
    grapple: int | None = None
    space: float = 5  # feet
    reach: int = 5
    fort: int
    ref: int | None = None
    will: int
    scores: dict[Literal["str", "dex", "con", "int", "wis", "cha"], int]  # a nonability is left out
    listen: int
    spot: int
    hide: int
    move_silently: int
    melee: str = ""  # the full attack: "bite +2 (1d6+1 and paralysis) and 2 claws +0 (1d3)"
    ranged: str = ""
    senses: str = ""
    defences: str = ""  # damage reduction, resistances, immunities, spell resistance, fast healing
    specials: dict[str, str] = {}  # each ability as one playable line
    spells: dict[str, str] = {}  # "Fireball (3/day)": its effect, with dice and DC worked out
    gear: dict[str, int] = {}  # what a classed opponent drops instead of treasure, with its price in cp
    treasure: Literal["none", "standard", "double", "triple"] = "standard"
    behaviour: Behaviour = "melee"
    leanings: list[Leaning] = []  # the behaviour subtypes
    tactics: str = ""  # one line: what it does first, and when it gives up


NONE = "none"


def stat_block(creature: Monster, party_level: int) -> StatBlock:
    walking, other_ways = _speeds(creature)
    return StatBlock(
        name=creature.name,
        plural=creature.plural,
        kind=_kind(creature),
        family=creature.type.replace(" ", "-"),
        rating=f"CR {write_rating(creature.cr)}",
        challenge=round(float(creature.cr), 3),
        faction=creature.faction,
        role=creature.behaviour + _in_brackets(list(creature.leanings)),
        look=creature.look,
        space=squares(creature),
        hit_points=creature.hp,
        xp=experience(party_level, creature.cr),
        vitals={"AC": str(creature.ac), "Init": _signed(creature.init), "Speed": walking},
        figures=_figures(creature),
        lines=_lines(creature, other_ways),
    )


def _signed(bonus: int | None) -> str:
    return NONE if bonus is None else f"{bonus:+}"


def _in_brackets(words: list[str]) -> str:
    return f" ({', '.join(words)})" if words else ""


def _kind(creature: Monster) -> str:
    # Other subtypes only repeat the alignment or the defences; these two change what the creature is.
    telling = [subtype for subtype in creature.subtypes if subtype in ("incorporeal", "swarm")]
    return f"{creature.size} {creature.type}{_in_brackets(telling)}, {creature.alignment}"


def _speeds(creature: Monster) -> tuple[str, str]:
    """Its first way of moving, which is walking if it can walk, and then the others."""
    first, _, others = creature.speed.partition(", ")
    return first, others


def _figures(creature: Monster) -> list[dict[str, str]]:
    hit_dice = sum(count for count, _ in Dice.parse(creature.hit_dice).pools)
    return [
        {
            "Touch": str(creature.touch),
            "Flat-footed": str(creature.flat_footed),
            "Fort": _signed(creature.fort),
            "Ref": _signed(creature.ref),
            "Will": _signed(creature.will),
        },
        {
            "Grapple": _signed(creature.grapple),
            "Reach": f"{creature.reach} ft",
            "Int": str(creature.scores.get("int", NONE)),
            f"Know ({KNOWLEDGE[creature.type]})": f"DC {10 + hit_dice}",
        },
        {
            "Listen": _signed(creature.listen),
            "Spot": _signed(creature.spot),
            "Hide": _signed(creature.hide),
            "Move Silently": _signed(creature.move_silently),
        },
    ]


def _lines(creature: Monster, other_ways: str) -> list[str]:
    # Short entries share a line, because paper is dear.
    lines = [
        [("Melee", creature.melee), ("Ranged", creature.ranged)],
        [("Moves", other_ways), ("Senses", creature.senses), ("Defences", creature.defences)],
        *([(name, _sentence(text))] for name, text in (creature.specials | creature.spells).items()),
        [("Tactics", creature.tactics)],
    ]
    written = (" · ".join(f"**{label}** {text}" for label, text in line if text) for line in lines)
    return [line for line in written if line]


def _sentence(text: str) -> str:
    """Abilities come from several tables, and must look alike on one page."""
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


WIDEST = 4  # squares; no room is built for more


def squares(creature: Monster) -> int:
    """How many squares across it stands."""
    return min(max(math.ceil(creature.space / FEET), 1), WIDEST)
