"""Cards in, sheets out. Each card's fit is estimated, then checked on the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from generator.drawing.backs import back_pattern
from generator.drawing.sketch import Point, Sketch
from generator.drawing.styles import style_named
from generator.model.pieces import AREA_REFERENCE
from generator.press.cards.card import Card, Face
from generator.press.cards.fitting import Frame, fit
from generator.press.cards.sheets import Sheet, plan_sheet
from generator.press.options import PrintOptions
from generator.press.typeset import Layout, Printed

Arrange = Callable[[list[Face]], list[Face]]

CAUTIONS = (6, 14, 28, 50, 80)  # points left unused, at each further try of a card that overflowed


@dataclass
class Page:
    number: int  # of its sheet
    marks: Sketch | None
    fronts: list[tuple[int, Point, Face]] = field(default_factory=list)
    backs: list[tuple[Point, Face]] = field(default_factory=list)


def print_deck(cards: Sequence[Card], options: PrintOptions, title: str, arrange: Arrange = list) -> Printed:
    """`arrange` may reorder and renumber the faces once it is known how many each card needs."""
    sheet, frame = plan_sheet(options), Frame(options.card)
    fitted = {card: fit(card, frame) for card in cards}

    def lay_out(faces: list[Face]) -> tuple[Layout, list[Card]]:
        layout = Layout(
            "cards/deck.html",
            options,
            title=title,
            sheet=sheet,
            frame=frame,
            pages=_pages(faces, sheet),
            pattern=_pattern,
            look=style_named(options.style),
            cite=_cite,
        )
        overfull = (faces[int(loss.frame)].source for loss in layout.losses if loss.frame)
        return layout, list(dict.fromkeys(overfull))

    def arranged() -> list[Face]:
        return arrange([face for card in cards for face in fitted[card]])

    layout, failures = lay_out(arranged())
    if not failures:
        return layout.finish()
    for caution in CAUTIONS:
        fitted.update({card: fit(card, frame, caution) for card in failures})
        _, failures = lay_out([face for face in arranged() if face.source in failures])
        if not failures:
            break
    return lay_out(arranged())[0].finish()


def _pages(faces: list[Face], sheet: Sheet) -> list[Page]:
    pages = []
    for number, first in enumerate(range(0, len(faces), sheet.holds), 1):
        hand = list(enumerate(faces[first : first + sheet.holds]))
        fronts = [(first + slot, sheet.front(slot), face) for slot, face in hand]
        backs = [(sheet.back(slot), face) for slot, face in hand]
        front_corners, back_corners = [at for _, at, _ in fronts], [at for at, _ in backs]
        if sheet.folded:
            pages.append(Page(number, sheet.cut_marks(front_corners + back_corners), fronts, backs))
            continue
        pages.append(Page(number, sheet.cut_marks(front_corners), fronts))
        if sheet.backs != "none":
            # Numbered cards are secret, and are cut face down. On other backs a drifted mark would show.
            secret = any(face.back.number for _, face in hand)
            pages.append(Page(number, sheet.cut_marks(back_corners) if secret else None, backs=backs))
    return pages


_pattern = cache(back_pattern)  # one sketch is embedded once, however many cards show it


def _cite(text: str, face: Face) -> str:
    return AREA_REFERENCE.sub(lambda found: f"[#{face.citations.get(found[1], found[1])}]", text)
