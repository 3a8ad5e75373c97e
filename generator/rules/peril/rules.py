"""Peril's rules, as the engine and a procedure ask for them. The party's level is the nominated Peril."""

from collections import Counter
from collections.abc import Collection
from itertools import cycle, islice

from generator.dice import Dice, Stream
from generator.errors import OptionError
from generator.game.checking import Citations, read_records
from generator.game.request import Wanted, chosen
from generator.game.rules import USUAL_SIZE, Fight, Party, Rules, Sheets, mean_level
from generator.model.adventure import Adventure
from generator.model.cards import TextCard
from generator.model.encounter import Encounter, Group
from generator.model.merchant import Merchant
from generator.model.pieces import Coinage, Item, Parcel, Section, StatBlock
from generator.rules.peril.characters import (
    LARGEST_PARTY,
    blank_character,
    callings,
    checked_level,
    peoples,
    roll_party,
)
from generator.rules.peril.market import roll_outfitter, wares
from generator.rules.peril.monsters import AT_PERIL, grade_of, monsters, muster, stars_for, stat_block
from generator.rules.peril.party_record import party_record
from generator.rules.peril.terms import (
    Calling,
    Gear,
    Grade,
    Keeper,
    Monster,
    People,
    Relic,
    Size,
    Skill,
    coins,
    peril_terms,
    say,
    silver,
    skills,
)
from generator.story.creatures import Creature, Foes
from generator.story.telling import Teller
from generator.story.themes import Faction, person_name
from generator.story.wording import Blanks

CARRYING = 0.5  # how often those with hands have a purse
SET_ENCOUNTERS = {"easy": "guards", "last": "goal"}  # any other grade has its size rolled
RELIC_CARD = "M"


