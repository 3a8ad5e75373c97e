import re
from collections import Counter

import pytest

from generator.dice import Stream
from generator.errors import TableError
from generator.model.pieces import read_money
from generator.rules.d20.equipment import COINS, GP, armour, gear, weapons
from generator.rules.d20.magic_items import ItemSpell, MagicItem, roll_enchanted, roll_magic
from generator.rules.d20.treasure import roll_art, roll_gems, roll_item, roll_treasure, roll_weapons
from generator.tables import load_library

# fmt: off
TARGETS = [
    300, 600, 900, 1200, 1600, 2000, 2600, 3400, 4500, 5800,
    7500, 9800, 13000, 17000, 22000, 28000, 36000, 47000, 61000, 80000,
]
# fmt: on
FORBIDDEN = ("augury", "commune", "contact other plane", "divination", "plane shift", "scrying", "gate")


def gold(items):
    return sum(read_money(item.value, COINS) for item in items) / GP


def library_with(tmp_path, text):
    (tmp_path / "d20").mkdir()
    (tmp_path / "d20" / "mine.yaml").write_text(text)
    return load_library(tmp_path / "d20")


@pytest.mark.parametrize(("level", "target"), list(enumerate(TARGETS, 1)))
def test_treasures_are_short_priced_and_worth_the_target(library, level, target):
    hoards = [roll_treasure(library, level, Stream("mean") / level / n) for n in range(400)]
    assert sum(map(gold, hoards)) / len(hoards) == pytest.approx(target, rel=0.25)
    for hoard in hoards:
        assert 1 <= len(hoard) <= 6
        assert re.fullmatch(r"[\d,]+ gp", hoard[0].value)
        assert all(item.value and not re.match(r"(a|an|the) |[A-Z]", item.name) for item in hoard[1:])


def test_levels_beyond_the_tables_take_the_nearest(library):
    assert roll_treasure(library, 23, Stream("a")) == roll_treasure(library, 20, Stream("a"))
    assert roll_treasure(library, 0, Stream("a")) == roll_treasure(library, 1, Stream("a"))


def test_items_beyond_three_are_paid_as_coins(tmp_path):
    library = library_with(
        tmp_path,
        "treasure-coins: {rows: [0]}\nloose-coins: {rows: [0]}\ntreasure-goods: {rows: [{count: 0}]}\n"
        "treasure-items: {rows: [{kind: mundane, count: 5}]}\nfound-weapon: {rows: [longsword]}\n"
        "mundane-items: {rows: [{arms: weapon, masterwork: true}]}",
    )
    hoard = [(item.name, item.value) for item in roll_treasure(library, 1, Stream("a"))]
    assert hoard == [("coins", "630 gp"), *[("masterwork longsword", "315 gp")] * 3]


@pytest.mark.parametrize(("grade", "target"), [("minor", 1000), ("medium", 10000), ("major", 40000)])
def test_magic_items_are_resolved_and_explained(library, grade, target):
    items = [roll_item(library, grade, Stream(grade) / n) for n in range(1500)]
    assert gold(items) / len(items) == pytest.approx(target, rel=0.2)
    assert len({item.name for item in items}) > 200
    for item in items:
        assert item.note
        assert not re.search(r"[{}<>]", item.name + item.note)
        assert ("charges;" in item.note) or not re.match(r"(greater )?(wand|staff) of", item.name)


def test_minor_items_follow_the_source_odds(library):
    kinds = Counter(roll_magic(library, "minor", Stream("odds") / n).kind for n in range(2000))
    assert kinds["potion"] / 2000 == pytest.approx(0.35, abs=0.03)
    assert kinds["wand"] / 2000 == pytest.approx(0.10, abs=0.02)
    assert not kinds["rod"]


def test_a_wand_is_priced_by_its_charges(library):
    wands = [roll_magic(library, "minor", Stream("wand") / n, kind="wand") for n in range(200)]
    healing = [wand for wand in wands if wand.name == "wand of cure light wounds"]
    assert healing
    assert all(wand.price == int(wand.note.split()[0]) * 15 * GP for wand in healing)


def test_enchanted_arms_are_priced_by_their_total_bonus(tmp_path):
    library = library_with(tmp_path, "found-weapon: {rows: [longsword]}\nfound-armour: {rows: [full-plate]}")
    swords = [roll_enchanted(library, "weapon", 1, "medium", Stream("arms") / n) for n in range(300)]
    prices = {sword.name: sword.price // GP for sword in swords}
    assert (prices["+1 flaming longsword"], prices["+1 holy longsword"]) == (8315, 18315)
    assert "+1 longsword of disruption" not in prices
    plate = roll_enchanted(library, "armour", 2, None, Stream("a"))
    assert (plate.price // GP, plate.note) == (5650, "AC +10, max Dex +1, checks -5")


def test_the_catalogue_is_wide_terse_and_legal(library):
    items = library.rows("d20/magic-items", MagicItem)
    spells = library.entries("d20/item-spells", ItemSpell)
    assert len({item.name for item in items}) >= 350
    assert len(spells) >= 120
    for item in items:
        assert 1 < len((item.note or spells[item.spell].note).split()) <= 18, item.name
    for thing in (*items, *spells.values()):
        assert not any(re.search(rf"\b{name}\b", thing.name) for name in FORBIDDEN)


@pytest.mark.parametrize(("roll", "mean"), [(roll_gems, 275), (roll_art, 1100)])
def test_lumping_keeps_the_count_and_the_value(library, roll, mean):
    heaps = [roll(library, 10, Stream("heap") / n) for n in range(300)]
    assert all(sum(lot.count for lot in heap) == 10 for heap in heaps)
    assert all(len({lot.name for lot in heap}) == len(heap) <= 2 for heap in heaps)
    assert sum(lot.value for heap in heaps for lot in heap) / 3000 / GP == pytest.approx(mean, rel=0.15)


def test_a_rack_counts_like_weapons_together(tmp_path):
    [rack] = roll_weapons(library_with(tmp_path, "found-weapon: {rows: [light-crossbow]}"), 3, Stream("a"))
    assert (rack.count, rack.name, rack.value) == (3, "light crossbows", "105 gp")


def test_a_misspelt_weapon_is_explained(tmp_path):
    with pytest.raises(TableError, match="no entry 'longsord'"):
        roll_weapons(library_with(tmp_path, "found-weapon: {rows: [longsord]}"), 1, Stream("a"))


def test_equipment_has_its_figures(library):
    assert weapons(library)["light-crossbow"].note == "1d8, 19-20, range 80 ft"
    assert armour(library)["chain-shirt"].note == "AC +4, max Dex +4, checks -2"
    assert {weapon.ammunition for weapon in weapons(library).values()} - {""} <= set(gear(library))
