"""The 3.5 rules, as the engine and the d20 procedures ask for them."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from generator.dice import Stream
from generator.game.checking import read_records
from generator.game.d20 import TOP_LEVEL, Challenge, D20Rules, clamped
from generator.game.odds import stacked
from generator.game.request import Request, Wanted
from generator.game.rules import Fight, Hand, Party, Sheets
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter, Group
from generator.model.merchant import Merchant
from generator.model.pieces import Coinage, Item, Parcel, StatBlock
from generator.model.props import PropKind
from generator.rules.d20.bestiary import Monsters, identity, roll_hit_points
from generator.rules.d20.challenge import (
    encounter_level,
    experience,
    level_blanks,
    read_party,
    roll_trap,
    write_rating,
)
from generator.rules.d20.characters.party import blank_sheets, roll_party, roll_sheets
from generator.rules.d20.characters.spells import spell_deck
from generator.rules.d20.classed import build_creature, ghost_of
from generator.rules.d20.equipment import COINS, Find, Gear, gold, look_up_equipment
from generator.rules.d20.item_cards import ItemLore, described, is_bulky
from generator.rules.d20.magic_items import roll_magic
from generator.rules.d20.merchant import Stall, rescuers_rates, roll_merchant
from generator.rules.d20.monsters import Monster, stat_block
from generator.rules.d20.town import Availability, Customs, Reach, Shop, roll_town
from generator.rules.d20.treasure import roll_item, roll_treasure, roll_weapons, spoils
from generator.story.creatures import Creature
from generator.story.telling import Teller
from generator.story.themes import person_name
from generator.story.wording import Blanks, as_blanks, capital, fill
from generator.tables import Library

STALLS = ("travelling", "rescued")
TOWN_SHOPS = ("smith", "alchemist", "arcane-dealer", "general-store")
NOBLE_LEVEL, NOBLE_HIT_POINTS, NOBLE_ARMOUR = -3, 4, 10  # a captive's
SKILL_BASE, LOCK_BASE, SAVE_BASE, ATTACK_BASE = 15, 20, 12, 5
PLAIN_RATING = re.compile(r"EL \d+(/\d+)?")
RECORDS = {
    "item-lore": ItemLore,
    "plain-items": ItemLore,
    "merchants": Stall,
    "shops": Shop,
    "town-customs": Customs,
    "availability": Availability,
    "shop-reach": Reach,
}


def stars_for(level: Fraction | int, party_level: int) -> int:
    return 1 + (level >= party_level) + (level >= party_level + 2)


def _rated(fight: Encounter, level: Fraction, party_level: int) -> Encounter:
    fight.rating, fight.challenge = f"EL {write_rating(level)}", round(float(level), 3)
    fight.stars = stars_for(level, party_level)
    return fight


def _exactly(challenge: float) -> Fraction:
    return Fraction(challenge).limit_denominator(12)


class ThirdEdition(D20Rules):
    FOLDERS = ("d20",)

    def __init__(self, library: Library, request: Request) -> None:
        super().__init__(library, request)
        self._monsters: dict[str, Monster] = {}  # those that have been given, as they were changed
        self._natural_armour, self._immunity = 0, ""

    def read_party(self) -> Party:
        return read_party(self.library, self.request)

    def say(self, phrase: str, /, **blanks: object) -> str:
        return fill(self.library.entries("d20/roster-wording", str)[phrase], as_blanks(blanks))

    @property
    def coins(self) -> Coinage:
        return COINS

    def terms(self, floor: int | None = 1) -> Blanks:
        return level_blanks(self.library, self.party.level)

    def small_find(self, stream: Stream, floor: int = 1) -> str:
        return gold(self.party.level * self.library.roll("d20/small-find", stream).read(int))

    # Creatures and fights

    @cached_property
    def bestiary(self) -> Monsters:
        return Monsters(self.library)

    def creature(self, key: str) -> Creature:
        if key in self._monsters:
            return identity(key, self._monsters[key])
        return self.bestiary.listed(key) or Creature(key, self.blocks[key].name, "", "person")

    def stat_block(self, key: str, level: int) -> StatBlock | None:
        return stat_block(self.bestiary.monster(key), level) if self.bestiary.listed(key) else None

    def toughen(self, natural_armour: int, immunity: str) -> None:
        self._natural_armour, self._immunity = natural_armour, immunity

    def enrol(self, key: str) -> StatBlock:
        if key not in self._monsters:
            monster = self.bestiary.monster(key)
            changes = {
                "ac": monster.ac + self._natural_armour,
                "flat_footed": monster.flat_footed + self._natural_armour,
                "defences": "; ".join(filter(None, (monster.defences, self._immunity))),
            }
            self._add(key, monster.model_copy(update=changes))
        return self.blocks[key]

    def adventurer(
        self, race: str, calling: str, level: int, *, ghost: bool = False, faction: str = ""
    ) -> str:
        key, monster = _classed(self.library, race, calling, level)
        if ghost:
            key, monster = f"ghost-of-{key}", ghost_of(self.library, monster, self.party.level + 1)
        if key not in self._monsters:
            self._add(key, monster.model_copy(update={"faction": faction}))
        return key

    def _add(self, key: str, monster: Monster) -> None:
        """A second creature of one name is told apart from the first by its strength."""
        ratings = {block.name: block.challenge or 0 for other, block in self.blocks.items() if other != key}
        if monster.name in ratings:
            patterns = self.library.entries("d20/namesakes", str)
            pattern = patterns["stronger" if monster.cr > ratings[monster.name] else "weaker"]
            pattern = patterns["another"] if pattern.format(name=monster.name) in ratings else pattern
            name, plural = (
                pattern.format(name=each, rating=write_rating(monster.cr))
                for each in (monster.name, monster.plural)
            )
            monster = monster.model_copy(update={"name": name, "plural": plural})
        self._monsters[key] = monster
        self.blocks.setdefault(key, stat_block(monster, self.party.average))

    def captive(self, name: str, teller: Teller) -> StatBlock:
        level = max(1, self.party.level + NOBLE_LEVEL)
        return StatBlock(
            name=name,
            plural=name,
            kind=teller.say("captive-kind", level=level),
            hit_points=level * NOBLE_HIT_POINTS,
            vitals={"AC": str(NOBLE_ARMOUR + self.party.level), "Init": "+0", "Speed": "30 ft"},
            lines=[teller.say("captive-line")],
        )

    def fight(self, wanted: Fight, teller: Teller, stream: Stream) -> Encounter:
        groups = []
        for key, count in wanted.foes.items():
            self.enrol(key)
            rolls = (
                roll_hit_points(self._monsters[key], stream / "hit points" / key / each)
                for each in range(count)
            )
            groups.append(Group(creature=key, hit_points=list(rolls)))
        members = self._members(groups)
        fight = _rated(
            Encounter(groups=groups), encounter_level(each.cr for each in members), self.party.level
        )
        if items := spoils(self.library, members, stream / "treasure"):
            has_pockets = any(member.manner == "person" for member in members)
            where = teller.say("carried" if has_pockets else "den" if wanted.wandering else "lair")
            fight.treasure = [Parcel(where=where, items=items)]
        return fight

    def _members(self, groups: list[Group]) -> list[Monster]:
        return [self._monsters[group.creature] for group in groups for _ in group.hit_points]

    def stars(self, level: Fraction | int) -> int:
        return stars_for(level, self.party.level)

    @property
    def budgets(self) -> list[int]:
        return [self.party.level] if self.party.level != self.party.average else []

    @staticmethod
    def rate(adventure: Adventure, fight: Encounter) -> None:
        """A rating in the GM's own words is left alone. One unrated creature leaves the fight unrated."""
        if fight.rating and not PLAIN_RATING.fullmatch(fight.rating):
            return
        ratings = [
            adventure.creatures[group.creature].challenge or 0
            for group in fight.groups
            for _ in group.hit_points
        ]
        if not all(ratings):
            fight.rating, fight.stars = "", 0
            return
        level = encounter_level(map(_exactly, ratings))
        if level != _exactly(fight.challenge or 0) or fight.rating != f"EL {write_rating(level)}":
            _rated(fight, level, next(iter(adventure.budgets), adventure.level))

    # Traps and treasure

    def challenge(self, level: int) -> Challenge:
        return Challenge(SKILL_BASE + level, LOCK_BASE + level, SAVE_BASE + level // 2, ATTACK_BASE + level)

    def rated_trap(self, name: str, level: int) -> Encounter:
        xp = experience(self.party.average, Fraction(level))
        return Encounter(
            kind="trap", name=name, rating=f"CR {level}", challenge=level, stars=self.stars(level), xp=xp
        )

    def trap(self, kind: str, teller: Teller, stream: Stream) -> tuple[Encounter, PropKind]:
        """`kind` is its level."""
        trap = roll_trap(self.library, int(kind), stream, avoid=teller.variety.uses)
        encounter = self.rated_trap(teller.variety.use(trap.name), trap.cr)
        figures = {"trigger": trap.trigger, "find": trap.search, "disable": trap.disable}
        encounter.sign = teller.variety.use(trap.tell)
        encounter.notes = [
            teller.say("trap-clue", clue=capital(trap.clue), trap_name=trap.name, **figures),
            teller.say("trap-effect", effect=trap.effect.rstrip(".") + "."),
        ]
        return encounter, trap.mark

    def treasure(
        self, source: str, teller: Teller, stream: Stream, floor: int = 1, holder: Encounter | None = None
    ) -> list[Item]:
        if source == "potion":
            return [roll_magic(self.library, "minor", stream, kind="potion").item()]
        if source == "major item":
            return [roll_item(self.library, "major", stream)]
        if (
            holder
            and holder.kind == "fight"
            and holder.groups
            and all(self.bestiary.listed(each.creature) for each in holder.groups)
        ):
            members = [
                self.bestiary.monster(group.creature) for group in holder.groups for _ in group.hit_points
            ]
            return spoils(self.library, members, stream)
        return self.hoard(clamped(math.ceil((holder and holder.challenge) or self.party.level)), stream)

    def hoard(self, level: int, stream: Stream, luck: int = 0) -> list[Item]:
        return roll_treasure(self.library, level, stream, luck)

    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        keys, level = [f"d20/treasure-{part}" for part in ("coins", "goods", "items")], self.party.level
        libraries = stacked(self.library, keys, count, stream, level)
        return [roll_treasure(library, level, stream / number) for number, library in enumerate(libraries)]

    def weapons(self, count: int, stream: Stream) -> list[Item]:
        return roll_weapons(self.library, count, stream)

    def gear(self, key: str) -> Item:
        return Find.plain(look_up_equipment(self.library, "d20/gear", Gear, key)).item()

    def card_lines(self, item: Item, teller: Teller, stream: Stream) -> list[str]:
        return described(teller, item, stream)

    def is_bulky(self, item: Item) -> bool:
        return is_bulky(self.library, item)

    # Merchants and characters

    def fees(self) -> dict[str, str]:
        fees = self.library.look_up("d20/mercenary-fees", self.party.level, dict[str, int])
        return {attitude: gold(fee) for attitude, fee in fees.items()}

    def merchant(self, teller: Teller, stream: Stream) -> Merchant:
        return self._pedlar(teller.new_name("human", stream / "name", "merchant"), STALLS[0], stream)

    def _pedlar(self, name: str, kind: str, stream: Stream) -> Merchant:
        library, party = self.library, self.party
        people = library.entries("d20/merchants", Stall)[kind].people
        monsters = (
            _classed(library, each.race, each.calling, party.level + each.level)[1] for each in people
        )
        blocks = [stat_block(monster, party.average) for monster in monsters]
        return roll_merchant(library, party.level, name, stream, people=blocks, kind=kind)

    def free_merchant(self, merchant: Merchant) -> None:
        merchant.rates = merchant.rates | rescuers_rates(self.library)

    def market(self, kind: str, stream: Stream) -> tuple[str, list[Merchant]]:
        stream = stream / "market"
        if kind in STALLS:
            town, merchants = (
                "",
                [self._pedlar(person_name(self.library, "human", stream / "name"), kind, stream)],
            )
        else:
            town, merchants = roll_town(
                self.library, self.party, TOWN_SHOPS if kind == "town" else [kind], stream
            )
        title = self.library.entries("d20/market-wording", str)[kind]
        return fill(title, {"town": town, "level": str(self.party.level)}), merchants

    def equip(self, adventure: Adventure, stream: Stream) -> None:
        adventure.characters = roll_party(
            self.library, self.party.levels, stream, solo=adventure.play == "solo"
        )

    def deck(self, kind: str, count: int | None, classes: Sequence[str]) -> Hand | None:
        return spell_deck(self.library, max(self.party.levels), count, classes) if kind == "spell" else None

    def characters(self, wanted: Wanted, stream: Stream) -> Sheets:
        return roll_sheets(self.library, self.request, wanted, stream)

    def blank_sheets(self) -> Sheets:
        return blank_sheets(self.library)

    def check_tables(self) -> None:
        read_records(self.library, "d20", RECORDS)
        self.bestiary.listing()


def _classed(library: Library, race: str, calling: str, level: int) -> tuple[str, Monster]:
    """Returns an id and the figures that it always stands for. Below level 1 anyone is a warrior."""
    calling, level = (calling, min(level, TOP_LEVEL)) if level >= 1 else ("warrior", 1)
    key = f"{race}-{calling}-{level}"
    return key, build_creature(library, race, calling, level, Stream(key))
