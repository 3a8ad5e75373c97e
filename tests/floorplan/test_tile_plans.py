from collections import Counter

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import Stream
from generator.floorplan.brief import Brief
from generator.floorplan.checks import check_dungeon
from generator.floorplan.routes import Routes
from generator.floorplan.tiles.planner import plan_dungeon
from generator.procedures.dungeon_bash.exploration import Exploration


def plan(library, seed, advanced=True, **brief):
    return plan_dungeon(Brief(**brief), Exploration(library, advanced), Stream(str(seed)))


@pytest.fixture(scope="module")
def usual(library):
    return [plan(library, seed, rooms=15) for seed in range(20)]


@settings(max_examples=50)
@given(seed=st.integers(0, 10**6), rooms=st.integers(1, 45), floors=st.integers(1, 4), wide=st.booleans())
def test_any_size_is_met_exactly_and_is_sound(library, seed, rooms, floors, wide):
    floors = min(floors, rooms)
    dungeon = plan(library, seed, rooms=rooms, floors=floors, door_width=1 + wide).dungeon
    assert check_dungeon(dungeon, {}) == []
    assert [room.id for room in dungeon.rooms()] == [str(number) for number in range(1, rooms + 1)]
    assert len(dungeon.floors) == floors
    level = dungeon.floor_numbers()
    stairs = [(level[link.source], level[link.target]) for link in dungeon.links if link.kind == "stairs"]
    assert stairs == [(number, number + 1) for number in range(1, floors)]
    assert level[dungeon.goal] == floors


def test_the_goal_is_a_large_room_that_lies_deep_with_one_door(usual):
    for each in usual:
        routes, goal = Routes(each.dungeon), each.dungeon.goal
        depths = routes.depths()
        assert each.sizes[goal] == "large"
        assert len(routes.links[goal]) == 1
        assert depths[goal] >= 0.65 * max(depths.values())


def test_plans_are_compact_with_loops_and_no_stray_corridors(usual):
    loops = [len(each.dungeon.links) - len(each.dungeon.areas()) + 1 for each in usual]
    assert min(loops) >= 2
    assert sorted(loops)[len(loops) // 2] >= 4
    for each in usual:
        dungeon = each.dungeon
        floor = shapely.union_all([shapely.Polygon(area.outline) for area in dungeon.areas().values()])
        left, top, right, bottom = floor.bounds
        assert floor.area / floor.envelope.area > 0.38
        assert 0.7 < (right - left) / (bottom - top) < 1.45
        links = Routes(dungeon).links
        passages = (area.id for area in dungeon.areas().values() if area.kind == "passage")
        assert all(len(links[key]) > 1 or key == dungeon.first_area() for key in passages)


def test_the_advanced_generator_adds_tiny_and_shaped_rooms(library, usual):
    assert any("tiny" in each.sizes.values() for each in usual)
    assert any(len(room.outline) > 4 for each in usual for room in each.dungeon.rooms())
    basic = plan(library, 1, advanced=False, rooms=15).dungeon
    assert {shapely.Polygon(room.outline).area for room in basic.rooms()} == {24, 48}


def test_as_rolled_is_only_capped(library):
    plans = [plan(library, seed, rooms=30, steered=False).dungeon for seed in range(60)]
    sizes = [len(dungeon.rooms()) for dungeon in plans]
    assert min(sizes) <= 2
    assert max(sizes) == 30
    for dungeon in plans:
        assert check_dungeon(dungeon, {}) == []
        assert len(dungeon.links) == len(dungeon.areas()) - 1


def test_the_quest_room_roll_has_the_odds_of_the_text(library):
    rolls = Exploration(library, advanced=False)
    found = Counter(
        next(before for before in range(9) if rolls.is_goal(Stream(str(trial)) / before, before))
        for trial in range(7200)
    )
    assert [found[before] / 100 for before in range(4)] == pytest.approx([12, 30, 25, 5], abs=1.2)


def test_table_3_2_reads_as_printed(library):
    table = library.table("dungeon-bash/main-exploration")
    assert table.row_for(14).result == {"tiles": ["section", "t-junction", "corner"], "doors": "0"}
    assert table.row_for(10) is table.row_for(11)
