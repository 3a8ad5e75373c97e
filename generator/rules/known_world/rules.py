"""The Known World rules, as the engine and a procedure ask for them."""

import math
from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cached_property
from itertools import cycle, islice

from generator.dice import Stream
from generator.errors import OptionError
from generator.game.checking import read_records
from generator.game.request import Request, Wanted
from generator.game.rules import FIXED, USUAL_SIZE, Fight, Party, Rules, Sheets, mean_level
from generator.model.adventure import Adventure
from generator.model.cards import TextCard
from generator.model.encounter import Encounter, Group
from generator.model.merchant import Merchant
from generator.model.pieces import Coinage, Item, Parcel, Section, StatBlock
from generator.rules.known_world.builder import Building, Calling, Equipment, Power, Race, Ritual
from generator.rules.known_world.market import Trader, trading_post
from generator.rules.known_world.monsters import (
    Foe,
    RankFigures,
    Role,
    Standard,
    adversaries,
    fielded,
    standard_at,
    stat_block,
)
from generator.rules.known_world.muster import (
    ANY_ROOM,
    MAX_LOWERED,
    Band,
    LineUp,
    Muster,
    cast_for,
    full_factions,
    points_of,
)
from generator.rules.known_world.roster import kit_characters, roll_sheets
from generator.rules.known_world.rulebook import (
    FOLDER,
    Rating,
    Rulebook,
    Voice,
    checked_level,
    level_blanks,
    stars_for,
)
from generator.rules.known_world.sheet import blank_character
from generator.rules.known_world.traps import draw_trap, effects_of, traps
from generator.rules.known_world.treasure import SpecialTreasure, parcel_items, special_treasure
from generator.story.creatures import Creature, Foes
from generator.story.telling import Teller
from generator.story.themes import Setting, town_name
from generator.story.wording import Blanks, in_words, listed
from generator.tables import Library

STARS = {"easy": 1, "fair": 2, "hard": 3, "last": 3}
SQUARES_A_FOE = 3
RECORDS = {
    "building": Building,
    **dict.fromkeys(("classes", "henchmen"), Calling),
    "equipment": Equipment,
    **dict.fromkeys(("haggling", "sheet-rules"), Section),
    "line-ups": LineUp,
    "races": Race,
    "ranks": RankFigures,
    "ratings": Rating,
    "rituals": Ritual,
    "roles": Role,
    "second-wind": Power,
    "special-treasures": SpecialTreasure,
    "standard": Standard,
    "traders": Trader,
}


