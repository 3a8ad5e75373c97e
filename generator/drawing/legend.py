"""The symbols that one floor's map uses, each with its caption."""

from collections.abc import Iterator
from typing import get_args

import shapely

from generator.defaults import STYLE
from generator.drawing.flow import flow_marks, flow_ways
from generator.drawing.geometry import moved
from generator.drawing.painter import hidden_mark
from generator.drawing.plan import Crossing, floor_plan
from generator.drawing.route_plan import route_legend
from generator.drawing.sketch import Mark, Shape, Sketch
from generator.drawing.styles import Pen, style_named, wording
from generator.drawing.symbols import painted, set_down, symbols
from generator.drawing.terrain import PATCHES, patches
from generator.drawing.ways import descends, way_marks, way_symbols
from generator.drawing.zones import border, borders, story_of
from generator.floorplan.sites import is_gridless
from generator.model.dungeon import Area, Dungeon, Link, WayKind
from generator.model.props import TERRAIN, TRAP_MARKS, Prop

FRAME = (-0.8, -0.7, 0.8, 0.7)  # squares
SCALE = 10  # points to a square, in a box of 16 by 14
WAYS = ("door", "double-door", "locked", "trapped", "one-way", "secret", *get_args(WayKind)[1:])


def legend(
    dungeon: Dungeon, floor_number: int, *, players: bool = False, style: str = STYLE
) -> list[tuple[Sketch, str]]:
    """Ways come first, then traps, terrain and furniture, and last the story's marks."""
    plan, pen = floor_plan(dungeon, floor_number, players), Pen(style_named(style), SCALE)
    flow = [] if players else flow_legend(dungeon, floor_number, style=style)
    if is_gridless(dungeon.floors[floor_number - 1]):
        return route_legend(dungeon, floor_number, players, style) + flow
    ways = {name for crossing in plan.crossings for name in way_symbols(crossing)}
    props = [prop for area in plan.areas for prop in area.props]
    kinds = sorted(
        {prop.kind for prop in props}, key=lambda kind: (kind not in TRAP_MARKS, kind not in TERRAIN, kind)
    )
    entries = [(name, list(_way(name, pen))) for name in WAYS if name in ways - {"ladder"}]
    # Captioned apart from the ladder that is only furniture.
    slopes = {descends(crossing) for crossing in plan.crossings if crossing.way.kind == "ladder"}
    for name in ("ladder-down" if down else "ladder-up" for down in sorted(slopes)):
        entries.append((name, painted(set_down(name, (0, 0), (1, 0), (0.9, 1.56)), pen)))
    entries += [(kind, _prop(kind, pen)) for kind in kinds]
    if any(prop.hidden and prop.kind not in TRAP_MARKS for prop in props):
        entries.append(("hidden", [hidden_mark(Prop(kind="chest", at=(-0.5, -0.5)), pen)]))
    if any(borders(plan, story_of(dungeon, players), pen)):
        entries.append(("border", list(border([(-0.48, 0), (0.48, 0)], Pen(pen.style, SCALE * 1.3)))))
    return [
        (Sketch(FRAME, marks), wording().legend.get(name, name.replace("-", " ").capitalize()))
        for name, marks in entries
    ] + flow


def flow_legend(dungeon: Dungeon, floor_number: int, *, style: str = STYLE) -> list[tuple[Sketch, str]]:
    """The flow's entry, if it crosses this floor of the GM's map."""
    story, floor, pen = (
        story_of(dungeon, False),
        dungeon.floors[floor_number - 1],
        Pen(style_named(style), SCALE),
    )
    ways = flow_ways(dungeon, story)
    ends = {
        end for way in ways for end in ((way.source, way.target) if isinstance(way, Link) else (way.area,))
    }
    if not story.flow or ends.isdisjoint(area.id for area in floor.areas):
        return []
    name = story.flow.name[:1].upper() + story.flow.name[1:]
    return [(Sketch(FRAME, list(flow_marks([[(-0.7, 0), (0.7, 0)]], pen))), name)]


def _way(name: str, pen: Pen) -> Iterator[Mark]:
    if name == "double-door":
        yield from painted(set_down(name, (0, 0), size=(1.5, 1)), pen)
        return
    kind = name if name in get_args(WayKind) else "door"
    flags = {} if name == kind else {name.replace("-", "_"): True}
    link = Link.model_validate({"from": "here", "to": "there", "kind": kind, **flags})
    half = 0.5 if name in ("shaft", "portal") else 0.7
    yield Shape([[(-0.7, y), (0.7, y)] for y in (-0.5, 0.5)], stroke=pen.style.ink, width=pen.wall * 0.8)
    yield from way_marks(Crossing(link, (-half, 0), (half, 0), Area(id="here"), None, "down"), pen)


def _prop(kind: str, pen: Pen) -> list[Mark]:
    if kind in PATCHES:
        # Drawn larger and scaled down, to leave room for a shore and what lies within it.
        prop = Prop.model_validate({"kind": kind, "at": (-0.6, -0.5), "size": (2.2, 2)})
        marks = patches([prop], shapely.box(-9, -9, 9, 9), pen)
        return moved(marks, lambda x, y: ((x - 0.5) * 0.62, (y - 0.5) * 0.62))
    wide, deep = symbols()[kind].size
    if wide != deep:
        size = (1.56, 0.85) if wide > deep else (0.85, 1.56)
        return painted(set_down(kind, (0, 0), (0, 1) if wide > deep else (1, 0), size), pen)
    parts = set_down(kind, (0, 0), size=(1.1, 1.1) if kind in TERRAIN else (1.3, 1.3))
    left, top, right, bottom = shapely.MultiPoint(
        [at for part in parts for line in part.lines for at in line]
    ).bounds
    return moved(painted(parts, pen), lambda x, y: (x - (left + right) / 2, y - (top + bottom) / 2))
