"""Each quest changes the dungeon, not only its introduction."""

import math
import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
import shapely

from generator import check_adventure, roll_adventure
from generator.api.proofing import as_printed
from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.model.pieces import read_money
from generator.procedures.d20.quests import choose_quests

# Gold pieces a level, from the source.
MAIN = {
    "fight-the-warlord": 500, "capture-the-warlord": 650, "monster-infection": 300, "monster-hunt": 500,
    "treasure-hunt": 0, "the-wager": 500, "rescue-mission": 600, "exploration": 400,
    "a-race-against-time": 300,
    "seek-the-antidote": 600, "know-your-enemy": 600, "scattered-symbols": 700, "curse-that-item": 0,
    "retrieve-the-artifact": 500, "blow-the-dam": 800,
}  # fmt: skip
SPECIAL = {
    "a-pirates-treasure": 0, "ancient-treasure": 0, "be-quick-or-be-dead": 1000, "bounty-hunt": 700,
    "covert-ops": 1000, "demon-incursion": None, "infiltration": 800, "oh-so-many-options": None,
    "sabotage": 800,
    "save-the-woods": 300, "unexpected-treasure": 0, "we-are-the-best": None,
}  # fmt: skip
HIGH = {"to-kill-a-dragon": 600, "draconic-negotiations": 500, "source-of-evil": 20, "relic-hunter": 0}
SIDE = {
    "family-heirloom": 100, "free-the-prisoner": 250, "minor-monster": 200, "petty-warlord": 200,
    "rescue-the-merchant": 0, "rumor-of-treasure": 0,
}  # fmt: skip
FEES = MAIN | SPECIAL | HIGH | SIDE
LEVELS = [(name, level) for name in FEES for level in ((16, 20) if name in HIGH else (1, 8, 20))]
ROOMS = 11


@pytest.fixture(scope="module")
def quest(plotless):
    """With the source's own prizes and scenes, which a plot renames."""
    return cache(lambda name, level=8: as_printed(plotless("q", quest=name, level=level, rooms=ROOMS)))


@pytest.fixture(scope="module")
def told(rolled):
    return cache(lambda name, level=8: as_printed(rolled("q", quest=name, level=level, rooms=ROOMS)))


def goal(adventure):
    return adventure.areas()[adventure.goal]


def fights(adventure):
    return [met for area in adventure.areas().values() for met in area.encounters if met.kind == "fight"]


def level_of(encounter):
    return int(encounter.rating.removeprefix("EL "))


def props(area):
    return Counter(prop.kind for prop in area.props)


def items(encounter):
    return [item.name for parcel in encounter.treasure for item in parcel.items]


def tagged(adventure, tag):
    return [area for area in adventure.areas().values() if tag in area.tags]


def fee(section):
    found = re.search(r"([\d,]+) gp", section.text[-1])
    return int(found[1].replace(",", "")) if found else 0


@pytest.mark.parametrize(("name", "level"), LEVELS)
def test_every_quest_rolls_soundly(told, name, level):
    adventure = told(name, level)
    assert check_adventure(adventure) == []
    assert len(adventure.rooms()) == (0 if name == "a-race-against-time" else ROOMS)
    assert not re.search(r"\{[a-z:-]+\d*\}", adventure.model_dump_json())


@pytest.mark.parametrize(("name", "level"), [(name, level) for name, level in LEVELS if FEES[name]])
def test_a_fee_goes_by_level(told, name, level):
    adventure, is_side = told(name, level), name in SIDE
    assert fee(adventure.overview.side_quest if is_side else adventure.overview.quest) == FEES[name] * level
    counted = adventure.side_reward if is_side else adventure.reward
    assert read_money(counted, adventure.coins) == FEES[name] * level * 100


def test_main_quests_come_up_at_the_odds_of_table_3_1(library):
    seen = Counter(library.roll("dungeon-bash/main-quest", Stream(str(n))).text for n in range(10_000))
    assert [seen[name] / 100 for name in MAIN] == pytest.approx(
        [30, 4, 11, 7, 5, 3, 4, 6, 6, 4, 5, 4, 5, 2, 4], abs=1.2
    )


