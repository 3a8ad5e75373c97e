"""What a plot takes from the quests and shared tables: told quests, posts and plain rooms."""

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
    "dungeon-bash": {key: quest for key, quest in quests(LIBRARY).items() if not quest.offers},
    "crazy-dungeon": LIBRARY.entries("crazy-dungeon/errands", WholeQuest),
    "peril": LIBRARY.entries("peril/quests", PerilQuest),
    "known-world": LIBRARY.entries("known-world/goals", CardQuest),
}
QUESTS = {f"{game}/{key}": quest for game, table in TABLES.items() for key, quest in table.items()}
MAIN = [key for key, quest in QUESTS.items() if quest.asks]
SEEN = [key for key, quest in QUESTS.items() if (scene := quest.in_plot().scene) and scene.text]
ROOMS = {f"{name}-room" for name in ("heart", "control", "lesson", "keeper", "chief", "lever", "tool")}
PARTS = {"flow", "heart", "control", "hazard", "builders", "keeper", "chief", "band", "neighbours"}
IN_ANY_PLOT = {*LIBRARY.entries("story/terms", str), *ROOMS, *PARTS, "town", "place"}
PROSE = {"titles", "pitches", "situation", "asks", "success", "failure"}
WORDING = {*PROSE, "name", "goal", "finale", "role", "opening", "pay", "rules", "rule", "parley"}
THINGS = {"scene", "sights", "carried", "hoard", "prize", "prizes"}


def blanks_in(*texts):
    return {name for text in texts for name, _ in BLANK.findall(text)}


def blanks_of(quest):
    return blanks_in(quest.model_dump_json(exclude={"told"}))


def figures(quest):
    """Returns the numbers in its rules and its pay, and how much there is to carry off."""
    own = quest.model_dump(include={"rules", "rule", "pay", "parley"})
    hoard = getattr(quest, "hoard", None)
    return (
        re.findall(r"\d+", str(own)),
        len(getattr(quest, "carried", [])),
        hoard and (hoard.count, hoard.shift),
    )


def is_explained(scene):
    """Says whether it has one bold thing, and one bullet that starts with it."""
    led = [scene_name(BOLD.match(note)[1]) for note in scene.notes]
    return len(led) == 1 and led == [*map(scene_name, BOLD.findall(scene.text))]


@pytest.mark.parametrize("key", QUESTS)
def test_a_told_quest_has_the_same_rules_and_is_about_the_story(key):
    quest, told = QUESTS[key], QUESTS[key].in_plot()
    assert quest.told.keys() <= WORDING | THINGS
    assert figures(told) == figures(quest)
    assert blanks_of(told) <= blanks_of(quest) | IN_ANY_PLOT | {
        "symptom",
        "remedy",
        "patron",
        "reward",
        "villain",
    }
    assert blanks_in(told.situation or told.goal) & PARTS


@pytest.mark.parametrize("key", MAIN)
def test_a_told_quest_keeps_none_of_the_stock_errand(key):
    quest, told = QUESTS[key], QUESTS[key].in_plot()
    assert "aim" in quest.model_fields_set
    assert quest.told.keys() >= PROSE | ({"finale"} if quest.finale else set())
    assert len(set(told.asks)) >= 4 and not (told.titles or told.sights or told.role)
    sentences = [told.situation, told.finale, told.success, told.failure]
    assert [text for text in sentences if ". " in text] == []


@pytest.mark.parametrize("key", MAIN)
def test_what_the_players_are_told_gives_nothing_away(key):
    told = QUESTS[key].in_plot()
    secrets = {*ROOMS, "remedy", "keeper", "chief"}
    secrets |= {"villain"} if key.startswith(("peril", "known-world")) else set()
    assert not blanks_in(told.situation, told.goal, *told.rules, *told.asks, *told.pitches) & secrets


@pytest.mark.parametrize("key", SEEN)
def test_a_told_quest_adds_one_short_sentence_and_bullet_to_its_room(key):
    told = QUESTS[key].in_plot()
    scene = told.scene.model_copy(update={"notes": told.scene.notes or [told.rule]})
    assert is_explained(scene) and len(scene.text.split()) <= 10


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
