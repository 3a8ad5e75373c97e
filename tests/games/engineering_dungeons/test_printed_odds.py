"""The tables, and the rulings on them, against the source's figures."""

import math
from collections import Counter

import pytest

from generator.dice import Stream
from generator.engine.games import check_tables
from generator.procedures.engineering_dungeons.history import roll_history
from generator.procedures.engineering_dungeons.monsters import Wilds
from generator.procedures.engineering_dungeons.rooms import largest_occupant
from generator.procedures.engineering_dungeons.tables import FOLDER, Tables
from generator.procedures.engineering_dungeons.treasure import count_uses
from generator.procedures.mapping import Mapper
from generator.rules.d20.bestiary import Monsters
from generator.story.muster import Muster

ROLLS = 2000
# Chances in twenty, by table and column.
PRINTED = {
    ("purpose", ""): {
        "Shelter": 9,
        "Economic": 3,
        "Military": 3,
        "Prison": 2,
        "Religious": 2,
        "Experiment": 1,
    },
    ("builder", ""): {"Intelligent Race": 7, "Burrowing Monster": 6, "Natural Conditions": 4, "Magic": 1},
    ("location", ""): {"Terrain": 10, "Civilization": 3, "Ruins": 3, "Planar": 1},
    ("age", "unit"): {"Millennia": 14, "Centuries": 2, "Decades": 4},
    ("features", "monster"): {"Yes": 5},
    ("features", "treasure"): {"Yes": 1},
    ("features", "decor"): {"Yes": 19},
    ("doors", "locked"): {"Yes": 15},
    ("doors", "trapped"): {"Yes": 5},
    ("traps", "lethal"): {"Yes": 4},
    ("non-lethal-traps", "type"): {"Immobilizer": 7, "Movement": 6, "Puzzle": 3, "Trick": 1},
    ("lethal-traps", "type"): {"Arrow": 5, "Guillotine": 4, "Pit": 3, "Poison": 3},
    ("treasure", "contained"): {"Yes": 16},
    ("commonality", ""): {"Common": 15, "Uncommon": 4, "Rare": 1},
    ("liquids", ""): {"Water": 12, "Oil": 1.6},
    ("magical-pools", "activation"): {"Offering (Money)": 6, "Bathing": 6},
    ("room-type", "type"): {"Storage": 3, "Cell": 2, "Shrine": 1},
    ("room-type", "condition"): {"Ordered": 8, "Pristine": 4},
}


def is_near(count, total, chance):
    return abs(count - total * chance) < 4 * math.sqrt(total * chance * (1 - chance))


class Loaded(Stream):
    """Gives the faces that it is told to."""

    def __init__(self, *faces):
        super().__init__("loaded")
        self.faces = list(faces)

    def die(self, sides):
        return self.faces.pop(0)


class Rigged(Stream):
    """Ordinary dice, but for one named child."""

    def __init__(self, step, loaded):
        super().__init__("rigged")
        self.step, self.loaded = step, loaded

    def __truediv__(self, step):
        return self.loaded if step == self.step else super().__truediv__(step)


@pytest.fixture(scope="module")
def literal(library):
    return Tables(library, steered=False)


@pytest.mark.parametrize(("table", "column"), PRINTED)
def test_frequencies_match_the_printed_odds(library, table, column):
    stream = Stream(table)
    values = (library.roll(f"{FOLDER}/{table}", stream).value for _ in range(ROLLS))
    seen = Counter(value[column] if column else value for value in values)
    for result, chances in PRINTED[table, column].items():
        assert is_near(seen[result], ROLLS, chances / 20), result


def test_columns_are_rolled_apart(library):
    stream = Stream("apart")
    doors = [library.roll(f"{FOLDER}/doors", stream).value for _ in range(ROLLS)]
    # No printed row is both locked and trapped.
    assert is_near(sum(door["locked"] == door["trapped"] == "Yes" for door in doors), ROLLS, 0.75 * 0.25)


def test_unsteered_histories_keep_the_odds(literal):
    histories = [roll_history(literal, Stream("history") / each, lambda _: True) for each in range(ROLLS)]
    assert is_near(sum(each.is_prison for each in histories), ROLLS, 1 - 0.9**2)
    assert is_near(sum(list(each.purposes) == ["Shelter"] for each in histories), ROLLS, 0.45**2)
    assert all("masonry" in each.fabrics for each in histories if each.terrain == "planar")


def test_the_monster_tables_are_whole_and_name_known_creatures(library):
    tables = [
        library.table(key) for key in library.ids if key.endswith(("common", "-rare")) and FOLDER in key
    ]
    names = [row.result for table in tables for row in table.rows]
    assert (len(tables), len(names)) == (27, 588)
    assert set(names) - set(library.entries("d20/creature-names", list[str])) == {"NPC"}
    check_tables(library, FOLDER)


@pytest.mark.parametrize(
    ("table", "face", "result"),
    [
        ("builder", 7, "Intelligent Race"),
        ("hot-desert-common", 7, "Bird of Prey, Small"),
        ("cold-desert-common", 96, "Wight"),
        ("underground-common", 65, "Hobgoblin"),
        ("plains-uncommon", 94, "Wolf, Worg"),
        ("plains-uncommon", 95, "Wyvern"),
        ("commonality", 75, "Common"),
        ("commonality", 76, "Uncommon"),
        ("commonality", 96, "Rare"),
    ],
)
def test_gaps_and_overlaps_are_mended(literal, table, face, result):
    assert literal.roll(table, Loaded(face), str) == result


def test_two_rolls_of_one_purpose_are_that_purpose_alone(literal):
    assert list(roll_history(literal, Rigged("purpose", Loaded(3, 7)), lambda _: True).purposes) == [
        "Shelter"
    ]


def test_size_is_rolled_for_each_dimension(library):
    extent = Mapper(library).extent(Loaded(9, 1, 14))
    assert (extent.floors, extent.sheet) == (2, (32, 132))


def test_an_overflowing_room_is_one_size_smaller():
    assert [largest_occupant(size, is_overflowing=True) for size in ("large", "small")] == ["medium", "small"]


def test_each_use_of_a_pool_is_half_as_likely_as_the_last(literal):
    stream, odds = Stream("uses"), literal.lore("chances", "second-use", float)
    uses = [count_uses(odds, stream) for _ in range(100_000)]
    for number, chance in ((2, 0.2), (3, 0.1), (4, 0.05)):
        assert is_near(sum(each >= number for each in uses), sum(each >= number - 1 for each in uses), chance)


def test_one_liquid_in_eighty_is_a_magical_pool(literal):
    assert literal.lore("chances", "pool", float) * literal.lore("chances", "magical", float) == 0.0125


@pytest.mark.parametrize(("age", "may_mate"), [("3", False), ("10", True)])
def test_only_grown_dragons_have_mates(library, age, may_mate):
    settings = ["commonality=rare", "hills-rare=dragon, red", f"dragon.age={age}", "dragon.mated=yes"]
    pinned = library.pinned(settings, FOLDER)
    wilds = Wilds(Tables(pinned, steered=False), Muster(pinned, Monsters(pinned), 1), "hills")
    sizes = {sum(wilds.sight(Stream("mates") / each).foes.values()) for each in range(40)}
    assert (max(sizes) > 1) == may_mate