@pytest.mark.parametrize("name", ["fight-the-warlord", "capture-the-warlord"])
def test_the_warlord_is_named_and_the_strongest_in_the_quest_room(told, name):
    adventure = told(name)
    first, *others = goal(adventure).encounters[0].groups
    rating = {key: Fraction(block.rating[3:] or 0) for key, block in adventure.creatures.items()}
    assert first.name in " ".join(adventure.overview.quest.text)
    assert all(rating[group.creature] <= rating[first.creature] for group in others)


@pytest.mark.parametrize("name", ["monster-infection", "the-wager"])
@pytest.mark.parametrize("rooms", [10, 15])
def test_ten_fights_and_no_quest_room(rolled, name, rooms):
    adventure = rolled("ten", quest=name, level=3, rooms=rooms)
    assert adventure.goal is None
    assert len(fights(adventure)) == 10


def test_the_wager_toughens_every_opponent(told, library):
    bestiary = {row.key: row.result for row in library.table("d20/creatures").rows}
    adventure = told("the-wager")
    met = {group.creature for fight in fights(adventure) for group in fight.groups} & bestiary.keys()
    assert met
    assert all(int(adventure.creatures[key].vitals["AC"]) == int(bestiary[key]["ac"]) + 1 for key in met)


@pytest.mark.parametrize(
    ("name", "level", "table", "row"),
    [
        ("monster-hunt", 8, "monster-hunt", 8),
        ("to-kill-a-dragon", 16, "dragon-hunt", 16),
        ("draconic-negotiations", 20, "dragon-hunt", 21),
    ],
)
def test_the_quarry_comes_from_its_table_and_is_alone(told, library, name, level, table, row):
    (fight,) = goal(told(name, level)).encounters
    (creature,) = {group.creature for group in fight.groups}
    found = {creature: str(sum(len(group.hit_points) for group in fight.groups))}
    assert found in [
        each.result["foes"] for each in library.table(f"dungeon-bash/{table}").row_for(row).result.rows
    ]
    assert (fight.table is not None) == (name == "draconic-negotiations")


@pytest.mark.parametrize(
    ("name", "kind", "count", "word", "parcels"),
    [
        ("treasure-hunt", "chest", 4, "Chest", 4),
        ("a-pirates-treasure", "chest", 1, "Sea chest", 4),
        ("ancient-treasure", "urn", 5, "Urn", 5),
    ],
)
def test_a_hoard_is_in_the_quest_room_and_on_its_map(quest, name, kind, count, word, parcels):
    room = goal(quest(name))
    assert props(room)[kind] >= count
    assert sum(word in parcel.where and bool(parcel.items) for parcel in room.treasure) == parcels


@pytest.mark.parametrize("name", ["rescue-mission", "be-quick-or-be-dead"])
@pytest.mark.parametrize(("level", "hit_points"), [(1, 4), (8, 20)])
def test_the_heir_is_in_the_quest_room(quest, name, level, hit_points):
    adventure = quest(name, level)
    heir = goal(adventure).encounters[1]
    assert heir.name.startswith("Prince")
    assert heir.groups[0].hit_points == [hit_points]
    assert adventure.creatures[heir.groups[0].creature].vitals["AC"] == str(10 + level)


def test_exploration_has_no_quest_room_and_at_most_one_door_a_roll(rolled):
    for seed in range(6):
        adventure = rolled(seed, quest="exploration", as_rolled=True, rooms=20)
        links = Routes(adventure).links
        assert adventure.goal is None
        assert all(len(links[room.id]) <= 2 for room in adventure.rooms())


