"""The zones and the flow, on the GM's maps."""

from itertools import combinations

import pytest
import shapely

from generator.drawing.floor_map import floor_map, gridded_map
from generator.drawing.legend import legend
from generator.drawing.plan import floor_plan, ground_of
from generator.drawing.route_plan import route_plan
from generator.drawing.sketch import Shape, labels_in
from generator.drawing.styles import style_named
from generator.model.adventure import Adventure
from generator.model.story import Flow, Story, Zone

BOX = (500, 500)
ZONES = {
    "The Porch": ["1", "p2"],
    "The Nave": ["2", "p1", "3", "4", "9"],
    "The Caves": ["5", "p6", "p4", "6"],
}
FLOW = ["1", "p2", "2", "4", "p6", "5", "p1", "3", "9"]


@pytest.fixture
def told(dungeon):
    zones = [Zone(name=name, areas=areas) for name, areas in ZONES.items()]
    story = Story(zones=zones, flow=Flow(name="the millrace", areas=FLOW))
    heading = {"system": "dungeon-bash", "seed": "1", "title": "The Mill", "coins": {"gp": 1}}
    return Adventure(**dict(dungeon), **heading, story=story)


@pytest.fixture
def routed(rolled):
    return rolled("zones", system="peril", theme="crypt", rooms=9)


def words(sketch):
    return {label.text for label in labels_in(sketch.marks)}


def flow_in(sketch):
    colour = style_named("classic").flow
    waves = [mark for mark in sketch.marks if isinstance(mark, Shape) and mark.stroke == colour]
    return shapely.MultiLineString([line for mark in waves for line in mark.lines])


@pytest.mark.parametrize("style", ["classic", "ink-saver", "blue"])
def test_a_map_names_the_zones_that_are_on_its_floor(told, routed, style):
    assert words(floor_map(told, 1, box=BOX, style=style)) >= ZONES.keys()
    assert words(gridded_map(told, 2, scale=20, style=style)) & ZONES.keys() == {"The Nave"}
    assert words(floor_map(routed, 1, box=BOX, style=style)) >= {zone.name for zone in routed.story.zones}


@pytest.mark.parametrize("style", ["classic", "blue"])
def test_zones_differ_in_greyscale(told, picture, style):
    sketch = floor_map(told, 1, box=BOX, style=style)
    image, (left, top, *_) = picture(sketch, 20).convert("L"), sketch.bounds
    greys = []
    for x, y in ((14, 23), (14, 11), (31, 19)):
        corner = round((x - left) * 20), round((y - top) * 20)
        patch = image.crop((*corner, corner[0] + 20, corner[1] + 20))
        greys.append(max(patch.getcolors())[1])
    assert min(abs(one - other) for one, other in combinations(greys, 2)) >= 10


def test_the_flow_crosses_its_own_areas_and_keeps_to_the_floor_and_off_the_numbers(told):
    sketch = floor_map(told, 1, box=BOX)
    flow, plan = flow_in(sketch), floor_plan(told, 1, False)
    assert {area.id for area in plan.areas if flow.intersects(ground_of(area))} == {*FLOW} - {"9"}
    assert plan.ground.buffer(0.05).covers(flow)
    assert flow.buffer(0.02).geom_type == "Polygon"  # it is unbroken
    numbers = [label for label in labels_in(sketch.marks) if label.text.isdecimal()]
    assert min(flow.distance(shapely.Point(label.at)) / label.size for label in numbers) > 0.72
    assert not flow_in(floor_map(told, 2, box=BOX)).is_empty


def test_on_a_route_map_the_flow_follows_the_routes(routed):
    flow, sites = flow_in(floor_map(routed, 1, box=BOX)), route_plan(routed, 1, False).sites
    crossed = {key for key, site in sites.items() if flow.distance(shapely.Point(site.centre)) < 1}
    assert crossed == set(routed.story.flow.areas)


def test_the_legend_names_the_border_and_the_flow_only_where_they_are(told):
    assert [name for _, name in legend(told, 1)][-2:] == ["Border of a zone", "The millrace"]
    told.story.flow.areas = ["1", "p2"]
    assert {"Border of a zone", "The millrace"}.isdisjoint(name for _, name in legend(told, 2))


def test_the_players_map_is_the_same_as_with_no_story(told, routed):
    for adventure in (told, routed):
        bare = adventure.model_copy(update={"story": Story()})
        theirs, plain = (floor_map(each, 1, box=BOX, players=True) for each in (adventure, bare))
        assert theirs.marks == plain.marks
        assert len(legend(adventure, 1, players=True)) == len(legend(bare, 1, players=True))


@pytest.mark.parametrize("areas", [[], ["99"], ["2"], ["7", "99", "3", "3"], ["5", "1"]])
def test_edited_lists_of_areas_are_drawn_as_far_as_they_make_sense(told, routed, areas):
    for adventure in (told, routed.model_copy(deep=True)):
        zones = [Zone(name="Mine", areas=areas), Zone(name="Twice", areas=areas)]
        adventure.story = Story(zones=zones, flow=Flow(name="mud", areas=areas))
        named = words(floor_map(adventure, 1, box=BOX)) & {"Mine", "Twice"}
        assert named == ({"Mine"} if {*areas} - {"99"} else set())
