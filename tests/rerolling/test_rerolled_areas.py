"""What a reroll changes, and what it must leave true, in every game."""

import re

import pytest

from generator import DelvepressError, check_adventure, load_adventure, reroll, roll_adventure
from generator.api.proofing import as_printed, doubts
from generator.engine.games import SYSTEMS
from generator.model.people import Person
from generator.model.pieces import AREA_REFERENCE
from generator.story.wording import bold_words
from tests.support.places import CHARNEL


@pytest.fixture(scope="module", params=SYSTEMS)
def before(request, rolled):
    """It has no plot, so any of its rooms can become another."""
    rolls = (rolled(seed, system=request.param, rooms=8, as_rolled=True) for seed in range(30))
    return next(each for each in rolls if len(each.rooms()) > 6 and len(each.cited()) > 3)


@pytest.fixture(scope="module")
def after(before):
    return reroll(before, floor=1)


@pytest.fixture(scope="module")
def crypt():
    """Room 1 holds a key, 9 an NPC and a thread, 12 the foes of a rumour, and 15 the quest."""
    return load_adventure(CHARNEL)


def ordinary_fight(adventure):
    quest = {adventure.goal, adventure.start}
    fights = [room for room in adventure.rooms() if any(met.kind == "fight" for met in room.encounters)]
    return next(room for room in fights if room.id not in quest and "encounter" not in room.keep)


def label(note):
    """The last word of the bold ones that it starts with."""
    return "".join(bold_words("".join(re.findall(r"^\*\*.+?\*\*", note))))


def signs(area):
    """The pieces of the description that give its occupants away."""
    scenes = [area.scenes[met.scene] for met in area.encounters]
    return [words for scene in scenes for mark in scene.says for words in mark.split(" … ")]


def codes(adventure):
    cards = [item.card for area in adventure.areas().values() for item in area.items()]
    return [code for code in (*(met.code for met in adventure.encounters()), *cards) if code]


def test_a_floor_is_restocked_on_the_same_map(before, after):
    assert check_adventure(after) == []
    assert not list(doubts(after))
    assert (after.links, after.entrances, after.goal) == (before.links, before.entrances, before.goal)
    assert (after.title, after.finale, after.handouts) == (before.title, before.finale, before.handouts)
    for old, new in zip(before.floors[0].areas, after.floors[0].areas, strict=True):
        assert (new.id, new.outline) == (old.id, old.outline)
        assert old.kind != "room" or new.description != old.description
    assert after.floors[1:] == before.floors[1:]
    assert sum(bool(room.encounters) for room in after.rooms()) > 1
    assert len(set(codes(after))) == len(codes(after))


def test_threads_keys_and_the_quest_outlive_it(before, after):
    tied = 0
    for old, new in zip(before.rooms(), after.rooms(), strict=True):
        for note in filter(AREA_REFERENCE.search, old.notes):
            tied += 1
            assert note in new.notes
            assert (label(note) in bold_words(new.description)) == (
                label(note) in bold_words(old.description)
            )
        if old.id == before.goal:
            assert [met.groups for met in new.encounters] == [met.groups for met in old.encounters]
    assert tied


def test_each_reroll_of_a_room_is_new_and_changes_no_other(before):
    room, adventure, seen = ordinary_fight(before), before, []
    for _ in range(3):
        adventure = reroll(adventure, room.id)
        seen.append(adventure.areas()[room.id].description)
        assert adventure.areas() | {room.id: room} == before.areas()
        assert adventure.areas()[room.id].name != room.name or len(seen) > 1
    assert check_adventure(adventure) == []
    assert len({room.description, *seen}) == 4
    assert reroll(before, room.id).areas()[room.id].description == seen[0]


def test_only_the_encounter(before):
    old = ordinary_fight(before)
    new = reroll(before, old.id, only="encounter").areas()[old.id]
    assert new.encounters
    assert new.encounters != old.encounters
    assert (new.name, new.notes, new.treasure, new.tags) == (old.name, old.notes, old.treasure, old.tags)
    assert not any(words in new.description for words in signs(old)[:1])
    assert all(words in new.description for words in signs(new))


def test_only_the_text(before):
    old = ordinary_fight(before)
    new = reroll(before, old.id, only="text").areas()[old.id]
    assert new.name != old.name
    assert new.encounters == old.encounters
    assert [each for each in new.treasure if each.where] == [each for each in old.treasure if each.where]
    assert all(words in new.description for words in signs(old))


def test_only_the_treasure(before):
    old = next(room for room in before.rooms() if any(item.name == "coins" for item in room.items()))
    new = reroll(before, old.id, only="treasure").areas()[old.id]
    assert new.items() != old.items()
    assert new.name == old.name
    assert [(met.groups, met.doing) for met in new.encounters] == [
        (m.groups, m.doing) for m in old.encounters
    ]


