"""Computed styles, and the lengths that follow from them."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import iselement

from weasyprint.css import ComputedStyle, StyleFor
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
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
    rules = [(name, _likeness(value)) for name, (value, _) in cascaded.items()]
    above = computed[parent, None]
    asks = any(name in PLACING and value == "inherit" for name, value in rules)
    lineage = id(above) if asks else getattr(above, "lineage", id(above))
    key = (lineage, pseudo_type, *rules)
    if key not in known:
        compute_style(styles, element, parent, root, pseudo_type, **more)
        style = known[key] = computed[element, pseudo_type]
        heritage = ("heritage", lineage, *(rule for rule in rules if rule[0] not in PLACING))
        style.lineage = known.setdefault(heritage, id(style))
    computed[element, pseudo_type] = known[key]


def _likeness(value: Any) -> Any:
    try:
        hash(value)
    except TypeError:
        return id(value)
    return value


def _measures(box: Any, containing_block: Any) -> None:
    style, outer = box.style, containing_block
    known = style.__dict__.setdefault("known_measures", {})
    key = type(box), outer if isinstance(outer, tuple) else (outer.width, outer.height)
    if key in known:
        box.__dict__.update(known[key])
        return
    resolve_percentages(box, outer)
    if style["border_collapse"] != "collapse":  # else its borders depend on its neighbours'
        known[key] = {name: box.__dict__[name] for name in MEASURES}


SHORTCUTS: dict[Callable[..., Any], Callable[..., Any]] = {
    compute_style: _style,
    compute_value: _value,
    resolve_percentages: _measures,
}
