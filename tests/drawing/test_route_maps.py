"""Maps of areas that have no floor plan."""

from itertools import combinations
from typing import get_args

import pytest
import shapely

from generator import roll_adventure
from generator.api.maps import print_maps
from generator.drawing.floor_map import floor_map
from generator.drawing.legend import legend
from generator.drawing.pdf import label_width, render_pdf
from generator.drawing.route_plan import route_plan
from generator.drawing.sites import TALL, WIDE, pictures, site_plan
from generator.drawing.sketch import labels_in
from generator.errors import OptionError
from generator.floorplan.checks import check_dungeon
from generator.floorplan.sites import crowd, sites_on
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Guise, Link, Scenery

BOX = (520, 560)


@pytest.fixture
def crawl():
    areas = [
        Area(id="1", name="Gate", at=(0, 0)),
        Area(id="2", name="Lair", at=(1, 0), scenery="caves", seems=Guise(name="Pantry", scenery="stores")),
        Area(id="3", name="Hoard", at=(2, 0)),
        Area(id="4", name="Priest Hole", at=(0.5, 0.87)),
    ]
    links = [
        Link(source="1", target="2", locked=True),
        Link(source="2", target="3"),
        Link(source="1", target="4", secret=True),
        Link(source="3", target="5", kind="stairs"),
    ]
    ways = [Entrance(area="1"), Entrance(area="3", secret=True, caption="chimney")]
    return Dungeon(
        entrances=ways, goal="3", floors=[Floor(areas=areas), Floor(areas=[Area(id="5")])], links=links
    )


def lettering(sketch):
    return {label.text for label in labels_in(sketch.marks)}


def faults(dungeon):
    return " ".join(fault.cause for fault in check_dungeon(dungeon, {}))


@pytest.mark.parametrize("scenery", get_args(Scenery))
def test_each_picture_is_one_floor_with_no_rock_filled_in(scenery):
    picture = pictures()[scenery]
    assert [len(row) for row in picture.plan] == [WIDE] * TALL
    squares = sum(letter != "-" for row in picture.plan for letter in row)
    drawn = shapely.Polygon(site_plan(scenery, "1").areas[0].outline).area
    assert 0.9 * squares < drawn <= squares if picture.bevel else drawn == squares


def test_the_gms_map_names_everything(crawl):
    shown = lettering(floor_map(crawl, 1, box=BOX))
    assert {"1", "4", "Lair", "Priest Hole", "entrance", "chimney", "down to 5"} <= shown
    captions = [caption for _, caption in legend(crawl, 1)]
    assert captions == ["Route", "Secret route", "Locked", "Way in", "Way down", "The goal"]


def test_the_players_map_is_the_same_whatever_the_truth(crawl):
    before = floor_map(crawl, 1, box=BOX, players=True)
    assert lettering(before) == {"Gate", "Pantry", "Hoard", "entrance", "down", "N", "not to scale"}
    crawl.goal, crawl.links[0].locked = "1", False
    crawl.areas()["2"].scenery, crawl.areas()["2"].name = "forge", "Smithy"
    del crawl.links[2], crawl.floors[0].areas[3], crawl.entrances[1]
    assert render_pdf([floor_map(crawl, 1, box=BOX, players=True)]) == render_pdf([before])


def test_a_route_goes_round_an_area_that_is_in_its_way(crawl):
    crawl.links.append(Link(source="1", target="3"))
    plan = route_plan(crawl, 1, players=False)
    assert not plan.trails[-1][1].intersects(plan.sites["2"].halo)


def test_areas_with_no_place_are_given_one_beside_their_neighbours(crawl):
    for area in crawl.rooms():
        area.at = None
    sites = sites_on(crawl, crawl.floors[0])
    assert not any(crowd(*pair) for pair in combinations(sites.values(), 2))
    for link in crawl.links[:3]:
        assert shapely.LineString([sites[link.source], sites[link.target]]).length < 1.1


def test_check_finds_what_a_route_map_could_not_show(crawl):
    assert faults(crawl) == ""
    crawl.areas()["4"].at = (0.2, 0.3)
    crawl.areas()["5"].at = (900, 0)
    crawl.links[3].kind = "door"
    crawl.links.append(Link(source="2", target="2"))
    for fault in ("1 and 4 overlap", "5 lies far off", "3 to 5 joins two floors", "2 to 2 leads nowhere"):
        assert fault in faults(crawl)


def test_the_fullest_floor_has_every_name_readable_and_clear_of_the_rest(rolled):
    adventure = rolled(9, system="peril", rooms=24)
    sketch = floor_map(adventure, 1, box=BOX)
    labels, scale = list(labels_in(sketch.marks)), min(BOX[0] / sketch.width, BOX[1] / sketch.height)
    assert all(area.name in " ".join(label.text for label in labels) for area in adventure.rooms())
    assert min(label.size for label in labels) * scale > 6.2
    boxes = [
        shapely.box(x - half, y - label.size * 0.4, x + half, y + label.size * 0.4)
        for label in labels
        for (x, y), half in [(label.at, label_width(label) / 2)]
    ]
    assert all(shapely.box(*sketch.bounds).contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_images_are_drawn_and_formats_that_need_a_grid_are_refused(tmp_path):
    adventure = roll_adventure(1, system="peril", rooms=4, floors=2)
    written = print_maps(adventure, tmp_path, format="svg")
    assert [file.path.name for file in written] == ["map-floor-1.svg", "map-floor-2.svg"]
    for options in ({"format": "uvtt"}, {"format": "png", "battle": True}, {"battle": True}):
        with pytest.raises(OptionError, match="needs a grid"):
            print_maps(adventure, tmp_path, **options)