@pytest.mark.parametrize("level", [1, 8, 20])
def test_the_race_is_corridors_with_a_far_exit_and_no_dead_ends(quest, level):
    adventure = quest("a-race-against-time", level)
    ends, links = [way.area for way in adventure.entrances], Routes(adventure).links
    assert {link.kind for link in adventure.links} == {"opening"}
    assert len(ends) == 2
    assert all(len(links[area]) + ends.count(area) >= 2 for area in adventure.areas())
    assert int(re.search(r"([\d,]+) ft", adventure.overview.quest.bullets[1])[1].replace(",", "")) >= 14 * 20
    assert sum(len(area.encounters) for area in adventure.areas().values()) >= 2


@pytest.mark.parametrize("name", ["seek-the-antidote", "retrieve-the-artifact"])
def test_the_villain_carries_the_prize(quest, name):
    adventure = quest(name)
    prize = items(goal(adventure).encounters[0])[0]
    assert prize.removeprefix("the ") in adventure.overview.quest.text[0]


def test_know_your_enemy_is_two_levels_too_hard(rolled):
    finales = [goal(rolled(n, quest="know-your-enemy", level=6, rooms=2)).encounters[0] for n in range(8)]
    assert min(map(level_of, finales)) >= 8


@pytest.mark.parametrize("options", [{"rooms": 3}, {"rooms": 12, "floors": 2}, {"as_rolled": True}])
def test_scattered_symbols_has_three_quest_rooms_with_a_symbol_each(plotless, options):
    rooms = tagged(plotless("three", quest="scattered-symbols", level=4, **options), "quest room")
    assert sorted(items(room.encounters[0])[0] for room in rooms) == [
        "the royal crown",
        "the royal orb",
        "the royal sceptre",
    ]
    assert all(shapely.Polygon(room.outline).area >= 40 for room in rooms)


@pytest.mark.parametrize(
    ("name", "level", "kind"),
    [
        ("curse-that-item", 8, "anvil"), ("blow-the-dam", 8, "winch"), ("sabotage", 8, "pillar"),
        ("save-the-woods", 8, "well"), ("covert-ops", 8, "desk"), ("demon-incursion", 8, "statue"),
        ("relic-hunter", 20, "plinth"), ("source-of-evil", 20,
        "circle"), ("unexpected-treasure", 8, "shelves"),
    ],
)  # fmt: skip
def test_what_the_quest_is_about_stands_in_the_quest_room(quest, library, name, level, kind):
    room = goal(quest(name, level))
    scene = next(row.result["scene"] for row in library.table("dungeon-bash/quests").rows if row.key == name)
    assert props(room)[kind]
    assert re.search(r"\*\*.+?\*\*", scene["text"])[0] in room.description


def test_a_cursed_item_is_never_rolled_for_a_first_adventure(library):
    def names(level):
        return {
            choose_quests(library, None, level, 15, 1, Stream(str(n)), sized=False).keys[0]
            for n in range(200)
        }

    assert names(2) - names(1) == {"curse-that-item"}


@pytest.mark.parametrize("name", ["blow-the-dam", "sabotage"])
def test_the_fuse_is_counted_on_the_map(plotless, name):
    fuses = []
    for rooms in (2, 30):
        adventure = plotless("fuse", quest=name, rooms=rooms)
        feet, sections, _, fuse = (
            int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", adventure.overview.quest.bullets[0])
        )
        crow_flies = shapely.Polygon(goal(adventure).outline).distance(
            shapely.Point(adventure.entrances[0].span[0])
        )
        assert (sections, fuse) == (math.ceil(feet / 20), 4 * sections)
        assert feet >= 5 * crow_flies
        assert f"{fuse} rounds" in " ".join(goal(adventure).notes)
        fuses.append(fuse)
    assert fuses[0] < fuses[1]


def test_the_bounty_is_a_rogue_with_hired_help(told):
    rogue, *help_ = goal(told("bounty-hunt")).encounters[0].groups
    assert (rogue.creature, bool(rogue.name), bool(help_)) == ("human-rogue-8", True, True)


def test_covert_ops_has_one_sentry_and_a_relief(quest):
    sentry, relief = goal(quest("covert-ops")).encounters
    assert [group.creature for group in sentry.groups] == ["human-fighter-11"]
    assert "round 2" in relief.doing


