"""A template in, a checked PDF out. Every printed page comes through here.

WeasyPrint does both in silence. So many small pages are laid out as one, on top of each other, and peeled
apart afterwards. Every printed document comes through here."""

import atexit
import gc
import logging
import os
import re
import shutil
import warnings
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.document import Page
from weasyprint.formatting_structure import boxes
from weasyprint.text.fonts import FontConfiguration

from generator.drawing.sketch import Sketch
from generator.errors import PrintError
from generator.files.look import current_look, per_look
from generator.press.artwork import Placement, Rectangle, place_artwork
from generator.press.editions.prepress import for_the_press
from generator.press.editions.screen import for_the_screen
from generator.press.fetching import BASE, LocalFiles, mentions
from generator.press.fonts import font_css, foreign_letters
from generator.press.galleys import Galley, galleys_of, paste
from generator.press.libraries import default_variable
from generator.press.options import PrintOptions
from generator.press.shortcuts import shortcuts
from generator.press.templating import render

SLACK = 1.5  # CSS pixels; letters' boxes overhang tight line heights a little
FRAME = "data-frame"  # marks a box of fixed size, and names it
STACK = "data-leaves"  # marks the box each of whose children is to be a page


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


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int


@dataclass(frozen=True)
class PrintedBook(Printed):
    cover: Printed


@per_look()
def _fonts_by_process() -> dict[int, tuple[Any, Any]]:
    return {}


def _fonts() -> tuple[Any, Any]:
    """Returns the font configuration and faces. Each process keeps its own: Pango does not survive a fork."""
    known = _fonts_by_process()
    if os.getpid() not in known:
        configuration = FontConfiguration()
        faces = CSS(string=font_css(), font_config=configuration, url_fetcher=LocalFiles())
        atexit.register(shutil.rmtree, configuration._folder, ignore_errors=True)  # it may never be collected
        known[os.getpid()] = configuration, faces
    return known[os.getpid()]


def warm_up() -> None:
    """Typesets a throwaway page, since WeasyPrint's first costs far more than its second."""
    configuration, faces = _fonts()
    with shortcuts():
        HTML(string="<a id=a>a b</a>").write_pdf(font_config=configuration, stylesheets=[faces])


def _placed(complaint: str) -> str:
    """Adds the file to a complaint about the user's CSS, for which WeasyPrint gives only the line."""
    if found := re.match(r"Ignored `([\w-]+).*` at (\d+):", complaint, re.S):
        for file, line in mentions(found[1]):
            if line == int(found[2]):
                return f"{file}, line {line}: {complaint}"
    return f"WeasyPrint: {complaint}"


