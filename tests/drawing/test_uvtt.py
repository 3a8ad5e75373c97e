import json
from base64 import b64decode
from io import BytesIO

import pytest
import shapely
from PIL import Image

from generator.drawing.play_map import play_bounds, play_map, play_plan
from generator.drawing.styles import Pen, style_named
from generator.exchange.uvtt import render_uvtt

PIXELS = 40


class Scene:
    """A file as a tabletop would read it."""

    def __init__(self, dungeon, floor=1, players=False):
        plan = play_plan(dungeon, floor, players)
        sketch = play_map(plan, play_bounds(plan), Pen(style_named("classic"), 20))
        self.left, self.top = sketch.bounds[:2]
        self.file = json.loads(render_uvtt(plan, sketch, PIXELS))
        self.image = Image.open(BytesIO(b64decode(self.file["image"]))).convert("L")
        self.walls = [self.line(points) for points in self.file["line_of_sight"]]
        self.doors = [self.line(portal["bounds"]) for portal in self.file["portals"]]

    def line(self, points):
        return shapely.LineString([(point["x"] + self.left, point["y"] + self.top) for point in points])

    def cells(self, doors):
        """The spaces that light cannot leave."""
        barriers = shapely.union_all([*self.walls, *doors]).buffer(0.004)
        outside, *inside = sorted(
            barriers.envelope.buffer(2).difference(barriers).geoms, key=lambda cell: cell.bounds
        )
        return outside, inside

    def brightness(self, point):
        return self.image.getpixel((int((point.x - self.left) * PIXELS), int((point.y - self.top) * PIXELS)))


@pytest.fixture(params=["every kind of wall", "rolled"])
def any_dungeon(request, dungeon, rolled):
    return rolled("42", level=3, rooms=12) if request.param == "rolled" else dungeon


def inside(area):
    return shapely.Polygon(area.outline).representative_point()


@pytest.mark.parametrize("players", [False, True])
def test_walls_are_closed_and_doors_alone_part_the_areas(any_dungeon, players):
    scene, plan = Scene(any_dungeon, players=players), play_plan(any_dungeon, 1, players)
    outside, cells = scene.cells(scene.doors)
    assert not any(outside.contains(inside(area)) for area in plan.areas)
    inner = [crossing for crossing in plan.crossings if crossing.beyond]
    openings = [each for each in inner if each.way.kind == "opening" and not each.secret]
    shut = [
        each
        for each in inner
        if each not in openings and (each.secret or "room" in (each.home.kind, each.beyond.kind))
    ]

    def is_barred(crossing):
        ends = [shapely.Point(crossing.along(at)) for at in (-0.4, crossing.length + 0.4)]
        return shapely.intersects(shapely.LineString(ends), scene.walls + scene.doors).any()

    def cell_of(area):
        return next(cell for cell in cells if cell.contains(inside(area)))

    assert shut and all(map(is_barred, shut))
    assert not any(map(is_barred, openings))
    assert all(cell_of(each.home).contains(inside(each.beyond)) for each in openings)
    # With every door open, the party can walk out of every area that is not behind a secret one.
    seen = play_plan(any_dungeon, 1, True).areas
    assert all(scene.cells([])[0].contains(inside(area)) for area in seen)


def test_each_door_is_hung_on_a_wall_at_both_ends(any_dungeon):
    scene = Scene(any_dungeon)
    walls = shapely.union_all(scene.walls)
    assert max(walls.distance(end) for door in scene.doors for end in door.boundary.geoms) < 0.003
    assert min(door.length for door in scene.doors) > 0.8


def test_walls_lie_on_the_drawn_ones(any_dungeon):
    scene = Scene(any_dungeon)
    points = [wall.interpolate(step / 4) for wall in scene.walls for step in range(1, int(wall.length * 4))]
    assert len(points) > 800 and sum(scene.brightness(point) > 70 for point in points) == 0


def test_a_secret_door_looks_like_wall_and_is_absent_from_the_players_file(dungeon):
    for_gm, for_players = Scene(dungeon), Scene(dungeon, players=True)
    mouth = shapely.Point(3.5, 18)
    assert for_gm.brightness(mouth) < 70 and for_gm.brightness(shapely.Point(3.5, 18.5)) > 200
    assert min(door.distance(mouth) for door in for_gm.doors) > 1.5
    assert min(wall.length for wall in for_gm.walls if wall.distance(mouth) < 0.01) == pytest.approx(
        1, abs=0.05
    )
    assert min(door.distance(mouth) for door in for_players.doors) > 3
    assert min(wall.distance(mouth) for wall in for_players.walls) < 0.01


def test_the_file_has_its_size_lights_pillars_and_a_portcullis_that_opens(dungeon):
    scene = Scene(dungeon)
    file, size = scene.file, scene.file["resolution"]["map_size"]
    assert file["format"] == 0.3 and file["resolution"]["map_origin"] == {"x": 0, "y": 0}
    assert scene.image.size == (size["x"] * PIXELS, size["y"] * PIXELS)
    torch, lava = file["lights"]
    assert torch["position"] == {"x": 18.5 - scene.left, "y": 22.5 - scene.top} and torch["range"] == 8
    assert len(lava["color"]) == 8 and lava["color"].startswith("ff")
    # Foundry skips `objects_line_of_sight`, and cannot open a portal that is not closed.
    assert sum(wall.is_ring and wall.length < 4 for wall in scene.walls) == 6
    assert all(portal["closed"] for portal in file["portals"])
    assert pytest.approx((15, 18.5, 17, 18.5), abs=0.01) in [door.bounds for door in scene.doors]
    lower = Scene(dungeon, 2).file
    assert lower["lights"] == lower["portals"] == lower["objects_line_of_sight"] == []