def test_titles_do_not_come_back_and_nothing_else_changes(before):
    adventure, titles = before, [before.title]
    for _ in range(3):
        adventure = reroll(adventure, only="title")
        titles.append(adventure.title)
    assert len(set(titles)) == 4
    assert adventure.model_copy(update={"title": before.title, "rerolls": 0}) == before


def test_what_is_said_of_a_room_elsewhere_follows_it(crypt):
    assert "two large monstrous spiders in the Paupers’ Stack" in as_printed(crypt).overview.preparation[0]
    after = reroll(crypt, [9, 12])
    room, printed = after.areas()["12"], as_printed(after)
    foe = after.creatures[room.encounters[0].groups[0].creature]
    assert room.name.removeprefix("The ") in printed.overview.preparation[0]
    assert foe.name in printed.overview.preparation[0] or foe.plural in printed.overview.preparation[0]
    for gone in ("Paupers’ Stack", "Tobit Umber", "large monstrous spider"):
        assert gone in str(as_printed(crypt))
        assert gone not in str(printed)


def test_the_quest_room_keeps_its_villain_and_its_scene(crypt):
    goal = reroll(crypt, 15, only="text").areas()["15"]
    assert "**sluice**" in goal.description
    assert "winch" in [prop.kind for prop in goal.props]
    assert "quest room" in goal.tags
    assert goal.name != "The Great Reliquary" == reroll(crypt, 15).areas()["15"].name
    with pytest.raises(DelvepressError, match="Room 15 keeps its occupants"):
        reroll(crypt, 15, only="encounter")


def test_a_gm_can_protect_a_thing_or_a_part(crypt):
    edited = crypt.model_copy(deep=True)
    edited.areas()["1"].keep = ["fountain", "treasure"]
    edited.areas()["1"].notes.append("My players left a rope here.")
    room = reroll(edited, 1).areas()["1"]
    assert "A **fountain** hiccups up sweet water." in room.description
    assert "fountain" in [prop.kind for prop in room.props]
    assert "My players left a rope here." in room.notes
    assert "tablets" not in room.description


def test_a_quest_that_counts_fights_still_has_enough():
    def fights(adventure):
        return sum(met.kind == "fight" for room in adventure.rooms() for met in room.encounters)

    before = roll_adventure("1", level=2, quest="the-wager")
    assert fights(reroll(before, floor=1)) >= fights(before)


def test_the_options_that_rolled_it_still_hold():
    before = roll_adventure("1", party=(9, 9, 9, 9), theme="frozen-keep", rooms=5, basic=True)
    after = reroll(before, floor=1, only="encounter")
    ratings = [int(met.rating[3:]) for room in after.rooms() for met in room.encounters if met.rating]
    assert min(ratings) >= 5
    # The basic rules roll no lights.
    assert [room.tags for room in reroll(before, floor=1).rooms()] == [room.tags for room in before.rooms()]


def test_a_new_encounter_never_gives_a_peril_area_a_second_mishap(rolled):
    adventure = rolled("1", system="peril", rooms=6, as_rolled=True)
    quiet = [room for room in adventure.rooms() if "mishap" in map(label, room.notes) and not room.encounters]
    assert quiet
    for room in quiet:
        (fight,) = reroll(adventure, room.id, only="encounter").areas()[room.id].encounters
        assert "mishap" not in map(label, fight.notes)


def test_a_lie_that_a_passage_is_safe_stays_a_lie(rolled):
    rolls = (rolled(seed, quest="a-race-against-time", as_rolled=True) for seed in range(1, 20))
    before = next(each for each in rolls if any(met.table for met in each.encounters())).model_copy(deep=True)
    liar = next(met for met in before.encounters() if met.table)
    held = [area for area in before.areas().values() if any(met.kind != "npc" for met in area.encounters)]
    held = [area.id for area in held if liar not in area.encounters]
    liar.table.rows += [["Hostile", f"You will find passage [#{key}] empty."] for key in held]
    assert held
    for _ in range(4):
        before = reroll(before, held)
        assert all(any(met.kind != "npc" for met in before.areas()[key].encounters) for key in held)


def test_a_person_whom_the_gm_added_stays_and_one_who_has_gone_does_not(crypt):
    edited = crypt.model_copy(deep=True)
    edited.people["aunt"] = Person(name="Aunt Bessamy")
    names = {person.name for person in reroll(edited, 9).people.values()}
    assert "Aunt Bessamy" in names
    assert "Tobit Umber" not in names