@contextmanager
def _complaints_as_warnings() -> Iterator[None]:
    missing: list[str] = []

    class Relay(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if letter := re.match(r'\.notdef glyph .*?"(.+)"', record.getMessage()):
                missing.append(letter[1])
            elif "only files among the templates" not in record.getMessage():
                warnings.warn(_placed(record.getMessage()), stacklevel=1)

    relay, logger = Relay(logging.WARNING), logging.getLogger("weasyprint")
    logger.addHandler(relay)
    try:
        yield
    finally:
        logger.removeHandler(relay)
    if missing:
        letters = " ".join(sorted(set(missing))[:12])
        warnings.warn(f"No font on this computer has {letters}. Install one to print them.", stacklevel=1)


@contextmanager
def _typesetting() -> Iterator[None]:
    """Sets the process up for WeasyPrint, and puts it back afterwards."""
    collecting = gc.isenabled()
    gc.disable()  # a layout keeps nearly all that it makes, so searching it for garbage is time lost
    try:
        # fontTools stamps each embedded font with the time unless it is given one.
        with _complaints_as_warnings(), shortcuts(), default_variable("SOURCE_DATE_EPOCH", "0"):
            yield
    finally:
        if collecting:
            gc.enable()


class Layout:
    """A template laid out on pages. It can be measured before it is printed or thrown away.

    Templates get `paper`, `options` and `art(sketch, under=false, alt="")`, which returns the id for the
    empty box that the sketch is to fill, and `paste(galley)`, which likewise returns a `data-paste`.
    `pictures` are image files, by the address that the page cites."""

    can_be_tagged = True

    def __init__(
        self,
        template: str,
        options: PrintOptions,
        *,
        pictures: Mapping[str, bytes] | None = None,
        **context: Any,
    ) -> None:
        assert current_look().folder or not options.templates, "the caller needs @in_chosen_look"
        self._placements: dict[str, Placement] = {}
        self._pasted: dict[str, Galley] = {}
        self._files = LocalFiles(pictures)
        self._options = options
        context.setdefault("paper", options.sheet)
        source = render(template, options=options, art=self._reserve, paste=self._hold, **context)
        with _typesetting():
            configuration, faces = _fonts()
            self._html = HTML(string=source, base_url=BASE, url_fetcher=self._files)
            self._document = peel(self._html.render(font_config=configuration, stylesheets=[faces]))
            if self._pasted:
                self._document = paste(self._document, self._pasted)
        self._files.object_to_refusals()

    def _reserve(self, sketch: Sketch, under: bool = False, alt: str = "") -> str:
        name = f"art-{len(self._placements)}"
        self._placements[name] = Placement(sketch, under, alt)
        return name

    def _hold(self, galley: Galley) -> str:
        self._pasted[name := str(len(self._pasted))] = galley
        return name

    def galleys(self) -> dict[str, Galley]:
        return galleys_of(self._document)

    @property
    def _markup(self) -> list[Any]:
        """The elements whose text is to be printed."""
        return [self._html.etree_element.find("body"), *(each.box.element for each in self._pasted.values())]

    @cached_property
    def anchors(self) -> list[dict[str, tuple[float, float, float, float]]]:
        """For each page, the box of every element with an id, in CSS pixels."""
        return [dict(page.anchors) for page in self._document.pages]

    @cached_property
    def losses(self) -> list[Loss]:
        """Text that is on no page, or outside its page, its column or its `data-frame` box."""
        return find_losses(self._markup, self._document)

    def finish(self, discarded: Container[int] = ()) -> Printed:
        """Prints it as loose sheets, in the edition that the options ask for."""
        printed = self.typeset(discarded)
        if self._options.edition == "press":
            pdf = for_the_press(printed.pdf, self._options, has_bleed=False, is_loose=True)
            return Printed(pdf, printed.pages)
        if self._options.edition == "screen":
            return Printed(for_the_screen(printed.pdf), printed.pages)
        return printed

    def typeset(self, discarded: Container[int] = (), pages: Sequence[int] = ()) -> Printed:
        """Refuses to lose text, except on pages that the caller will discard. `pages` keeps only those at
        these indexes."""
        for loss in (loss for loss in self.losses if loss.page not in discarded):
            fate = f"run out of its box on page {loss.page}" if loss.page else "be left out"
            raise PrintError(f"The text '{loss.text[:60]}' would {fate}.", "Shorten it, or use larger paper.")
        if foreign := foreign_letters("".join(text for root in self._markup for text in root.itertext())):
            warnings.warn(
                f"Our typefaces lack {' '.join(foreign[:12])}, so a system font is used.", stacklevel=1
            )
        is_tagged = self._options.edition == "screen" and self.can_be_tagged
        kept = pages or range(len(self.anchors))
        with _typesetting():
            document = self._document.copy([self._document.pages[index] for index in kept])
            typeset = document.write_pdf(pdf_tags=is_tagged, uncompressed_pdf=True)  # pikepdf compresses it
        self._files.object_to_refusals()
        anchors = [self.anchors[index] for index in kept]
        return Printed(place_artwork(typeset, anchors, self._placements), len(kept))
