"""A deck with one face to a page, for a card printer or a screen."""

from collections.abc import Sequence
from io import BytesIO

import pikepdf

from generator.press.cards.imposition import a_side_a_page
from generator.press.cards.singles import Side, Single
from generator.press.cards.wording import say
from generator.press.editions.prepress import for_the_press
from generator.press.editions.screen import cards_for_the_screen
from generator.press.options import PrintOptions
from generator.press.pdfs import pdf_bytes
from generator.press.typeset import Printed


def a_face_a_page(singles: Sequence[Single], options: PrintOptions, title: str) -> Printed:
    is_backed = options.edition == "press" and options.backs != "none"
    sides: list[Side] = [side for card in singles for side in (card.back, card.front)[not is_backed :]]
    with pikepdf.open(BytesIO(a_side_a_page(sides, options))) as pdf:
        pdf.docinfo.Title = say("file-title", title=title)
        if options.author:
            pdf.docinfo.Author = options.author
        content = pdf_bytes(pdf)
    if options.edition == "press":
        return Printed(for_the_press(content, options, has_bleed=True, is_loose=False), len(sides))
    # A numbered card is a secret until it is drawn, so its bookmark is only its number.
    names = [single.design.number or single.title for single in singles]
    piles = [single.design.title for single in singles]
    return Printed(cards_for_the_screen(content, names, piles), len(sides))
