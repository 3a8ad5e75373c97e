import json

import pytest
import shapely

from generator import check_adventure, roll_adventure
from generator.drawing.area_map import area_map
from generator.drawing.plan import without_secrets
from generator.errors import FileError, OptionError
from generator.exchange.watabou import read_floor_plan
from generator.floorplan.geometry import covered_by, doorway
from generator.floorplan.routes import Routes
from tests.support.pdfs import whole_text

SYSTEMS = ("dungeon-bash", "engineering-dungeons")
EAST, SOUTH, WEST, NORTH = (1, 0), (0, 1), (-1, 0), (0, -1)
AWKWARD = r"A *fine* __cup__ {gp:5} <script>alert(1)</script> \ [#1] [#99] &amp; <2d6>"


def export(rects, doors, **more):
    """A rect is x, y, w, h and any flags; a door is x, y, its heading and its type."""
    cells = [(x, y, 1, 1) for x, y, _, _ in doors]
    return {
        "rects": [
            {"x": x, "y": y, "w": w, "h": h, **dict.fromkeys(flags, True)}
            for x, y, w, h, *flags in rects + cells
        ],
        "doors": [
            {"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind} for x, y, (dx, dy), kind in doors
        ],
        **more,
    }


def note(text, x, y):
    return {"text": text, "pos": {"x": x, "y": y}}


# Every type of door, a bent passage, a rotunda, a colonnade and a pool.
CHAPEL = export(
    [
        (-2, 1, 5, 7),
        (4, 2, 5, 5, "rotunda"),
        (-6, 1, 3, 3),
        (-6, 5, 3, 3),
        (0, 9, 1, 3),
        (2, 11, 3, 1),
        (6, 9, 5, 5, "ending"),
        (-10, 5, 3, 3),
        (-4, 10, 3, 3),
    ],
    [
        (0, 0, SOUTH, 3),
        (3, 4, EAST, 2),
        (-3, 2, WEST, 1),
        (-3, 6, WEST, 4),
        (-5, 4, SOUTH, 7),
        (0, 8, SOUTH, 9),
        (1, 11, EAST, 0),
        (5, 11, EAST, 5),
        (-7, 6, WEST, 6),
        (-9, 8, SOUTH, 8),
        (-1, 11, WEST, 0),
        (-3, 13, NORTH, 6),
    ],
    title="Chapel of the Salt Abbot",
    story="Nobody has rung its bell for years.",
    notes=[
        note("A gate with a keyhole.", 3.5, 11.5),
        note("A key in a jar.", 6.5, 4.5),
        note(AWKWARD, -4.5, 2.5),
    ],
    columns=[{"x": x, "y": y} for x in (-1, 2) for y in range(2, 8)],
    water=[{"x": x, "y": y} for x in range(8, 13) for y in (12, 13, 14)],
)
CORNER = (-11, -1)  # of the plan, in the file's squares


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "my plan.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return save


def area_at(dungeon, x, y):
    point = shapely.Point(x - CORNER[0] + 0.5, y - CORNER[1] + 0.5)
    return next(area for area in dungeon.areas().values() if shapely.Polygon(area.outline).contains(point))


def way_at(dungeon, x, y):
    point = shapely.Point(x - CORNER[0] + 0.5, y - CORNER[1] + 0.5)
    return next(way for way in (*dungeon.links, *dungeon.entrances) if doorway(way).contains(point))


def strays(dungeon, plan):
    """The area of floor that is in only one of the two."""
    left, top = (min(rect[axis] for rect in plan["rects"]) - 1 for axis in "xy")
    drawn = []
    for rect in plan["rects"]:
        box = shapely.box(
            rect["x"] - left, rect["y"] - top, rect["x"] - left + rect["w"], rect["y"] - top + rect["h"]
        )
        drawn.append(box.centroid.buffer(rect["w"] / 2, quad_segs=10) if rect.get("rotunda") else box)
    ours = [shapely.Polygon(area.outline) for area in dungeon.areas().values()]
    ours += map(doorway, (*dungeon.links, *dungeon.entrances))
    return shapely.union_all(ours).symmetric_difference(shapely.union_all(drawn)).area


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("level", [1, 9, 20])
def test_the_stocked_dungeon_is_the_same_plan(saved, system, level):
    adventure = roll_adventure(
        level, floor_plan=saved(CHAPEL), system=system, level=level, quest="fight-the-warlord"
    )
    assert check_adventure(adventure) == []
    assert strays(adventure, CHAPEL) < 0.1
    assert adventure.title == "Chapel of the Salt Abbot"
    assert "Chapel of the Salt Abbot" in adventure.overview.situation
    assert adventure.goal == area_at(adventure, 8, 11).id
    assert len(adventure.rooms()) == 7
    assert area_at(adventure, 0, 9) is area_at(adventure, 4, 11)
    assert "--from 'my plan.json'" in adventure.credits.command
    assert max(block.space for block in adventure.creatures.values()) <= 2

    door, portcullis, barred, gate, secret, down, postern = (
        way_at(adventure, *at) for at in ((-3, 2), (-3, 6), (-5, 4), (5, 11), (-7, 6), (-9, 8), (-3, 13))
    )
    assert (door.kind, door.locked, door.secret) == ("door", False, False)
    assert portcullis.kind == "portcullis" and "Strength DC" in portcullis.note
    assert barred.locked and f"[#{area_at(adventure, -5, 6).id}]" in barred.note
    assert gate.locked and gate.key == area_at(adventure, 6, 4).id and "Open Lock DC" in gate.note
    assert all(way.secret and "Search DC" in way.note for way in (secret, postern))
    assert down.descends and adventure.entrances[0] is way_at(adventure, 0, 0)
    assert [way_at(adventure, *at).kind for at in ((0, 8), (3, 4))] == ["stairs", "opening"]

    assert "A key in a jar." in area_at(adventure, 6, 4).notes[-1]
    nave, goal = area_at(adventure, 0, 4), adventure.areas()[adventure.goal]
    assert sum(prop.kind == "pillar" for prop in nave.props) == 12 and "**pillars**" in nave.description
    wet = {square for prop in goal.props if prop.kind == "water" for square in covered_by(prop)}
    assert wet >= {(x - CORNER[0], y - CORNER[1]) for x in (8, 9, 10) for y in (12, 13)}
    assert "**water**" in goal.description


def test_players_see_no_secret_room_or_secret_way_in(saved):
    dungeon = read_floor_plan(saved(CHAPEL)).plan.dungeon
    known = without_secrets(dungeon)
    assert dungeon.areas().keys() - known.areas().keys() == {area_at(dungeon, -9, 6).id}
    assert known.entrances == [way_at(dungeon, 0, 0)]
    room = area_at(dungeon, -3, 11).id
    for players in (True, False):
        as_drawn, as_known = (
            area_map(each, room, box=(90, 90), players=players) for each in (dungeon, known)
        )
        assert (as_drawn.bounds == as_known.bounds) == players


def test_the_users_words_print_as_typed_without_the_file(saved, delvepress, tmp_path):
    words = {"title": "Hall {of} [#99] <b>", "story": AWKWARD, "notes": [note(AWKWARD, 0.5, 6.5)]}
    path = saved(export([(-1, 1, 3, 3), (-1, 5, 3, 3)], [(0, 0, SOUTH, 3), (0, 4, SOUTH, 9)], **words))
    assert not delvepress("adventure", "--from", path, "--seed", 2, "--no-print", "--out", tmp_path / "kit")[
        0
    ]
    path.unlink()
    assert str(tmp_path) not in (tmp_path / "kit/adventure.yaml").read_text()
    assert not delvepress("print", tmp_path / "kit/adventure.yaml", "--only", "module")[0]
    text = whole_text(tmp_path / "kit/module.pdf").replace(" ", "")
    assert text.count(AWKWARD.replace(" ", "")) == 2
    assert "Hall{of}[#99]<b>" in text
    assert "stepsdownto" in text and "stepsupto" in text


def test_a_map_alone(saved, delvepress, tmp_path):
    status, shown, _ = delvepress("map", "--from", saved(CHAPEL), "--format", "svg", "--out", tmp_path)
    assert not status and "Chapel of the Salt Abbot" in shown and list(tmp_path.glob("map*.svg"))


WAY_IN, HALL = (0, 0, SOUTH, 3), (-1, 1, 3, 3)
SHAPES = {
    "two doors in a row": ([HALL, (-1, 6, 3, 3)], [WAY_IN, (0, 4, SOUTH, 1), (0, 5, SOUTH, 4)]),
    "three in a row": ([HALL, (-1, 7, 3, 3)], [WAY_IN, (0, 4, SOUTH, 1), (0, 5, NORTH, 0), (0, 6, SOUTH, 9)]),
    "a door behind the way in": ([(-1, 2, 3, 3)], [WAY_IN, (0, 1, SOUTH, 1)]),
    "doors side by side": ([HALL, (-1, 5, 3, 3)], [WAY_IN, (0, 4, SOUTH, 1), (1, 4, SOUTH, 4)]),
    "rooms that touch": ([HALL, (2, 2, 4, 4)], [WAY_IN]),
    "a ring of passages": (
        [HALL, (-2, 5, 5, 1), (-2, 7, 5, 1)],
        [WAY_IN, (0, 4, SOUTH, 1), (-2, 6, SOUTH, 0), (2, 6, SOUTH, 0)],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_awkward_shapes_keep_their_floor_and_doors(saved, shape):
    plan = export(*SHAPES[shape])
    adventure = roll_adventure(1, floor_plan=saved(plan))
    assert strays(adventure, plan) < 0.01
    built = [way for way in (*adventure.links, *adventure.entrances) if way.kind != "opening"]
    assert len(built) == sum(door["type"] != 0 for door in plan["doors"])


def test_a_hidden_ending_gives_way_to_the_deepest_open_room(saved):
    plan = export(
        [HALL, (-1, 5, 3, 3), (-1, 9, 5, 5, "ending")], [WAY_IN, (0, 4, SOUTH, 1), (0, 8, SOUTH, 6)]
    )
    dungeon = read_floor_plan(saved(plan)).plan.dungeon
    assert min(y for _, y in dungeon.areas()[dungeon.goal].outline) == 6
    assert sum(link.secret for link in dungeon.links) == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_if_every_room_is_hidden_one_is_opened(saved, system):
    plan = export([(0, 1, 1, 3), (-1, 5, 3, 3)], [WAY_IN, (0, 4, SOUTH, 6)])
    adventure = roll_adventure(1, floor_plan=saved(plan), system=system)
    assert adventure.goal in Routes(adventure).in_the_open()
    assert "Search" not in adventure.links[0].note


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"quest": "a-race-against-time"}, "corridors alone"),
        ({"quest": "infiltration"}, "its cell"),
        ({"quest": "the-wager", "level": 3}, "10 rooms"),
        ({"quest": "scattered-symbols", "level": 3}, "2 large rooms"),
        ({"quest": "to-kill-a-dragon", "level": 20}, "larger quest room"),
        ({"rooms": 9}, "`rooms` cannot change"),
        ({"hours": 3}, "`hours` cannot change"),
        ({"floors": 2}, "`floors` cannot change"),
        ({"layout": "tiles"}, "`layout` cannot change"),
    ],
)
def test_what_the_plan_cannot_hold_is_refused(saved, options, reason):
    with pytest.raises(OptionError, match=reason):
        roll_adventure(1, floor_plan=saved(CHAPEL), **options)


