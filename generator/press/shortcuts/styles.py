"""Computed styles, and the lengths that follow from them."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any
from xml.etree.ElementTree import iselement

from weasyprint.css import AnonymousStyle, ComputedStyle, StyleFor
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.tokens import Pending
from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.percent import resolve_percentages

SIDES = ("top", "right", "bottom", "left")
MEASURES = (
    *(f"{part}_{side}" for part in ("margin", "padding") for side in SIDES),
    *(f"border_{side}_width" for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
)
PLACING = {"anchor", *SIDES, *MEASURES}  # these never reach a child that does not ask for them
# Where no stylesheet sets one of these, it is simply inherited or has its initial value.
PLAIN = {name for name in INITIAL_VALUES if not name.startswith("text_decoration")}
PLAIN -= {"position", "float", "display", "page"}
PLAINLY_INHERITED = PLAIN & INHERITED
PLAINLY_INITIAL = {name: INITIAL_VALUES[name] for name in PLAIN - INHERITED - INITIAL_NOT_COMPUTED}
LOGICAL = {name(block="ttb", inline=way) for name in PHYSICAL_FUNCTIONS.values() for way in ("ltr", "rtl")}
# A border with no style has no width.
DEPENDENT = {f"border_{side}_style": f"border_{side}_width" for side in SIDES}
UNSTYLED = PLAINLY_INITIAL | dict.fromkeys(DEPENDENT.values(), 0)
LENGTHS = itemgetter(*(name for name in MEASURES if not name.startswith("border")))
MAX_SOLUTIONS = 100  # then they are forgotten, so that a long batch does not grow

solve = Pending.solve
begin_style, begin_anonymous_style = ComputedStyle.__init__, AnonymousStyle.__init__
compute_value, compute_style = ComputedStyle.__missing__, StyleFor.set_computed_styles


def _value(style: Any, name: str) -> Any:
    cascaded = style.cascaded
    if name not in cascaded and (name not in PHYSICAL_FUNCTIONS or LOGICAL.isdisjoint(cascaded)):
        if name in PLAINLY_INITIAL:
            value = style[name] = PLAINLY_INITIAL[name]
            return value
        if name in PLAINLY_INHERITED and style.parent_style is not None:
            value = style[name] = style.parent_style[name]
            return value
    return compute_value(style, name)


def _style(
    styles: Any, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None, **more: Any
) -> None:
    """WeasyPrint shares a style only among children of one style, so an id or a position makes all within it
    unique. Here they share if their ancestors differ only in their placing."""
    if parent is None or not iselement(element):
        compute_style(styles, element, parent, root, pseudo_type, **more)
        return
    computed, known = styles.get_computed_styles(), styles.__dict__.setdefault("known_styles", {})
    cascaded = styles.get_cascaded_styles().get((element, pseudo_type), {})
    above = computed[parent, None]
    # A stylesheet's values are the same objects wherever they apply; a style attribute's are only equal.
    likeness = _likeness if element.get("style") else id
    rules = [(name, likeness(value)) for name, (value, _) in cascaded.items()]
    asks = any(cascaded[name][0] == "inherit" for name in PLACING.intersection(cascaded))
    lineage = id(above) if asks else above.__dict__.get("lineage") or id(above)
    key = (lineage, pseudo_type, *rules)
    if (style := known.get(key)) is None:
        compute_style(styles, element, parent, root, pseudo_type, **more)
        style = known[key] = computed[element, pseudo_type]
        heritage = ("heritage", lineage, *(rule for rule in rules if rule[0] not in PLACING))
        style.lineage = known.setdefault(heritage, id(style))
    computed[element, pseudo_type] = style


def _solved(pending: Any, tokens: Any, name: str, base_url: str | None) -> Any:
    """A declaration with `var()` in it, once its variables are filled in."""
    known, key = pending.__dict__.setdefault("known_values", {}), (name, *map(id, tokens))
    if key not in known:
        if len(known) > MAX_SOLUTIONS:
            known.clear()
        known[key] = solve(pending, tokens, name, base_url), tokens  # kept, so that no id is used again
    return known[key][0]


def _likeness(value: Any) -> Any:
    try:
        hash(value)
    except TypeError:
        return id(value)
    return value


def _born(style: Any, parent: Any, cascaded: Any, *more: Any) -> None:
    """It starts with all the initial values at once; each would cost a call."""
    begin_style(style, parent, cascaded, *more)
    if LOGICAL.isdisjoint(cascaded):
        style.update(UNSTYLED)
        for name in cascaded:
            style.pop(name, None)
            style.pop(DEPENDENT.get(name), None)


def _born_anonymous(style: Any, parent: Any) -> None:
    begin_anonymous_style(style, parent)
    style.update(PLAINLY_INITIAL)


def _measures(box: Any, containing_block: Any) -> None:
    style, outer = box.style, containing_block
    known = style.__dict__.get("known_measures")
    if known is None:
        known = style.known_measures = {}
        style.is_relative = not all(map(_is_absolute, LENGTHS(style)))
    key = None
    if style.is_relative:
        key = type(box), outer if isinstance(outer, tuple) else (outer.width, outer.height)
    if key in known:
        box.__dict__.update(known[key])
        return
    resolve_percentages(box, outer)
    if style["border_collapse"] != "collapse":  # else its borders depend on its neighbours'
        known[key] = {name: box.__dict__[name] for name in MEASURES}


def _is_absolute(length: Any) -> bool:
    return bool(getattr(length, "unit", None) == "px" or length == "auto")


def _in_flow(box: Any) -> bool:
    return bool(box.style["float"] == "none" and box.style["position"] in ("static", "relative"))


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    Box.is_in_normal_flow: _in_flow,
    begin_anonymous_style: _born_anonymous,
    begin_style: _born,
    compute_style: _style,
    compute_value: _value,
    resolve_percentages: _measures,
    solve: _solved,
}
