"""WeasyPrint spends about as long on an empty page as on a short paragraph. So many small pages are laid
out as one, on top of each other, and peeled apart afterwards."""

from typing import Any

from weasyprint.document import Page

STACK = "data-leaves"  # marks the box each of whose children is to be a page


def peel(document: Any) -> Any:
    """A document with no such box is left as it is."""
    trail = [document.pages[0]._page_box]
    while trail[-1].element is None or trail[-1].element.get(STACK) is None:
        if not getattr(trail[-1], "children", ()):
            return document
        trail.append(trail[-1].children[0])
    pages = []
    for box in trail[-1].children:
        for parent in reversed(trail):
            box = parent.copy_with_children([box])
        pages.append(Page(box))
    return document.copy(pages)
