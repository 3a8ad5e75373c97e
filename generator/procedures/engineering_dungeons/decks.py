"""This game's decks, dealt from its own tables and one terrain's monsters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.loose import Loose, blind_alley, chamber_passage, chamber_room, tile_room
from generator.floorplan.tiles.brief import Chamber
from generator.game.odds import deal, stacked, table_odds
from generator.model.cards import Tile
from generator.model.dungeon import Dungeon, Floor
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.procedures.d20.decks import ANY_ROOM, Dealer, rate_rooms
from generator.procedures.d20.procedure import D20Mission
from generator.procedures.engineering_dungeons.doors import Fittings, lock_dc, name_door
from generator.procedures.engineering_dungeons.monsters import ABOVE, BELOW, NPC, make_visitors
from generator.procedures.engineering_dungeons.procedure import EngineeringDungeons
from generator.procedures.engineering_dungeons.site import Features, Lot, Place, RoomType, Site
from generator.procedures.engineering_dungeons.tables import FOLDER, Tables
from generator.procedures.engineering_dungeons.traps import TrapMaker
from generator.procedures.engineering_dungeons.treasure import roll_hoard
from generator.procedures.mapping import Mapper
from generator.story.creatures import Foes
from generator.story.muster import LARGEST_GROUP, Call

HALL = Chamber("large", ((0, 0), (8, 0), (8, 6), (0, 6)))  # where a trap or a visitor is made, and not shown
TRAP_COLUMNS = ["traps.lethal", "traps.accessible", "non-lethal-traps.type", "lethal-traps.type"]
FEWEST_KINDS = 8  # of creature; a terrain with fewer at this level is helped out by the bestiary
BLIND_ALLEY = (4, 7)  # squares


class ChamberDealer(Dealer[EngineeringDungeons]):
    def creature_odds(self) -> list[tuple[str, Fraction]]:
        """As if the terrain were rolled again until it gave something within the party's reach."""
        procedure, level = self.procedure, self.procedure.level
        hostile = [each for each in self.muster.hostile if level - BELOW <= each.level < level + ABOVE]
        themed = [
            each for each in hostile if procedure.request.theme and procedure.setting.key in each.themes
        ]
        near, odds = [each.id for each in themed or hostile], []
        for name, chance in self._sightings():
            keys = (
                [key for key in procedure.wilds.creatures_called(name) if key in near] if name != NPC else []
            )
            odds += [(key, chance / len(keys)) for key in keys]
        if len({key for key, _ in odds}) < FEWEST_KINDS:
            share = sum((chance for _, chance in odds), Fraction(0)) or Fraction(1)
            odds += [(key, share / len(near)) for key in near]
        return odds

    def _sightings(self) -> list[tuple[str, Fraction]]:
        terrain = self.procedure.history.terrain
        return [
            (name, often * chance)
            for commonality, often in table_odds(self.library, f"{FOLDER}/commonality", str)
            for name, chance in table_odds(self.library, f"{FOLDER}/{terrain}-{commonality.lower()}", str)
        ]

    def _levels(self, count: int, stream: Stream) -> list[Fraction]:
        shifts = deal(table_odds(self.library, f"{FOLDER}/fight-levels", int), count, stream, int)
        return sorted(max(Fraction(self.procedure.level + shift), Fraction(1, 2)) for shift in shifts)

    def fights(self, count: int, stream: Stream) -> list[Encounter]:
        keys = sorted(
            deal(self.creature_odds(), count, stream, str), key=lambda key: self.muster.listed[key].level
        )
        bands = map(self._band, keys, self._levels(count, stream / "levels"))
        return [self.procedure.loose_fight(foes, stream / number) for number, foes in enumerate(bands)]

    def _band(self, key: str, level: Fraction) -> Foes:
        """Returns as many as come nearest to the level."""
        counts = [
            count
            for count in range(1, LARGEST_GROUP + 1)
            if count == 1 or ANY_ROOM(self.muster.widths({key: count}))
        ]
        return {key: min(counts, key=lambda count: abs(self.muster.level_of({key: count}) - level))}

    def _places(self, columns: Sequence[str], count: int, stream: Stream) -> list[tuple[Place, Stream]]:
        """Returns a place for each card, whose tables give the rows that the card was dealt."""
        place = self.procedure.place
        libraries = stacked(self.library, [f"{FOLDER}/{each}" for each in columns], count, stream)
        return [
            (replace(place, tables=Tables(library, True)), stream / number)
            for number, library in enumerate(libraries)
        ]

    def _site(self, loose: Loose, stream: Stream) -> Site:
        return Site(self.teller, Furnisher(loose.area, loose.ways), loose.size, stream)

    def traps(self, count: int, stream: Stream) -> list[Encounter]:
        cards = []
        for place, dice in self._places(TRAP_COLUMNS, count, stream):
            site = self._site(loose := tile_room(HALL, dice), dice)
            TrapMaker(
                place, Dungeon(entrances=loose.ways, floors=[Floor(areas=[loose.area])]), site
            ).set_trap(dice / "trap")
            cards.append(trap := site.area.encounters[0])
            trap.doing, trap.scene, trap.notes = (
                site.sights[0],
                "",
                [*trap.notes, self.teller.say("trap-procedure")],
            )
        return cards

    def people(self, count: int, stream: Stream) -> list[Encounter]:
        cards = []
        for place, dice in self._places(["npc.race"], count, stream):
            race, site = (
                place.tables.roll("npc", dice, dict[str, str])["race"],
                self._site(tile_room(HALL, dice), dice),
            )
            cards.append(self.informed(make_visitors(self.procedure.place, site, dice, race), dice / "facts"))
        return cards

    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        features = table_odds(self.library, f"{FOLDER}/features", Features)
        monsters = sum((chance for row, chance in features if row.monster), Fraction(0))
        people = monsters * sum(chance for name, chance in self._sightings() if name == NPC)
        traps = sum((chance for row, chance in features if row.trap), Fraction(0))
        odds = [(self.fights, monsters - people), (self.traps, traps), (self.people, people)]
        shares = Counter(deal(odds, count, stream))
        return [card for place, (make, _) in enumerate(odds) for card in make(shares[make], stream / place)]

    def tiles(self, count: int, stream: Stream) -> list[Lot]:
        """Returns one pile, mixed as Table 7 mixes passages, rooms and dead ends."""
        kinds = Counter(deal(table_odds(self.library, f"{FOLDER}/pathways", str), count, stream))
        chambers = ("chambers.shape", "chambers.exits", "chambers.width", "room-type.type")
        rooms = [self._room(*hand) for hand in self._places(chambers, kinds["room"], stream / "room")]
        rate_rooms(rooms, [self.rules.stars(level) for level in self._levels(len(rooms), stream / "stars")])
        passages, fabrics, say = [], self.procedure.history.fabrics, self.teller.say
        for place, dice in self._places(
            ("passages.number", "passages.direction", "passages.slope"), kinds["passage"], stream / "passage"
        ):
            passage = Mapper(place.tables.library).passage(dice)
            passages.append(loose := chamber_passage(passage, dice.pick(fabrics), dice))
            loose.area.tags += [say(f"slope-{passage.slope}")] if passage.slope != "flat" else []
            loose.area.name = say("tile-fork" if len(loose.ways) > 2 else "tile-section")
        for dice in (stream / "dead end" / each for each in range(kinds["dead end"])):
            passages.append(loose := blind_alley(dice.between(*BLIND_ALLEY), dice.pick(fabrics), dice))
            loose.area.name = say("tile-dead-end")
        return rooms + [
            self._plot(loose, stream / "dressing" / number) for number, loose in enumerate(passages)
        ]

    def _room(self, place: Place, stream: Stream) -> Lot:
        tables = place.tables
        loose = chamber_room(
            Mapper(tables.library).chamber(stream), stream.pick(place.history.fabrics), stream
        )
        for number, way in enumerate(loose.ways[1:] if loose.area.walls == "masonry" else ()):
            if tables.roll("features", dice := stream / "door" / number, Features).door:
                locked, way.kind = tables.roll("doors", dice, Fittings).locked, "door"
                name_door(place, way, dice, locked=locked)
                way.note = f"{self.teller.say('pick', dc=lock_dc(place, dice))}, {way.note}" if locked else ""
        return replace(
            self._plot(loose, stream / "dressing"),
            room=tables.roll("room-type", stream / "type", RoomType),
            light="",
        )

    def _plot(self, loose: Loose, stream: Stream) -> Lot:
        tables = self.procedure.tables
        return Lot(
            stage=self._site(loose, stream),
            features=tables.roll("features", stream / "features", Features),
            light=tables.roll("lighting", stream / "light", str),
            tile=Tile(stars=1, area=loose.area, ways=loose.ways),
        )

    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        columns = [f"treasure.{column}" for column in ("modifier", "rolls", "type")]
        return [roll_hoard(place, dice)[0] for place, dice in self._places(columns, count, stream)]

    def muster_quest(self, own: EngineeringDungeons, mission: D20Mission, stream: Stream) -> None:
        level = Fraction(own.level + self.library.look_up(f"{FOLDER}/finale-levels", own.level, int))
        mission.foes = own.nearest(Call(level, True, ANY_ROOM, led=True), stream)
        own.name_leader(mission, stream / "name")
