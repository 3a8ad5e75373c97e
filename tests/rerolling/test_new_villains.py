"""`reroll --only villain` leaves no trace of the old one."""

import pytest

from generator import check_adventure, load_adventure, reroll, save_file
from generator.api.proofing import as_printed, doubts
from generator.errors import OptionError
from generator.model.scenes import sentences_of
from tests.rerolling.truth import Reader, texts_of
from tests.support.places import CHARNEL

WARLORD = {"quest": "fight-the-warlord", "level": 4}
GAMES = {
    "default": WARLORD,
    "no plot": {**WARLORD, "as_rolled": True},
    "mixed": {**WARLORD, "play": "mixed"},
    "hunt": {"quest": "monster-hunt", "level": 4},
    "captive": {"quest": "rescue-mission", "level": 4},
    "engineered": {"system": "engineering-dungeons", "level": 4},
    "known-world": {"system": "known-world", "level": 4},
    "peril": {"system": "peril", "level": 4},
    "peril-solo": {"system": "peril", "play": "solo", "level": 4},
    "crazy": {"system": "crazy-dungeon", "villain_kind": "shrieker", "level": 2},
}


def last_fight(adventure):
    name = adventure.people["villain"].name
    return next(met for met in adventure.encounters() if met.groups and met.groups[0].name == name)


def villain_s(adventure):
    return adventure.creatures[last_fight(adventure).groups[0].creature]


def prose(adventure):
    return " ".join(texts_of(as_printed(adventure).model_dump(exclude={"request"}))).lower()


@pytest.fixture(scope="module")
def warlord(rolled):
    return rolled("villain", rooms=6, theme="smugglers-den", faction="outlaws", **WARLORD)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_villain_takes_the_old_one_s_place(rolled, game):
    before = rolled("villain", rooms=6, **GAMES[game])
    after = reroll(before, only="villain")
    old, new = (each.people["villain"].name.lower() for each in (before, after))
    assert old not in prose(after)
    assert prose(after).count(new) == prose(before).count(old)
    assert villain_s(after).name != villain_s(before).name
    assert last_fight(after).stars > 1
    assert (check_adventure(after), list(doubts(after)), Reader(after).falsehoods()) == ([], [], [])
    assert set(after.creatures) == set(after.cited())
    assert after == reroll(before, only="villain")


def test_it_is_of_the_same_masters_and_other_fights_stay(warlord):
    after = reroll(warlord, only="villain")
    assert villain_s(after).faction == "outlaws"
    others = [
        [met.groups for met in each.encounters() if met is not last_fight(each)] for each in (warlord, after)
    ]
    assert others[0] == others[1]


def test_the_gm_can_say_who(delvepress, warlord, tmp_path):
    edited = warlord.model_copy(deep=True)
    edited.title = f"The Toll of {edited.people['villain'].name}"
    save_file(edited, tmp_path / "adventure.yaml")
    status, said, _ = delvepress(
        "reroll", tmp_path, "--villain", "the grey aunt", "--villain-kind", "Sea Hag"
    )
    after = load_adventure(tmp_path / "adventure.yaml")
    assert status == 0
    assert "and is the grey aunt: a sea hag" in said
    assert (after.title, villain_s(after).name) == ("The Toll of the Grey Aunt", "sea hag")
    assert as_printed(after).areas()[after.goal].description.startswith("A sea hag")
    claims = [[[key for _, key in sentences_of(area)] for area in each.rooms()] for each in (warlord, after)]
    assert claims[0] == claims[1]


def test_a_monster_s_card_and_an_action_point_follow(rolled):
    crazy = reroll(rolled("villain", rooms=1, **GAMES["crazy"]), villain_kind="blackwrave")
    assert {card.creature for packet in crazy.packets for card in packet.cards} - {None} == set(crazy.cited())
    rolls = (rolled(seed, system="known-world", rooms=3) for seed in range(20))
    before = next(each for each in rolls if "Action Point" in str(villain_s(each).lines))
    after = reroll(before, only="villain")
    assert [block for block in after.creatures.values() if "Action Point" in str(block.lines)] == [
        villain_s(after)
    ]


def test_a_file_of_format_1_can_have_one():
    before = load_adventure(CHARNEL)
    after = reroll(before, only="villain")
    assert before.people["villain"].name.lower() not in prose(after)
    assert villain_s(after).name in as_printed(after).overview.situation


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"villain_kind": "owlbear"}, "needs a schemer for its villain, and an owlbear is a beast"),
        ({"villain_kind": "lich"}, "far too strong for four characters of level 4. It suits level 11"),
        ({"villain_kind": "sea hog"}, "Did you mean sea hag?"),
        ({"villain": " "}, "needs a name"),
        ({"villain": "Vey", "only": "title"}, "does not go with"),
        ({"only": "villain", "room": 1}, "everywhere at once"),
    ],
)
def test_what_cannot_be_done_is_said_plainly(warlord, options, message):
    with pytest.raises(OptionError, match=message):
        reroll(warlord, **options)


def test_a_quest_with_no_villain_has_none_to_reroll(rolled):
    with pytest.raises(OptionError, match="has no villain"):
        reroll(rolled("villain", quest="exploration", rooms=4), only="villain")
