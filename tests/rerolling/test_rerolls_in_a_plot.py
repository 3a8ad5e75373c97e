"""A rerolled or added room keeps to the story, in every game."""

from contextlib import suppress
from itertools import pairwise

import pytest

from generator import add_room, check_adventure, load_adventure, reroll, save_file
from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.model.scenes import sentences_of
from generator.model.story import Zone
from generator.story.plots import plots
from generator.story.scenes import Doing
from generator.story.themes import Premise, RoomKind, Toy
from generator.story.wording import polish
from tests.rerolling.truth import Reader

FORGE = {"premise": "mountains-bridle", "set": "plots=the-forced-hand", "faction": "kobolds", "level": 3}
GRIM = {"tone": "grim", "level": 3, "rooms": 18}
IN_VIEW = ("[foes in", "[leader in")


@pytest.fixture(scope="module", params=SYSTEMS)
def grim(request, rolled):
    return rolled("plot", system=request.param, **GRIM)


@pytest.fixture(scope="module")
def forge(rolled):
    return rolled("plot", **FORGE)


def fights(area):
    return [met for met in area.encounters if met.kind == "fight"]


def heard(area):
    return area.at_the_door or area.seems.text


def plain_rooms(adventure):
    """Those that carry no plot."""
    rooms = (room for room in adventure.rooms() if "encounter" not in room.keep and not room.events_shown())
    return [room for room in rooms if all(scene.part != "story" for scene in room.scenes.values())]


def guarded(adventure):
    """The rooms of the story whose foes are nobody in particular."""
    rooms = (room for room in adventure.rooms() if room.events_shown() and room.named_for and fights(room))
    return [room for room in rooms if not fights(room)[0].groups[0].name and "encounter" not in room.keep]


def scenery(area):
    """What is read aloud, less what comes and goes with its encounters."""
    theirs = {key for key, scene in area.scenes.items() if scene.part == "encounter"}
    return [text for text, key in sentences_of(area) if key not in theirs]


def with_a_new_fight(adventure, room):
    for _ in range(12):
        adventure = reroll(adventure, room.id, only="encounter")
        if (new := adventure.areas()[room.id]).description.startswith(IN_VIEW):
            return adventure, new
    pytest.fail("No reroll brought a fight.")


