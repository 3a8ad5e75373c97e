"""The source's procedure: its odds, its modifiers and its worked examples."""

from collections import Counter

import pytest

from generator.dice import Stream
from generator.engine.games import open_procedure
from generator.errors import OptionError
from generator.game.odds import row_odds
from generator.game.request import Request
from generator.procedures.peril.floors import roll_crawl
from generator.procedures.peril.lair import roll_lair
from generator.procedures.peril.procedure import SPARE_UNITS
from generator.procedures.peril.records import Arrival, EntranceRow

REWARDS = [60, 100, 160, 240, 320, 400, 500]  # by Peril


def lair(library, seed, settings=(), **options):
    request = Request(seed=str(seed), system="peril", **options)
    return roll_lair(library.pinned(settings, "peril"), request, Stream(str(seed)))


def row(library, table, schema, total):
    rows = library.table(table).rows
    return library.rows(table, schema)[rows.index(library.table(table).row_for(total))]


@pytest.mark.parametrize(
    ("table", "ways"),
    [("arrival", [10, 25, 100, 46, 15, 16, 4]), ("entrance", [1, 9, 25, 73, 27, 25, 21, 15, 10, 9, 1])],
)
def test_the_transcribed_tables_have_the_sources_odds(library, table, ways):
    assert [chance * 216 for _, chance in row_odds(library.table(f"peril/{table}"))] == ways


def test_an_object_at_peril_4_is_two_descents_from_peril_2(rolled):
    adventure = rolled(1, system="peril", level=2, floors=3, rooms=9, set=("arrival=as expected",))
    assert "Peril 4 or more, two floors down" in " ".join(adventure.overview.quest.bullets)
    goals = ["the way down" in " ".join(floor.notes) for floor in adventure.floors]
    assert goals == [True, True, False]
    for peril, floor in enumerate(adventure.floors, 2):
        met = [group.creature for each in floor.wanderers for group in each.groups]
        assert {adventure.creatures[key].rating for key in met} == {f"Peril {peril}"}
        assert all(area.seems.step.endswith(f"−{peril}.") for area in floor.areas)


@pytest.mark.parametrize(("rooms", "exploring"), [(2, 1), (5, 1), (6, 2), (11, 2), (12, 3)])
def test_eight_areas_are_one_unit(rolled, rooms, exploring):
    """Half as many again are allowed for, so five areas count as eight and six as nine."""
    (record,) = (aid for aid in rolled(1, system="peril", rooms=rooms, floors=1).aids if aid.layout == "log")
    clock = record.sections[1].table.rows
    assert len(clock) == SPARE_UNITS + 1 + exploring
    assert clock[0][1].count("☐") == 8


def test_a_blunder_in_research_makes_13_a_new_type_and_theme(library):
    blunder = library.entries("peril/modifiers", int)["blunder"]
    assert row(library, "peril/arrival", Arrival, 13 + blunder).changes == 2


@pytest.mark.parametrize(("total", "state"), [(5, "in use"), (16, "sealed")])
def test_both_ends_of_the_entrance_table_are_wide_open(library, total, state):
    modified = total + library.entries("peril/modifiers", int)[state]
    assert row(library, "peril/entrance", EntranceRow, modified).obstacles == ["open"]


def test_the_theme_modifies_every_entrance_roll(rolled):
    def rolls(theme):
        notes = " ".join(rolled(4, system="peril", rooms=3, theme=theme).floors[0].notes[3:])
        return [int(part.partition(")")[0]) for part in notes.split("(rolled ")[1:]]

    plain = rolls("trapped")
    assert len(plain) == 3
    assert rolls("garrisoned") == [total - 2 for total in plain]
    assert rolls("sealed") == [total + 2 for total in plain]


@pytest.mark.parametrize(
    ("result", "told", "peril", "treasure"),
    [(4, 2, 1, 3), (4, 0, 0, 1), (6, 2, 2, 3), (10, 2, 2, 2), (13, 2, 3, 3), (15, 2, 4, 4)],
)
def test_arrival_changes_peril_and_treasure_from_what_was_told(library, result, told, peril, treasure):
    request = Request("1", "peril", level=told + 1, difficulty="easy")
    game = open_procedure(library.pinned([f"arrival={result}"], "peril"), request)
    assert game.lair.arrival == row(library, "peril/arrival", Arrival, result)
    assert (game.rules.level_on(1), game.rules.level_on(3)) == (peril, peril + 2)
    rewards = [game.rules.reward(Stream("1"), floor) for floor in (1, 3)]
    assert rewards == [f"{REWARDS[each]} silver" for each in (treasure, treasure + 2)]


def test_what_is_new_always_differs_from_what_was_expected(library):
    def changes(result):
        lairs = (lair(library, seed, settings=[f"arrival={result}"]) for seed in range(40))
        return {(each.type != each.expected_type, each.theme != each.expected_theme) for each in lairs}

    assert changes(10) == {(False, False)}
    assert changes(14) == {(True, False), (False, True)}
    assert changes(17) == {(True, True)}


def test_an_ecology_has_three_kinds_and_the_known_fact_is_any_of_three(library):
    lairs = [lair(library, seed, as_rolled=seed % 2 == 0) for seed in range(150)]
    assert {len(set(each.ecology)) for each in lairs} == {3}
    assert all(35 < count < 65 for count in Counter(each.known for each in lairs).values())
    assert len({each.type.name for each in lairs}) == 6


def test_theme_may_name_a_theme_a_type_or_a_story(library):
    assert lair(library, 1, theme="Haunted").theme.name == "haunted"
    assert "undead" in lair(library, 1, theme="haunted").ecology
    assert {lair(library, seed, theme="tomb").story for seed in range(20)} == {"crypt", "serpent-tomb"}
    assert lair(library, 1, theme="crypt").type.name == "tomb"
    with pytest.raises(OptionError, match="haunted"):
        lair(library, 1, theme="hunted")
    with pytest.raises(OptionError, match="does not go with"):
        lair(library, 1, settings=["dungeon-type=mine"], theme="crypt")


@pytest.mark.parametrize("pin", [(), ("whats-up-ahead=6",), ("whats-up-ahead=10",), ("whats-up-ahead=20",)])
def test_a_crawl_has_the_size_asked_for_and_an_open_way_to_its_furthest_area(library, pin):
    for count in range(2, 25, 5 if pin else 1):
        crawl = roll_crawl(library.pinned(pin, "peril"), count, Stream(f"crawl {count}"))
        depths = crawl.depths()
        assert len(set(crawl.walking_order())) == count
        assert depths[crawl.goal] == max(depths.values()) > 0


def test_as_rolled_the_goal_comes_when_the_table_gives_it(library):
    sizes = {len(roll_crawl(library, 24, Stream(str(seed)), steered=False).places) for seed in range(30)}
    assert len(sizes) > 5
    assert min(sizes) < 15
