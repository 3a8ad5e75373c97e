"""deck.yaml: a deck that stands alone, with everything that it prints."""

from collections import Counter
from collections.abc import Iterator

from pydantic import Field

from generator.model.adventure import Credits
from generator.model.cards import TextCard, Tile
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.faults import Fault, check_texts
from generator.model.heading import Heading
from generator.model.imprint import Imprint
from generator.model.pieces import Section, StatBlock

TABLE_DECK = "table"  # the kind that is made from any table, and has its title on its back


class Deck(Heading):
    kind: str = Field(alias="deck")  # "encounter"; it chooses the back
    party: str = ""
    coins: dict[str, int]
    how_to_play: list[Section] = []  # a card each
    encounters: list[Encounter] = []
    tiles: list[Tile] = []
    areas: list[Area] = []  # with no floor plan; the back of each shows what it seems
    cards: list[TextCard] = []
    creatures: dict[str, StatBlock] = {}
    imprint: Imprint = Imprint()
    credits: Credits = Credits()

    def drawn(self) -> list[Encounter | Tile | Area | TextCard]:
        """What is shuffled."""
        return [*self.encounters, *self.tiles, *self.areas, *self.cards]

    def cited(self) -> set[str]:
        groups = [
            group for card in self.drawn() if not isinstance(card, Tile | Area) for group in card.groups
        ]
        return {group.creature for group in groups} | {card.creature for card in self.cards if card.creature}


def check_deck(deck: Deck) -> list[Fault]:
    """It has cards, no two share a code, everything cited exists and every price is money."""
    if not deck.drawn():
        return [Fault("The deck has no cards.", "Add some under encounters, tiles or cards.", ())]
    data = deck.model_dump(by_alias=True)
    for tile in data["tiles"]:
        del tile["ways"]  # they name their own tile's area, and _check_ways sees to that
    return [*_check_codes(deck), *_check_ways(deck), *check_texts(data, (), deck.creatures, deck.coins)]


def _check_codes(deck: Deck) -> Iterator[Fault]:
    seen: Counter[str] = Counter()
    for name in ("encounters", "tiles", "cards"):
        for place, card in enumerate(getattr(deck, name)):
            seen[card.code] += 1
            if card.code and seen[card.code] > 1:
                yield Fault(f"Two cards have the code {card.code}.", "Change one.", (name, place, "code"))


def _check_ways(deck: Deck) -> Iterator[Fault]:
    for place, tile in enumerate(deck.tiles):
        if 0 < len(tile.area.outline) < 3:
            trail = ("tiles", place, "area", "outline")
            yield Fault("An outline needs at least three corners.", "Add some.", trail)
        for number, way in enumerate(tile.ways):
            if way.area != tile.area.id:
                remedy = f"Write 'area: {tile.area.id}'."
                yield Fault("This way is not into its own tile.", remedy, ("tiles", place, "ways", number))
