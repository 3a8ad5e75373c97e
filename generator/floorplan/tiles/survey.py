"""From drafts to the saved dungeon: outlines, links and numbers."""

from itertools import pairwise

import shapely

from generator.floorplan.brief import Brief, Plan
from generator.floorplan.numbering import number_areas
from generator.floorplan.tiles.draft import Draft, Joint, Piece
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.model.encounter import Point

LARGEST_PASSAGE = 56  # squares; runs that meet share an id up to this size


def survey(drafts: list[Draft], brief: Brief) -> Plan:
    groups = [_grouped(draft) for draft in drafts]
    named = {str(number): group for number, group in enumerate(group for floor in groups for group in floor)}
    ids = {piece: name for name, group in named.items() for piece in group}
    links = [
        _link(joint, ids[joint.source], ids[joint.target])
        for draft in drafts
        for joint in draft.joints
        if joint.target and ids[joint.source] != ids[joint.target]
    ]
    for above, below in pairwise(drafts):
        assert above.way_on
        links.append(_link(above.way_on, ids[above.way_on.source], ids[below.pieces[0]]))
    last = drafts[-1]
    ways = [joint for joint in (drafts[0].way_in, last.way_on) if joint]
    dungeon = Dungeon(
        entrances=[
            Entrance(area=ids[way.source], span=_span(way)[::-1], width=way.mouth.width) for way in ways
        ],
        floors=[Floor(areas=[_area(ids[group[0]], group) for group in floor]) for floor in groups],
        links=links,
        goal=ids[last.goal] if last.goal and brief.ending == "goal" else None,
        start=ids[last.goal] if last.goal and brief.ending == "cell" else None,
    )
    plan = Plan(dungeon)
    for old, new in number_areas(dungeon).items():
        group = named[old]
        plan.doors_rolled[new] = max(piece.run.doors if piece.run else 0 for piece in group)
        if group[0].size:
            plan.sizes[new] = group[0].size
    return plan


def _grouped(draft: Draft) -> list[list[Piece]]:
    largest = LARGEST_PASSAGE if draft.rooms else LARGEST_PASSAGE // 2
    groups = {piece: [piece] for piece in draft.pieces}
    for joint in draft.joints:
        if joint.target and not joint.length:
            first, second = groups[joint.source], groups[joint.target]
            joins = sum(way.other(piece) in second for piece in first for way in piece.joints)
            if joins == 1 and sum(len(piece.squares) for piece in first + second) <= largest:
                first.extend(second)
                groups.update(dict.fromkeys(second, first))
    return [group for piece, group in groups.items() if group[0] is piece]


def _area(name: str, group: list[Piece]) -> Area:
    if group[0].size:
        return Area(id=name, outline=list(group[0].outline))
    squares = [shapely.box(x, y, x + 1, y + 1) for piece in group for x, y in piece.squares]
    shape = shapely.normalize(shapely.simplify(shapely.normalize(shapely.union_all(squares)), 0))
    assert isinstance(shape, shapely.Polygon)
    return Area(id=name, kind="passage", outline=[(x, y) for x, y in shape.exterior.coords[:-1]])


def _span(joint: Joint) -> tuple[Point, Point]:
    if joint.length:
        return joint.mouth.point(0), joint.mouth.point(joint.length)
    return joint.mouth.point(-0.5), joint.mouth.point(0.5)


def _link(joint: Joint, source: str, target: str) -> Link:
    return Link(source=source, target=target, kind=joint.kind, span=_span(joint), width=joint.mouth.width)
