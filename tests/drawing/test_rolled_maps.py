"""What must hold on the maps of adventures as they are rolled."""

import numpy as np
import pytest
import shapely

from generator.drawing import painter, ways
from generator.drawing.floor_map import floor_map
from generator.drawing.footprints import drawn_props, footprint
from generator.drawing.labels import area_label
from generator.drawing.legend import legend
from generator.drawing.plan import floor_plan, ground_of
from generator.drawing.sketch import Label
from generator.drawing.styles import Pen, style_named, wording
from generator.drawing.symbols import prop_copies
from generator.drawing.terrain import PATCHES
from generator.model.props import TRAP_MARKS, UNDERFOOT
from generator.model.story import Story

PAGE = (524, 520)


WAYS_TO_ROLL = {
    "tiles": {"seed": "9"},
    "two floors": {"seed": "tallow", "floors": 2},
    "slants and burrows": {"seed": "2", "system": "engineering-dungeons"},
}


@pytest.fixture(params=WAYS_TO_ROLL)
def adventure(request, rolled):
    return rolled(level=3, **WAYS_TO_ROLL[request.param])


def plans(adventure):
    return [floor_plan(adventure, number, False) for number in range(1, len(adventure.floors) + 1)]


def drawn(prop):
    lines = [line for parts in prop_copies(prop) for part in parts for line in part.lines]
    return shapely.MultiLineString(lines)


def test_no_prop_blocks_a_door_or_the_end_of_a_bridge(adventure):
    for plan in plans(adventure):
        props = [prop for area in plan.areas for prop in drawn_props(area)]
        lanes = [
            crossing.strip(-0.9, crossing.length + 0.9 * bool(crossing.beyond), -0.1)
            for crossing in plan.crossings
        ]
        solid = [prop for prop in props if prop.kind not in UNDERFOOT]
        assert [
            prop for prop in solid if shapely.area(shapely.intersection(footprint(prop), lanes)).max() > 0.02
        ] == []
        for bridge in (prop for prop in props if prop.kind in ("bridge", "beam")):
            along = np.array((0.9, -0.1) if bridge.facing in ("east", "west") else (-0.1, 0.9))
            path = shapely.box(*(bridge.at - along), *(np.add(bridge.at, bridge.size) + along))
            assert [prop for prop in solid if prop.kind not in PATCHES and drawn(prop).intersects(path)] == []


def test_no_prop_crosses_a_wall(adventure):
    for area in adventure.areas().values():
        # Half the thickness of the wall's line.
        room = ground_of(area).buffer(0.08)
        assert [
            prop for prop in drawn_props(area) if prop.kind not in PATCHES and not room.covers(drawn(prop))
        ] == []


@pytest.mark.parametrize("scale", [9.5, 28])
def test_no_number_lies_on_a_prop_or_strays_from_its_room(adventure, scale):
    pen = Pen(style_named("classic"), scale)
    for plan in plans(adventure):
        props = [footprint(prop) for area in plan.areas for prop in drawn_props(area)]
        for area in plan.areas:
            *_, patch, label = area_label(area, plan.crossings, pen)
            assert isinstance(label, Label) and label.size * scale >= 7
            covered = shapely.area(shapely.intersection(shapely.Polygon(patch.lines[0]), props))
            assert covered.max() < 0.01, area.id
            assert shapely.Polygon(area.outline).distance(shapely.Point(label.at)) < 0.4


@pytest.mark.parametrize("players", [False, True])
def test_the_legend_names_just_the_symbols_that_were_painted(adventure, players, monkeypatch):
    painted, adventure = set(), adventure.model_copy(update={"story": Story()})  # its marks are no symbols

    def spy(module, function, names):
        real = getattr(module, function)
        monkeypatch.setattr(module, function, lambda *given: painted.update(names(*given)) or real(*given))

    spy(painter, "prop_copies", lambda prop: [prop.kind])
    spy(painter, "patches", lambda props, *_: [prop.kind for prop in props if prop.kind in PATCHES])
    spy(painter, "hidden_mark", lambda *_: ["hidden"])
    spy(ways, "treads", lambda *_: ["stairs"])
    spy(ways, "copies", lambda name, *_: [name])
    spy(ways, "set_down", lambda name, *_: [name] * (name != "wall"))
    floor_map(adventure, 1, box=PAGE, players=players)
    monkeypatch.undo()
    captions = [wording().legend.get(name, name.replace("-", " ").capitalize()) for name in painted]
    assert sorted(caption for _, caption in legend(adventure, 1, players=players)) == sorted(captions)


def test_the_players_map_is_the_same_picture_with_the_secrets_deleted(adventure, picture):
    bare = adventure.model_copy(deep=True)
    bare.links = [link for link in bare.links if not link.secret]
    known = {entrance.area for entrance in bare.entrances}
    for _ in bare.links:
        known |= {link.target for link in bare.links if link.source in known}
        known |= {link.source for link in bare.links if link.target in known and not link.one_way}
    bare.links = [link for link in bare.links if {link.source, link.target} <= known]
    for link in bare.links:
        link.locked = link.trapped = link.one_way = False
    for floor in bare.floors:
        floor.areas = [area for area in floor.areas if area.id in known]
        for area in floor.areas:
            area.props = [prop for prop in area.props if not prop.hidden and prop.kind not in TRAP_MARKS]
            area.encounters = []

    def pixels(adventure, players):
        return picture(floor_map(adventure, 1, box=PAGE, players=players)).tobytes()

    assert pixels(adventure, True) == pixels(bare, True)
    assert pixels(adventure, False) != pixels(bare, False)
