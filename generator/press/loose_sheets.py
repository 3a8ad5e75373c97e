"""What a party or a market prints when it stands alone, with the licence that it needs."""

from collections.abc import Callable
from functools import partial

from generator.model.market import Market
from generator.model.roster import Roster
from generator.press.cards.blocks import Prose
from generator.press.cards.card import Card, back, card_words, kind
from generator.press.cards.deck import print_deck
from generator.press.cards.standalone import notices_card
from generator.press.cards.texts import market_cards, roster_cards
from generator.press.characters import print_characters
from generator.press.columns import Flow
from generator.press.merchant import print_merchants, print_secrets
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.pdfs import joined
from generator.press.typeset import Layout, Printed

Printers = dict[str, Callable[[PrintOptions], Printed]]


def roster_documents(roster: Roster) -> Printers:
    sheets = roster.sheets()

    def print_sheets(options: PrintOptions) -> Printed:
        printed = print_characters(sheets, options, title=roster.title, notice=roster.credits.footnote)
        return _with_licence(printed, roster, options)

    return ({"characters": print_sheets} if sheets else {}) | _cards(
        roster_cards(roster), roster, alone=not sheets
    )


def market_documents(market: Market) -> Printers:
    def print_lists(options: PrintOptions) -> Printed:
        notice = market.credits.footnote
        printed = print_merchants(market.merchants, market.coins, options, title=market.title, notice=notice)
        return _with_licence(printed, market, options)

    def print_for_the_gm(options: PrintOptions) -> Printed:
        return print_secrets(market.merchants, options, title=market.title, notice=market.credits.footnote)

    return {"merchant": print_lists, "merchant-secrets": print_for_the_gm} | _cards(
        market_cards(market), market
    )


def _cards(cards: list[Card], made: Roster | Market, alone: bool = False) -> Printers:
    """Unless they are `alone`, cards point to the licence in the document that they come with."""
    footnote = made.credits.footnote
    pointer = Card(card_words("credits-title"), kind("notice"), back("notice"), (Prose(footnote),))
    notices = [pointer if footnote and not alone else notices_card(made)] if made.credits.notices else []
    return {"cards": lambda options: print_deck([*cards, *notices], options, made.title)} if cards else {}


def _with_licence(printed: Printed, made: Roster | Market, options: PrintOptions) -> Printed:
    if not made.credits.notices:
        return printed
    page = Page(options.sheet)
    licence = Layout(
        "sheets/licence.html", options, made=made, page=page, new_flow=partial(Flow, options, page)
    ).finish()
    return Printed(joined(printed.pdf, licence.pdf), printed.pages + licence.pages)
