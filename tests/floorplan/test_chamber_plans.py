import math

import pytest
import shapely

from generator.dice import Stream
from generator.floorplan.brief import Brief
from generator.floorplan.checks import check_dungeon
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.geometry import doorway, floor_squares, walking_distance
from generator.floorplan.routes import Routes
from generator.floorplan.spots import Order
from generator.procedures.mapping import Mapper

FABRICS = [
    ("masonry",),
    ("masonry",),
    ("cave",),
    ("burrow",),
    ("masonry", "cave"),
    ("burrow", "cave", "masonry"),
]
KINDS = {"stairs": "stairs", "door": "door", "shaft": "shaft", "passage": "opening", "magic": "portal"}


def any_brief(stream):
    rooms = stream.pick([1, 2, 3, 5, 8, 12, 15, 15, 24])
    ending = stream.pick(["goal", "goal", "cell", "exit", "none"])
    floors = stream.between(1, min(rooms, stream.pick([1, 1, 3, 5])))
    return Brief(
        rooms=rooms,
        floors=floors,
        steered=stream.chance(0.75),
        ending=ending,
        least_rooms=floors,
        goal_squares=stream.pick([0, 24, 50, 90]),
        large_rooms=3 if ending == "goal" and rooms >= 8 and stream.chance(0.3) else None,
        needs_small_room=rooms >= 5 and ending == "goal" and rooms > floors and stream.chance(0.5),
        door_width=stream.pick([1, 1, 2]),
        fabrics=stream.pick(FABRICS),
        entrances=tuple(stream.pick(list(KINDS)) for _ in range(stream.pick([1, 1, 2, 3, 4]))),
        labyrinth=stream.chance(0.2),
        sheet=stream.pick([None, (32, 44), (64, 44)]),
    )


def plan_of(library, brief, seed="1"):
    return Mapper(library).plan(brief, Stream(str(seed)))


def ways_of(dungeon, area):
    return [way for way in dungeon.entrances if way.area == area.id] + Routes(dungeon).links[area.id]


@pytest.mark.parametrize("seed", range(14))
def test_a_plan_is_sound_and_meets_its_brief(library, seed):
    brief = any_brief(Stream(f"brief {seed}"))
    plan = plan_of(library, brief, seed)
    dungeon, areas = plan.dungeon, plan.dungeon.areas()
    assert check_dungeon(dungeon, {}) == []
    assert len(dungeon.floors) == brief.floors
    rooms = len(dungeon.rooms())
    assert rooms == brief.rooms if brief.steered else brief.floors <= rooms <= brief.rooms
    expected = [KINDS[method] for method in brief.entrances] + ["stairs"] * (brief.ending == "exit")
    assert [way.kind for way in dungeon.entrances] == expected
    assert (bool(dungeon.goal), bool(dungeon.start)) == (brief.ending == "goal", brief.ending == "cell")
    goals = [area for area in areas.values() if area.id == dungeon.goal]
    assert [len(ways_of(dungeon, goal)) for goal in goals] == [1] * (brief.ending == "goal")
    assert all(len(floor_squares(goal)) >= brief.goal_squares for goal in goals)
    sizes = list(plan.sizes.values())
    assert brief.large_rooms in (None, sizes.count("large"))
    assert "small" in sizes or not brief.needs_small_room
    for floor in dungeon.floors:
        ids = {area.id for area in floor.areas}
        loops = sum({link.source, link.target} <= ids for link in dungeon.links) - len(ids) + 1
        assert loops >= 2 or not brief.steered or sum(area.kind == "room" for area in floor.areas) < 12
    for area in areas.values():
        assert area.walls in brief.fabrics
        assert all(round(figure, 2) == figure for corner in area.outline for figure in corner)
        assert area.kind == "room" or not brief.steered or len(ways_of(dungeon, area)) > 1
        assert any(prop.kind == "slope" for prop in area.props) == (
            plan.slopes.get(area.id, "flat") != "flat"
        )
        furnisher = Furnisher(area, ways_of(dungeon, area))
        assert furnisher.holds([1] * (4 if area.kind == "room" else 1))
        furnisher.place_number()
        assert furnisher.shape.contains(shapely.Point(area.number_at))
    assert_doorways_are_proper(dungeon, brief)


