"""Cards in, sheets out."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.press.cards.card import Card
from generator.press.cards.imposition import impose
from generator.press.cards.sheets import plan_sheet
from generator.press.cards.singles import Arrange, Single, typeset_singles
from generator.press.editions.cards import a_face_a_page
from generator.press.options import PrintOptions
from generator.press.typeset import Printed


@dataclass(frozen=True)
class PrintedDeck(Printed):
    """The sheets, and the single cards from which images and a box are made."""

    title: str
    singles: Sequence[Single]


def print_deck(
    cards: Sequence[Card], options: PrintOptions, title: str, arrange: Arrange = list
) -> PrintedDeck:
    """`arrange` may reorder and renumber the faces once it is known how many each card needs.
    A card that is listed several times is laid out once."""
    is_imposed = options.edition in ("home", "booklet") or options.format != "pdf"
    sheet = plan_sheet(options) if is_imposed else None
    singles = typeset_singles(cards, options.at_home(), arrange)
    if sheet:
        sheets = impose(singles, sheet, options.back_shift, title)
    else:
        sheets = a_face_a_page(singles, options, title)
    return PrintedDeck(sheets.pdf, sheets.pages, title, singles)
