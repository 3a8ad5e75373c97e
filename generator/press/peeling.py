"""WeasyPrint spends about as long on an empty page as on a short paragraph. So many small pages are laid
out as one, on top of each other, and peeled apart afterwards."""

from typing import Any

from weasyprint.document import Page

STACK = "data-leaves"  # marks the box each of whose children is to be a page


def peel(document: Any) -> Any:
    """A document with no such box is left as it is."""
    page = stack = document.pages[0]._page_box
    while stack.element is None or stack.element.get(STACK) is None:
        if not getattr(stack, "children", ()):
            return document
        stack = stack.children[0]
    root = page.children[0]
    return document.copy(
        [Page(page.copy_with_children([root.copy_with_children([leaf])])) for leaf in stack.children]
    )
