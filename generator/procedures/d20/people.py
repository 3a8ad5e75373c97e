"""The eight kinds of NPC and the quests' captives, with every outcome worked out for the level."""

from collections.abc import Mapping

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.game.d20 import D20Rules
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Grid
from generator.story.facts import LIE, Meeting
from generator.story.scenes import Furnishing
from generator.story.strangers import draw_stranger, meet, strangers
from generator.story.telling import Teller
from generator.tables import Library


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


def npc_kinds(library: Library) -> dict[str, Npc]:
    return library.entries("dungeon-bash/npcs", Npc)


def _with_figures(rules: D20Rules, teller: Teller) -> Teller:
    bonds = teller.library.look_up("dungeon-bash/prisoner-bonds", rules.party.level, dict[str, str])
    return teller.knowing({**bonds, **{f"{attitude}-fee": fee for attitude, fee in rules.fees().items()}})


def attitudes(teller: Teller, outcomes: Mapping[str, str]) -> Grid:
    """Returns what someone does at each attitude."""
    rows = [[attitude, text if text == LIE else teller.tell(text)] for attitude, text in outcomes.items()]
    return Grid(header=[teller.say("npc-header"), teller.say("npc-answer")], rows=rows)


def make_npc(rules: D20Rules, teller: Teller, npc: Npc, stream: Stream) -> Meeting:
    teller = _with_figures(rules, teller)
    groups: dict[str, Group] = {}  # members who come out alike, as all do below level 1, are one group
    for member in npc.members:
        key = rules.adventurer(
            member.race, member.calling, rules.party.level + member.level, ghost=member.ghost
        )
        usual = rules.blocks[key].hit_points // (1 + member.wounded)
        points = [usual if member.hit_points is None else member.hit_points] * member.count
        groups[key] = Group(
            creature=key, hit_points=[*(groups[key].hit_points if key in groups else ()), *points]
        )
    name = (
        teller.within("{merchant}") if npc.trades else teller.new_name(npc.members[0].race, stream / "name")
    )
    if teller.follows_plot("dungeon-bash/npcs") and npc.name in strangers(teller):
        stranger = draw_stranger(teller, stream, npc.name)
        encounter, want = meet(teller, stranger, name), stranger.want
        encounter.notes[0] += f" {teller.say('npc-starts', attitude=npc.attitude)}"
    else:
        persona = teller.variety.draw(npc.people, stream)
        line = teller.say("npc-line", saying=persona.saying, attitude=npc.attitude, want=persona.want)
        encounter, want = Encounter(kind="npc", name=name, doing=persona.look, notes=[line]), persona.want
    encounter.notes += filter(None, [teller.tell(npc.rule)])
    encounter.groups, encounter.table = list(groups.values()), attitudes(teller, npc.outcomes)
    return Meeting(encounter, npc.name, want, npc.facts, npc.trades)


def make_captive(rules: D20Rules, teller: Teller, kind: str, area: str) -> Meeting:
    captive, key = teller.library.entries("dungeon-bash/captives", Captive)[kind], f"captive-{kind}"
    rules.blocks[key] = rules.captive(captive.name, teller)
    encounter = Encounter(
        kind="npc",
        name=teller.tell({"heir": "{captive}", "noble": "{side-captive}", "merchant": "{merchant}"}[kind]),
        groups=[Group(creature=key, hit_points=[rules.blocks[key].hit_points])],
        doing=captive.doing,
        notes=[_with_figures(rules, teller).tell(captive.rule)],
    )
    return Meeting(encounter, captive.name, facts=captive.facts, trades=captive.trades, area=area)
