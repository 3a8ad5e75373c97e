"""Typesets the sides of cards, in their reading order.

Pango orders the letters of one run of type, but WeasyPrint lays the runs of a line all one way. So each
paragraph is given a direction, and so is any stretch of the other direction that has emphasis in it. A
front is three layers, of which most cards share the first and last, and each distinct layer is laid out
once. A card's fit is estimated, then checked on the page."""

import math
import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from html import unescape
from itertools import groupby
from unicodedata import bidirectional, category

from markupsafe import Markup, escape

from generator.drawing.ornaments import back_pattern
from generator.drawing.styles import style_named
from generator.model.pieces import AREA_REFERENCE
from generator.press.cards.blocks import Illustration
from generator.press.cards.card import Back, Card, Face, JoiningCard
from generator.press.cards.fitting import Frame, fit
from generator.press.options import PrintOptions
from generator.press.parallel import in_parallel
from generator.press.prose import RIGHT_TO_LEFT
from generator.press.typeset import Layout

LABEL = re.compile(r"\*\*([^*]+[:?])\*\* (.*)", re.DOTALL)
ICON = re.compile("[\ue000-\uf8ff]")
RIGHT_TO_LEFT_MARK = "\u200f"

Letter = tuple[str, tuple[str, ...]]  # with the start tags round it
Arrange = Callable[[list[Face]], list[Face]]
Layer = tuple[str, Face]  # a macro of templates/cards, and a face to give it

CAUTIONS = (6, 14, 28, 50, 80)  # points left unused, at each further try of a card that overflowed
BATCH = 600  # layers laid out together; it bounds the memory that a large deck takes


def direction(text: str) -> str:
    """The class "rtl" if most words run from right to left. The first word settles a tie. In a labelled
    line, either half is enough, since headings are often in another language than the cells."""
    if not RIGHT_TO_LEFT.search(text):
        return ""
    if labelled := LABEL.fullmatch(text):
        return direction(labelled[1]) or direction(labelled[2])
    words = [bool(RIGHT_TO_LEFT.search(word)) for word in text.split() if any(map(str.isalpha, word))]
    return "rtl" if words and 2 * sum(words) + words[0] > len(words) else ""


def in_order(html: Markup, way: str) -> Markup:
    """A paragraph's HTML, ready to be laid out in the direction that it has."""
    if not RIGHT_TO_LEFT.search(html):
        return html
    # An icon counts as a Latin letter, and would draw the figure after it to the wrong side.
    letters = _letters(ICON.sub(rf"\g<0>{RIGHT_TO_LEFT_MARK}", html) if way else html)
    kinds = "".join(_kind(letter[0]) for letter, _ in letters)
    pieces, done = [], 0
    for found in re.finditer("(?<!0)0*+L(?:[^R]*L)?(?:[^RL]*0)?" if way else "R(?:[^L]*[R0])?", kinds):
        stretch = letters[found.start() : found.end()]
        if len({tags for _, tags in stretch}) > 1:
            pieces += [_html(letters[done : found.start()]), f'<span class="{"ltr" if way else "rtl"}">']
            pieces += [_html(stretch), "</span>"]
            done = found.end()
    return Markup("".join([*pieces, _html(letters[done:])]))


def _kind(letter: str) -> str:
    kind = "" if category(letter) == "Co" else bidirectional(letter)
    return {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}.get(kind, " ")


def _letters(html: str) -> list[Letter]:
    """A vowel mark stays with its letter."""
    letters: list[Letter] = []
    tags: tuple[str, ...] = ()
    for piece in re.split("(<[^>]*>)", html):
        if piece.startswith("<"):
            tags = tags[:-1] if piece.startswith("</") else (*tags, piece)
            continue
        for sign in unescape(piece):
            if letters and category(sign) == "Mn":
                letters[-1] = (letters[-1][0] + sign, letters[-1][1])
            else:
                letters.append((sign, tags))
    return letters


def _html(letters: list[Letter]) -> str:
    return "".join(
        "".join(tags)
        + str(escape("".join(letter for letter, _ in run)))
        + "".join(f"</{tag[1:-1].split()[0]}>" for tag in reversed(tags))
        for tags, run in groupby(letters, lambda letter: letter[1])
    )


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
        direction=direction,
        in_order=in_order,
        first_try=next_caution == CAUTIONS[0],  # later, the typesetter ends the lines itself
    )
    spoilt = set() if next_caution is None else {loss.page for loss in layout.losses if loss.page}
    return layout.finish(discarded=spoilt).pdf, spoilt


def _cite(text: str, face: Face) -> str:
    return AREA_REFERENCE.sub(lambda found: f"[#{face.citations.get(found[1], found[1])}]", text)
