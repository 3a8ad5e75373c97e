"""Zones in play with no GM. What a zone does at an alarm, or has become, stays face down until then."""

from generator.model.story import Story
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Back, Card, back, card_words, kind

OCCASIONS = ("alarm", "later")


def zone_cards(story: Story, design: Back, citation: str = "{}") -> tuple[list[Card], dict[str, Card]]:
    """Returns the open card that says which to turn, if any, and the others by their codes.

    `citation` is how a code is cited."""
    cards, lines = dict[str, Card](), []
    for zone in story.zones:
        cited = []
        for occasion in (each for each in OCCASIONS if getattr(zone, each)):
            code = card_words("zone-code", number=len(cards) + 1)
            cited.append(card_words(f"zone-{occasion}-at", card=citation.format(code)))
            holders = [Prose(card_words("zone-held-by", holders=zone.held_by))] * bool(zone.held_by)
            cards[code] = Card(
                card_words(f"zone-{occasion}"),
                kind("zone"),
                design,
                (*holders, Prose(getattr(zone, occasion), "step")),
                subtitle=zone.name,
            )
        if cited:
            lines.append(Prose(card_words("labelled", label=zone.name, text="; ".join(cited) + "."), "step"))
    blocks = (Prose(card_words("zones-rule")), *lines)
    return [Card(card_words("zones-title"), kind("rules"), back("rules"), blocks)] * bool(lines), cards
