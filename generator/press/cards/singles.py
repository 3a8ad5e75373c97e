"""Typesets the sides of cards.

A front is three layers, of which most cards share the first and last, and each distinct layer is laid out
once. A card's fit is estimated, then checked on the page."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from generator.drawing.ornaments import back_pattern
from generator.drawing.styles import style_named
from generator.model.pieces import AREA_REFERENCE
from generator.press.cards.blocks import Illustration
from generator.press.cards.card import Back, Card, Face, JoiningCard
from generator.press.cards.fitting import Frame, fit
from generator.press.options import PrintOptions
from generator.press.parallel import in_parallel
from generator.press.typeset import Layout

Arrange = Callable[[list[Face]], list[Face]]
Layer = tuple[str, Face]  # a macro of templates/cards, and a face to give it

CAUTIONS = (6, 14, 28, 50, 80)  # points left unused, at each further try of a card that overflowed
BATCH = 600  # layers laid out together; it bounds the memory that a large deck takes


@dataclass(frozen=True)
class Leaf:
    """A page of a PDF."""

    pdf: bytes
    page: int


Side = tuple[Leaf, ...]  # laid one over another; each is the size of a card and its bleed


@dataclass(frozen=True)
class Single:
    """A typeset card. It holds only what can pass between processes."""

    title: str
    design: Back
    front: Side
    back: Side


def typeset_singles(cards: Sequence[Card], options: PrintOptions, arrange: Arrange) -> list[Single]:
    frame = Frame(options.card)
    leaves: dict[Hashable, Leaf] = {}
    fitted = {card: fit(card, frame) for card in dict.fromkeys(cards)}
    for caution in (*CAUTIONS, None):
        faces = arrange([face for card in cards for face in fitted[card]])
        wanted = {key: (name, face) for face in faces for name, key in _likenesses(face).items()}
        waiting = [key for key in wanted if key not in leaves]
        overfull: dict[Card, None] = {}
        batches = _batches(waiting)
        tasks = [partial(_typeset, [wanted[key] for key in batch], options, caution) for batch in batches]
        for batch, (pdf, spoilt) in zip(batches, in_parallel(tasks), strict=True):
            for page, key in enumerate(batch):
                if page + 1 in spoilt:
                    overfull[wanted[key][1].source] = None
                else:
                    leaves[key] = Leaf(pdf, page)
        if not overfull or caution is None:
            break
        fitted |= {card: fit(card, frame, caution) for card in overfull}
    layers = ([leaves[key] for key in _likenesses(face).values()] for face in faces)
    return [
        Single(face.card.title, face.back, tuple(front), (back,))
        for face, (*front, back) in zip(faces, layers, strict=True)
    ]


def _batches(keys: Sequence[Hashable]) -> list[Sequence[Hashable]]:
    """Splits layers into an even number of batches. The bytes must not depend on the number of cores."""
    count = 2 * math.ceil(len(keys) / BATCH / 2) if len(keys) > BATCH / 2 else min(len(keys), 1)
    return [keys[first::count] for first in range(count)]


def _likenesses(face: Face) -> dict[str, Hashable]:
    """Returns all that each layer's macro shows. Faces that agree in it share the layer."""
    card, cited = face.card, tuple(face.citations.items())
    if isinstance(card, JoiningCard):
        return {"joining": ("joining", card), "back": face.back}
    return {
        "band": ("band", card.kind, card.icon, card.stars, face.band),
        "words": ("words", card, face.part, face.type_size, face.spare, face.band, face.title_size, cited),
        "foot": ("foot", card.kind, card.icon, card.footer, face.code, face.onward, face.ruled, cited),
        "back": face.back,
    }


def _typeset(
    layers: Sequence[Layer], options: PrintOptions, next_caution: float | None
) -> tuple[bytes, set[int]]:
    """Returns the PDF, and the numbers of its pages whose text overflows."""
    parts = (part for _, face in layers for part in (*face.blocks, face.back.picture))
    layout = Layout(
        "cards/deck.html",
        options,
        pictures={part.address: part.image for part in parts if isinstance(part, Illustration)},
        layers=layers,
        frame=Frame(options.card),
        bleed=options.bleed_points,
        pattern=cache(back_pattern),  # one sketch is embedded once, however many backs show it
        look=style_named(options.style),
        cite=_cite,
        first_try=next_caution == CAUTIONS[0],  # later, the typesetter ends the lines itself
    )
    spoilt = set() if next_caution is None else {loss.page for loss in layout.losses if loss.page}
    return layout.finish(discarded=spoilt).pdf, spoilt


def _cite(text: str, face: Face) -> str:
    return AREA_REFERENCE.sub(lambda found: f"[#{face.citations.get(found[1], found[1])}]", text)
