"""Painting. Most boxes have no background, border or outline, and many lines were painted before."""

from collections.abc import Callable
from typing import Any

from cffi import FFI
from weasyprint.draw.border import draw_border, draw_outline
from weasyprint.draw.text import draw_emojis, draw_first_line, draw_text
from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.matrix import Matrix

from generator.press.shortcuts.lines import type_of

CORNERS = [f"border_{corner}_radius" for corner in ("top_left", "top_right", "bottom_right", "bottom_left")]
BARE = {"background": None, **dict.fromkeys(CORNERS, (0, 0))}
UNMOVED = Matrix()
ORNAMENTS = {
    *("background_color", "background_image", "box_shadow", "border_image_source", "mask_border_source"),
    *("column_rule_width", "column_rule_style", "outline_width", "outline_style"),
}

allocate = FFI.new


def _is_bare(style: Any) -> bool:
    """None of these is inherited, so a box has them only if a stylesheet names them."""
    bare: bool | None = style.__dict__.get("is_bare")
    if bare is None:
        named = getattr(style, "cascaded", ())
        bare = style.is_bare = not any(name in ORNAMENTS or name.endswith("_radius") for name in named)
    return bare


def _backgrounds(page: Any, box: Any, fetch: Any, layout_children: bool = True, style: Any = None) -> None:
    if box is page or not _is_bare(box.style):
        layout_box_backgrounds(page, box, fetch, layout_children, style)
        return
    getattr(box, "_box", box).__dict__.update(BARE)
    for child in box.all_children():
        _backgrounds(page, child, fetch)


def _border(stream: Any, box: Any) -> None:
    widths = (
        box.border_top_width or box.border_right_width or box.border_bottom_width or box.border_left_width
    )
    if widths or not _is_bare(box.style):
        draw_border(stream, box)


def _outline(stream: Any, box: Any) -> None:
    if not _is_bare(box.style):
        draw_outline(stream, box)
        return
    for child in box.children:
        if isinstance(child, Box):
            _outline(stream, child)


class _Recorder:
    """Stands in for a page while a line is painted, and notes all but where the line lies."""

    def __init__(self, stream: Any) -> None:
        self.add_font, self.ink_rect, self.logical_rect = (
            stream.add_font,
            stream.ink_rect,
            stream.logical_rect,
        )
        self.strokes: list[tuple[str, tuple[Any, ...]]] = []

    def set_text_matrix(self, *_: float) -> None:
        pass

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: self.strokes.append((name, arguments))


def _text(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any = "none") -> None:
    style, layout = box.style, box.pango_layout
    layout.is_cut_short = (overflow, ellipsis) != ("clip", "none")
    is_plain = style["text_decoration_line"] == "none" and style["visibility"] == "visible"
    if layout.is_cut_short or layout.justification_spacing or not is_plain:
        draw_text(stream, box, offset, overflow, ellipsis)
        return
    # A document's pages share their resources, and its fonts have noted the glyphs of these lines.
    known, key = stream._resources.__dict__.setdefault("known_lines", {}), (layout.text, type_of(style))
    if key not in known:
        known[key] = _recorded(stream, box) if box.text.strip() else ([], [])
    (strokes, emojis), x, y = known[key], box.position_x, box.position_y + box.baseline
    stream.set_color(style["color"])
    stream.begin_text()
    if strokes:
        stream.set_text_matrix(1, 0, 0, -1, x, y)
    for name, arguments in strokes:
        getattr(stream, name)(*arguments)
    stream.end_text()
    if emojis:
        draw_emojis(stream, style, x, y, emojis)


def _recorded(stream: Any, box: Any) -> tuple[list[Any], list[Any]]:
    recorder = _Recorder(stream)
    box.pango_layout.reactivate(box.style)
    emojis = draw_first_line(recorder, box, "clip", "none", UNMOVED)
    box.pango_layout.deactivate()
    return recorder.strokes, emojis


def _allocate(ffi: Any, declaration: Any, values: Any = None) -> Any:
    """cffi parses C for each new length of array, and every font's subset has another."""
    if isinstance(values, list | tuple) and isinstance(declaration, str):
        declaration = declaration.replace(f"_t[{len(values)}]", "_t[]")
    return allocate(ffi, declaration, values)


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    allocate: _allocate,
    draw_border: _border,
    draw_outline: _outline,
    draw_text: _text,
    layout_box_backgrounds: _backgrounds,
}
