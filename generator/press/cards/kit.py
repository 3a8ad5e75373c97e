"""An adventure's cards, for its way of play."""

from dataclasses import replace

from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter, Pile
from generator.model.pieces import Item
from generator.press.cards.areas import seen_area_card, whole_area_card
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Card
from generator.press.cards.deck import print_deck
from generator.press.cards.encounters import encounter_card
from generator.press.cards.fitting import Frame
from generator.press.cards.gamebook import Gamebook
from generator.press.cards.piles import (
    References,
    found_by_code,
    packet_cards,
    pile_cards,
    section_card,
    shuffled,
)
from generator.press.cards.places import map_of, room_card
from generator.press.cards.texts import item_card, text_card
from generator.press.cards.wording import back, card_words, kind, paragraphs
from generator.press.options import PrintOptions
from generator.press.typeset import Printed


def print_kit_cards(adventure: Adventure, options: PrintOptions) -> Printed:
    frame, piles = Frame(options.card), _piles(adventure)
    rules = paragraphs(f"rules-{adventure.play}")
    if piles:
        rules += paragraphs("rules-piles", piles=", ".join(pile.name for pile in piles))
    if adventure.play != "solo":
        return print_deck(_cards_for_a_gm(adventure, frame, rules), options, adventure.title)
    if options.backs == "none":
        raise OptionError(
            "Solo cards are found by the numbers on their backs.",
            "Use --backs long-edge, short-edge or fold.",
        )
    if any(area.seems for area in adventure.rooms()):
        return print_deck(_cards_to_explore(adventure, frame, rules), options, adventure.title)
    book = Gamebook(adventure)
    drawn = pile_cards(piles, adventure.creatures, frame, book.cite)
    cards = [_rules_card(rules, adventure.credits.footnote), book.starting_card(), *book.cards, *drawn]
    return print_deck(cards, options, adventure.title, book.numbered)


def _cards_for_a_gm(adventure: Adventure, frame: Frame, rules: list[str]) -> list[Card]:
    creatures, references = adventure.creatures, References(adventure.creatures)
    met = [*_keyed_cards(adventure), *pile_cards(_piles(adventure), creatures, frame, references.cite)]
    others = {
        "dungeon": [
            seen_area_card(adventure, room, frame) if room.seems else room_card(adventure, room)
            for room in adventure.rooms()
        ],
        "events": shuffled(
            text_card(each, creatures, back("event"), references.cite) for each in adventure.events
        ),
        "treasure": [item_card(item, where) for item, where in _prizes(adventure) if item.card],
    }
    packets = packet_cards(adventure.packets, creatures, references.cite)
    others["reference"] = references.cards
    rules += [line for name, cards in others.items() if cards for line in paragraphs(f"rules-{name}")]
    return [
        *_rules_cards(adventure, rules),
        *met,
        *packets,
        *(card for cards in others.values() for card in cards),
    ]


def _cards_to_explore(adventure: Adventure, frame: Frame, rules: list[str]) -> list[Card]:
    """With no GM, where each area's own card hides what it is behind what it seems."""
    creatures, references = adventure.creatures, References(adventure.creatures)
    areas = sorted(adventure.areas().values(), key=lambda area: (len(area.id), area.id))
    met = [
        found_by_code(encounter_card(each, creatures, back("encounter"), ""), back("encounter"))
        for area in areas
        for each in area.encounters
    ]
    return [
        *_rules_cards(adventure, rules),
        *(whole_area_card(area, frame, adventure) for area in areas),
        *met,
        *packet_cards(adventure.packets, creatures, references.cite),
        *pile_cards(_piles(adventure), creatures, frame, references.cite),
        *references.cards,
    ]


def _rules_cards(adventure: Adventure, usual: list[str]) -> list[Card]:
    return [*map(section_card, adventure.card_rules)] or [_rules_card(usual, adventure.credits.footnote)]


def _rules_card(rules: list[str], notice: str) -> Card:
    blocks = (*map(Prose, rules), *([Prose(notice, "aside")] if notice else []))
    return Card(card_words("rules-title"), kind("rules"), back("rules"), blocks)


def _prizes(adventure: Adventure) -> list[tuple[Item, str]]:
    """Every item, with where it is found."""
    hoards = [
        (parcels, card_words(f"in-{area.kind}", area=area.id))
        for area in adventure.areas().values()
        for parcels in (*(encounter.treasure for encounter in area.encounters), area.treasure)
    ]
    roaming = [floor.wanderers for floor in adventure.floors] + [pile.encounters for pile in adventure.piles]
    hoards += [(met.treasure, card_words("from-pile", card=met.code)) for pile in roaming for met in pile]
    return [(item, where) for parcels, where in hoards for parcel in parcels for item in parcel.items]


def _piles(adventure: Adventure) -> list[Pile]:
    """With no GM to roll for them, a floor's wanderers are drawn from a pile."""
    wandering = [
        Pile(name=card_words("floor-pile", floor=number), encounters=floor.wanderers)
        for number, floor in enumerate(adventure.floors, 1)
        if adventure.play == "solo"
    ]
    return [pile for pile in (*adventure.piles, *wandering) if pile.encounters]


def _keyed_cards(adventure: Adventure) -> list[Card]:
    cards = [
        _keyed_card(adventure, area, met) for area in adventure.areas().values() for met in area.encounters
    ]
    for number, floor in enumerate(adventure.floors, 1):
        where = card_words("wanderer" if len(adventure.floors) == 1 else "floor-wanderer", floor=number)
        cards += [
            encounter_card(met, adventure.creatures, back("wanderer"), where) for met in floor.wanderers
        ]
    return cards


def _keyed_card(adventure: Adventure, area: Area, encounter: Encounter) -> Card:
    design = back("npc" if encounter.kind == "npc" else "encounter")
    card = encounter_card(encounter, adventure.creatures, design, card_words(f"in-{area.kind}", area=area.id))
    if encounter.kind == "trap":
        return replace(card, blocks=(*card.blocks, *map_of(adventure, area, players=False)))
    return card
