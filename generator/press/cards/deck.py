"""Prints a deck: on sheets to cut, each back behind its front, or one face to a page.

Positions are in points, y down."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO

import pikepdf

from generator.drawing.pdf import label_width, render_pdf
from generator.drawing.sketch import Label, Mark, Point, Shape, Sketch
from generator.press.cards.card import Card, card_words
from generator.press.cards.sheets import MARK_COLOUR, TICK, Sheet, plan_sheet
from generator.press.cards.singles import Arrange, Leaf, Side, Single, typeset_singles
from generator.press.editions.prepress import for_the_press
from generator.press.editions.screen import cards_for_the_screen
from generator.press.options import POINTS_PER_MM, PrintOptions
from generator.press.pdfs import copied_as_form, pdf_bytes
from generator.press.typeset import Printed

CAPTION_HEIGHT = 8
CAPTION_EDGE = 13  # from the paper's edge, just inside what printers reach
CAPTION_START, SMALL_SHEET = 40, 450
UNMOVED = "1 0 0 1 0 0"


@dataclass
class Page:
    """Each thing on it has a PDF matrix."""

    things: list[tuple[Leaf | Sketch, str]] = field(default_factory=list)
    shift: Point = (0, 0)


def impose(singles: Sequence[Single], sheet: Sheet, back_shift: Point, title: str) -> Printed:
    hands = [singles[first : first + sheet.holds] for first in range(0, len(singles), sheet.holds)]
    marks = cache(sheet.cut_marks)
    pages = []
    for number, hand in enumerate(hands, 1):
        fronts, backs = (tuple(map(corner, range(len(hand)))) for corner in (sheet.front, sheet.back))
        front, back = Page(), Page(shift=back_shift)
        for card, front_corner, back_corner in zip(hand, fronts, backs, strict=True):
            front.things += [(leaf, _at(sheet, front_corner)) for leaf in card.front]
            back.things += [(leaf, _at(sheet, back_corner, sheet.turned)) for leaf in card.back]
        if sheet.folded:
            front.things += back.things
        front.things.append((marks(fronts + backs if sheet.folded else fronts), UNMOVED))
        front.things += _caption(sheet, number, len(hands))
        # Numbered cards are secret, and are cut face down. On other backs a drifted mark would show.
        if any(card.design.number for card in hand):
            back.things.append((marks(backs), UNMOVED))
        pages += [front, back] if sheet.backs.endswith("-edge") else [front]
    return Printed(_assemble(pages, sheet, card_words("file-title", title=title)), len(pages))


def a_side_a_page(sides: Sequence[Side], options: PrintOptions) -> bytes:
    card, bleed = options.card, options.bleed_points
    sheet = Sheet(card.width + 2 * bleed, card.height + 2 * bleed, card, "none", bleed)
    return _assemble([Page([(leaf, UNMOVED) for leaf in side]) for side in sides], sheet, "")


def _at(sheet: Sheet, corner: Point, turned: bool = False) -> str:
    left, top = corner[0] - sheet.bleed, sheet.height - corner[1] + sheet.bleed
    if turned:
        return f"-1 0 0 -1 {left + sheet.card.width + 2 * sheet.bleed:.3f} {top:.3f}"
    return f"1 0 0 1 {left:.3f} {top - sheet.card.height - 2 * sheet.bleed:.3f}"


def _caption(sheet: Sheet, number: int, count: int) -> list[tuple[Leaf | Sketch, str]]:
    """How to print the sheet, and rules to measure, in the wider margin if that has room beside the ticks."""
    if max(sheet.left, sheet.top) - sheet.bleed < CAPTION_EDGE + CAPTION_HEIGHT + TICK:
        return []
    words = card_words("sheet", number=number, count=count, manner=card_words(f"backs-{sheet.backs}"))
    marks: list[Mark] = []
    x, length = 0.0, sheet.height if sheet.left > sheet.top else sheet.width
    start = CAPTION_START if length > SMALL_SHEET else CAPTION_EDGE + 2
    for rule, text in ((0, words), (72, card_words("inch")), (30 * POINTS_PER_MM, card_words("centimetres"))):
        label = Label(text, (x + rule + 3, 3.6), 6.5, MARK_COLOUR, role="body", align="left")
        if rule and label.at[0] + label_width(label) > length - start - CAPTION_EDGE:
            continue
        if rule:
            marks.append(
                Shape([[(x, 2), (x, 6), (x + rule, 6), (x + rule, 2)]], False, None, MARK_COLOUR, 0.4)
            )
        marks.append(label)
        x = label.at[0] + label_width(label) + 8
    sketch = Sketch((0, 0, x, CAPTION_HEIGHT), marks)
    if sheet.left > sheet.top:
        return [(sketch, f"0 -1 1 0 {CAPTION_EDGE} {sheet.height - start:.3f}")]
    return [(sketch, f"1 0 0 1 {start} {CAPTION_EDGE}")]


def _assemble(pages: Sequence[Page], sheet: Sheet, title: str) -> bytes:
    """Each distinct thing is embedded once, as a form."""
    things = list(dict.fromkeys(thing for page in pages for thing, _ in page.things))
    sketches = [thing for thing in things if isinstance(thing, Sketch)]
    drawn = render_pdf(sketches)
    leaves = {sketch: Leaf(drawn, page) for page, sketch in enumerate(sketches)}
    with ExitStack() as stack:
        pdf = stack.enter_context(pikepdf.new())

        @cache
        def pages_of(source: bytes) -> list[pikepdf.Page]:
            return list(stack.enter_context(pikepdf.open(BytesIO(source))).pages)

        forms = {}
        for number, thing in enumerate(things):
            leaf = leaves[thing] if isinstance(thing, Sketch) else thing
            forms[thing] = f"/Piece{number}", copied_as_form(pdf, pages_of(leaf.pdf)[leaf.page])
        for page in pages:
            placed = "".join(f"q {matrix} cm {forms[thing][0]} Do Q\n" for thing, matrix in page.things)
            blank = pdf.add_blank_page(page_size=(sheet.width, sheet.height))
            blank.Resources.XObject = pikepdf.Dictionary(dict(forms[thing] for thing, _ in page.things))
            shift = f"1 0 0 1 {page.shift[0]:.3f} {-page.shift[1]:.3f} cm"
            blank.Contents = pdf.make_stream(f"q {shift}\n{placed}Q".encode())
        _describe(pdf, sheet, title)
        return pdf_bytes(pdf)


def _describe(pdf: pikepdf.Pdf, sheet: Sheet, title: str) -> None:
    """Viewers that honour these open their print dialogue at 100%, with the right flip."""
    flips = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name(flips.get(sheet.backs, "/Simplex"))
    )
    pdf.Root.Lang = "en-GB"
    pdf.docinfo.Title, pdf.docinfo.Creator = title, "Delvepress"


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
