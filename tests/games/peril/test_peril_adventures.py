"""Rolled adventures, decks and rerolls."""

import re
from collections import Counter

import pytest

from generator import check_adventure, load_adventure, reroll, roll_adventure, roll_deck, save_file
from generator.api.proofing import as_printed
from generator.engine.games import SYSTEMS
from generator.errors import OptionError
from generator.model.faults import texts_in
from generator.procedures.peril.records import AreaType, Happening

FOREIGN = re.compile(
    r"\b(?:DC|CR|EL|AC|XP|gp|d20|Fort|Reflex|initiative)\b|\d squares?\b"
    r"|saving throw|Open Game|3\.5|\{[a-z-]+\}"
)


@pytest.fixture(scope="module")
def adventures():
    return [
        as_printed(
            roll_adventure(
                seed,
                system="peril",
                level=1 + seed * 3 % 20,
                floors=1 + seed % 3,
                play="solo" if seed % 2 else "gm",
                difficulty=("easy", "normal", "hard")[seed // 4],
                as_rolled=seed % 5 == 4,
            )
        )
        for seed in range(12)
    ]


def words(saved):
    return " ".join(text for _, text in texts_in(saved.model_dump()))


def test_they_pass_check_with_no_grid_and_no_foreign_term(adventures):
    for adventure in adventures:
        assert check_adventure(adventure) == []
        assert not FOREIGN.findall(words(adventure))
        assert all(area.at and area.seems and not area.outline for area in adventure.areas().values())
        assert not adventure.credits.notices


def test_descriptions_are_short_and_each_bold_thing_has_its_line(adventures):
    for area in (area for adventure in adventures for area in adventure.rooms()):
        assert 0 < len(area.description.split()) < (100 if area.evidence else 80)
        lines = [*area.notes, *(parcel.where for parcel in area.treasure)]
        labels = " ".join(line.partition(":**")[0] for line in lines).lower()
        for thing in re.findall(r"\*\*(.+?)\*\*", area.description):
            assert thing.lower().split()[-1].removesuffix("s") in labels


def test_the_goal_has_a_leader_and_the_largest_treasure(adventures):
    for adventure in adventures:
        (fight,) = adventure.areas()[adventure.goal].encounters
        assert fight.groups[0].name in adventure.overview.situation
        assert [(parcel.where, len(parcel.items)) for parcel in fight.treasure] == [("**Large Hoard**", 6)]


def test_for_a_gm_each_area_has_one_mishap_unless_spared_and_one_opportunity(adventures):
    for adventure in adventures[::2]:
        for area in (area for area in adventure.rooms() if area.id != adventure.goal):
            lines = [*area.notes, *(parcel.where for parcel in area.treasure)]
            lines += [note for fight in area.encounters for note in fight.notes]
            labels = Counter(line.partition(":")[0] for line in lines)
            total = int(re.search(r"\d+", area.tags[0])[0])
            assert (labels["**Mishap"], labels["**Opportunity"]) == (total > 5, 1)
            assert (area.seems.scenery != area.scenery) == (total in (12, 13) or total >= 16)
            assert area.encounters or total < 14


def test_every_card_that_a_solo_pack_sends_you_to_exists_and_is_sent_for(adventures):
    for adventure in adventures[1::2]:
        coded = [card for packet in adventure.packets if packet.by_code for card in packet.cards]
        codes = {card.code for card in coded} | {adventure.areas()[adventure.goal].encounters[0].code}
        cited = re.findall(r"cards? ([A-Z]\d*)(?: and ([A-Z]\d+))?\b", words(adventure))
        assert {code for pair in cited for code in pair if code} | {"R2", "R3", "R4"} == codes
        assert len(adventure.piles) == len(adventure.floors)
        assert not any(floor.notes or floor.wanderers for floor in adventure.floors)


def test_a_solo_goal_is_not_given_away_by_its_number(adventures):
    assert sum(adventure.goal == str(len(adventure.rooms())) for adventure in adventures[1::2]) < 3


def test_the_primary_monsters_are_met_most_and_a_deck_keeps_its_tables_odds():
    deck = roll_deck("encounter", 3, system="peril", count=20)
    kinds = Counter(deck.creatures[fight.groups[0].creature].kind for fight in deck.encounters)
    assert all(met >= least for (_, met), least in zip(kinds.most_common(), (9, 5, 3), strict=False))
    mishaps = Counter(card.emblem for card in roll_deck("mishap", 3, system="peril", count=108).cards)
    assert (mishaps["trap"], mishaps["event"]) in ((10, 23), (11, 23))  # 21 and 46 in 216


@pytest.mark.parametrize("kind", SYSTEMS["peril"].decks)
def test_each_deck_stands_alone(kind):
    deck = roll_deck(kind, 1, system="peril", level=4, count=7)
    assert len(deck.drawn()) == 7
    assert len({card.model_dump_json() for card in deck.drawn()}) == 7
    assert "Peril 4" in deck.title
    assert not FOREIGN.findall(words(deck))


def test_the_tables_are_generous(library):
    for kind in ("cavern", "mine", "ruin", "tomb", "temple", "stronghold"):
        assert len({area.name for area in library.rows(f"peril/{kind}-areas", AreaType)}) >= 18
    for ending, least in (("-mishaps", 56), ("-opportunities", 60)):
        lists = [name for name in library.ids if name.endswith(ending) and "theme" not in name]
        assert len({each.text for name in lists for each in library.rows(name, Happening)}) >= least


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "chambers"}, "Peril has no `layout="),
        ({"basic": True}, "Peril has no `basic`"),
        ({"play": "mixed"}, 'Use `play="gm"` or `play="solo"`'),
        ({"favoured_enemy": ["undead"]}, "Peril has no `favoured_enemy`"),
        ({"level": 21}, "from 1 to 20"),
        ({"party": [1] * 9}, "party of 9"),
        ({"rooms": 1}, "2 to 24 areas"),
        ({"rooms": 60, "floors": 2}, "2 to 24 areas"),
        ({"quest": "end-the-raid"}, "end-the-raids"),
    ],
)
def test_what_the_game_lacks_is_refused(options, message):
    with pytest.raises(OptionError, match=message):
        roll_adventure(1, system="peril", **options)


