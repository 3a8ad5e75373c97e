"""Chooses each card's type size, and continues on further faces what the smallest cannot hold."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from generator.press.cards.blocks import SMALLEST, Block, Prose
from generator.press.cards.card import Card, Face, card_words
from generator.press.measure import line_count, line_width, word_widths
from generator.press.options import CardSize

TYPE_SIZES = (10, 9.5, 9, 8.6, 8.3, 8, 7.75, 7.5, 7.25, SMALLEST)
COMFORTABLE = 7.5  # optional text may shrink the type this far
LARGEST_CONTINUED = 8.6  # larger type would push a creature's attacks off its first card
TITLE_SIZES = (13.5, 12.5, 11.5, 10.5, 9.5)
BORDER = 8  # white paper and the frame's line, so that a cut a little off does no harm
PADDING = 5
FOOTER = 13
ONWARD = 10
ICON = 19  # the room that it takes beside the title
STAR = 8.5


@dataclass(frozen=True)
class Frame:
    """The room inside a card's border, in points."""

    size: CardSize

    @property
    def width(self) -> float:
        return self.size.width - 2 * (BORDER + PADDING)

    @property
    def height(self) -> float:
        return self.size.height - 2 * BORDER - FOOTER


def fit(source: Card, frame: Frame, caution: float = 0) -> list[Face]:
    """The fewest faces that hold the card and its sequels. `caution` is a height to leave unused, for a
    card whose estimate has proved short."""
    faces = [face for card in (source, *source.sequels) for face in _fit_one(source, card, frame, caution)]
    if len(faces) == 1:
        return faces
    fitted = []
    for part, face in enumerate(faces, 1):
        count = card_words("part", part=part, parts=len(faces))
        onward = card_words(
            "onward-reference" if source.overflow_back else "onward", part=part + 1, parts=len(faces)
        )
        fitted.append(
            replace(
                face,
                part=part,
                code=f"{source.code}, {count}" if source.code else count,
                onward=onward if part < len(faces) else "",
                back=source.overflow_back if source.overflow_back and part > 1 else source.back,
            )
        )
    return fitted


def _fit_one(source: Card, card: Card, frame: Frame, caution: float) -> list[Face]:
    title_size, leading, heading = _heading(card, frame, caution)
    room = frame.height - heading - caution - 2
    last_room = room if card is (source, *source.sequels)[-1] else room - ONWARD
    blocks = (Prose(card.subtitle, "aside"), *card.blocks) if card.subtitle else card.blocks
    if card.small_print:
        blocks = _run_on(blocks, frame.width, room - ONWARD)
    needed = tuple(block for block in blocks if not (isinstance(block, Prose) and block.optional))
    fewest = len(_deal(needed, frame.width, SMALLEST, room - ONWARD, last_room))
    if len(_deal(blocks, frame.width, COMFORTABLE, room - ONWARD, last_room)) > fewest:
        blocks = needed
    for size in (
        size
        for size in (TYPE_SIZES[-1:] if card.small_print else TYPE_SIZES)
        if fewest == 1 or size <= LARGEST_CONTINUED
    ):
        hands = _deal(blocks, frame.width, size, room - ONWARD, last_room, whole=card.small_print)
        if len(hands) <= fewest:
            break
    return [
        Face(source, card, hand, size, title_size, leading, heading, spare, source.back, source.code)
        for hand, spare in hands
    ]


def _run_on(blocks: Sequence[Block], width: float, room: float) -> tuple[Block, ...]:
    """Breaks each paragraph where a face ends, as a page would."""
    broken: list[Block] = []
    waiting, left = list(reversed(blocks)), room
    while waiting:
        block = waiting.pop()
        if (height := block.height(width, SMALLEST)) <= left or not isinstance(block, Prose):
            broken.append(block)
            left = left - height if height <= left else room - height
            continue
        words = block.text.split(" ")
        heads = [replace(block, text=" ".join(words[:count])) for count in range(1, len(words))]
        count = bisect(heads, left, key=lambda head: head.height(width, SMALLEST))
        if count and not block.text.startswith("**"):
            broken.append(heads[count - 1])
            waiting.append(replace(block, text=" ".join(words[count:])))
        elif left == room:
            broken.append(block)
        else:
            waiting.append(block)
        left = room
    return tuple(broken)


def _heading(card: Card, frame: Frame, caution: float) -> tuple[float, float, float]:
    """The title's size and line height, and the height of its band."""
    words, width = word_widths(card.title, "heading"), frame.width - ICON - STAR * card.stars - caution / 4
    size = next(
        (size for size in TITLE_SIZES if size * line_width(words, "heading") <= width), TITLE_SIZES[-1]
    )
    lines = line_count(words, width / size, "heading")
    leading = 15 if lines == 1 else 10
    return size, leading, 6 + lines * leading


def _deal(
    blocks: Sequence[Block], width: float, size: float, room: float, last_room: float, *, whole: bool = False
) -> list[tuple[tuple[Block, ...], float]]:
    """Each face's blocks, and the height that they leave. The last face may have more room than the rest."""
    tallest = room if whole else 0.8 * room  # a block should fit under a few lines of other text
    pieces = [_pieces(block, width, size, tallest) for block in blocks]
    waiting = [piece for own in pieces for piece in own]
    is_sequel = (number > 0 for own in pieces for number in range(len(own)))
    hands = []
    while True:
        if sum(height for _, height in waiting) <= last_room:
            count, limit = len(waiting), last_room
        else:
            count, limit = 1, room
            while sum(height for _, height in waiting[: count + 1]) <= room and count < len(waiting):
                count += 1
            if 1 < count < len(waiting) and getattr(waiting[count - 1][0], "leads", False):
                count -= 1
        hand, waiting = waiting[:count], waiting[count:]
        joined = _rejoined([(block, next(is_sequel)) for block, _ in hand])
        hands.append((joined, limit - sum(height for _, height in hand)))
        if not waiting:
            return hands


def _rejoined(pieces: Iterable[tuple[Block, bool]]) -> tuple[Block, ...]:
    """Pieces of one paragraph that share a face are one paragraph again, which takes no more room."""
    blocks: list[Block] = []
    for block, is_sequel in pieces:
        if is_sequel and blocks and isinstance(block, Prose) and isinstance(last := blocks[-1], Prose):
            blocks[-1] = replace(last, text=f"{last.text} {block.text}")
        else:
            blocks.append(block)
    return tuple(blocks)


def _pieces(block: Block, width: float, size: float, room: float) -> list[tuple[Block, float]]:
    height = block.height(width, size)
    if height <= room or room < 3.2 * size or (halves := block.halves()) == (block,):
        return [(block, height)]
    return [piece for half in halves for piece in _pieces(half, width, size, room)]
