"""What a plot takes from the quests and shared tables: aims, deeds, sober lines, posts and plain rooms."""

import re
from collections import Counter
from itertools import product
from typing import get_args

import pytest

from generator.game.quests import WholeQuest
from generator.model.pieces import BOLD
from generator.model.scenes import scene_name
from generator.model.story import Side
from generator.procedures.d20.quests import quests
from generator.procedures.known_world.procedure import CardQuest
from generator.procedures.peril.records import PerilQuest
from generator.story.scenes import Doing, Manner
from generator.story.themes import RoomKind
from generator.story.wording import BLANK
from generator.tables import load_library

LIBRARY = load_library()
TABLES = {
    "dungeon-bash": {
        key: quest
        for key, quest in quests(LIBRARY).items()
        if quest.rank in ("main", "special", "high") and not quest.offers
    },
    "crazy-dungeon": LIBRARY.entries("crazy-dungeon/errands", WholeQuest),
    "peril": LIBRARY.entries("peril/quests", PerilQuest),
    "known-world": LIBRARY.entries("known-world/goals", CardQuest),
}
QUESTS = {f"{game}/{key}": quest for game, table in TABLES.items() for key, quest in table.items()}
DEEDS = [key for key, quest in QUESTS.items() if quest.deed or quest.clues]
ROOMS = {f"{name}-room" for name in ("heart", "control", "lesson", "keeper", "chief", "lever", "tool")}
PARTS = {"flow", "heart", "control", "hazard", "builders", "keeper", "chief", "band", "neighbours"}
IN_ANY_PLOT = {*LIBRARY.entries("story/terms", str), *ROOMS, *PARTS, "town", "place"}


def blanks_in(*texts):
    return {name for text in texts for name, _ in BLANK.findall(text)}


def own_blanks(quest):
    """Returns those of its first wording, which its game is known to fill."""
    return blanks_in(quest.model_dump_json(exclude={"sober", "deed", "clues"}))


def is_explained(scene):
    """Says whether it has one bold thing, and one bullet that starts with it."""
    led = [scene_name(BOLD.match(note)[1]) for note in scene.notes]
    return len(led) == 1 and led == [*map(scene_name, BOLD.findall(scene.text))]


@pytest.mark.parametrize("key", QUESTS)
def test_a_quest_has_an_aim_and_can_be_told_soberly(key):
    quest = QUESTS[key]
    assert "aim" in quest.model_fields_set
    assert {"pitch", "ask"} <= quest.sober.keys()
    assert quest.finale or "finale" not in quest.sober
    assert blanks_in(*quest.sober.values()) <= own_blanks(quest) | {"town", "place", "patron", "villain"}
    assert quest.in_tone("grim").asks == [quest.sober["ask"]]


@pytest.mark.parametrize("key", DEEDS)
def test_a_deed_has_two_clues_that_fit_anywhere(key):
    quest = QUESTS[key]
    assert re.fullmatch(r"[a-z].*[^.]", quest.deed) and "{villain}" not in quest.deed
    assert len(quest.clues) == 2
    for clue in quest.clues:
        assert is_explained(clue) and not clue.props
        assert len(clue.text.split()) <= 16 and blanks_in(clue.text) <= {"town"}
        assert blanks_in(quest.deed, *clue.notes) <= own_blanks(quest) | IN_ANY_PLOT


def test_a_quest_with_no_deed_has_a_situation_that_stands_alone():
    situations = [quest.situation for quest in QUESTS.values() if not quest.deed]
    assert all(situations)
    assert [text for text in situations if re.search(r"\b(they|them|their)\b", text, re.I)] == []


@pytest.mark.parametrize("table", ["story/posts", "story/errands"])
def test_every_creature_has_a_choice_of_things_to_do(table):
    sides = LIBRARY.entries(table, list[Doing])
    for side, manner, number in product(get_args(Side), get_args(Manner), ("one", "many")):
        suited = [each for each in sides[side] if each.manner == manner and each.number in (number, "any")]
        assert len(suited) >= 2, (side, manner, number)
    rows = [each for lines in sides.values() for each in lines]
    assert len({each.doing for each in rows}) == len(rows)
    for each in rows:
        assert blanks_in(each.doing, each.sign) <= {"flow", "hazard"}, each.doing
        assert each.want and blanks_in(each.want) <= IN_ANY_PLOT, each.doing
        assert each.sign or table == "story/errands", each.doing


def test_sober_rooms_each_have_one_subject():
    rooms = LIBRARY.rows("story/sober-rooms", RoomKind)
    assert Counter(room.size for room in rooms) >= Counter(tiny=10, small=20, large=10)
    assert len({room.name for room in rooms}) == len(rooms)
    for room in rooms:
        assert is_explained(room), room.name
        assert blanks_in(room.text, *room.details) <= {each.spot for each in room.props} & {"wall"}, room.name
        assert blanks_in(*room.notes) <= IN_ANY_PLOT | {"worth"}, room.name
        assert all(detail.endswith(".") for detail in room.details), room.name


def test_sober_passages_are_plain_sentences():
    lines = LIBRARY.rows("story/sober-passages", str)
    assert len(set(lines)) == len(lines) >= 40
    assert [line for line in lines if not re.fullmatch(r"[A-Z][^.*{]+\.", line)] == []


def test_keys_are_left_by_those_whom_every_plot_has():
    owners = LIBRARY.rows("story/key-owners", str)
    assert len(set(owners)) >= 10
    assert blanks_in(*owners) <= IN_ANY_PLOT
