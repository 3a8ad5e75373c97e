"""Our own stylesheets, which every document and every measuring of one would parse again."""

from collections.abc import Callable
from typing import Any

from weasyprint import CSS

from generator.files.look import current_look

_parsed: dict[str, Any] = {}


def _stylesheet(**how: Any) -> Any:
    """The user's may define fonts or counters, or have mistakes to be told, all of which parsing does."""
    if current_look().folder or "url" not in how:
        return CSS(**how)
    if how["url"] not in _parsed:
        _parsed[how["url"]] = CSS(**how | {"page_rules": None, "layers": None})
    return _parsed[how["url"]]


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {CSS: _stylesheet}
