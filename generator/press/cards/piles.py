"""Piles, packets and rules cards. One draw is one card, so what does not fit goes on reference cards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.model.cards import Packet
from generator.model.encounter import Encounter, Pile
from generator.model.pieces import Section
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Back, Card, back, card_words, kind, named_back, pile_back
from generator.press.cards.encounters import brief_card, creature_card, encounter_card, table_of
from generator.press.cards.fitting import Frame, fit
from generator.press.cards.texts import Cite, text_card
from generator.press.naming import Creatures


class References:
    """Stat blocks that are printed once, however many cards send the reader to them."""

    def __init__(self, creatures: Creatures) -> None:
        self._creatures = creatures
        self._codes: dict[str, str] = {}

    def cite(self, key: str) -> str:
        return self._codes.setdefault(key, card_words("reference-code", number=len(self._codes) + 1))

    @property
    def cards(self) -> list[Card]:
        reference = back("reference")
        return [creature_card(self._creatures[key], reference, code) for key, code in self._codes.items()]


def single_card(encounter: Encounter, creatures: Creatures, design: Back, frame: Frame, cite: Cite) -> Card:
    """Returns an encounter on one card, with its stat block if there is room for it."""
    card = encounter_card(encounter, creatures, design, "")
    if len(fit(card, frame)) == 1:
        return card
    cited = {group.creature: cite(group.creature) for group in encounter.groups}
    return brief_card(encounter, creatures, design, "", cited)


def shuffled(cards: Iterable[Card]) -> list[Card]:
    return [replace(card, overflow_back=back("reference")) for card in cards]


def pile_cards(piles: Sequence[Pile], creatures: Creatures, frame: Frame, cite: Cite) -> list[Card]:
    return shuffled(
        single_card(encounter, creatures, pile_back(pile.name, number), frame, cite)
        for number, pile in enumerate(piles)
        for encounter in pile.encounters
    )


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
