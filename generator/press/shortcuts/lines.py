"""Lines of text, and the Pango layouts that measure them. Labels and figures recur on every page."""

import math
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.text.ffi import pango
from weasyprint.text.line_break import Layout, get_font_description, split_first_line, strut

MAX_LINES = 20_000  # then they are forgotten, so that a long batch does not grow
STEP = 2**-16  # of a pixel; the widths of equal columns differ in their last digits
SPARE = 0.01  # pixels; Pango rounds a line's room
SETTING = itemgetter(
    *(name for name in INITIAL_VALUES if name.startswith(("font_", "hyphen"))),
    *("lang", "direction", "line_height", "letter_spacing", "word_spacing", "tab_size"),
    *("white_space", "overflow_wrap", "word_break", "text_decoration_line"),
)
KEPT = ("layout", "language", "ascent", "underline_position", "strikethrough_position")

set_up, put_away = Layout.setup, Layout.deactivate


class Type:
    """One face, size and spacing."""

    def __init__(self, style: Any) -> None:
        self.description = get_font_description(style)
        self.strut: tuple[float, float] | None = None
        self.is_spaced = style["letter_spacing"] != "normal" or bool(style["word_spacing"])
        self.idle: list[dict[str, Any]] = []  # layouts that are set up and not in use


_types: dict[tuple[Any, str], Type] = {}
_lines: dict[tuple[Any, ...], tuple[Any, ...]] = {}


def type_of(style: Any) -> Type:
    known: Type | None = style.__dict__.get("known_type")
    if known is None:
        key = style.font_config, repr(SETTING(style))
        known = style.known_type = _types[key] = _types.get(key) or Type(style)
    return known


def _description(style: Any) -> Any:
    return type_of(style).description


def _strut(style: Any) -> tuple[float, float]:
    known = type_of(style)
    known.strut = known.strut or strut(style)
    return known.strut


def _set_up(layout: Any, style: Any) -> None:
    if idle := type_of(style).idle:
        layout.__dict__.update(idle.pop(), style=style, first_line_direction=0)
    else:
        set_up(layout, style)


def _put_away(layout: Any) -> None:
    """Spacing, tabs and ellipses would stay with the layout and mar the next line."""
    known = type_of(layout.style)
    is_clean = not (known.is_spaced or layout.justification_spacing or "\t" in layout.text)
    if is_clean and layout.ascent is None and not layout.__dict__.get("is_cut_short"):
        pango.pango_layout_set_width(layout.layout, -1)
        pango.pango_layout_set_wrap(layout.layout, 0)
        pango.pango_layout_set_single_paragraph_mode(layout.layout, False)
        known.idle.append({name: layout.__dict__[name] for name in KEPT})
    put_away(layout)


def _first_line(
    text: str, style: Any, context: Any, room: float | None, spacing: float, **how: bool
) -> tuple[Any, ...]:
    """Text that was once set whole is the same in any room that holds it."""
    known = type_of(style)
    line = _lines.get((text, known))
    if not line or (room is not None and line[3] + SPARE > room):
        if room is not None and math.isfinite(room):
            room = math.ceil(room / STEP) * STEP
        key = (text, known, room, *how.items())
        if not (line := _lines.get(key)):
            if len(_lines) > MAX_LINES:
                _lines.clear()
                _types.clear()
            line = _lines[key] = split_first_line(text, style, context, room, 0, **how)
            if line[2] is None and line[0].text == text:
                _lines[text, known] = line
    layout = Layout.__new__(Layout)  # drawing changes it
    layout.__dict__.update(line[0].__dict__, max_width=room, justification_spacing=spacing)
    return layout, *line[1:]


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    get_font_description: _description,
    put_away: _put_away,
    set_up: _set_up,
    split_first_line: _first_line,
    strut: _strut,
}
