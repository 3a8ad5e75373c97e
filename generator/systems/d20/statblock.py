"""A creature's figures, set out as the press prints them."""

from generator.dice import Dice
from generator.model.pieces import StatBlock
from generator.systems.d20.bestiary import squares
from generator.systems.d20.challenge import experience, write_rating
from generator.systems.d20.creature import KNOWLEDGE, Creature

NONE = "none"


def stat_block(creature: Creature, party_level: int) -> StatBlock:
    walking, other_ways = _speeds(creature)
    return StatBlock(
        name=creature.name,
        plural=creature.plural,
        kind=_kind(creature),
        family=creature.type.replace(" ", "-"),
        rating=f"CR {write_rating(creature.cr)}",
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


def _kind(creature: Creature) -> str:
    # Other subtypes only repeat the alignment or the defences; these two change what the creature is.
    telling = [subtype for subtype in creature.subtypes if subtype in ("incorporeal", "swarm")]
    return f"{creature.size} {creature.type}{_in_brackets(telling)}, {creature.alignment}"


def _speeds(creature: Creature) -> tuple[str, str]:
    """Its first way of moving, which is walking if it can walk, and then the others."""
    first, _, others = creature.speed.partition(", ")
    return first, others


def _figures(creature: Creature) -> list[dict[str, str]]:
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


def _lines(creature: Creature, other_ways: str) -> list[str]:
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
