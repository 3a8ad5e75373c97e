"""This game's decks, dealt from its tables for the party's level."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.loose import Loose, tile_passage, tile_room
from generator.game.odds import deal, share_out, stacked
from generator.model.cards import Tile
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.procedures.d20.decks import ANY_ROOM, Dealer, rate_rooms
from generator.procedures.d20.people import Npc, make_npc, npc_kinds
from generator.procedures.d20.procedure import D20Mission
from generator.procedures.dungeon_bash.encounter_tables import Entry, written
from generator.procedures.dungeon_bash.exploration import Exploration
from generator.procedures.dungeon_bash.procedure import DungeonBash, Room, one_card
from generator.story.stage import Stage
from generator.tables import Library

ROOMS_TO_PASSAGES = (2, 1)
WARES = 4  # on a merchant's card


class TileDealer(Dealer[DungeonBash]):
    def fights(self, count: int, stream: Stream) -> list[Encounter]:
        return self._cards(self.procedure.tables.random, count, stream, wandering=True)

    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        return self._cards(self.procedure.tables.room, count, stream)

    def traps(self, count: int, stream: Stream) -> list[Encounter]:
        return self._cards(
            [Entry(trap=entry.trap) for entry in self.procedure.tables.room if entry.trap], count, stream
        )

    def people(self, count: int, stream: Stream) -> list[Encounter]:
        kinds = deal([(npc, 1) for npc in npc_kinds(self.library).values()], count, stream)
        return [self._person(npc, stream / number) for number, npc in enumerate(kinds)]

    def _cards(
        self, table: list[Entry], count: int, stream: Stream, *, wandering: bool = False
    ) -> list[Encounter]:
        entries = self._dealt(table, count, stream)
        cards = [
            self._card(entry, stream / number, wandering)
            for number, entry in enumerate(entries)
            if not entry.npc
        ]
        return cards + self.people(len(entries) - len(cards), stream / "people")

    def _dealt(self, table: list[Entry], count: int, stream: Stream) -> list[Entry]:
        odds = [(entry, 1) for entry in table]
        return deal(
            odds,
            count,
            stream,
            lambda entry: (bool(entry.foes), entry.npc),
            lambda entry: entry.danger(self.muster),
        )

    def _card(self, entry: Entry, stream: Stream, wandering: bool) -> Encounter:
        """With no theme asked for, the table's creatures come as they are written."""
        procedure, parts = self.procedure, []
        if entry.foes:
            foes = procedure.recast(entry, ANY_ROOM, stream, 0.4) if procedure.request.theme else entry.foes
            parts.append(procedure.loose_fight(foes, stream, wandering=wandering))
        if entry.trap:
            trap = procedure.trap(str(entry.trap), stream / "trap")[0]
            if parts:
                trap.notes.insert(0, self.teller.say("trap-tell", tell=trap.sign))
            else:
                trap.doing = trap.sign
                trap.notes.append(self.teller.say("trap-procedure"))
            parts.append(trap)
        return one_card(parts)

    def _person(self, npc: Npc, stream: Stream) -> Encounter:
        teller = self.procedure.teller
        if npc.trades:  # there is no price list to hand over, so a few wares are on the card
            merchant = self.rules.merchant(teller, stream / "stock")
            wares = [f"{ware.name} ({ware.price})" for ware in stream.shuffled(merchant.wares)[:WARES]]
            npc = npc.model_copy(update={"rule": self.teller.say("wares", goods=", ".join(wares))})
            teller = teller.knowing({"merchant": merchant.name})
        return self.informed(make_npc(self.rules, teller, npc, stream), stream / "facts")

    def tiles(self, count: int, stream: Stream) -> list[Room]:
        """Returns a pile of rooms by Table 3.3, and one of passages by Table 3.2."""
        room_count, passage_count = share_out(ROOMS_TO_PASSAGES, count, stream)
        rooms, passages = [], []
        for library, dice in self._stacked(
            ("door-from-corridor", "room-features", "room-lights"), room_count, stream / "rooms"
        ):
            chamber = Exploration(library, advanced=True).behind_door(dice, from_room=False)
            assert chamber, "a corridor's door opens on a room"
            loose = tile_room(chamber, dice / "doors")
            loose.area.tags.append(self.teller.say(f"{loose.size}-room"))
            rooms.append(self._tile(library, loose, dice))
        for library, dice in self._stacked(
            ("main-exploration", "corridor-features", "corridor-lights"), passage_count, stream / "passages"
        ):
            run = Exploration(library, advanced=True).corridor(dice)
            passages.append(self._tile(library, tile_passage(run, dice), dice))
            passages[-1].area.name = self.teller.say(
                f"tile-{run.tiles[-1] if len(run.tiles) < 3 else run.tiles[1]}"
            )
        entries = self._dealt(self.procedure.tables.room, room_count, stream / "stars")
        rate_rooms(rooms, [self.rules.stars(entry.danger(self.muster)) for entry in entries])
        return rooms + passages

    def _stacked(self, tables: Sequence[str], count: int, stream: Stream) -> list[tuple[Library, Stream]]:
        libraries = stacked(self.library, [f"dungeon-bash/{name}" for name in tables], count, stream)
        return [(library, stream / number) for number, library in enumerate(libraries)]

    def _tile(self, library: Library, loose: Loose, stream: Stream) -> Room:
        stage = Stage(
            self.procedure.teller, Furnisher(loose.area, loose.ways), loose.size, stream / "dressing"
        )
        return replace(
            self.procedure.room(stage, library),
            tile=Tile(pile=loose.area.kind, stars=1, area=loose.area, ways=loose.ways),
        )

    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        return self.rules.hoards(count, stream)

    def muster_quest(self, own: DungeonBash, mission: D20Mission, stream: Stream) -> None:
        if mission.quest.ending == "goal":
            own.muster_foes(mission, stream)

    def creature_odds(self) -> list[tuple[str, Fraction]]:
        tables = self.procedure.tables
        entries = [*tables.random, *tables.room, *written(self.library, "quest-room", self.rules.party.level)]
        return [(key, Fraction(1, len(entry.foes))) for entry in entries for key in entry.foes]
