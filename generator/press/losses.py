"""Finds text that a layout dropped or pushed out of its box. WeasyPrint does both in silence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from weasyprint.formatting_structure import boxes

from generator.press.artwork import Rectangle

SLACK = 1.5  # CSS pixels; letters' boxes overhang tight line heights a little
FRAME = "data-frame"  # marks a box of fixed size, and names it


@dataclass(frozen=True)
class Loss:
    page: int  # 0 for text that is on no page
    frame: str
    text: str


def find_losses(markup: Sequence[Any], document: Any) -> list[Loss]:
    losses = []
    printed: Counter[Any] = Counter()
    for number, page in enumerate(document.pages, 1):
        for box, limit, frame in _text_boxes(page._page_box, (0, 0, page.width, page.height), ""):
            printed[box.element] += _letters(box.text)
            if box.text.strip() and not _inside(box, limit):
                losses.append(Loss(number, frame, box.text))
    for element in (element for root in markup for element in root.iter()):
        own = (element.text or "") + "".join(child.tail or "" for child in element)
        if (
            isinstance(element.tag, str)
            and element.tag not in ("textarea", "style")
            and printed[element] < _letters(own)
        ):
            losses.append(Loss(0, "", " ".join(own.split())))
    return losses


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _text_boxes(box: Any, limit: Rectangle, frame: str) -> Iterator[tuple[Any, Rectangle, str]]:
    box = getattr(box, "_box", box)  # an absolutely placed box is behind a placeholder
    if isinstance(box, boxes.TextBox):
        yield box, limit, frame
        return
    if isinstance(box, boxes.BlockContainerBox) and not isinstance(box, boxes.MarginBox):
        left, top = box.border_box_x(), box.border_box_y()
        right, bottom = left + box.border_width(), top + box.border_height()
        if box.element is not None and box.element.get(FRAME) is not None and box.element.get(FRAME) != frame:
            frame, limit = box.element.get(FRAME), (left, top, right, bottom)
        elif box.children and isinstance(box.children[0], boxes.LineBox):
            # A long word may overrun its column while still on the page.
            hang = min(0, getattr(box.children[0], "text_indent", 0))
            limit = (max(limit[0], left + hang), limit[1], min(limit[2], right), limit[3])
    for child in getattr(box, "children", ()):
        yield from _text_boxes(child, limit, frame)


def _inside(box: Any, limit: Rectangle) -> bool:
    middle, half = box.position_y + box.margin_height() / 2, box.style["font_size"] * 0.4
    return bool(
        box.position_x >= limit[0] - SLACK
        and box.position_x + box.width <= limit[2] + SLACK
        and middle - half >= limit[1] - SLACK
        and middle + half <= limit[3] + SLACK
    )
