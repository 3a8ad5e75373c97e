"""Freshly rolled adventures keep the story's promises, and `check` says where an edited one does not."""

import json
from functools import cache

import pytest

import generator
from generator.api.story_checks import story_doubts
from generator.engine.games import SYSTEMS
from generator.floorplan.routes import Routes
from generator.procedures.d20.quests import quests
from generator.story.themes import Premise
from generator.story.wording import polish
from generator.tables import load_library
from tests.exchange.test_watabou import CHAPEL

LIBRARY = load_library()
D20_QUESTS = [key for key, quest in quests(LIBRARY).items() if quest.rank not in ("side", "part")]
OTHER_QUESTS = {
    "peril": "peril/quests",
    "known-world": "known-world/goals",
    "crazy-dungeon": "crazy-dungeon/errands",
}
WAYS = [(system, play) for system, game in SYSTEMS.items() for play in game.plays]


@cache
def rolled(seed, **options):
    return generator.roll_adventure(seed, **options)


def told(seed, **options):
    """Returns the first that has a plot, since a premise need not have workings."""
    adventures = (rolled(f"{seed} {attempt}", **options) for attempt in range(12))
    return next(each for each in adventures if each.story.events)


def causes(adventure):
    return [doubt.cause for doubt in story_doubts(adventure)]


def workings_of(adventure):
    story = adventure.story
    return next(
        p for p in LIBRARY.rows(f"story/{story.theme}-premises", Premise) if p.id == story.premise
    ).workings


def usual():
    return [rolled(seed, level=level) for seed, level in enumerate((1, 2, 3, 3, 5, 8))]


@pytest.mark.parametrize(("system", "play"), WAYS)
@pytest.mark.parametrize(("rooms", "floors"), [(3, 1), (5, 1), (9, 2), (15, 1), (40, 3)])
def test_every_game_and_way_of_play_keeps_the_promises(system, play, rooms, floors):
    adventure = told(f"{play} {rooms}", system=system, play=play, rooms=rooms, floors=floors)
    assert causes(adventure) == []


@pytest.mark.parametrize("quest", D20_QUESTS)
def test_every_quest_of_the_default_game_keeps_them(quest):
    adventure = told(quest, quest=quest, level=max(3, quests(LIBRARY)[quest].least_level), rooms=12)
    assert causes(adventure) == []


@pytest.mark.parametrize(
    ("system", "quest"),
    [(system, row.key) for system, table in OTHER_QUESTS.items() for row in LIBRARY.table(table).rows],
)
def test_every_quest_of_the_other_games_keeps_them(system, quest):
    adventure = told(quest, system=system, quest=quest, rooms=5)
    assert causes(adventure) == []


@pytest.mark.parametrize("system", [key for key, game in SYSTEMS.items() if "floor_plan" in game.options])
def test_an_imported_plan_keeps_them(system, tmp_path):
    (tmp_path / "plan.json").write_text(json.dumps(CHAPEL))
    adventure = told(1, system=system, floor_plan=tmp_path / "plan.json")
    assert causes(adventure) == []


def test_one_room_is_a_lair_with_no_plot_piled_into_it():
    adventure = rolled(1, rooms=1)
    assert len(adventure.areas()) == 2 and not adventure.story.events and causes(adventure) == []


def test_in_three_rooms_the_chief_the_keeper_and_the_villain_are_apart():
    for seed in range(4):
        adventure = rolled(seed, rooms=3, quest="fight-the-warlord")
        cited = {line.partition("** (")[0][2:].lower(): line for line in adventure.overview.who}
        lines = [cited.get(adventure.people[role].name.lower(), "") for role in ("chief", "keeper")]
        rooms = [line.partition("[#")[2].partition("]")[0] for line in lines if line]
        assert len({adventure.goal, *rooms}) == len(rooms) + 1 > 1


def test_the_story_is_spread_over_150_rooms_in_more_zones():
    adventure = rolled("vast", rooms=150, floors=4)
    rooms = adventure.rooms()
    assert causes(adventure) == []
    assert len(adventure.story.zones) > 4 and all(zone.alarm for zone in adventure.story.zones)
    assert all(any(area.evidence for area in floor.areas) for floor in adventure.floors)
    assert all(any(room.evidence for room in rooms[start : start + 25]) for start in range(0, 150, 25))


def test_nothing_that_thinks_lives_behind_a_secret_door():
    adventures = [*usual(), rolled("vast", rooms=150, floors=4)]
    hidden = [
        (each, area)
        for each in adventures
        for area in each.rooms()
        if area.id not in Routes(each).in_the_open()
    ]
    blocks = [
        each.creatures[g.creature] for each, area in hidden for met in area.encounters for g in met.groups
    ]
    assert hidden and [block.name for block in blocks if block.family == "humanoid"] == []