def test_one_small_room_gets_a_quest_that_fits(saved):
    path = saved(export([HALL], [WAY_IN]))
    for seed in range(8):
        adventure = roll_adventure(seed, floor_plan=path, level=2 + 2 * seed)
        groups = [group for each in adventure.rooms()[0].encounters for group in each.groups]
        assert (
            sum(adventure.creatures[group.creature].space ** 2 * len(group.hit_points) for group in groups)
            <= 5
        )
        assert adventure.overview.side_quest is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" ", "is empty"),
        ("title: Tomb", "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ([1, 2], "not a floor plan"),
        ({"name": "Table"}, "not a floor plan"),
        ({"rects": [], "doors": []}, "rects is wrong"),
        ({"rects": [7], "doors": []}, r"rects\[0\] is wrong"),
        (export([(0, 1, -3, 3)], [WAY_IN]), r"rects\[0\].w is wrong"),
        (export([(10**12, 1, 3, 3)], [WAY_IN]), r"rects\[0\].x is wrong"),
        (export([HALL], [WAY_IN], columns=[{"x": float("nan"), "y": 1}]), r"columns\[0\].x is wrong"),
        (export([HALL], [(0, 0, SOUTH, 12)]), r"doors\[0\].type is wrong"),
        (export([HALL] * 2000, [WAY_IN]), "at most 1500"),
        (export([HALL, (5000, 1, 3, 3)], [WAY_IN]), "squares across"),
        (export([(0, 1, 250, 250)], [WAY_IN]), "squares of floor"),
        (export([HALL, (0, 2, 3, 3)], [WAY_IN]), "at -1, 1 and 0, 2 overlap"),
        (export([HALL, (9, 9, 3, 3)], [WAY_IN]), "at 9, 9 cannot be reached"),
        (export([HALL], [WAY_IN, (9, 9, EAST, 1)]), "at 9, 9 leads to no floor"),
        (export([HALL], [(0, 0, (1, 1), 3)]), "does not face"),
        (export([HALL], []), "no way in"),
        (export([(0, 1, 1, 3)], [WAY_IN]), "no rooms"),
    ],
)
def test_anything_else_gets_its_cause(saved, content, cause):
    with pytest.raises(FileError, match=cause):
        read_floor_plan(saved(content))


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_doors_in_one_square_the_one_between_the_rooms_is_kept(saved, order):
    doors = [(0, 6, SOUTH, 8), (0, 6, NORTH, 4)][::order]
    file = saved(export([(-2, 1, 5, 5), (-2, 7, 5, 5, "ending")], [WAY_IN, *doors]))
    with pytest.warns(UserWarning, match="Two doors share the square at 0, 6. The one of type 4 is kept"):
        adventure = roll_adventure(1, floor_plan=file)
    assert [link.kind for link in adventure.links] == ["portcullis"]
    assert (len(adventure.entrances), len(adventure.areas())) == (1, 2)


def test_a_room_or_door_listed_twice_is_one(saved):
    once = read_floor_plan(saved(export([HALL], [WAY_IN])))
    twice = read_floor_plan(saved(export([HALL, HALL], [WAY_IN, WAY_IN])))
    assert twice.plan.dungeon == once.plan.dungeon
