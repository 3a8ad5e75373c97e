"""This game's decks, dealt from its tables for the party's level."""

from dataclasses import replace
from fractions import Fraction

from generator.dice import Stream
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.systems.d20.decks.dealer import ANY_ROOM, Dealer, rate_rooms
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.decks.quests import quest_card
from generator.systems.d20.errands import accept
from generator.systems.d20.fights import make_fight, note_start
from generator.systems.d20.merchant import roll_merchant
from generator.systems.d20.npcs import Npc, make_npc, npc_kinds
from generator.systems.d20.party import read_party
from generator.systems.d20.quests import Quest, quests
from generator.systems.d20.treasure import roll_treasure
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, written
from generator.systems.dungeon_bash.fights import make_trap, recast
from generator.systems.dungeon_bash.opening import open_delve
from generator.systems.dungeon_bash.piles import one_card
from generator.systems.dungeon_bash.quest_foes import muster_foes
from generator.systems.dungeon_bash.tiles import passage_tiles, room_tiles
from generator.systems.odds import deal, share_out, stacked, table_odds
from generator.systems.request import Request
from generator.tables import Library

ROOMS_TO_PASSAGES = (2, 1)
WARES = 4  # on a merchant's card


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    """With no theme asked for, the tables' creatures come as they are written."""
    stream = Stream(request.seed)
    delve = open_delve(library, request, read_party(library, request), Quest(name=""), stream, None)
    return _Dealer(delve).deck(kind, count, stream)


class _Dealer(Dealer[Delve]):
    def fights(self, count: int, stream: Stream) -> list[Encounter]:
        return self._cards(self.delve.tables.random, count, stream, wandering=True)

    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        return self._cards(self.delve.tables.room, count, stream)

    def traps(self, count: int, stream: Stream) -> list[Encounter]:
        traps = [Entry(trap=entry.trap) for entry in self.delve.tables.room if entry.trap]
        return self._cards(traps, count, stream)

    def people(self, count: int, stream: Stream) -> list[Encounter]:
        kinds = deal([(npc, 1) for npc in npc_kinds(self.delve).values()], count, stream)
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
        odds, muster = [(entry, 1) for entry in table], self.delve.muster
        return deal(
            odds,
            count,
            stream,
            lambda entry: (bool(entry.foes), entry.npc),
            lambda entry: entry.danger(muster),
        )

    def _card(self, entry: Entry, stream: Stream, wandering: bool) -> Encounter:
        delve, parts = self.delve, []
        if entry.foes:
            foes = recast(delve, entry, ANY_ROOM, stream, 0.4) if delve.request.theme else entry.foes
            parts.append(make_fight(delve, foes, stream, wandering=wandering)[0])
            note_start(delve, parts[0], wandering=wandering)
        if entry.trap:
            encounter, trap = make_trap(delve, entry.trap, stream / "trap")
            if parts:
                encounter.notes.insert(0, delve.say("trap-tell", tell=trap.tell))
            else:
                encounter.doing = trap.tell
                encounter.notes.append(phrase(delve, "trap-procedure"))
            parts.append(encounter)
        return one_card(parts)

    def _person(self, npc: Npc, stream: Stream) -> Encounter:
        delve = self.delve
        if npc.trades:
            # There is no price list to hand over, so a few wares are on the card.
            delve.names["merchant"] = name = delve.teller.new_name("human", stream / "name")
            stock = roll_merchant(delve.library, delve.level, name, stream / "stock").wares
            wares = [f"{ware.name} ({ware.price})" for ware in stream.shuffled(stock)[:WARES]]
            npc = npc.model_copy(update={"rule": phrase(delve, "wares", goods=", ".join(wares))})
        return self.informed(make_npc(delve, npc, stream, None), stream / "facts")

    def tiles(self, count: int, stream: Stream) -> list[Tile]:
        delve = self.delve
        room_count, passage_count = share_out(ROOMS_TO_PASSAGES, count, stream)
        rooms = room_tiles(delve, room_count, stream / "rooms")
        entries = self._dealt(delve.tables.room, room_count, stream / "stars")
        rate_rooms(rooms, [delve.troupe.stars(entry.danger(delve.muster)) for entry in entries])
        return rooms + passage_tiles(delve, passage_count, stream / "passages")

    def hoards(self, count: int, stream: Stream) -> list[list[Item]]:
        keys, level = [f"d20/treasure-{part}" for part in ("coins", "goods", "items")], self.delve.level
        libraries = stacked(self.delve.library, keys, count, stream, level)
        return [roll_treasure(library, level, stream / number) for number, library in enumerate(libraries)]

    def quests(self, count: int, stream: Stream) -> list[TextCard]:
        delve, known = self.delve, quests(self.delve.library)
        odds = [
            (known[key], chance)
            for key, chance in table_odds(delve.library, "dungeon-bash/main-quest", str)
            if known[key].least_level <= delve.level and (delve.level > 1 or known[key].first_adventure)
        ]
        return [self._quest(quest, stream / number) for number, quest in enumerate(deal(odds, count, stream))]

    def _quest(self, quest: Quest, stream: Stream) -> TextCard:
        shared = self.delve
        own = open_delve(shared.library, shared.request, shared.party, quest, stream, None)
        delve = replace(own, troupe=shared.troupe, teller=replace(own.teller, lots=shared.teller.lots))
        errand = accept(delve, quest, stream / "errand")
        if quest.ending == "goal":
            muster_foes(delve, errand, stream / "villain")
        return quest_card(delve, errand, stream)

    def creature_odds(self) -> list[tuple[str, Fraction]]:
        delve = self.delve
        entries = [
            *delve.tables.random,
            *delve.tables.room,
            *written(delve.library, "quest-room", delve.level),
        ]
        return [(key, Fraction(1, len(entry.foes))) for entry in entries for key in entry.foes]
