"""The eight kinds of NPC and the quests' captives, with every outcome worked out for the level."""

from dataclasses import dataclass

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Grid, StatBlock
from generator.story.themes import Furnishing
from generator.story.wording import Blanks
from generator.systems.d20.characters.adventurer import modifier
from generator.systems.d20.classed import build_creature
from generator.systems.d20.coins import gold
from generator.systems.d20.creature import Creature
from generator.systems.d20.delve import Delve
from generator.systems.d20.party import TOP_LEVEL

LIE = "{lie}"
NOBLE_LEVEL, NOBLE_HIT_POINTS, NOBLE_ARMOUR = -3, 4, 10


class Member(Record):
    race: str = "human"
    calling: str = Field(alias="class")
    level: int  # against the party's
    count: int = 1
    hit_points: int | None = None
    wounded: bool = False
    ghost: bool = False


class Persona(Record):
    look: str
    saying: str
    want: str


class Npc(Record):
    name: str
    attitude: str
    members: list[Member]
    facts: int = 0
    lies: int = 0
    trades: bool = False
    rule: str = ""
    props: list[Furnishing] = []
    sights: list[str]
    outcomes: dict[str, str]
    people: list[Persona]

    @property
    def heads(self) -> int:
        return sum(member.count for member in self.members)


class Captive(Record):
    name: str
    doing: str
    rule: str
    facts: int = 0
    trades: bool = False


@dataclass(frozen=True)
class Meeting:
    """An NPC who is waiting to be told what it knows, once the whole dungeon is stocked."""

    encounter: Encounter
    kind: str
    want: str = ""
    facts: int = 0
    trades: bool = False
    area: str | None = None


def npc_kinds(delve: Delve) -> dict[str, Npc]:
    return delve.library.entries("dungeon-bash/npcs", Npc)


def _figures(delve: Delve) -> Blanks:
    fees = delve.library.look_up("dungeon-bash/mercenary-fees", delve.level, dict[str, int])
    bonds = delve.library.look_up("dungeon-bash/prisoner-bonds", delve.level, dict[str, str])
    return {**bonds, **{f"{attitude}-fee": gold(fee) for attitude, fee in fees.items()}}


def make_npc(delve: Delve, npc: Npc, stream: Stream, area: str | None) -> Meeting:
    persona = delve.teller.lots.draw(npc.people, stream)
    name = (
        delve.tell("{merchant}")
        if npc.trades
        else delve.teller.new_name(npc.members[0].race, stream / "name")
    )
    figures = _figures(delve)
    line = delve.say("npc-line", saying=persona.saying, attitude=npc.attitude, want=persona.want)
    outcomes = [
        [attitude, text if text == LIE else delve.tell(text, figures)]
        for attitude, text in npc.outcomes.items()
    ]
    encounter = Encounter(
        kind="npc",
        name=name,
        groups=_groups(delve, npc.members),
        doing=persona.look,
        notes=[line, delve.tell(npc.rule, figures)] if npc.rule else [line],
        table=Grid(header=[delve.say("npc-header"), delve.say("npc-answer")], rows=outcomes),
    )
    return Meeting(encounter, npc.name, persona.want, npc.facts, npc.trades, area)


def classed(delve: Delve, race: str, calling: str, level: int) -> tuple[str, Creature]:
    """Below level 1 anyone is a warrior."""
    calling, level = (calling, min(level, TOP_LEVEL)) if level >= 1 else ("warrior", 1)
    key = f"{race}-{calling}-{level}"
    return key, build_creature(delve.library, race, calling, level, Stream(key))


def _groups(delve: Delve, members: list[Member]) -> list[Group]:
    """Members who come out alike, as all do below level 1, are one group."""
    groups: dict[str, Group] = {}
    for group in (_group(delve, member) for member in members):
        if (first := groups.setdefault(group.creature, group)) is not group:
            first.hit_points += group.hit_points
    return list(groups.values())


def _group(delve: Delve, member: Member) -> Group:
    key, creature = classed(delve, member.race, member.calling, delve.level + member.level)
    if member.ghost:
        key, creature = f"ghost-of-{key}", _ghostly(delve, creature)
    delve.troupe.cast(key, creature)
    hit_points = member.hit_points if member.hit_points is not None else creature.hp // (1 + member.wounded)
    return Group(creature=key, hit_points=[hit_points] * member.count)


def _ghostly(delve: Delve, living: Creature) -> Creature:
    dice = delve.level + 1
    dexterity = modifier(living.scores["dex"])
    form = delve.library.entries("dungeon-bash/ghost-form", dict[str, str])["ghost"]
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


def make_captive(delve: Delve, kind: str, name: str, area: str) -> Meeting:
    """The rules give a captive only hit points and an Armor Class."""
    captive = delve.library.entries("dungeon-bash/captives", Captive)[kind]
    level = max(1, delve.level + NOBLE_LEVEL)
    delve.troupe.blocks[f"captive-{kind}"] = block = StatBlock(
        name=captive.name,
        plural=captive.name,
        kind=delve.say("captive-kind", level=str(level)),
        hit_points=level * NOBLE_HIT_POINTS,
        vitals={"AC": str(NOBLE_ARMOUR + delve.level), "Init": "+0", "Speed": "30 ft"},
        lines=[delve.say("captive-line")],
    )
    encounter = Encounter(
        kind="npc",
        name=name,
        groups=[Group(creature=f"captive-{kind}", hit_points=[block.hit_points])],
        doing=captive.doing,
        notes=[delve.tell(captive.rule, _figures(delve))],
    )
    return Meeting(encounter, captive.name, facts=captive.facts, trades=captive.trades, area=area)
