"""A room that is added with no coordinates typed, on every kind of map."""

import json
from contextlib import suppress

import pytest
import shapely

from generator import (
    DelvepressError,
    add_room,
    check_adventure,
    load_adventure,
    print_markdown,
    reroll,
    roll_adventure,
)
from generator.errors import OptionError
from generator.floorplan.routes import exits_of
from tests.rerolling.truth import Reader
from tests.support.places import CHARNEL, FROZEN

GAMES = {
    "tiles": {},
    "chambers": {"layout": "chambers", "floors": 2, "level": 9},
    "solo": {"play": "solo"},
    "mixed": {"play": "mixed"},
    "engineered": {"system": "engineering-dungeons"},
    "known-world": {"system": "known-world", "floors": 2},
    "peril": {"system": "peril"},
    "peril-solo": {"system": "peril", "play": "solo"},
    "crazy": {"system": "crazy-dungeon"},
}


def added_somewhere(adventure, **options):
    for key in adventure.areas():
        with suppress(OptionError):
            return add_room(adventure, key, **options)
    pytest.fail("No area has space beside it.")


def newest(adventure):
    return adventure.areas()[adventure.links[-1].target]


@pytest.fixture(scope="module")
def crypt():
    return load_adventure(CHARNEL)


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """An imported plan: one room of six squares by six, entered from the north."""
    file = tmp_path_factory.mktemp("plan") / "hall.json"
    rects = [{"x": 0, "y": 1, "w": 6, "h": 6}, {"x": 1, "y": 0, "w": 1, "h": 1}]
    file.write_text(
        json.dumps({"rects": rects, "doors": [{"x": 1, "y": 0, "dir": {"x": 0, "y": 1}, "type": 3}]})
    )
    adventure = roll_adventure("1", floor_plan=file)
    adventure.areas()["1"].props = []
    return adventure


@pytest.mark.parametrize("game", GAMES)
def test_a_stocked_room_is_added_and_no_other_changes(rolled, tmp_path, game):
    before = rolled("add", rooms=5, **GAMES[game])
    after = added_somewhere(before)
    room, link = newest(after), after.links[-1]
    assert int(room.id) == max(int(key) for key in before.areas() if key.isdigit()) + 1
    assert after.areas() == before.areas() | {room.id: room}
    assert after.links[:-1] == before.links
    assert after.floor_numbers()[room.id] == after.floor_numbers()[link.source]
    assert room.name and room.description and room.notes
    assert link.name or link.kind == "opening"
    assert after.hours >= before.hours
    assert (check_adventure(after), Reader(after).falsehoods()) == ([], [])
    assert after == added_somewhere(before)
    assert newest(reroll(after, room.id)).description != room.description
    module = print_markdown(after, tmp_path, only="module")[0].path.read_text("utf-8")
    assert f"{room.id}. {room.name}" in module


@pytest.mark.parametrize("side", ["north", "east", "south", "west"])
def test_it_lies_on_the_side_that_is_asked_for(hall, side):
    after = add_room(hall, 1, side=side)
    assert next(out.direction for out in exits_of(after, "1") if out.to == "2") == side
    assert check_adventure(after) == []


def test_left_to_itself_it_takes_a_wall_with_no_way_out(hall):
    for _ in range(3):
        hall = add_room(hall, 1, size="tiny")
    assert [out.direction for out in exits_of(hall, "1")] == ["north", "east", "south", "west"]
    assert {link.kind for link in hall.links} == {"opening"}  # the floor's notes say that it has no doors


def test_size_name_and_secrecy(hall):
    sizes = [newest(add_room(hall, 1, size=size)).outline for size in ("tiny", "small", "large")]
    tiny, small, large = (shapely.Polygon(outline).area for outline in sizes)
    assert tiny < 9 <= small < 30 <= large
    after = add_room(hall, 1, secret=True, name=" Wine  Cellar")
    assert (newest(after).name, after.links[-1].secret, after.links[-1].note) == (
        "Wine Cellar",
        True,
        "Search DC 21",
    )


def test_no_door_opens_behind_furniture(hall):
    crowded = hall.model_copy(deep=True)
    shelves = next(prop for prop in load_adventure(CHARNEL).areas()["1"].props if prop.kind == "shelves")
    left, top, _, _ = shapely.Polygon(hall.areas()["1"].outline).bounds
    crowded.areas()["1"].props = [shelves.model_copy(update={"at": (left, top), "size": (1, 5)})]
    assert add_room(crowded, 1, side="west").links[-1].span[0] == (left, top + 5.5)


def test_more_rooms_take_longer_and_have_new_cards(crypt):
    after = crypt
    for _ in range(4):
        after = added_somewhere(after)
    codes = [met.code for key in ("16", "17", "18", "19") for met in after.areas()[key].encounters]
    assert codes and set(codes).isdisjoint(met.code for met in crypt.encounters())
    assert after.hours > crypt.hours
    assert all(link.name for link in after.links[-4:])


def test_in_mixed_play_its_occupants_are_drawn(rolled):
    room = newest(added_somewhere(rolled("add", rooms=5, play="mixed")))
    assert "**Occupants:** draw a Room card." in room.notes
    assert not room.encounters


def test_cards_join_a_shuffled_stack_and_can_be_built_on():
    before = load_adventure(FROZEN / "games" / "known-world.yaml")
    after = added_somewhere(before)
    first = newest(after).id
    spare = next(out.direction for out in exits_of(after, first) if out.to is None)
    after = add_room(after, first, side=spare)
    assert [out.to is None for out in exits_of(after, first)] == [False, False]
    sizes = [[len(stack.cards) for stack in each.tabletop.stacks] for each in (before, after)]
    assert (sizes[1][0], sum(sizes[1]), sizes[1][-1]) == (1, sum(sizes[0]) + 2, 1)
    assert (check_adventure(after), Reader(after).falsehoods()) == ([], [])


def test_a_card_can_be_added_to_the_stack_of_any_other(rolled):
    before = rolled("reroll", system="known-world", rooms=8)
    for place, stack in enumerate(before.tabletop.stacks[1:-1], 1):
        for card in stack.cards:
            after = add_room(before, card.area)
            assert after.tabletop.stacks[place].cards[-1].area == newest(after).id


def test_a_count_of_the_rooms_follows(hall):
    told = hall.model_copy(deep=True)
    told.overview.preparation = ["Ask around: “There are 1 rooms and passages in all.”"]
    assert "There are 2 rooms" in add_room(told, 1).overview.preparation[0]


@pytest.mark.parametrize(
    ("file", "options", "message"),
    [
        (CHARNEL, {"to": 5}, r"There is no space for a room beside room 5\. There is space beside \w+, "),
        (
            CHARNEL,
            {"to": 3, "side": "west"},
            "on the west side of room 3. There is space on its .*south side",
        ),
        (CHARNEL, {"to": 99}, "There is no room 99."),
        (CHARNEL, {"to": 3, "side": "nroth"}, "Did you mean north?"),
        (CHARNEL, {"to": 3, "size": "huge"}, "Choose from tiny, small, large."),
        (FROZEN / "games" / "peril.yaml", {"to": 1, "size": "large"}, "on a route map has no `size`"),
        (FROZEN / "games" / "known-world.yaml", {"to": 1, "secret": True}, "Dungeon Cards are shuffled"),
    ],
)
def test_what_cannot_be_done_is_said_plainly(file, options, message):
    with pytest.raises(DelvepressError, match=message):
        add_room(load_adventure(file), **options)
