"""Lines of text. A page that is measured and then set has the same ones twice, and labels recur."""

import math
from collections.abc import Callable
from copy import copy
from operator import itemgetter
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.text.line_break import get_font_description, split_first_line, strut

MOST_LINES = 20_000  # then they are forgotten, so that a long batch does not grow
STEP = 2**-16  # of a pixel; the widths of equal columns differ in their last digits
SETTING = itemgetter(
    *(name for name in INITIAL_VALUES if name.startswith(("font_", "hyphen"))),
    *("lang", "direction", "line_height", "letter_spacing", "word_spacing", "tab_size"),
    *("white_space", "overflow_wrap", "word_break", "text_decoration_line"),
)


class _Type:
    """One face, size and spacing."""

    def __init__(self, style: Any) -> None:
        self.description = get_font_description(style)
        self.strut: tuple[float, float] | None = None


_types: dict[tuple[Any, str], _Type] = {}
_lines: dict[tuple[Any, ...], tuple[Any, ...]] = {}


def _type_of(style: Any) -> _Type:
    known: _Type | None = style.__dict__.get("known_type")
    if known is None:
        key = style.font_config, repr(SETTING(style))
        known = style.known_type = _types[key] = _types.get(key) or _Type(style)
    return known


def _description(style: Any) -> Any:
    return _type_of(style).description


def _strut(style: Any) -> tuple[float, float]:
    known = _type_of(style)
    known.strut = known.strut or strut(style)
    return known.strut


def _first_line(
    text: str, style: Any, context: Any, room: float | None, spacing: float, **how: bool
) -> tuple[Any, ...]:
    if room is not None and math.isfinite(room):
        room = math.ceil(room / STEP) * STEP
    key = (text, _type_of(style), room, spacing, *how.items())
    if not (line := _lines.get(key)):
        if len(_lines) > MOST_LINES:
            _lines.clear()
            _types.clear()
        line = _lines[key] = split_first_line(text, style, context, room, spacing, **how)
    return copy(line[0]), *line[1:]  # drawing changes the first


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    get_font_description: _description,
    split_first_line: _first_line,
    strut: _strut,
}
