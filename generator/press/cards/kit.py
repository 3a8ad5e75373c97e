"""An adventure's cards, for its way of play."""

from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.model.encounter import Pile
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Card
from generator.press.cards.deck import print_deck
from generator.press.cards.encounters import encounter_card
from generator.press.cards.fitting import Frame
from generator.press.cards.gamebook import Gamebook
from generator.press.cards.piles import References, pile_cards
from generator.press.cards.wording import back, kind, paragraphs, say
from generator.press.options import PrintOptions
from generator.press.typeset import Printed


def print_kit_cards(adventure: Adventure, options: PrintOptions) -> Printed:
    frame, piles = Frame(options.card), _piles(adventure)
    rules = paragraphs(f"rules-{adventure.play}")
    if piles:
        rules += paragraphs("rules-piles", piles=", ".join(pile.name for pile in piles))
    if adventure.play != "solo":
        references = References(adventure.creatures)
        cards = [*_keyed_cards(adventure), *pile_cards(piles, adventure.creatures, frame, references.cite)]
        rules += paragraphs("rules-reference") if references.cards else []
        return print_deck([_rules_card(rules), *cards, *references.cards], options, adventure.title)
    if options.backs == "none":
        raise OptionError(
            "Solo cards are found by the numbers on their backs.",
            "Use --backs long-edge, short-edge or fold.",
        )
    book = Gamebook(adventure)
    drawn = pile_cards(piles, adventure.creatures, frame, book.cite)
    cards = [_rules_card(rules), book.starting_card(), *book.cards, *drawn]
    return print_deck(cards, options, adventure.title, book.numbered)


def _rules_card(rules: list[str]) -> Card:
    return Card(say("rules-title"), kind("rules"), back("rules"), tuple(map(Prose, rules)))


def _piles(adventure: Adventure) -> list[Pile]:
    """With no GM to roll for them, a floor's wanderers are drawn from a pile."""
    wandering = [
        Pile(name=say("floor-pile", floor=number), encounters=floor.wanderers)
        for number, floor in enumerate(adventure.floors, 1)
        if adventure.play == "solo"
    ]
    return [pile for pile in (*adventure.piles, *wandering) if pile.encounters]


def _keyed_cards(adventure: Adventure) -> list[Card]:
    cards = [
        encounter_card(
            encounter, adventure.creatures, back("encounter"), say(f"in-{area.kind}", area=area.id)
        )
        for area in adventure.areas().values()
        for encounter in area.encounters
    ]
    for number, floor in enumerate(adventure.floors, 1):
        where = say("wanderer" if len(adventure.floors) == 1 else "floor-wanderer", floor=number)
        cards += [
            encounter_card(met, adventure.creatures, back("wanderer"), where) for met in floor.wanderers
        ]
    return cards
