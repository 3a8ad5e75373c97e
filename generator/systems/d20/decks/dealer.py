"""The kinds of deck. A game supplies what comes from its own tables."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Section
from generator.systems.d20.binding import party_in_words
from generator.systems.d20.characters.spell_cards import roll_spell_deck
from generator.systems.d20.coins import COINS
from generator.systems.d20.credits import credits_for
from generator.systems.d20.decks.events import (
    discovery,
    hoard_card,
    skill_check,
)
from generator.systems.d20.decks.monsters import monster_cards
from generator.systems.d20.decks.phrases import catalogue, phrase, worded
from generator.systems.d20.delve import Delve
from generator.systems.d20.fights import within
from generator.systems.d20.npcs import LIE, Meeting
from generator.systems.odds import deal, table_odds

Game = TypeVar("Game", bound=Delve)
Drawn = Encounter | Tile | TextCard

DECKS = ("encounter", "dungeon", "event", "monster", "trap", "npc", "treasure", "quest", "spell")
TALKING = ("event", "npc")
LETTERS = dict(zip(DECKS, "EDVMTNGQS", strict=True))
ANY_ROOM = within(squares=48, widest=4)


class Dealer(ABC, Generic[Game]):
    def __init__(self, delve: Game) -> None:
        self.delve = delve

    @abstractmethod
    def fights(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def traps(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def people(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        """Fights, traps and NPCs, as the game mixes them in rooms."""

    @abstractmethod
    def tiles(self, count: int, stream: Stream) -> list[Tile]: ...

    @abstractmethod
    def hoards(self, count: int, stream: Stream) -> list[list[Item]]: ...

    @abstractmethod
    def quests(self, count: int, stream: Stream) -> list[TextCard]: ...

    @abstractmethod
    def creature_odds(self) -> list[tuple[str, Fraction]]: ...

    def deck(self, kind: str, count: int | None, stream: Stream) -> Deck:
        delve, request = self.delve, self.delve.request
        if kind == "spell":
            return roll_spell_deck(delve.library, request, count)
        makers: dict[str, Callable[[int, Stream], Sequence[Drawn]]] = {
            "encounter": self.fights,
            "dungeon": self.tiles,
            "event": self._events,
            "monster": lambda count, dice: monster_cards(delve, self.creature_odds(), count, dice),
            "trap": self.traps,
            "npc": self.people,
            "treasure": self._treasures,
            "quest": self.quests,
        }
        cards = makers[kind](count or delve.library.entries("d20/deck-sizes", int)[kind], stream / kind)
        for number, card in enumerate(cards, 1):
            card.code = f"{LETTERS[kind]}{number}"
        deck = Deck(
            system=request.system,
            seed=request.seed,
            kind=kind,
            title=phrase(
                delve,
                "themed-title" if request.theme else "title",
                deck=phrase(delve, f"{kind}-deck"),
                theme=delve.setting.theme.name,
            ),
            rules=delve.say("rules"),
            party=party_in_words(delve),
            coins=COINS,
            how_to_play=self._rules(kind),
            encounters=[card for card in cards if isinstance(card, Encounter)],
            tiles=[card for card in cards if isinstance(card, Tile)],
            cards=[card for card in cards if isinstance(card, TextCard)],
            credits=credits_for(delve.library, request.deck_command(count, kind), request.system),
        )
        deck.creatures = {key: delve.troupe.blocks[key] for key in sorted(deck.cited())}
        return deck

    def _rules(self, kind: str) -> list[Section]:
        rules = catalogue(self.delve, "deck-rules", list[Section])
        return [
            section.model_copy(update={"bullets": [worded(self.delve, text) for text in section.bullets]})
            for section in rules[kind] + (rules["talk"] if kind in TALKING else [])
        ]

    def _events(self, count: int, stream: Stream) -> list[Drawn]:
        delve = self.delve
        kinds = Counter(deal(table_odds(delve.library, "d20/event-kinds", str), count, stream))
        return [
            *self.occupants(kinds["occupants"], stream / "occupants"),
            *(skill_check(delve, stream / "check" / each) for each in range(kinds["check"])),
            *(discovery(delve, stream / "find" / each) for each in range(kinds["find"])),
        ]

    def _treasures(self, count: int, stream: Stream) -> list[TextCard]:
        hoards = self.hoards(count, stream)
        return [hoard_card(self.delve, items, stream / "place" / each) for each, items in enumerate(hoards)]

    def informed(self, meeting: Meeting, stream: Stream) -> Encounter:
        """With no map to tell of, a fact or a lie bears on the roll to find the quest room."""
        delve, encounter = self.delve, meeting.encounter

        def hint(effect: str) -> str:
            way = delve.teller.lots.draw(delve.library.rows("d20/directions", str), stream)
            return phrase(delve, effect, way=way)

        encounter.tells = [hint("true-way") for _ in range(meeting.facts)]
        for row in encounter.table.rows if encounter.table else ():
            row[-1] = hint("false-way") if row[-1] == LIE else row[-1]
        return encounter


def rate_rooms(rooms: Sequence[Tile], stars: Sequence[int]) -> None:
    """The largest rooms take the hardest fights."""
    by_size = sorted(rooms, key=lambda tile: len(Furnisher(tile.area, tile.ways).floor))
    for tile, rating in zip(by_size, sorted(stars), strict=True):
        tile.stars = rating