def test_the_possessed_feel_no_fear_and_pay_by_dice(told):
    adventure = told("demon-incursion")
    met = {group.creature for fight in fights(adventure) for group in fight.groups}
    assert all("immune to fear" in " ".join(adventure.creatures[key].lines) for key in met)
    assert fee(adventure.overview.quest) / 800 in range(2, 13)


def test_infiltration_starts_in_a_locked_empty_cell(quest):
    adventure = quest("infiltration")
    cell, routes = adventure.areas()[adventure.start], Routes(adventure)
    (door,) = routes.links[cell.id]
    assert (cell.id, cell.encounters, adventure.goal) == ("1", [], None)
    assert door.locked
    assert "DC 23" in door.note
    assert "Escape Artist DC 26" in " ".join(cell.notes)
    assert adventure.entrances[0].area in routes.in_the_open()


def test_the_vases_are_dice_times_the_level(quest):
    (lot,) = (
        item
        for parcel in goal(quest("unexpected-treasure")).treasure
        for item in parcel.items
        if "vase" in item.name and parcel.where
    )
    assert lot.count / 8 in range(1, 7)
    assert lot.value == f"{lot.count * 100:,} gp"


def test_so_many_options_names_the_two_that_were_declined(quest):
    rule = next(text for text in quest("oh-so-many-options").overview.quest.bullets if "three jobs" in text)
    assert " and " in rule.partition("were ")[2]


def test_being_the_best_adds_to_the_fee(quest):
    terms = quest("we-are-the-best").overview.quest
    assert fee(terms) == (MAIN[terms.title.lower().replace(" ", "-")] + 100) * 8


def test_the_source_of_evil_needs_its_scroll(quest):
    adventure = quest("source-of-evil", 20)
    (room,) = tagged(adventure, "side-quest room")
    assert "scroll" in " ".join(room.notes)
    assert f"[#{room.id}]" in " ".join(goal(adventure).notes)


@pytest.mark.parametrize("name", SIDE)
def test_a_side_quest_has_a_small_room_of_its_own(quest, name):
    adventure = quest(name)
    (room,) = tagged(adventure, "side-quest room")
    _, *captives = room.encounters
    assert shapely.Polygon(room.outline).area <= 36
    assert f"[#{room.id}]" in adventure.overview.side_quest.text[0]
    assert bool(captives) == (name in ("free-the-prisoner", "rescue-the-merchant"))
    assert sum("Strongbox" in parcel.where for parcel in room.treasure) == 3 * (name == "rumor-of-treasure")


def test_the_minor_monster_is_alone(told):
    (room,) = tagged(told("minor-monster"), "side-quest room")
    assert [len(group.hit_points) for group in room.encounters[0].groups] == [1]


def test_the_heirloom_is_carried_in_its_room(quest):
    adventure = quest("family-heirloom")
    (room,) = tagged(adventure, "side-quest room")
    assert items(room.encounters[0])[0] in adventure.overview.side_quest.text[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"quest": "monster-infection", "rooms": 9}, "at least 10 rooms"),
        ({"quest": "scattered-symbols,petty-warlord", "rooms": 3}, "at least 4 rooms"),
        ({"rooms": 2, "floors": 3}, "at least 3 rooms"),
        ({"quest": "to-kill-a-dragon", "level": 14}, "`level` 15 or more"),
        ({"quest": "fight-the-warlrd"}, "Did you mean fight-the-warlord"),
    ],
)
def test_what_a_quest_cannot_do_is_refused_with_the_remedy(options, message):
    with pytest.raises(OptionError, match=message):
        roll_adventure("no", **options)


def test_with_a_plot_there_are_still_three_symbols_to_take(rolled):
    rooms = tagged(rolled("three", quest="scattered-symbols", level=4, rooms=12), "quest room")
    assert len({items(room.encounters[0])[0] for room in rooms}) == len(rooms) == 3
