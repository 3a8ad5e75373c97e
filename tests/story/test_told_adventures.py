"""What the prose promises, in whole adventures of every system."""

import re
from collections import Counter

import pytest

from generator.api.proofing import as_printed
from generator.dice import Stream
from generator.engine.games import SYSTEMS, open_procedure
from generator.floorplan.routes import Routes
from generator.game.request import Request
from generator.model.dungeon import Area
from generator.model.pieces import BOLD
from generator.rules.d20.bestiary import Monsters
from generator.story.scenes import Scene
from generator.story.stage import BareStage
from generator.story.themes import Thread, Toy, themes
from tests.games.reading import D20_SYSTEMS, placed

COLOURS = re.compile(r"\b(red|green|blue|yellow|purple|orange|crimson|scarlet|pink|violet)\b", re.I)
UNMOVED = ("known-world", "peril")
STEPS = {"north": "south", "south": "north", "east": "west", "west": "east"}


def six(roll, system):
    step = 3 if system in D20_SYSTEMS else 1  # the other games stop at level 10
    return [roll(f"told {n}", system=system, level=1 + step * n, rooms=15) for n in range(6)]


@pytest.fixture(scope="module", params=SYSTEMS)
def system(request):
    return request.param


@pytest.fixture(scope="module")
def plain(system, plotless):
    return six(plotless, system)


@pytest.fixture(scope="module")
def told(system, rolled):
    return [as_printed(each) for each in six(rolled, system)]


@pytest.fixture(scope="module")
def adventures(plain, told):
    return plain + told


@pytest.fixture(scope="module")
def rooms(plotless):
    """Of every system together, since not each has dark rooms or small ones."""
    return [room for system in SYSTEMS for adventure in six(plotless, system) for room in adventure.rooms()]


def all_notes(area):
    parcels = [parcel for holder in (area, *area.encounters) for parcel in holder.treasure]
    return [
        *area.notes,
        *(note for met in area.encounters for note in met.notes),
        *(parcel.where for parcel in parcels),
    ]


def test_read_aloud_text_is_short(plain, told):
    for adventures, most in ((plain, 50), (told, 80)):
        areas = [area for adventure in adventures for area in adventure.areas().values()]
        assert sum(len(area.description.split()) < most for area in areas) > 0.95 * len(areas)


def test_with_a_plot_the_game_still_gives_the_quest_the_plan_and_the_dangers(system, plain, told):
    def rolls(adventure, chief):
        plan = [(area.id, area.outline) for area in adventure.areas().values()]
        # Peril's Mishaps bring no monsters among the story's people, or where its hazard is.
        fights = [area.id for area, met in placed(adventure, "fight") if met.scene != "mishap"]
        # Where fights cannot be moved, the chief's people may be the occupants that were rolled.
        fights = [key for key in fights if key != chief or system not in UNMOVED]
        # A trap on a chest or a door comes and goes with that.
        traps = [met for area, met in placed(adventure, "trap") if area.scenes[met.scene].part == "encounter"]
        return adventure.story.quest, plan, len(fights), len(traps)

    for bare, plotted in zip(plain, told, strict=True):
        chief = plotted.story.landmarks["chief"]
        assert rolls(plotted, chief) == rolls(bare, chief)


def test_a_bold_blank_is_kept_by_its_words(library):
    teller = open_procedure(library, Request("1", "peril")).teller.knowing({"tool": "the sluice wheel"})
    stage = BareStage(teller, Area(id="1"), "small", Stream("1"))
    assert stage.show(Scene(text="Here lies **{tool}**.")) == "wheel"


def test_each_bold_thing_has_its_bullet(adventures):
    for area in (area for adventure in adventures for area in adventure.areas().values()):
        labels = " ".join(label for note in all_notes(area) for label in BOLD.findall(note)).lower()
        assert all(word.split()[-1].lower() in labels for word in BOLD.findall(area.description)), (
            area.description
        )


