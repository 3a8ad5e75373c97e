from collections import Counter

import pytest

from generator.files.schema import Record
from generator.rules.d20.bestiary import Monsters, hardest_hit
from generator.rules.d20.challenge import encounter_level

KINDS = ("random", "room", "quest-room")
every_level = pytest.mark.parametrize("level", range(1, 21))


class Entry(Record):
    foes: dict[str, int] = {}
    trap: int = 0
    npc: bool = False


@pytest.fixture(scope="module")
def listed(library):
    return {one.id: one for one in Monsters(library).listing()}


def entries(library, kind, level):
    return library.rows(f"dungeon-bash/{kind}-encounters-{level}", Entry)


def rating(listed, entry):
    foes = [listed[key].level for key, count in entry.foes.items() for _ in range(count)]
    return encounter_level([*foes, entry.trap])


@every_level
@pytest.mark.parametrize("kind", KINDS)
def test_a_table_is_twenty_rows_of_fair_fights(library, listed, kind, level):
    table = library.table(f"dungeon-bash/{kind}-encounters-{level}")
    assert [(row.low, row.high) for row in table.rows] == [(face, face) for face in range(1, 21)]
    top = level + (3 if kind == "quest-room" else 2)
    rows = [entry for entry in entries(library, kind, level) if not entry.npc]
    assert all(level - 2 <= rating(listed, entry) <= top for entry in rows)
    sizes = [sum(entry.foes.values()) for entry in rows if entry.foes]
    assert abs(sizes.count(1) - len(sizes) / 2) <= 1
    assert max(sizes) <= 8
    met = [listed[key] for entry in rows for key in entry.foes]
    assert [one.id for one in met if one.body == "dragon" and one.level >= top] == []
    assert [one.id for one in met if not one.themes] == []


@every_level
def test_wanderers_lean_easy(library, listed, level):
    ratings = [rating(listed, entry) for entry in entries(library, "random", level)]
    assert sum(each < level for each in ratings) > 2 * sum(each > level for each in ratings)


@every_level
def test_rooms_hold_fights_traps_and_strangers(library, level):
    holds = Counter((bool(e.foes), bool(e.trap), e.npc) for e in entries(library, "room", level))
    assert holds == {(1, 0, 0): 11, (1, 1, 0): 1, (0, 1, 0): 5, (0, 0, 1): 3}


@every_level
def test_quest_rooms_rise_and_peak_only_on_a_twenty(library, listed, level):
    ratings = [rating(listed, entry) for entry in entries(library, "quest-room", level)]
    assert ratings == sorted(ratings)
    assert (ratings[0], ratings[18], ratings[19]) == (level, level + 2, level + 3)


def test_nothing_at_first_level_kills_in_one_hit(library):
    bestiary = Monsters(library)
    met = {key for kind in KINDS for entry in entries(library, kind, 1) for key in entry.foes}
    assert sorted(key for key in met if hardest_hit(bestiary.monster(key)) >= 12) == []


@pytest.mark.parametrize(("name", "levels"), [("monster-hunt", range(1, 21)), ("dragon-hunt", range(15, 22))])
def test_every_quarry_is_a_match_for_its_level(library, listed, name, levels):
    for level in levels:
        for row in library.table(f"dungeon-bash/{name}").row_for(level).result.rows:
            assert level <= rating(listed, Entry(**row.result)) <= level + 4, row.result
