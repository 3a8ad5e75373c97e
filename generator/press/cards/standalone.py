"""A deck that needs no adventure: its rules, the cards to shuffle, its references and its notices."""

from dataclasses import replace

from generator.model.deck import TABLE_DECK, Deck
from generator.model.imprint import Imprint
from generator.model.market import Market
from generator.model.roster import Roster
from generator.press.cards.areas import whole_area_card
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Card, back, card_words, deck_back, kind
from generator.press.cards.deck import PrintedDeck, print_deck
from generator.press.cards.fitting import Frame
from generator.press.cards.own import own_back
from generator.press.cards.piles import References, section_card, shuffled, single_card
from generator.press.cards.places import tile_card
from generator.press.cards.texts import text_card
from generator.press.naming import capitalised
from generator.press.options import PrintOptions


def print_saved_deck(deck: Deck, options: PrintOptions) -> PrintedDeck:
    return print_deck(deck_cards(deck, Frame(options.card)), options, deck.title)


def deck_cards(deck: Deck, frame: Frame) -> list[Card]:
    design = (
        own_back(deck.title, 0, frame, kind("result").icon)
        if deck.kind == TABLE_DECK
        else deck_back(deck.kind)
    )
    references = References(deck.creatures)
    drawn = [
        *(single_card(each, deck.creatures, design, frame, references.cite) for each in deck.encounters),
        *map(tile_card, deck.tiles),
        *(whole_area_card(area, frame) for area in deck.areas),
        *(text_card(card, deck.creatures, design, references.cite) for card in deck.cards),
    ]
    made_for = " · ".join(filter(None, (deck.rules, deck.party)))
    rules = [section_card(section) for section in deck.how_to_play]
    rules[:1] = [replace(card, subtitle=capitalised(made_for)) for card in rules[:1]]
    return [*rules, *shuffled(drawn), *references.cards, notices_card(deck)]


def notices_card(deck: Deck | Market | Roster) -> Card:
    """As cards, so that a licence goes wherever the deck does."""
    made = deck.credits
    lines = _imprint_lines(deck.imprint, deck.title)
    lines += [card_words("credits", title=deck.title, version=made.version), *made.sources]
    lines += [card_words("made-again"), _as_typed(made.command)] if made.command else []
    for notice in deck.imprint.notices(made.notices, deck.title):
        lines += [f"**{notice.title}**", *map(_as_typed, notice.text + notice.bullets)]
    return Card(
        card_words("credits-title"),
        kind("notice"),
        back("notice"),
        tuple(map(Prose, lines)),
        small_print=True,
    )


def _imprint_lines(imprint: Imprint, title: str) -> list[str]:
    names = " · ".join(filter(None, (imprint.author, imprint.publisher)))
    return [_as_typed(line) for line in (names, imprint.filled(imprint.copyright, title)) if line]


def _as_typed(text: str) -> str:
    return text.replace("\\", "\\\\").replace("*", "\\*").replace("_", "\\_")
