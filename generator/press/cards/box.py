"""A tuck box that fits a deck, as a net to cut, fold and glue. All in points, y down."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from generator.drawing.ornaments import back_pattern
from generator.drawing.sketch import Line, Point, Shape, Sketch
from generator.drawing.styles import style_named
from generator.errors import OptionError
from generator.press.cards.card import card_words
from generator.press.cards.deck import PrintedDeck
from generator.press.cards.sheets import MARGIN, MARK_COLOUR
from generator.press.measure import line_count, line_width, word_widths
from generator.press.options import PrintOptions
from generator.press.reading_order import direction
from generator.press.typeset import Layout, Printed

EASE = 5  # added to the deck each way, so that it slides in
SHALLOWEST = 18  # a narrower side is hard to fold
TUCK = 45
GLUE = 30
NOTCH = 24
TAPER = 4
LONGEST_TITLE = 60


@dataclass(frozen=True)
class Net:
    """From left to right: back, side, front, side and glue flap. The lid hangs from the back."""

    width: float
    height: float
    depth: float

    @property
    def flap(self) -> float:
        return min(GLUE, self.depth - 2)

    @property
    def top(self) -> float:
        return TUCK + self.depth

    @property
    def creases(self) -> tuple[float, float, float, float]:
        width, depth = self.width, self.depth
        return width, width + depth, 2 * width + depth, 2 * (width + depth)

    @property
    def size(self) -> Point:
        return self.creases[3] + self.flap, self.top + self.height + self.depth

    def outline(self) -> list[Point]:
        """Clockwise from the lid."""
        first, second, third, fourth = self.creases
        top, bottom, ear = self.top, self.top + self.height, min(self.depth, self.width / 2 - 2)
        return [
            (0, TUCK),
            *_arc((21, 20), 20, 180, 270),
            *_arc((first - 21, 20), 20, 270, 360),
            (first, TUCK),
            *_tab(first, second, top, -ear),
            *_arc(((second + third) / 2, top), NOTCH, 180, 0),
            *_tab(third, fourth, top, -ear),
            (fourth + self.flap, top + 2 * TAPER),
            (fourth + self.flap, bottom - 2 * TAPER),
            *_tab(fourth, third, bottom, ear),
            *_tab(third, second, bottom, self.depth, taper=0),
            *_tab(second, first, bottom, ear),
            *_tab(first, 0, bottom, self.depth - 2),
        ]

    def folds(self) -> list[Line]:
        first, second, third, fourth = self.creases
        top, bottom = self.top, self.top + self.height
        across = ((0, first, TUCK), (0, second, top), (third, fourth, top), (0, fourth, bottom))
        return [
            *([(x, top), (x, bottom)] for x in self.creases),
            *([(left, y), (right, y)] for left, right, y in across),
        ]

    def drawing(self) -> Sketch:
        width, height = self.size
        notch = _arc((sum(self.creases[1:3]) / 2, self.top), NOTCH, 180, 0)
        return Sketch(
            (-1, -1, width + 1, height + 1),
            [
                Shape([notch], closed=True, fill="#ffffff"),
                Shape(self.folds(), stroke=MARK_COLOUR, width=0.4, dash=(3, 3)),
                Shape([self.outline()], closed=True, stroke="#000000", width=0.6),
            ],
        )


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _tab(start: float, end: float, y: float, reach: float, taper: float = TAPER) -> list[Point]:
    inwards = math.copysign(taper, end - start)
    return [(start, y), (start + inwards, y + reach), (end - inwards, y + reach), (end, y)]


def plan_boxes(cards: int, options: PrintOptions) -> tuple[list[int], Net, Point]:
    """How many cards go in each box, its net and the page. A deck too thick for one sheet gets several."""
    paper, card = options.sheet, options.card
    for boxes in range(1, cards + 1):
        depth = math.ceil(cards / boxes) * options.thickness_points + EASE
        net = Net(card.width + EASE, card.height + EASE, max(SHALLOWEST, depth))
        for page in ((paper.width, paper.height), (paper.height, paper.width)):
            if all(side <= room - 2 * MARGIN for side, room in zip(net.size, page, strict=True)):
                return [len(range(box, cards, boxes)) for box in range(boxes)], net, page
    raise OptionError(
        f"A box for {options.card_size} cards does not fit on {paper.name} paper.",
        "Choose a smaller card, or leave out --box.",
    )


def print_box(deck: PrintedDeck, options: PrintOptions) -> Printed:
    """It wears the deck's commonest back."""
    counts, net, page = plan_boxes(len(deck.singles), options)
    backs = Counter(replace(single.design, number="") for single in deck.singles)
    [(design, _)] = backs.most_common(1)
    look = style_named(options.style)
    title = deck.title if len(deck.title) <= LONGEST_TITLE else deck.title[:LONGEST_TITLE].rstrip() + "…"
    words = word_widths(title, "heading")
    return Layout(
        "cards/box.html",
        options,
        title=title,
        direction=direction(title),
        counts=counts,
        net=net,
        page=page,
        design=design,
        look=look,
        say=card_words,
        drawing=net.drawing(),
        pattern=back_pattern(design.pattern, look.tone(design.colour), net.width, net.height, look.filled),
        title_size=next(
            (size for size in range(16, 7, -1) if line_count(words, 0.7 * net.width / size, "heading") <= 2),
            7,
        ),
        title_ems=line_width(words, "heading"),
    ).finish()