def test_a_floor_keeps_its_story_and_gains_no_joke(grim, library):
    after = reroll(grim, floor=1)
    assert after.story == grim.story
    assert Reader(after).parts() >= Reader(grim).parts()
    assert (check_adventure(after), Reader(after).falsehoods()) == ([], [])
    old = grim.areas()
    assert all(
        room.name == old[room.id].name for room in after.rooms() if room.events_shown() and room.named_for
    )
    renamed = [room for room in after.rooms() if room.name != old[room.id].name]
    wry = {polish(kind.name) for kind in library.rows(f"story/{grim.story.theme}-rooms", RoomKind)}
    sober = {polish(kind.name) for kind in library.rows("story/sober-rooms", RoomKind)}
    assert renamed
    assert not [room.name for room in renamed if room.name in wry - sober and not room.named_for]
    toys = {polish(toy.text) for toy in library.rows("story/toys", Toy)}
    assert not [room.id for room in renamed if any(text in room.description for text in toys)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_new_foes_are_seen_first_and_the_room_stays(rolled, system):
    rolls = (rolled(seed, system=system, **GRIM) for seed in ("plot", *range(20)))
    before, old = next(
        (each, room) for each in rolls for room in guarded(each) if room.description.startswith(IN_VIEW)
    )
    after, new = with_a_new_fight(before, old)
    assert fights(new) != fights(old)
    assert (new.name, new.notes, new.evidence, new.changes) == (
        old.name,
        old.notes,
        old.evidence,
        old.changes,
    )
    assert new.description.count("[foes in") + new.description.count("[leader in") == 1
    assert scenery(new) == scenery(old) != []
    assert heard(new)
    assert Reader(after).falsehoods() == []


def test_they_are_the_zone_s_holders_at_the_plot_s_work(forge, library):
    zone, plot = forge.story.zones[-1], plots(library)["the-forced-hand"]
    old = next(room for room in guarded(forge) if room.id in zone.areas)
    after, new = with_a_new_fight(forge, old)
    (fight,) = fights(new)
    doings = [
        *plot.sides["followers"].doings,
        *filter(None, (beat.people for beat in plot.named_beats().values())),
        *library.entries("story/posts", list[Doing])["followers"],
    ]
    doing = next(each for each in doings if fight.doing.startswith(polish(each.doing).partition("{")[0]))
    assert {after.creatures[group.creature].faction for group in fight.groups} == {"kobolds"}
    assert polish(doing.sign).partition("{")[0] in new.at_the_door


def test_the_masters_patrol_ground_that_nobody_holds(rolled):
    rolls = (rolled(seed, **FORGE) for seed in ("plot", *range(20)))
    adventure, key = next(
        (each, room.id)
        for each in rolls
        for room in plain_rooms(each)
        if fights(room) and not each.story.zone_of(room.id).faction
    )
    met = []
    for _ in range(8):
        adventure = reroll(adventure, key, only="encounter")
        met += [adventure.creatures[one.groups[0].creature].faction for one in fights(adventure.areas()[key])]
    assert "kobolds" in met


def test_the_old_foes_are_heard_no_more_but_the_room_still_is(forge, library):
    premise = next(
        each for each in library.rows("story/fire-forge-premises", Premise) if each.id == FORGE["premise"]
    )
    edited, key = forge.model_copy(deep=True), forge.story.landmarks["control"]
    edited.areas()[key].at_the_door = "Someone snores."
    door = reroll(edited, key, only="encounter").areas()[key].at_the_door
    assert door.startswith(polish(premise.workings.control_room.door))
    assert "snores" not in door


def test_a_room_with_no_plot_becomes_another_each_time(forge):
    adventure, room = forge, plain_rooms(forge)[0]
    names = [room.name]
    for _ in range(3):
        adventure = reroll(adventure, room.id, only="text")
        names.append(adventure.areas()[room.id].name)
    assert all(one != other for one, other in pairwise(names))
    assert adventure.areas()[room.id].encounters == room.encounters
    assert adventure.areas() | {room.id: room} == forge.areas()


def test_it_takes_the_premise_s_unused_rooms_first(rolled, library):
    small = rolled("plot", **FORGE, rooms=5)
    premise = next(
        each for each in library.rows("story/fire-forge-premises", Premise) if each.id == FORGE["premise"]
    )
    added = []
    for key in small.areas():
        with suppress(OptionError):
            after = add_room(small, key, size="small")
            added.append(after.areas()[after.links[-1].target].name)
    assert set(added) & {polish(room.name) for room in premise.workings.every_room}
    assert set(added).isdisjoint(room.name for room in small.rooms())


def test_what_is_all_story_says_why_it_stays(forge):
    landmarks = forge.story.landmarks
    with pytest.raises(OptionError, match="keeps its text, because the story depends on what it shows"):
        reroll(forge, landmarks["control"], only="text")
    with pytest.raises(OptionError, match="keeps its occupants"):
        reroll(forge, landmarks["chief"], only="encounter")


def test_an_added_room_joins_its_neighbour_s_zone(grim):
    for zone in grim.story.zones:
        for key in zone.areas:
            with suppress(OptionError):
                after = add_room(grim, key)
                break
        assert after.story.zone_of(after.links[-1].target).name == zone.name
        assert Reader(after).trespassers() <= Reader(grim).trespassers()


def test_a_saved_file_gives_the_same_reroll(forge, tmp_path):
    save_file(forge, tmp_path / "adventure.yaml")
    key = guarded(forge)[0].id
    assert reroll(load_adventure(tmp_path / "adventure.yaml"), key).areas() == reroll(forge, key).areas()


@pytest.mark.parametrize("lost", ["plot", "premise", "landmarks", "bands"])
def test_it_still_rerolls_when_part_of_the_story_is_lost(forge, lost):
    edited = forge.model_copy(deep=True)
    setattr(edited.story, lost, "long-gone" if lost in ("plot", "premise") else {})
    edited.request |= {"premise": "long-gone", "set": ["plots=long-gone"]}
    after = reroll(reroll(edited, floor=1), only="villain")
    assert sum(room.rerolls for room in after.rooms()) > 3
    assert Reader(after).parts() >= Reader(forge).parts() - {(key, "named") for key in forge.areas()}
    assert check_adventure(after) == []


def test_the_reader_notices_a_room_in_two_zones(forge):
    edited = forge.model_copy(deep=True)
    edited.story.zones.append(Zone(name="Annexe", areas=[forge.goal]))
    assert ("zone", forge.goal) in Reader(edited).falsehoods()