def test_a_large_dungeon_takes_more_floors_and_hours_set_the_size():
    assert [len(floor.areas) for floor in roll_adventure(1, system="peril", rooms=26).floors] == [13, 13]
    assert roll_adventure(1, system="peril", hours=2, play="solo").hours == 2


def test_a_reroll_changes_one_area_and_keeps_its_place(plotless):
    before = plotless(5, system="peril", rooms=6)
    after = reroll(before, "3")
    old, new = before.areas()["3"], after.areas()["3"]
    assert (new.at, after.links) == (old.at, before.links)
    assert new.name not in {area.name for area in before.rooms()}
    assert [area for area in after.rooms() if area != before.areas()[area.id]] == [new]
    richer = reroll(before, before.goal, only="treasure").areas()[before.goal].encounters[0]
    assert len(richer.treasure[0].items) == 6
    assert richer.treasure != before.areas()[before.goal].encounters[0].treasure


def test_a_gm_may_type_in_a_monster_at_any_peril(rolled, tmp_path):
    adventure = rolled(5, system="peril", rooms=6).model_copy(deep=True)
    adventure.floors[0].wanderers[0].groups[0].creature = "cave-troll-9"
    save_file(adventure, tmp_path / "adventure.yaml")
    troll = load_adventure(tmp_path / "adventure.yaml").creatures["cave-troll-9"]
    assert (troll.hit_points, troll.vitals["Damage"], troll.vitals["To hit"]) == (89, "2d6+10", "−9")


def test_no_two_areas_of_a_floor_seem_to_have_one_name(rolled):
    (floor,) = rolled("5", system="peril", rooms=19, floors=1).floors
    names = [area.seems.name for area in floor.areas]
    assert len(set(names)) == len(names)
    assert any(name.startswith("Second ") for name in names)
