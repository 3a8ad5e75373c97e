"""The terrain's monster tables, and the people of their NPC subtable."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import Field

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Parcel
from generator.procedures.engineering_dungeons.site import Place, Site
from generator.procedures.engineering_dungeons.tables import FOLDER, Tables
from generator.story.creatures import Creature, Foes
from generator.story.facts import Meeting
from generator.story.muster import LARGEST_GROUP, Call, Muster, fits_in
from generator.story.strangers import draw_stranger, meet
from generator.story.themes import Setting
from generator.story.wording import in_words

MAX_STEERED = 3  # in a party
FACTS = 2
NPC = "NPC"
ORDINARY = "warrior"  # the class of the story's strangers
MAX_ROLLS = 80
MAX_ALIKE = 2  # fights with one kind of creature, before the faction's other members are called on
BELOW, ABOVE = 5, 2  # how far a faction's rating may lie from the party's level
ADULT = 4  # a dragon's age when it can mate


class _Npc(Record):
    race: str
    classed: bool
    level: str
    treasure: int
    party: str


class Visitor(Record):
    calling: str = Field(alias="class")
    look: str
    sight: str
    saying: str
    want: str
    offer: str
    alone: bool = False


def make_visitors(place: Place, site: Site, stream: Stream, race: str = "") -> Meeting:
    tables = place.tables
    row = tables.roll("npc", stream, _Npc)
    row.race = race or row.race
    level = Dice.parse(row.level).roll(stream) if row.classed else 0
    count = Dice.parse(row.party).roll(stream)
    if tables.may_steer("npc"):
        level, count = min(level, place.level + 1), min(count, MAX_STEERED)
    fits = fits_in(site.furnisher, len(place.rules.party.levels) if tables.steered else 1)
    count = next((each for each in range(count, 1, -1) if fits([1] * each)), 1)
    visitors = tables.rows("visitors", Visitor)
    visitor = place.teller.variety.draw(
        [each for each in visitors if count == 1 or not each.alone] or visitors, stream
    )
    in_plot = place.teller.follows_plot(f"{FOLDER}/visitors")
    key = place.rules.adventurer(slug(row.race), ORDINARY if in_plot else visitor.calling, level)
    groups = [Group(creature=key, hit_points=[place.rules.blocks[key].hit_points] * count)]
    name = place.teller.new_name(slug(row.race), stream / "name")
    if in_plot:
        stranger = draw_stranger(place.teller, stream)
        encounter = meet(place.teller, stranger, name)
        encounter.groups, encounter.doing = groups, _company(place, encounter.doing, count)
        return Meeting(encounter, row.race.lower(), stranger.want, 1)
    want = place.teller.within(visitor.want)
    encounter = Encounter(
        kind="npc",
        name=name,
        groups=groups,
        doing=_company(place, visitor.look, count),
        sign=visitor.sight,
        notes=[
            place.teller.say("visitor-line", saying=visitor.saying, want=want),
            place.teller.say("visitor-offer", offer=visitor.offer),
        ],
        treasure=[]
        if tables.may_steer("npc.treasure")
        else [
            Parcel(where=place.teller.say("carried"), items=place.rules.hoard(row.treasure, stream / "gear"))
        ],
    )
    return Meeting(encounter, row.race.lower(), want, FACTS)


def _company(place: Place, look: str, count: int) -> str:
    phrase = "visitors" if count > 2 else "visitor-pair" if count > 1 else "visitor"
    return place.teller.say(phrase, look=look, count=in_words(count - 1))


class _Dragon(Record):
    age: str
    mated: bool
    laired: bool


@dataclass
class Sighting:
    """One roll on the terrain. With no foes, it is an NPC."""

    foes: Foes = field(default_factory=dict)
    is_fixed: bool = False  # by --set
    is_counted: bool = False  # a subtable has said how many there are
    has_treasure: bool = True


@dataclass(frozen=True)
class Wilds:
    tables: Tables
    muster: Muster
    terrain: str

    def sight(self, stream: Stream) -> Sighting:
        table = f"{self.terrain}-{self.tables.roll('commonality', stream, str).lower()}"
        name = self.tables.roll(table, stream, str)
        if name == NPC:
            return Sighting(is_fixed=self.tables.is_pinned(table))
        keys = self.creatures_called(name)
        subtable = self.tables.entries("subtables", str).get(name.partition(",")[0], "")
        if subtable == "dragon":
            sighting = self._dragons(name, stream)
        elif subtable:
            dice = Dice.parse(self.tables.roll(subtable, stream, str)).roll(stream)
            sighting = Sighting({min(keys, key=lambda key: abs(self._hit_dice(key) - dice)): 1})
        else:
            sighting = Sighting({stream.pick(keys): 1})
        sighting.is_fixed = self.tables.is_pinned(table) or self.tables.is_pinned(subtable)
        return sighting

    def creatures_called(self, name: str) -> list[str]:
        known = self.tables.library.entries("d20/creature-names", list[str])
        if name not in known and slug(name) in self.muster.listed:
            return [slug(name)]
        if name not in known:
            raise TableError(f"No creature is known as '{name}'.", "Give the id of one in d20/creatures.")
        return [*known[name], *self.tables.entries("greater-kinds", list[str]).get(name, [])]

    def _hit_dice(self, key: str) -> int:
        return sum(count for count, _ in Dice.parse(self.muster.bestiary.hit_dice(key)).pools)

    def _dragons(self, name: str, stream: Stream) -> Sighting:
        ages, row = self.creatures_called(name), self.tables.roll("dragon", stream, _Dragon)
        age = Dice.parse(row.age).roll(stream)
        family = [ages[min(age, len(ages)) - 1]]
        if row.mated and age >= ADULT:
            if self.tables.chance("mate-present", stream):
                kinds = self.tables.library.entries("d20/creature-names", list[str])
                colours = [each for each in kinds if each.startswith(name.partition(" ")[0])]
                mates = ages if self.tables.chance("mate-alike", stream) else kinds[stream.pick(colours)]
                family.append(
                    mates[min(max(age + self.tables.figure("mate-age", stream), ADULT), len(mates)) - 1]
                )
            if row.laired and self.tables.chance("offspring", stream):
                family.append(ages[self.tables.figure("offspring-age", stream) - 1])
        return Sighting({key: family.count(key) for key in family}, is_counted=True, has_treasure=row.laired)

    def settle(self, setting: Setting, stream: Stream) -> None:
        """The first two factions that the terrain offers within reach, the theme's own for choice."""
        muster, level = self.muster, self.muster.party_level
        muster.settle(setting, stream)
        hostile = {listed.id for listed in muster.hostile}
        seen = [
            muster.listed[key]
            for each in range(MAX_ROLLS)
            for key in self.sight(stream / each).foes
            if key in hostile
        ]
        near = [listed.faction for listed in seen if level - BELOW <= listed.level <= level + ABOVE]
        tame = [
            key
            for key in dict.fromkeys(near)
            if key in muster.faction_table and not muster.faction_table[key].wild
        ]
        ranked = [*(key for key in tame if key in setting.theme.factions), muster.factions[0]]
        can_lead = {
            listed.faction
            for listed in muster.hostile
            if listed.thinks and level - 1 <= listed.level <= level + ABOVE
        }
        masters = next((key for key in ranked if key in can_lead), muster.factions[0])
        rivals = next(
            key for key in (*tame, *muster.factions[::-1], *setting.theme.factions) if key != masters
        )
        muster.factions = [masters, rivals]
        native = {listed.id for listed in (*seen, *muster.local)}
        muster.local = [
            listed
            for listed in muster.hostile
            if listed.faction in muster.factions
            or (muster.faction_table[listed.faction].wild and listed.id in native)
        ]

    def find(self, call: Call, pool: Sequence[Creature], stream: Stream, *, npc: bool) -> Sighting | None:
        """Rolls again until something suits, and chooses how many. Steered, it must be one of `pool`."""
        muster = self.muster
        wanted = {listed.id for listed in pool if muster.met[listed.id] < MAX_ALIKE}
        for attempt in range(MAX_ROLLS):
            sighting = self.sight(stream / attempt)
            key = next(iter(sighting.foes), "")
            is_literal = sighting.is_fixed or not self.tables.steered
            if not key and npc and (is_literal or not attempt):
                return sighting
            if key and is_literal and call.fits(muster.widths(sighting.foes)) and self._can_come(key, call):
                return sighting if sighting.is_counted else self._numbered(sighting, call)
            if key in wanted and (foes := muster.choose_from([[muster.listed[key]]], call, stream / attempt)):
                return Sighting(foes, has_treasure=sighting.has_treasure)
        return None

    def _can_come(self, key: str, call: Call) -> bool:
        return not call.roaming or self.muster.bestiary.can_roam(key)

    def pool(self, role: str) -> list[Creature]:
        """The masters, their rivals or the vermin."""
        muster = self.muster
        if role == "vermin":
            return [listed for listed in muster.local if muster.faction_table[listed.faction].wild]
        return [listed for listed in muster.local if listed.faction == muster.factions[role == "rivals"]]

    def _numbered(self, sighting: Sighting, call: Call) -> Sighting:
        """As many as there is room for, short of passing the level; but never none."""
        (key,) = sighting.foes
        for count in range(2, LARGEST_GROUP + 1):
            foes = {key: count}
            if self.muster.level_of(foes) <= max(call.level, Fraction(1)) and call.fits(
                self.muster.widths(foes)
            ):
                sighting.foes = foes
        return sighting