def test_no_strays_share_the_keepers_room():
    for adventure in usual():
        name = polish(workings_of(adventure).keeper_room.name)
        [room] = [room for room in adventure.rooms() if room.name == name]
        [zone] = [zone for zone in adventure.story.zones if room.id in zone.areas]
        assert zone.faction or all(met.kind != "fight" for met in room.encounters)


def test_a_room_that_lies_behind_another_is_next_to_it():
    pairs = []
    for adventure in usual():
        ids = {room.name: room.id for room in adventure.rooms()}
        pairs += [
            Routes(adventure).depths(ids[polish(room.behind)])[ids[polish(room.name)]]
            for room in workings_of(adventure).rooms
            if room.behind and polish(room.name) in ids
        ]
    assert len(pairs) >= 6 and max(pairs) <= 2


def forget(adventure, event, keep=0):
    for area in [area for area in adventure.areas().values() if event in area.evidence][keep:]:
        area.evidence.remove(event)


def hide_everything(adventure):
    for link in Routes(adventure).links[adventure.first_area()]:
        link.secret = True


def split_a_zone(adventure):
    first, *_, last = adventure.story.zones
    last.areas.remove(adventure.goal)
    first.areas.append(adventure.goal)


EDITS = {
    "There is evidence of the story in no room of 15.": lambda a: [
        room.evidence.clear() for room in a.rooms()
    ],
    "The event 'upset' can be learnt in only two places.": lambda a: forget(a, "upset", 2),
    "With no secret door, the event 'upset' can be learnt in no place.": hide_everything,
    "What is done in no area changes another.": lambda a: [
        area.changes.clear() for area in a.areas().values()
    ],
    "The hazard is met in only two areas.": lambda a: a.story.hazard.pop(1),
    "before it is taught in": lambda a: a.story.hazard.insert(0, a.story.hazard.pop(1)),
    "the goal.": lambda a: a.story.hazard.__setitem__(-1, a.first_area()),
    "The overview names Ghost Writer, and no area does.": lambda a: (
        a.people.update(ghost=type(a.people["keeper"])(name="Ghost Writer")),
        a.overview.who.append("**Ghost Writer** is here."),
    ),
    "The doom has no cure in any area.": lambda a: setattr(a.story, "cure", ""),
    "The finale has only two endings.": lambda a: setattr(a.finale[-1], "bullets", a.finale[-1].bullets[:2]),
    "No zone has": lambda a: a.story.zones.pop(),
    "is in both": lambda a: a.story.zones[0].areas.append(a.goal),
    "is cut off from the rest.": split_a_zone,
}


@pytest.mark.parametrize("cause", EDITS)
def test_an_edit_that_breaks_a_promise_is_doubted(cause):
    adventure = rolled(2, level=3).model_copy(deep=True)
    EDITS[cause](adventure)
    assert any(cause in doubt.cause for doubt in story_doubts(adventure))


def line_with(file, text):
    return next(number for number, line in enumerate(file.read_text("utf-8").splitlines(), 1) if text in line)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda a: a.rooms()[2].evidence.append("zz9"), "There is no event 'zz9'."),
        (lambda a: a.rooms()[2].changes.append("zz9"), "There is no area zz9."),
        (lambda a: a.story.zones[1].areas.append("zz9"), "There is no area zz9."),
        (lambda a: a.story.flow.areas.append("zz9"), "There is no area zz9."),
        (lambda a: a.story.landmarks.update(lever="zz9"), "There is no area zz9."),
        (lambda a: a.story.hazard.append("zz9"), "There is no area zz9."),
        (lambda a: setattr(a.story, "cure", "Go to [#zz9]."), "There is no area zz9."),
    ],
)
def test_a_reference_to_nothing_is_a_fault_with_its_line(edit, cause, delvepress, tmp_path):
    edit(adventure := rolled(2, level=3).model_copy(deep=True))
    file = generator.save_file(adventure, tmp_path)
    status, _, errors = delvepress("check", file)
    assert status == 2 and cause in errors and f"line {line_with(file, 'zz9')}" in errors


def test_a_doubt_is_a_warning_with_its_line(warned, tmp_path):
    adventure = rolled(2, level=3).model_copy(deep=True)
    forget(adventure, "upset", 2)
    file = generator.save_file(adventure, tmp_path)
    said = warned("check", file)
    assert "only two places" in said and f"line {line_with(file, 'id: upset')}" in said
