"""Prints a deck: on sheets to cut, or one face to a page for a card printer or a screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import pikepdf

from generator.press.cards.card import Card
from generator.press.cards.imposition import a_side_a_page, impose
from generator.press.cards.sheets import plan_sheet
from generator.press.cards.singles import Arrange, Side, Single, typeset_singles
from generator.press.cards.wording import card_words
from generator.press.editions.prepress import for_the_press
from generator.press.editions.screen import cards_for_the_screen
from generator.press.options import PrintOptions
from generator.press.pdfs import pdf_bytes
from generator.press.typeset import Printed


@dataclass(frozen=True)
class PrintedDeck(Printed):
    """The sheets, and the single cards from which images and a box are made."""

    title: str
    singles: Sequence[Single]


def print_deck(
    cards: Sequence[Card], options: PrintOptions, title: str, arrange: Arrange = list
) -> PrintedDeck:
    """Prints cards, laying out each distinct one once.

    `arrange` may reorder and renumber the faces once it is known how many each card needs."""
    is_imposed = options.edition in ("home", "booklet") or options.format != "pdf"
    sheet = plan_sheet(options) if is_imposed else None
    singles = typeset_singles(cards, options.at_home(), arrange)
    if sheet:
        sheets = impose(singles, sheet, options.back_shift, title)
    else:
        sheets = a_face_a_page(singles, options, title)
    return PrintedDeck(sheets.pdf, sheets.pages, title, singles)


def a_face_a_page(singles: Sequence[Single], options: PrintOptions, title: str) -> Printed:
    is_backed = options.edition == "press" and options.backs != "none"
    sides: list[Side] = [side for card in singles for side in (card.back, card.front)[not is_backed :]]
    with pikepdf.open(BytesIO(a_side_a_page(sides, options))) as pdf:
        pdf.docinfo.Title = card_words("file-title", title=title)
        if options.author:
            pdf.docinfo.Author = options.author
        content = pdf_bytes(pdf)
    if options.edition == "press":
        return Printed(for_the_press(content, options, has_bleed=True, is_loose=False), len(sides))
    # A numbered card is a secret until it is drawn, so its bookmark is only its number.
    names = [single.design.number or single.title for single in singles]
    piles = [single.design.title for single in singles]
    return Printed(cards_for_the_screen(content, names, piles), len(sides))
