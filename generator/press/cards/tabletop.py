"""The cards of an adventure whose dungeon is dealt."""

from collections.abc import Iterator
from dataclasses import replace

from generator.files.template_data import read_template_data
from generator.floorplan.tabletop import card_ways
from generator.model.adventure import Adventure, Handout
from generator.model.pieces import StatBlock
from generator.model.tabletop import Tabletop
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Back, Card, Ground, JoiningCard
from generator.press.cards.deck import print_deck
from generator.press.cards.encounters import creature_card
from generator.press.cards.fitting import Frame
from generator.press.cards.piles import section_card, shuffled, single_card
from generator.press.cards.texts import character_cards, item_card, text_card
from generator.press.cards.wording import back, kind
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
