"""A template in, a checked PDF out. Every printed document comes through here."""

import logging
import os
import re
import warnings
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.drawing.sketch import Sketch
from generator.errors import PrintError
from generator.files.data import data_folder
from generator.files.typefaces import typefaces
from generator.model.pieces import AREA_REFERENCE
from generator.press import prose
from generator.press.artwork import Placement, place_artwork
from generator.press.fonts import font_css, foreign_letters
from generator.press.leaves import peel
from generator.press.losses import Loss, find_losses
from generator.press.options import PrintOptions
from generator.press.symbols import icon

# When only the space at the end of a text overhangs its line, WeasyPrint 70 sets that line with one word.
# So the space is moved into the span that follows.
SPACE_BEFORE_A_SPAN = re.compile(r" (<[a-z][^>]*>)")


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int


class _OwnFilesOnly(URLFetcher):  # type: ignore[misc]
    def __init__(self, pictures: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self._pictures = pictures or {}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._pictures:
            return URLFetcherResponse(url, self._pictures[url])
        parts = urlsplit(url)
        path = Path(url2pathname(parts.path)).resolve()
        fonts = {face.resolve() for typeface in typefaces().values() for face in typeface.faces.values()}
        ours = path in fonts or path.is_relative_to(data_folder("templates").resolve())
        if parts.scheme != "file" or parts.netloc or not ours:
            raise ValueError("pages may load only the product's own files")
        return super().fetch(url, headers)


@cache
def _fonts() -> tuple[Any, Any]:
    # Memory creeps with a fresh configuration for each document.
    configuration = FontConfiguration()
    return configuration, CSS(string=font_css(), font_config=configuration, url_fetcher=_OwnFilesOnly())


@cache
def _templates() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(data_folder("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )

    def with_references(text: str, linked: bool = False) -> Markup:
        reference = environment.get_template("reference.html").module.reference  # type: ignore[attr-defined]
        html = AREA_REFERENCE.sub(lambda found: reference(found[1], linked), prose.inline(text))
        return Markup(SPACE_BEFORE_A_SPAN.sub(r"\1 ", html))

    environment.filters.update(prose=with_references, plain=prose.plain)
    environment.globals.update(icon=icon)
    return environment


@contextmanager
def _complaints_as_warnings() -> Iterator[None]:
    missing: list[str] = []

    class Relay(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if letter := re.match(r'\.notdef glyph .*?"(.+)"', record.getMessage()):
                missing.append(letter[1])
            else:
                warnings.warn(f"WeasyPrint: {record.getMessage()}", stacklevel=1)

    relay, logger = Relay(logging.WARNING), logging.getLogger("weasyprint")
    logger.addHandler(relay)
    try:
        yield
    finally:
        logger.removeHandler(relay)
    if missing:
        letters = " ".join(sorted(set(missing))[:12])
        warnings.warn(f"No font on this computer has {letters}. Install one to print them.", stacklevel=1)


class Layout:
    """A template laid out on pages. It can be measured before it is printed or thrown away.

    Templates get `paper`, `options` and `art(sketch, under=false)`, which returns the id to give the
    empty box that the sketch is to fill. `pictures` are image files, by the address that the page cites."""

    def __init__(
        self,
        template: str,
        options: PrintOptions,
        *,
        pictures: Mapping[str, bytes] | None = None,
        **context: Any,
    ) -> None:
        self._placements: dict[str, Placement] = {}
        self._source = (
            _templates()
            .get_template(template)
            .render(paper=options.sheet, options=options, art=self._reserve, **context)
        )
        base = data_folder("templates").as_uri() + "/"
        with _complaints_as_warnings():
            configuration, faces = _fonts()
            self._html = HTML(string=self._source, base_url=base, url_fetcher=_OwnFilesOnly(pictures))
            self._document = peel(self._html.render(font_config=configuration, stylesheets=[faces]))

    def _reserve(self, sketch: Sketch, under: bool = False) -> str:
        name = f"art-{len(self._placements)}"
        self._placements[name] = Placement(sketch, under)
        return name

    @cached_property
    def anchors(self) -> list[dict[str, tuple[float, float, float, float]]]:
        """For each page, the box of every element with an id, in CSS pixels."""
        return [dict(page.anchors) for page in self._document.pages]

    @cached_property
    def losses(self) -> list[Loss]:
        """Text that is on no page, or outside its page, its column or its `data-frame` box."""
        return find_losses(self._html, self._document)

    def finish(self, discarded: Container[int] = ()) -> Printed:
        """Refuses to lose text, except on pages that the caller will discard."""
        for loss in (loss for loss in self.losses if loss.page not in discarded):
            fate = f"run out of its box on page {loss.page}" if loss.page else "be left out"
            raise PrintError(f"The text '{loss.text[:60]}' would {fate}.", "Shorten it, or use larger paper.")
        if foreign := foreign_letters(self._source):
            warnings.warn(
                f"Our typefaces lack {' '.join(foreign[:12])}, so a system font is used.", stacklevel=1
            )
        # fontTools stamps each embedded font with the time unless this is set.
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
        with _complaints_as_warnings():
            typeset = self._document.write_pdf()
        return Printed(place_artwork(typeset, self.anchors, self._placements), len(self.anchors))
