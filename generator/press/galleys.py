"""Type that one layout has set, pasted into another, so that what was measured need not be set again.

A template marks a box `data-galley="NAME"` to offer what is in it, and `data-paste="NAME"` to be given it.
The second box must be as wide as the first, and styled alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from weasyprint.document import Page
from weasyprint.formatting_structure.boxes import LineBox
from weasyprint.layout import background

from generator.press.artwork import POINTS_PER_PIXEL

GALLEY, PASTE = "data-galley", "data-paste"


@dataclass(frozen=True)
class Galley:
    box: Any

    @property
    def height(self) -> float:
        """In points."""
        return float(self.box.border_height() * POINTS_PER_PIXEL)

    @property
    def ids(self) -> list[str]:
        return [name for element in self.box.element.iter() if (name := element.get("id"))]


def galleys_of(document: Any) -> dict[str, Galley]:
    return {name: Galley(box) for page in document.pages for name, box in marked(page._page_box, GALLEY)}


def paste(document: Any, galleys: Mapping[str, Galley]) -> Any:
    """The galleys are moved, not copied."""
    pages = []
    for page in document.pages:
        spaces = list(marked(page._page_box, PASTE))
        for name, space in spaces:
            source = galleys[name].box
            source.translate(
                space.content_box_x() - source.content_box_x(), space.content_box_y() - source.content_box_y()
            )
            space.children = source.children
            for child in space.children:  # a background does not move with its box
                background.layout_box_backgrounds(page._page_box, child, None)
        pages.append(Page(page._page_box) if spaces else page)
    return document.copy(pages)


def marked(box: Any, attribute: str) -> Iterator[tuple[str, Any]]:
    """The outermost blocks that have the attribute, with its value."""
    box = getattr(box, "_box", box)  # an absolutely placed box is behind a placeholder
    if box.element is not None and (name := box.element.get(attribute)) is not None:
        yield name, box
    elif not isinstance(box, LineBox):
        for child in box.children:
            yield from marked(child, attribute)
