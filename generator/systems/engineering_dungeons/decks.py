"""This game's decks, dealt from its own tables and one terrain's monsters."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count as counting
from typing import ClassVar

from generator.dice import Stream
from generator.floorplan.loose import tile_room
from generator.floorplan.tiles.brief import Chamber
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.dungeon import Dungeon, Floor
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.story.staging import stage_loose
from generator.systems.d20.decks.dealer import ANY_ROOM, Dealer, rate_rooms
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.decks.quests import quest_card
from generator.systems.d20.errands import accept, name_leader
from generator.systems.d20.fights import make_fight, muster_near, note_start
from generator.systems.d20.muster import LARGEST_GROUP, Call, Foes
from generator.systems.d20.party import read_party
from generator.systems.d20.quests import Quest, quests
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.history import roll_history
from generator.systems.engineering_dungeons.monsters import ABOVE, BELOW, NPC
from generator.systems.engineering_dungeons.opening import open_delve
from generator.systems.engineering_dungeons.site import Features, Site
from generator.systems.engineering_dungeons.tables import FOLDER, Tables
from generator.systems.engineering_dungeons.tiles import deal_tiles
from generator.systems.engineering_dungeons.traps import Trapper
from generator.systems.engineering_dungeons.treasure import roll_hoard
from generator.systems.engineering_dungeons.visitors import make_visitors
from generator.systems.odds import deal, stacked, table_odds
from generator.systems.request import Request
from generator.tables import Library

HALL = Chamber("large", ((0, 0), (8, 0), (8, 6), (0, 6)))  # where a trap or a visitor is made, and not shown
TRAP_COLUMNS = ["traps.lethal", "traps.accessible", "non-lethal-traps.type", "lethal-traps.type"]
FEWEST_KINDS = 8  # of creature; a terrain with fewer at this level is helped out by the bestiary


@dataclass(kw_only=True)
class _MaplessDelve(Delve):
    wordings: ClassVar[tuple[str, ...]] = (f"{FOLDER}/deck-wording", *Delve.wordings)


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    """The place is one that was built, since a cave would have no traps or doors."""
    stream, tables = Stream(request.seed), Tables(library, steered=True)
    places = (stream / "place" / attempt for attempt in counting())
    place = next(each for each in places if roll_history(tables, each / "history", bool).has_doors)
    delve = _MaplessDelve(**vars(open_delve(tables, request, read_party(library, request), place)))
    delve.names["villain"] = phrase(delve, "unknown-villain")
    return _Dealer(delve).deck(kind, count, stream)


class _Dealer(Dealer[Delve]):
    def creature_odds(self) -> list[tuple[str, Fraction]]:
        """As if the terrain were rolled again until it gave something within the party's reach."""
        delve, muster = self.delve, self.delve.muster
        hostile = [each for each in muster.hostile if delve.level - BELOW <= each.cr < delve.level + ABOVE]
        themed = [each for each in hostile if delve.request.theme and delve.setting.key in each.themes]
        near = [each.id for each in themed or hostile]
        odds = []
        for name, chance in self._sightings():
            keys = [key for key in delve.wilds.creatures_called(name) if key in near] if name != NPC else []
            odds += [(key, chance / len(keys)) for key in keys]
        if len({key for key, _ in odds}) < FEWEST_KINDS:
            share = sum((chance for _, chance in odds), Fraction(0)) or Fraction(1)
            odds += [(key, share / len(near)) for key in near]
        return odds

    def _sightings(self) -> list[tuple[str, Fraction]]:
        library, terrain = self.delve.library, self.delve.history.terrain
        return [
            (name, often * chance)
            for commonality, often in table_odds(library, f"{FOLDER}/commonality", str)
            for name, chance in table_odds(library, f"{FOLDER}/{terrain}-{commonality.lower()}", str)
        ]

    def _levels(self, count: int, stream: Stream) -> list[Fraction]:
        shifts = deal(table_odds(self.delve.library, f"{FOLDER}/fight-levels", int), count, stream, int)
        return sorted(max(Fraction(self.delve.level + shift), Fraction(1, 2)) for shift in shifts)

    def fights(self, count: int, stream: Stream) -> list[Encounter]:
        delve, cards = self.delve, []
        keys = deal(self.creature_odds(), count, stream, str)
        keys.sort(key=lambda key: delve.muster.listed[key].cr)
        for number, (key, level) in enumerate(zip(keys, self._levels(count, stream / "levels"), strict=True)):
            cards.append(make_fight(delve, self._band(key, level), stream / number)[0])
            note_start(delve, cards[-1], wandering=False)
        return cards

    def _band(self, key: str, level: Fraction) -> Foes:
        """As many as come nearest to the level."""
        muster = self.delve.muster
        bands = [
            {key: count}
            for count in range(1, LARGEST_GROUP + 1)
            if count == 1 or ANY_ROOM(muster.widths({key: count}))
        ]
        return min(bands, key=lambda foes: abs(muster.level_of(foes) - level))

    def _sites(self, columns: list[str], count: int, stream: Stream) -> list[tuple[Delve, Dungeon, Site]]:
        delve, sites = self.delve, []
        for number, library in enumerate(
            stacked(delve.library, [f"{FOLDER}/{each}" for each in columns], count, stream)
        ):
            loose = tile_room(HALL, stream / number)
            dungeon = Dungeon(entrances=loose.ways, floors=[Floor(areas=[loose.area])])
            dealt = replace(delve, tables=replace(delve.tables, library=library))
            sites.append((dealt, dungeon, stage_loose(delve.teller, loose, stream / number, Site)))
        return sites

    def traps(self, count: int, stream: Stream) -> list[Encounter]:
        cards = []
        for delve, dungeon, site in self._sites(TRAP_COLUMNS, count, stream):
            Trapper(delve, dungeon, site).set_trap(site.stream / "trap")
            cards.append(site.area.encounters[0])
            cards[-1].doing = site.sights[0]
            cards[-1].notes.append(phrase(delve, "trap-procedure"))
        return cards

    def people(self, count: int, stream: Stream) -> list[Encounter]:
        cards = []
        for delve, _, site in self._sites(["npc.race"], count, stream):
            race = delve.tables.roll("npc", site.stream, dict[str, str])["race"]
            cards.append(
                self.informed(make_visitors(self.delve, site, site.stream, race), site.stream / "facts")
            )
        return cards

    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        features = table_odds(self.delve.library, f"{FOLDER}/features", Features)
        monsters = sum((chance for row, chance in features if row.monster), Fraction(0))
        people = monsters * sum(chance for name, chance in self._sightings() if name == NPC)
        traps = sum((chance for row, chance in features if row.trap), Fraction(0))
        odds = [(self.fights, monsters - people), (self.traps, traps), (self.people, people)]
        shares = Counter(deal(odds, count, stream))
        return [card for place, (make, _) in enumerate(odds) for card in make(shares[make], stream / place)]

    def tiles(self, count: int, stream: Stream) -> list[Tile]:
        tiles = deal_tiles(self.delve, count, stream)
        rooms = [tile for tile in tiles if tile.area.kind == "room"]
        rate_rooms(
            rooms, [self.delve.troupe.stars(level) for level in self._levels(len(rooms), stream / "stars")]
        )
        return tiles

    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        delve, keys = self.delve, [f"{FOLDER}/treasure.{column}" for column in ("modifier", "rolls", "type")]
        return [
            roll_hoard(replace(delve, tables=replace(delve.tables, library=library)), stream / number)[0]
            for number, library in enumerate(stacked(delve.library, keys, count, stream))
        ]

    def quests(self, count: int, stream: Stream) -> list[TextCard]:
        delve, known = self.delve, quests(self.delve.library)
        odds = [
            (known[key], chance)
            for key, chance in table_odds(delve.library, f"{FOLDER}/quest", str)
            if delve.level > 1 or known[key].first_adventure
        ]
        return [self._quest(quest, stream / number) for number, quest in enumerate(deal(odds, count, stream))]

    def _quest(self, quest: Quest, stream: Stream) -> TextCard:
        shared = self.delve
        own = open_delve(shared.tables, shared.request, shared.party, stream)
        delve = replace(own, troupe=shared.troupe, teller=replace(own.teller, lots=shared.teller.lots))
        errand = accept(delve, quest, stream / "errand")
        level = Fraction(delve.level + delve.library.look_up(f"{FOLDER}/finale-levels", delve.level, int))
        errand.foes = muster_near(delve, Call(level, True, ANY_ROOM, led=True), stream / "villain", 1)
        name_leader(delve, errand, stream / "name", "")
        return quest_card(delve, errand, stream)
