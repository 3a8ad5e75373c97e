import pytest

from generator.floorplan.checks import check_dungeon
from generator.model.dungeon import Area, Dungeon, Entrance, Floor, Link
from generator.model.encounter import Encounter, Group

SPACES = {"rat": 1, "dragon": 4, "ogre": 2}


def room(number):
    left = 4 * (number - 1)
    return Area(id=str(number), outline=[(left, 0), (left + 3, 0), (left + 3, 3), (left, 3)])


@pytest.fixture
def dungeon():
    """Three rooms in a row, with the goal last."""
    return Dungeon(
        entrances=[Entrance(area="1", span=((-2, 1.5), (0, 1.5)))],
        goal="3",
        floors=[Floor(areas=[room(1), room(2), room(3)])],
        links=[
            Link(source="1", target="2", span=((3, 1.5), (4, 1.5))),
            Link(source="2", target="3", span=((7, 1.5), (8, 1.5))),
        ],
    )


def causes(dungeon):
    return " ".join(fault.cause for fault in check_dungeon(dungeon, SPACES))


def test_a_sound_dungeon_has_no_faults(dungeon):
    dungeon.links[1].locked, dungeon.links[1].key = True, "1"
    assert causes(dungeon) == ""


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"secret": True}, "without finding a secret door"),
        ({"locked": True, "key": "3"}, "behind a lock that needs it"),
        ({"one_way": True}, "strands the party"),
        ({"span": ((7, 1.5), (7, 5))}, "has no floor on the side of"),
        ({"span": None}, "in the key but not on the map"),
        ({"source": "1", "span": ((3, 0.5), (8, 0.5))}, "cuts through 2"),
    ],
)
def test_a_bad_door_is_found(dungeon, change, cause):
    dungeon.links[1] = dungeon.links[1].model_copy(update=change)
    assert cause in causes(dungeon)


def test_an_area_with_no_way_in_is_found(dungeon):
    dungeon.links.pop()
    assert "Area 3 cannot be reached" in causes(dungeon)


@pytest.mark.parametrize(
    ("outline", "cause"),
    [
        ([(6, 0), (11, 0), (11, 3), (6, 3)], "2 and 3 overlap"),
        ([(8, 0), (11, 3), (11, 0), (8, 3)], "does not enclose"),
        ([(8, 0), (9, 0), (9, 5), (0, 5), (0, 3), (2, 3), (2, 4), (8, 4)], "the key has no such exit"),
    ],
)
def test_a_bad_outline_is_found(dungeon, outline, cause):
    dungeon.floors[0].areas[2].outline = outline
    assert cause in causes(dungeon)


@pytest.mark.parametrize(
    ("group", "cause"),
    [
        (Group(creature="dragon", hit_points=[99]), "do not fit"),
        (Group(creature="rat", hit_points=[1] * 10), "do not fit"),
        (Group(creature="rat", hit_points=[1], at=[(20, 20)]), "starts in rock"),
    ],
)
def test_occupants_must_fit(dungeon, group, cause):
    dungeon.floors[0].areas[0].encounters = [Encounter(groups=[group])]
    assert cause in causes(dungeon)
