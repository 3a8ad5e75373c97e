"""Decks that are shuffled. One draw is one card, so what does not fit goes on reference cards."""

from dataclasses import replace

from generator.model.encounter import Pile
from generator.press.cards.card import Card
from generator.press.cards.encounters import brief_card, creature_card, encounter_card
from generator.press.cards.fitting import Frame, fit
from generator.press.cards.wording import back, pile_back, say
from generator.press.naming import Creatures


def pile_cards(piles: list[Pile], creatures: Creatures, frame: Frame) -> list[Card]:
    """Each pile in turn, then a reference card for each creature that a pile's card had no room for."""
    drawn = [
        (encounter, encounter_card(encounter, creatures, pile_back(pile.name, number), ""))
        for number, pile in enumerate(piles)
        for encounter in pile.encounters
    ]
    crowded = {card: encounter for encounter, card in drawn if len(fit(card, frame)) > 1}
    needed = {group.creature for encounter in crowded.values() for group in encounter.groups}
    in_order = sorted(needed, key=lambda key: (creatures[key].name.lower(), key))
    codes = {key: say("reference-code", number=number) for number, key in enumerate(in_order, 1)}
    cards = [
        brief_card(encounter, creatures, card.back, "", codes) if card in crowded else card
        for encounter, card in drawn
    ]
    reference = back("reference")
    return [
        *(replace(card, overflow_back=reference) for card in cards),
        *(creature_card(creatures[key], reference, code) for key, code in codes.items()),
    ]
