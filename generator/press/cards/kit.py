"""An adventure's cards, for its way of play."""

from collections.abc import Iterator
from dataclasses import replace

from generator.errors import OptionError
from generator.files.template_data import read_template_data
from generator.floorplan.tabletop import card_ways
from generator.model.adventure import Adventure, Handout
from generator.model.dungeon import Area
from generator.model.encounter import Encounter, Pile, Tabletop
from generator.model.pieces import Item, StatBlock
from generator.press.cards.areas import seen_area_card, whole_area_card
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Back, Card, Ground, JoiningCard, back, card_words, kind, paragraphs
from generator.press.cards.deck import print_deck
from generator.press.cards.encounters import creature_card, encounter_card
from generator.press.cards.fitting import Frame
from generator.press.cards.gamebook import Gamebook
from generator.press.cards.piles import (
    References,
    found_by_code,
    packet_cards,
    pile_cards,
    section_card,
    shuffled,
    single_card,
)
from generator.press.cards.places import map_of, room_card
from generator.press.cards.texts import character_cards, item_card, text_card
from generator.press.cards.zones import zone_cards
from generator.press.options import PrintOptions
from generator.press.typeset import Printed


def _tabletop_words(phrase: str, **blanks: object) -> str:
    return str(read_template_data("cards/tabletop.yaml")["wording"][phrase]).format(**blanks)


def creature_codes(adventure: Adventure) -> dict[str, str]:
    return {
        key: _tabletop_words("creature-code", number=number)
        for number, key in enumerate(adventure.creatures, 1)
    }


def print_tabletop_cards(adventure: Adventure, tabletop: Tabletop, options: PrintOptions) -> Printed:
    creatures, codes, frame = adventure.creatures, creature_codes(adventure), Frame(options.card)
    events = [
        *(
            single_card(encounter, creatures, back("event"), frame, codes.__getitem__)
            for pile in adventure.piles
            for encounter in pile.encounters
        ),
        *(text_card(card, creatures, back("event"), codes.__getitem__) for card in adventure.events),
    ]
    holders = (*adventure.areas().values(), *adventure.encounters(), *adventure.events)
    prizes = [item for each in holders for parcel in each.treasure for item in parcel.items if item.card]  # type: ignore[attr-defined]
    cards = [
        *(section_card(section, adventure.credits.footnote) for section in adventure.card_rules),
        *_dungeon_cards(adventure, tabletop),
        *shuffled(sorted(events, key=lambda card: (len(card.code), card.code))),
        *(_adversary_card(block, codes[key]) for key, block in creatures.items()),
        *(_by_code(item_card(item, "")) for item in sorted(prizes, key=lambda item: item.card)),
        *(_found_card(paper) for paper in adventure.handouts if paper.found_in),
        *character_cards(adventure.characters),
    ]
    return print_deck(cards, options, adventure.title)


def _dungeon_cards(adventure: Adventure, tabletop: Tabletop) -> Iterator[Card]:
    areas, looks = adventure.areas(), read_template_data("cards/tabletop.yaml")["stacks"]
    for number, stack in enumerate(tabletop.stacks):
        design = Back(stack.name, **looks[number % len(looks)])
        for card in stack.cards:
            area = areas[card.area]
            yield JoiningCard(
                area.name or kind(area.kind).word,
                replace(kind(area.kind), word=_tabletop_words(area.kind)),
                design,
                stars=max((met.stars for met in area.encounters if met.kind == "fight"), default=0),
                code=area.id,
                footer=_tabletop_words("read-entry", area=area.id),
                ground=Ground(area, card_ways(adventure, area.id), card.centre),
            )


def _adversary_card(block: StatBlock, code: str) -> Card:
    card = creature_card(block, replace(back("reference"), title=_tabletop_words("adversary")), code)
    hit_points = Prose(_tabletop_words("hit-points", count=block.hit_points), "step")
    first = 1 + bool(block.look)
    return _by_code(replace(card, blocks=(*card.blocks[:first], hit_points, *card.blocks[first:])))


def _found_card(paper: Handout) -> Card:
    design = replace(back("notice"), title=_tabletop_words("handout", area=paper.found_in))
    lines = tuple(Prose(text, "aloud") for text in (*paper.text, paper.signed) if text)
    sort = replace(kind("fact"), word=design.title, icon=design.icon)
    return Card(paper.title, sort, design, lines)


def _by_code(card: Card) -> Card:
    """Found by its back, so that looking for one shows nothing of the others."""
    return replace(card, back=replace(card.back, title=f"{card.back.title} {card.code}"))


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
    cards = [
        _rules_card(rules, adventure.credits.footnote),
        book.starting_card(),
        *book.zone_index,
        *book.cards,
        *drawn,
    ]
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
    index, zones = zone_cards(adventure.story, back("zone"))
    return [
        *_rules_cards(adventure, rules),
        *index,
        *(whole_area_card(area, frame, adventure) for area in areas),
        *met,
        *(found_by_code(replace(card, code=code), card.back) for code, card in zones.items()),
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