class PerilRules(Rules):
    FOLDERS = ("peril",)
    IDIOMS = ("story/no-saves", "story/no-grid", "story/in-silver", "peril/idioms")

    def read_party(self) -> Party:
        levels = self.request.levels(USUAL_SIZE)
        if len(levels) > LARGEST_PARTY:
            raise OptionError(
                f"Peril has no rules for a party of {len(levels)}.", f"List 1 to {LARGEST_PARTY} levels."
            )
        shift = self.library.entries("peril/difficulty", int)[self.request.difficulty]
        return Party(levels, max(0, mean_level(tuple(map(checked_level, levels))) + shift))

    def say(self, phrase: str, /, **blanks: object) -> str:
        return say(self.library, phrase, **blanks)

    @property
    def coins(self) -> Coinage:
        return coins(self.library)

    def level_on(self, floor: int) -> int:
        return max(0, self.party.level + self.shifts[0]) + floor - 1

    def terms(self, floor: int | None = 1) -> Blanks:
        """With no GM the players keep track of Peril, so their cards name it and give no figure."""
        peril = None if floor is None or self.request.play == "solo" else self.level_on(floor)
        research = skills(self.library)["research"].name + peril_terms(self.library, self.party.level)["less"]
        return {**peril_terms(self.library, peril), "told-research": research}

    # Monsters. An id ends with the Peril, since the figures do: `ghoul-3`.

    def creature(self, key: str) -> Creature:
        monster = monsters(self.library)[key.rpartition("-")[0]]
        return Creature(key, monster.name, monster.family, monster.manner, build=monster.build)

    def creatures(self) -> list[Creature]:
        known = monsters(self.library)
        return [
            Creature(key, each.name, each.family, each.manner, leads=each.grade == "leader")
            for key, each in known.items()
        ]

    def masters(self) -> Collection[str]:
        return self.library.rows("peril/monster-type", str)

    def danger(self, creature: Creature) -> float:
        """Figures follow the Peril, but one that comes before its least Peril counts double."""
        monster = monsters(self.library)[creature.id]
        budget = self.library.entries("peril/set-encounters", float)["goal"] * len(self.party.levels)
        return grade_of(self.library, monster).cost * (1 + (monster.least > self.party.level)) / budget

    def stat_block(self, key: str, level: int) -> StatBlock | None:
        """Plain `ghoul` is one at the Peril of the party's level."""
        named, known = AT_PERIL.fullmatch(key), monsters(self.library)
        return (
            stat_block(self.library, known[named[1]], int(named[2] or level))
            if named and named[1] in known
            else None
        )

    def _enrol(self, key: str) -> StatBlock:
        if key not in self.blocks and (block := self.stat_block(key, self.party.level)):
            self.blocks[key] = block
        return self.blocks[key]

    def choose_foes(self, wanted: Fight, squares: int | None, teller: Teller, stream: Stream) -> Foes:
        library, peril, foes = self.library, self.level_on(wanted.floor), {}
        if name := SET_ENCOUNTERS.get(wanted.grade):
            each = library.entries("peril/set-encounters", float)[name]
        else:
            each = library.roll("peril/encounter-size", stream / "size").read(Size).each
        budget = max(1, round(each * len(self.party.levels)))
        if wanted.grade == "last":
            kin = {key: each for key, each in monsters(library).items() if each.family == wanted.faction}
            leader = wanted.leader or stream.pick(
                [key for key, each in kin.items() if each.grade == "leader"] or list(kin)
            )
            foes, budget = {leader: 1}, budget - grade_of(library, monsters(library)[leader]).cost
        followers = (
            muster(library, wanted.faction, budget, peril, teller.variety, stream) if budget > 0 else {}
        )
        return {f"{key}-{peril}": count for key, count in (Counter(foes) + Counter(followers)).items()}

    def fight(self, wanted: Fight, teller: Teller, stream: Stream) -> Encounter:
        groups = [
            Group(creature=key, hit_points=[self._enrol(key).hit_points] * count)
            for key, count in wanted.foes.items()
        ]
        fight = Encounter(groups=groups)
        fight.stars = stars_for(fight, self.blocks, len(self.party.levels))
        if wanted.grade == "last" or (
            self.creature(groups[0].creature).manner == "person" and stream.chance(CARRYING)
        ):
            source, where = ("hoard", "hoard") if wanted.grade == "last" else ("purse", "carried")
            items = self.treasure(source, teller, stream / source, wanted.floor)
            fight.treasure = [Parcel(where=self.say(where), items=items, source=source)]
        return fight

    @staticmethod
    def rate(adventure: Adventure, fight: Encounter) -> None:
        fight.stars = stars_for(fight, adventure.creatures, adventure.party_size)

    def creature_cards(self, count: int, factions: Collection[str], stream: Stream) -> list[TextCard]:
        known, peril = monsters(self.library), self.level_on(1)
        met = [key for key in stream.shuffled(known) if known[key].least <= peril]
        met.sort(key=lambda key: known[key].family not in factions)
        keys = (f"{key}-{peril}" for key in islice(cycle(met), count))
        return [TextCard(kind="creature", title=self._enrol(key).name, creature=key) for key in keys]

    # Treasure

    def _worth(self, column: str, floor: int, stream: Stream, times: int = 1) -> str:
        row = self.library.look_up(
            "peril/treasure", self.party.level + self.shifts[1] + floor, dict[str, str]
        )
        return silver(self.library, times * Dice.parse(row[column]).roll(stream))

    def small_find(self, stream: Stream, floor: int = 1) -> str:
        return self._worth("trinket", floor, stream)

    def reward(self, stream: Stream, floor: int = 1) -> str:
        return self._worth("reward", floor, stream)

    def treasure(
        self, source: str, teller: Teller, stream: Stream, floor: int = 1, holder: Encounter | None = None
    ) -> list[Item]:
        """`source` is a row of peril/parcels, or one of their parts."""
        parts = self.library.entries("peril/parcels", list[str]).get(
            source, [source if source in ("relic", "valuable") else "purse"]
        )
        return [self._item(part, teller, floor, stream / place) for place, part in enumerate(parts)]

    def _item(self, part: str, teller: Teller, floor: int, stream: Stream) -> Item:
        if part == "relic":
            relic = teller.variety.draw(self.library.rows("peril/relics", Relic), stream)
            worth, card = (
                self._worth("valuable", floor, stream, relic.worth),
                RELIC_CARD * (self.request.play != "solo"),
            )
            return Item(name=relic.name, value=worth, note=relic.note, card=card)
        name = teller.draw("peril/valuables", stream) if part == "valuable" else "coins"
        return Item(name=name, value=self._worth(part, floor, stream))

    # The outfitter and characters

    def merchant(self, teller: Teller, stream: Stream) -> Merchant:
        return roll_outfitter(self.library, teller.new_name("human", stream / "name", "merchant"), stream)

    def market(self, kind: str, stream: Stream) -> tuple[str, list[Merchant]]:
        name = person_name(self.library, "human", stream / kind / "name")
        return self.say("market-title", outfitter=name), [roll_outfitter(self.library, name, stream / kind)]

    def equip(self, adventure: Adventure, stream: Stream) -> None:
        adventure.characters = roll_party(self.library, self.party.levels, stream)
        adventure.party_record = party_record(self.library, adventure.characters)

    def characters(self, wanted: Wanted, stream: Stream) -> Sheets:
        library, places = self.library, range(wanted.size(USUAL_SIZE))
        races = [name and chosen(name, peoples(library), "people") for name in map(wanted.race, places)]
        roles = [name and chosen(name, callings(library), "calling") for name in map(wanted.calling, places)]
        party = roll_party(
            library, [wanted.level(place, self.request) for place in places], stream, races, roles
        )
        if not party[1:]:
            return Sheets(party[0].name, party)
        return Sheets(self.say("roster-title", name=party[0].name), party, party_record(library, party))

    def blank_sheets(self) -> Sheets:
        return Sheets(
            self.say("blank-title"), [blank_character(self.library)], party_record(self.library, [])
        )

    def check_tables(self) -> None:
        library, cites = self.library, Citations(self.library, "peril").check
        records = {
            "grades": Grade,
            "encounter-size": Size,
            "relics": Relic,
            "outfitters": Keeper,
            "outfitter": Section,
        }
        read_records(library, "peril", records)
        known, attributes = skills(library), library.entries("peril/attributes", str)
        cites(
            "monsters",
            Monster,
            "monster type",
            library.entries("peril/families", str),
            lambda row: [row.family],
        )
        ready = [
            each.family for each in monsters(library).values() if not each.least and each.grade != "leader"
        ]
        for name in ("monster-type", "regional"):
            cites(name, str, "faction", library.entries("story/factions", Faction), lambda row: [row])
            cites(name, str, "monster for Peril 0 of the type", ready, lambda row: [row])
        cites("skills", Skill, "attribute", attributes, lambda row: [row.attribute])
        cites("peoples", People, "skill", known, lambda row: row.skills)
        cites("callings", Calling, "skill", known, lambda row: row.skills)
        cites("callings", Calling, "attribute", attributes, lambda row: row.bonuses)
        cites("callings", Calling, "ware", wares(library), lambda row: row.gear)
        cites("wares", Gear, "skill", known, lambda row: [row.skill])