class KnownWorldRules(Rules):
    FOLDERS = (FOLDER,)
    IDIOMS = ("story/in-squares", "story/in-silver", f"{FOLDER}/idioms")
    UNIT = "squares"

    muster: Muster  # once they are settled

    def __init__(self, library: Library, request: Request) -> None:
        super().__init__(library, request)
        self.book, self.voice = Rulebook(library), Voice(library, {})
        self._foes: dict[str, Foe] = {}  # each kind is fielded at one level only

    def read_party(self) -> Party:
        levels, most = self.request.levels(USUAL_SIZE), self.book.figure("largest_party")
        if len(levels) > most:
            raise OptionError(
                f"A Known World party cannot have {len(levels)} characters.", f"List at most {most}."
            )
        return Party(levels, mean_level([checked_level(self.book, level) for level in levels]))

    def say(self, phrase: str, /, **blanks: object) -> str:
        return self.voice(phrase, **blanks)

    def party_in_words(self) -> str:
        levels = self.party.levels
        count = (
            self.say("characters", count=in_words(len(levels))) if levels[1:] else self.say("one-character")
        )
        if len(set(levels)) == 1:
            return self.say("party", count=count, levels=levels[0])
        return self.say("party-mixed", count=count, levels=listed([*map(str, levels)]))

    @property
    def coins(self) -> Coinage:
        return self.book.coins

    def money(self, amount: int) -> str:
        return self.book.money(amount)

    def terms(self, floor: int | None = 1) -> Blanks:
        level = self.party.level
        return {**level_blanks(self.library, level), "standard": str(standard_at(self.library, level).points)}

    def small_find(self, stream: Stream, floor: int = 1) -> str:
        return self.money(
            self.party.level * self.library.roll(f"{FOLDER}/small-find", stream).read(int) * self.coins["sp"]
        )

    # Adversaries

    @cached_property
    def _equal(self) -> int:
        """The points of one standard adversary for each character."""
        return sum(standard_at(self.library, level).points for level in self.party.levels)

    @property
    def budgets(self) -> list[int]:
        share = self.book.figure(self.request.difficulty, "difficulty")
        return [self._equal * self.book.rating(stars).budget * share // 100**2 for stars in (1, 2, 3)]

    def settle(self, setting: Setting, stream: Stream, masters: str = "") -> list[str]:
        cast = cast_for(self.library, setting, self.party, stream, masters)
        self.muster = Muster(self.book, self.party, cast, self.budgets)
        self._withdraw_bosses()
        return [side.faction for side in (cast.masters, *cast.others)]

    def _withdraw_bosses(self) -> None:
        """Takes them out of the cast, so that nothing else in the dungeon is of their kind."""
        cast = self.muster.cast
        for side in filter(None, (*cast.residents, cast.visitors)):
            side.foes[:] = [foe for foe in side.foes if foe.key not in self.bosses]

    def creatures(self) -> list[Creature]:
        return [
            self.creature(key)._replace(leads=each.rank in ("elite", "solo"))
            for key, each in adversaries(self.library).items()
        ]

    def masters(self) -> Collection[str]:
        return full_factions(self.library)

    def danger(self, creature: Creature) -> float:
        """It is fielded at the party's level, but a solo can be lowered only so far."""
        foe = fielded(self.library, creature.id, self.party.lowest)
        is_above = foe.kind.rank == "solo" and foe.kind.level - self.party.average > MAX_LOWERED
        return math.inf if is_above else foe.points / self.budgets[-1]

    def _foe(self, key: str) -> Foe:
        return self._foes.get(key) or fielded(self.library, key)

    def _enrol(self, key: str) -> StatBlock:
        if key not in self.blocks:
            self.blocks[key] = stat_block(self.book, self.voice, self._foe(key))
        return self.blocks[key]

    def creature(self, key: str) -> Creature:
        foe = self._foe(key)
        return Creature(
            key,
            foe.kind.name,
            foe.kind.faction,
            foe.kind.manner,
            foe.space,
            foe.role.line,
            level=Fraction(foe.level),
            build=foe.kind.build,
        )

    def stat_block(self, key: str, level: int) -> StatBlock | None:
        """Returns it at its own level."""
        return (
            stat_block(self.book, self.voice, fielded(self.library, key))
            if key in adversaries(self.library)
            else None
        )

    def choose_foes(self, wanted: Fight, squares: int | None, teller: Teller, stream: Stream) -> Foes:
        """Rival adventurers come once, as a standard encounter at random."""
        muster, cast, leaders = self.muster, self.muster.cast, []
        if wanted.grade == "last":
            self.bosses.update(filter(None, [wanted.leader]))
            self._withdraw_bosses()
            band = muster.court(wanted.with_minion, stream, wanted.leader)
            leaders = [next(iter(band))]
            self.bosses.add(leaders[0].key)
            self._withdraw_bosses()
        elif wanted.grade == "lone":
            band = muster.lone_foe(stream)
        else:
            sides = [side for side in cast.residents if side.faction == wanted.faction] or cast.residents
            if (
                cast.visitors
                and wanted.wandering
                and wanted.grade == "fair"
                and not muster.variety.uses(cast.visitors)
            ):
                sides = [muster.variety.use(cast.visitors)]
            band = muster.choose(
                STARS[wanted.grade], sides, squares // SQUARES_A_FOE if squares else ANY_ROOM, stream
            )
        self._foes |= {foe.key: foe for foe in band}
        return {foe.key: band[foe] for foe in sorted(band, key=lambda foe: (foe not in leaders, -foe.points))}

    def fight(self, wanted: Fight, teller: Teller, stream: Stream) -> Encounter:
        """A planned one is rated as it came out, which a small room or party may keep from what was
        wanted."""
        band = Counter({self._foe(key): count for key, count in wanted.foes.items()})
        is_set = wanted.wandering or wanted.grade == "last"
        stars = STARS[wanted.grade] if is_set else stars_for(points_of(band), self.budgets)
        groups = [
            Group(creature=key, hit_points=[self._enrol(key).hit_points] * count)
            for key, count in wanted.foes.items()
        ]
        if wanted.wandering:
            coins = Item(
                name="coins", value=self.book.pay_out(stars, [foe.points for foe in band.elements()])
            )
            parcel = Parcel(where=self.say("pay-out"), items=[coins], source=FIXED)
        else:
            has_pockets = any(foe.kind.manner == "person" for foe in band)
            places = self.library.entries(f"{FOLDER}/parcel-places", list[str])[
                "person" if has_pockets else "other"
            ]
            items = parcel_items(
                self.book, teller, self.party.level, stars, points_of(band), stream / "parcel"
            )
            parcel = Parcel(where=self.say("parcel", where=teller.variety.draw(places, stream)), items=items)
        return Encounter(stars=stars, groups=groups, notes=[self._morale(band, stars)], treasure=[parcel])

    def _morale(self, band: Band, stars: int) -> str:
        timid = [foe for foe in band if self.book.checks_morale(stars, foe.level, self.party.lowest)]
        if len(timid) == len(band):
            return self.say("morale-all" if band.total() > 1 else "morale-one")
        names = [self.blocks[foe.key].plural if band[foe] > 1 else self.blocks[foe.key].name for foe in timid]
        return self.say("morale-some" if timid else "morale-none", who=listed(names))

    @staticmethod
    def rate(adventure: Adventure, fight: Encounter) -> None:
        """The main adversary, who has a name, keeps three stars."""
        if adventure.budgets and not any(group.name for group in fight.groups):
            points = sum(
                adventure.creatures[group.creature].xp * len(group.hit_points) for group in fight.groups
            )
            fight.stars = stars_for(points, adventure.budgets[:3])

    def creature_cards(self, count: int, factions: Collection[str], stream: Stream) -> list[TextCard]:
        """Each is at its own level."""
        known = adversaries(self.library)

        def remoteness(key: str) -> tuple[bool, int]:
            return known[key].faction not in factions, max(1, abs(known[key].level - self.party.level))

        keys = sorted(
            islice(cycle(sorted(stream.shuffled(known), key=remoteness)), count),
            key=lambda key: known[key].level,
        )
        return [
            TextCard(
                kind="creature",
                title=block.name,
                creature=key,
                step=self.say("hit-points", count=block.hit_points),
            )
            for key, block in zip(keys, map(self._enrol, keys), strict=True)
        ]

    # Traps and treasure

    def trap(self, kind: str, teller: Teller, stream: Stream) -> tuple[Encounter, None]:
        """`kind` is the theme of the place."""
        return draw_trap(teller, kind, self.party.level, stream), None

    def treasure(
        self, source: str, teller: Teller, stream: Stream, floor: int = 1, holder: Encounter | None = None
    ) -> list[Item]:
        """`source` is "special", "find" or a fight's grade.

        A find costs no fight, so it is at an easy one's rate."""
        if source == "special":
            return [special_treasure(self.book, teller, self.party.level, stream)]
        stars = STARS.get(source) or max(1, holder.stars if holder else 1)
        points = 2 * self.budgets[1] if source == "find" else self.budgets[stars - 1]
        return parcel_items(self.book, teller, self.party.level, stars, points, stream)

    def reward(self, stream: Stream, floor: int = 1) -> str:
        return self.money(self._equal * self.book.figure("reward") * self.coins["gp"])

    # The trading post and characters

    def merchant(self, teller: Teller, stream: Stream) -> Merchant:
        return trading_post(self.book, self.voice, self.party.lowest, stream)

    def market(self, kind: str, stream: Stream) -> tuple[str, list[Merchant]]:
        title = self.say("post-title", town=town_name(self.library, stream / "town"))
        return title, [trading_post(self.book, self.voice, self.party.lowest, stream / "merchant")]

    def equip(self, adventure: Adventure, stream: Stream) -> None:
        adventure.characters = kit_characters(self.book, self.party, stream)

    def characters(self, wanted: Wanted, stream: Stream) -> Sheets:
        return roll_sheets(self.book, self.request, wanted, stream)

    def blank_sheets(self) -> Sheets:
        return Sheets(self.say("blank-title"), [blank_character(self.book)])

    def check_tables(self) -> None:
        adversaries(self.library)
        read_records(self.library, FOLDER, RECORDS)
        for key in traps(self.library):
            effects_of(self.library, key)
