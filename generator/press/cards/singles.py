"""Typesets each distinct face and back once, on a page of its own. A card's fit is estimated, then checked
on that page."""

import gc
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from generator.drawing.backs import back_pattern
from generator.drawing.styles import style_named
from generator.model.pieces import AREA_REFERENCE
from generator.press.cards.blocks import Illustration
from generator.press.cards.card import Back, Card, Face
from generator.press.cards.fitting import Frame, fit
from generator.press.options import PrintOptions
from generator.press.typeset import Layout

Arrange = Callable[[list[Face]], list[Face]]

CAUTIONS = (6, 14, 28, 50, 80)  # points left unused, at each further try of a card that overflowed
BATCH = 600  # pages laid out together; it bounds the memory that a large deck takes


@dataclass(frozen=True)
class Side:
    """A page that shows one side of a card, with its bleed."""

    pdf: bytes
    page: int


@dataclass(frozen=True)
class Single:
    face: Face
    front: Side
    back: Side


def typeset_singles(cards: Sequence[Card], options: PrintOptions, arrange: Arrange) -> list[Single]:
    frame = Frame(options.card)
    sides: dict[Hashable, Side] = {}
    fitted = {card: fit(card, frame) for card in dict.fromkeys(cards)}
    for caution in (*CAUTIONS, None):
        faces = arrange([face for card in cards for face in fitted[card]])
        wanted: dict[Hashable, Face | Back] = {_likeness(face): face for face in faces}
        wanted |= {face.back: face.back for face in faces}
        waiting = [(key, side) for key, side in wanted.items() if key not in sides]
        overfull: dict[Card, None] = {}
        for first in range(0, len(waiting), BATCH):
            batch = waiting[first : first + BATCH]
            pdf, spoilt = _typeset([side for _, side in batch], options, last_try=caution is None)
            for page, (key, side) in enumerate(batch):
                if page in spoilt and isinstance(side, Face):
                    overfull[side.source] = None
                else:
                    sides[key] = Side(pdf, page)
        if not overfull or caution is None:
            break
        fitted |= {card: fit(card, frame, caution) for card in overfull}
    return [Single(face, sides[_likeness(face)], sides[face.back]) for face in faces]


def _likeness(face: Face) -> Hashable:
    """Equal for faces that print alike."""
    return face.card, face.part, face.type_size, face.spare, face.code, face.onward, *face.citations.items()


def _typeset(sides: Sequence[Face | Back], options: PrintOptions, last_try: bool) -> tuple[bytes, set[int]]:
    """The PDF, and those of its pages whose text overflows."""
    blocks = [block for side in sides if isinstance(side, Face) for block in side.blocks]
    pictures = [block for block in blocks if isinstance(block, Illustration)]
    pictures += [side.picture for side in sides if isinstance(side, Back) and side.picture]
    with _collector_paused():
        layout = Layout(
            "cards/deck.html",
            options,
            pictures={picture.address: picture.image for picture in pictures},
            sides=sides,
            frame=Frame(options.card),
            bleed=options.bleed_points,
            pattern=cache(back_pattern),  # one sketch is embedded once, however many backs show it
            look=style_named(options.style),
            cite=_cite,
        )
        spoilt = set() if last_try else {int(loss.frame) for loss in layout.losses if loss.frame}
        return layout.finish(discarded={page + 1 for page in spoilt}).pdf, spoilt


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A layout keeps nearly all that it makes, so searching it for garbage is time lost."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _cite(text: str, face: Face) -> str:
    return AREA_REFERENCE.sub(lambda found: f"[#{face.citations.get(found[1], found[1])}]", text)
