"""Cards that a game sorts into packets of its own, and its own rules cards."""

from collections.abc import Sequence
from dataclasses import replace

from generator.model.cards import Packet
from generator.model.pieces import Section
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Back, Card
from generator.press.cards.encounters import table_of
from generator.press.cards.piles import Cite, shuffled
from generator.press.cards.texts import text_card
from generator.press.cards.wording import back, kind, named_back
from generator.press.naming import Creatures


def packet_cards(packets: Sequence[Packet], creatures: Creatures, cite: Cite) -> list[Card]:
    cards = []
    for number, packet in enumerate(packets):
        own = [text_card(card, creatures, named_back(packet.name, number), cite) for card in packet.cards]
        cards += [found_by_code(card, card.back) for card in own] if packet.by_code else shuffled(own)
    return cards


def found_by_code(card: Card, design: Back) -> Card:
    return replace(card, back=replace(design, number=card.code))


def section_card(section: Section, notice: str = "") -> Card:
    lines = map(Prose, section.text + section.bullets)
    foot = [Prose(notice, "aside")] if notice else []
    return Card(section.title, kind("rules"), back("rules"), (*lines, *table_of(section.table), *foot))