def test_no_room_is_only_empty_and_monsters_are_doing_something(adventures):
    for adventure in adventures:
        assert all(room.name and all_notes(room) for room in adventure.rooms())
        assert all(met.doing for met in adventure.encounters() if met.kind != "trap")


def test_a_wall_that_the_text_names_has_a_prop_against_it(rooms):
    walls = [
        (room, wall)
        for room in rooms
        for wall in re.findall(r"\b(north|east|south|west) wall", room.description)
    ]
    assert len(walls) > 100
    for room, wall in walls:
        assert any(prop.facing == STEPS[wall] for prop in room.props), room.description


def test_a_dark_room_shows_no_colours(rooms):
    dark = [room.description for room in rooms if "dark" in " ".join(room.tags)]
    assert len(dark) > 30
    assert [text for text in dark if COLOURS.search(text)] == []


def test_a_cupboard_has_no_colonnade(rooms):
    def across(room):
        return max(max(axis) - min(axis) for axis in zip(*room.outline, strict=True))

    cupboards = [room for room in rooms if room.outline and across(room) <= 2]
    assert cupboards
    assert all(sum(prop.kind == "pillar" for prop in room.props) <= 1 for room in cupboards)


def test_three_threads_tie_rooms_together_and_the_clue_comes_first(plain):
    for adventure in plain:
        areas, routes = adventure.areas(), Routes(adventure)
        cited = {key: set(re.findall(r"\[#(\w+)\]", " ".join(area.notes))) for key, area in areas.items()}
        pairs = [
            (one, other)
            for one in areas
            for other in cited[one]
            if one in cited[other] and one.isdecimal() and other.isdecimal() and int(one) < int(other)
        ]
        assert len(pairs) + sum(bool(link.key) for link in adventure.links) >= 3
        assert all(other not in routes.route(one) for one, other in pairs)
        assert all(handout.found_in in areas for handout in adventure.handouts[1:])


def test_the_title_and_story_agree_on_names(adventures):
    for adventure in adventures:
        overview = adventure.overview
        assert adventure.handouts[0].signed.partition(",")[0] in overview.hook
        assert {rumour.true for rumour in overview.rumours} == {True, False}


def test_the_overview_names_the_villain(adventures):
    with_goals = [adventure for adventure in adventures if adventure.goal]
    assert with_goals
    for adventure in with_goals:
        villain = adventure.areas()[adventure.goal].encounters[0].groups[0].name
        assert villain == adventure.people["villain"].name
        assert villain.lower() in " ".join((adventure.overview.situation, *adventure.overview.who)).lower()


def test_no_sentence_is_read_out_twice_in_forty_rooms(rolled, system):
    for seed in range(3):
        adventure = rolled(f"long {seed}", system=system, level=2 + seed, rooms=40)
        said = Counter(
            sentence
            for area in adventure.areas().values()
            for sentence in re.split(r"(?<=[.!?]) (?=[A-Z*])", area.description)
        )
        assert [sentence for sentence, count in said.items() if sentence and count > 1] == []


def test_each_theme_has_two_factions_and_their_vermin_unless_as_rolled(rolled, library):
    bestiary = Monsters(library)
    wild = {row.key for row in library.table("story/factions").rows if row.result.get("wild")}

    def factions(**options):
        adventure = rolled("zoo", level=4, quest="fight-the-warlord", **options)
        fights = (met for met in adventure.encounters() if met.kind == "fight")
        return {bestiary.monster(group.creature).faction for met in fights for group in met.groups} - wild

    assert len(themes(library)) >= 12
    for key, theme in themes(library).items():
        found = factions(theme=key)
        assert len(found) <= 2
        assert found <= set(theme.factions)
    assert len(factions(theme="crypt", as_rolled=True, rooms=30)) > 3


def test_there_are_things_to_play_with_and_threads_to_follow(library):
    assert len({toy.name for toy in library.rows("story/toys", Toy)}) >= 80
    assert {thread.kind for thread in library.rows("story/threads", Thread)} == {"clue", "trail", "warning"}