def assert_doorways_are_proper(dungeon, brief):
    areas = dungeon.areas()
    for link in dungeon.links:
        assert link.width >= brief.door_width
        length = math.dist(*link.span)
        east, south = ((link.span[1][axis] - link.span[0][axis]) / length for axis in (0, 1))
        for area, (x, y) in zip((areas[link.source], areas[link.target]), link.span, strict=True):
            wall = shapely.Polygon(area.outline).exterior
            assert wall.distance(shapely.Point(x, y)) < 0.1
            if area.walls == "masonry":
                jambs = [(x + side * south, y - side * east) for side in (-link.width / 2, link.width / 2)]
                assert max(wall.distance(shapely.Point(jamb)) for jamb in jambs) < 0.23 * link.width
    floors = dungeon.floor_numbers()
    for index, link in enumerate(dungeon.links):
        for other in dungeon.links[:index]:
            if floors[link.source] == floors[other.source]:
                assert doorway(link).intersection(doorway(other)).area < 0.05


def test_a_seed_gives_one_plan(library):
    brief = Brief(rooms=6, fabrics=("masonry", "cave"))
    assert plan_of(library, brief) == plan_of(library, brief) != plan_of(library, brief, "2")


def test_twenty_floors_line_up(library):
    dungeon = plan_of(library, Brief(rooms=20, floors=20, fabrics=("cave",))).dungeon
    floors = dungeon.floor_numbers()
    between = [link for link in dungeon.links if floors[link.source] != floors[link.target]]
    assert len(between) == 19 and {link.kind for link in between} == {"stairs", "shaft"}
    assert check_dungeon(dungeon, {}) == []


@pytest.mark.parametrize("steered", [True, False])
def test_corridors_alone_run_far_enough(library, steered):
    dungeon = plan_of(library, Brief(rooms=0, ending="exit", route_sections=20, steered=steered)).dungeon
    assert not dungeon.rooms() and check_dungeon(dungeon, {}) == []
    assert walking_distance(dungeon, Routes(dungeon).route(dungeon.entrances[-1].area)) >= 72


@pytest.mark.parametrize("seed", range(3))
def test_the_goal_is_deep_and_a_labyrinth_is_entered_near_its_middle(library, seed):
    dungeon = plan_of(library, Brief(rooms=15, labyrinth=True), seed).dungeon
    depths = Routes(dungeon).depths()
    assert depths[dungeon.goal] >= 0.6 * max(depths.values())
    corners = [corner for area in dungeon.areas().values() for corner in area.outline]
    for at, sides in zip(dungeon.entrances[0].span[1], zip(*corners, strict=True), strict=True):
        assert 0.25 < (at - min(sides)) / (max(sides) - min(sides)) < 0.75


def test_as_rolled_keeps_to_its_sheet(library):
    for seed in range(8):
        brief = Brief(rooms=200, steered=False, ending="none", sheet=(32, 44))
        areas = plan_of(library, brief, seed).dungeon.areas().values()
        left, top, right, bottom = shapely.MultiPoint([at for area in areas for at in area.outline]).bounds
        assert right - left <= 32 and bottom - top <= 44


def test_fabrics_keep_to_their_regions(library):
    dungeon = plan_of(library, Brief(rooms=20, fabrics=("masonry", "cave"))).dungeon
    areas = dungeon.areas()
    assert 8 <= sum(room.walls == "cave" for room in dungeon.rooms()) <= 12
    assert (
        sum(areas[link.source].walls != areas[link.target].walls for link in dungeon.links)
        <= len(dungeon.links) / 4
    )


@pytest.mark.parametrize("fabric", ["masonry", "cave", "burrow"])
def test_wall_props_stand_against_the_wall_that_they_name(library, fabric):
    plan = plan_of(library, Brief(rooms=14, fabrics=(fabric,)))
    rooms = [room for room in plan.dungeon.rooms() if plan.sizes[room.id] != "tiny"]
    furnished = 0
    for room in rooms:
        furnisher = Furnisher(room, ways_of(plan.dungeon, room))
        furnisher.occupants = [1, 1, 1]
        if placed := furnisher.furnish([Order("statue", 1, "wall")], Stream(room.id)):
            furnished += 1
            (x, y), facing = placed[0][0].at, placed[0][0].facing
            east, south = {"south": (0, -1), "north": (0, 1), "east": (-1, 0), "west": (1, 0)}[facing]
            assert not furnisher.shape.contains(shapely.Point(x + 0.5 + 1.1 * east, y + 0.5 + 1.1 * south))
            middle = furnisher.shape.centroid
            assert (x + 0.5 - middle.x) * east + (y + 0.5 - middle.y) * south > 0
        assert len(set(furnisher.stand([0, 1, 2])) & furnisher.floor) == 3
    assert furnished >= 0.8 * len(rooms)
