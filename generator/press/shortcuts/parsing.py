"""Reading HTML and stylesheets."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cssselect2 import ElementWrapper
from tinyhtml5.inputstream import HTMLUnicodeInputStream, characters_until_regex
from weasyprint import CSS

from generator.files.look import current_look

read_until, select = HTMLUnicodeInputStream.chars_until, ElementWrapper.query_all

_stylesheets: dict[str, Any] = {}


def _stylesheet(**how: Any) -> Any:
    """Ours are parsed once. The user's may define fonts or counters, or have mistakes to be told."""
    if current_look().folder or "url" not in how:
        return CSS(**how)
    if how["url"] not in _stylesheets:
        _stylesheets[how["url"]] = CSS(**how | {"page_rules": None, "layers": None})
    return _stylesheets[how["url"]]


def _read_until(stream: Any, characters: Any, opposite: bool = False) -> Any:
    """tinyhtml5 means to keep these patterns, but files each under the wrong key."""
    if (characters, opposite) not in characters_until_regex:
        listed = re.escape("".join(characters))
        characters_until_regex[characters, opposite] = re.compile(f"[{'' if opposite else '^'}{listed}]+")
    return read_until(stream, characters, opposite)


def _select(root: Any, *selectors: Any) -> Iterable[Any]:
    """Finding a page's few `link` and `meta` elements needs no selector."""
    if not {*selectors} <= {"link", "meta", "style", "title"}:
        return list(select(root, *selectors))
    return [
        ElementWrapper.from_html_root(each) for each in root.etree_element.iter() if each.tag in selectors
    ]


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    CSS: _stylesheet,
    read_until: _read_until,
    select: _select,
}
