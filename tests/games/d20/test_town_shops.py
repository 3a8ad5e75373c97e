import re

import pytest

from generator import roll_merchant
from generator.dice import Stream
from generator.errors import OptionError
from generator.model.pieces import read_money
from generator.rules.d20.equipment import Find
from generator.rules.d20.town import least_roll, supply


@pytest.fixture(scope="module")
def towns():
    return {level: roll_merchant(f"town {level}", kind="town", level=level) for level in range(1, 21)}


@pytest.mark.parametrize(
    ("craft", "kind", "gold", "roll"),
    [
        ("mundane", "supplies", 1, 2),
        ("masterwork", "weapon", 315, 4),
        ("magic", "potion", 50, 3),
        ("magic", "scroll", 25, 3),
        ("magic", "weapon", 12000, 7),
        ("magic", "weapon", 12001, 16),
        ("magic", "armour", 8000, 6),
        ("magic", "shield", 8001, 15),
        ("magic", "wand", 750, 10),
        ("magic", "ring", 2000, 10),
        ("magic", "rod", 3000, 17),
        ("magic", "staff", 20000, 17),
        ("magic", "wondrous", 1000, 11),
    ],
)
def test_the_availability_table(library, craft, kind, gold, roll):
    assert least_roll(library, craft, Find("thing", gold * 100, kind)) == roll


def test_supplies_last_as_long_as_the_roll_succeeds():
    counts = [supply(11, Stream("supply") / each) for each in range(4000)]
    assert [counts.count(count) / 4000 for count in range(3)] == pytest.approx([0.5, 0.25, 0.125], abs=0.025)


def test_what_fails_its_roll_is_listed_for_the_gm_alone(towns):
    sold = missing = 0
    for town in towns.values():
        store = town.merchants[-1]
        absent = [name for part in store.sections if "Not" in part.title for name in part.text[0].split("; ")]
        assert not {name.lower().rstrip(".") for name in absent} & {ware.name for ware in store.wares}
        sold, missing = sold + len(store.wares), missing + len(absent)
    assert missing / (sold + missing) == pytest.approx(0.06, abs=0.025)


def test_every_ware_is_priced_explained_listed_once_and_within_reach(towns):
    for level, town in towns.items():
        assert not re.search(r"\{[a-z]", str([shop.model_dump() for shop in town.merchants]))
        for shop in town.merchants:
            assert len({ware.name for ware in shop.wares}) == len(shop.wares) >= 8
            for ware in shop.wares:
                assert ware.note
                assert ware.count >= 1
                assert 0 < read_money(ware.price, town.coins) <= (2500 if level < 3 else 200000) * 100
                assert not ware.name.startswith("wand") or ware.note.startswith("50 charges")


def test_living_costs_and_mercenaries_follow_the_rules_examples(towns):
    living, hiring = (section.table for section in towns[3].merchants[-1].posted)
    third = dict(zip(living.header, living.rows[0], strict=True))
    assert (third["Level"], third["A day"], third["d8"]) == ("3", "30 gp", "6 hp")
    assert third[living.header[2]] == f"{30 * int(living.header[2].split()[0]):,} gp"
    assert [row[-1] for row in hiring.rows] == ["16 gp", "8 gp", "7 gp", "5 gp"]
    assert towns[10].merchants[-1].posted[1].table.rows[0][-1] == "1,500 gp"


def test_a_shop_alone_is_the_towns_own(towns):
    [alone] = roll_merchant("town 5", kind="Arcane Dealer", level=5).merchants
    assert (alone.name, alone.wares) == (towns[5].merchants[2].name, towns[5].merchants[2].wares)
    assert len(alone.posted) == 2


def test_the_rescued_merchant_sells_the_same_stock_at_half_price():
    met, rescued = (
        roll_merchant("1", kind=kind, level=20).merchants[0] for kind in ("travelling", "rescued")
    )
    assert list(met.rates.values()) == [150, 100, 95, 85]
    assert rescued.rates["rescuers"] == 50
    assert met.wares == rescued.wares
    assert (len(met.people), len(rescued.people)) == (2, 1)


def test_an_unknown_kind_is_refused():
    with pytest.raises(OptionError, match="Did you mean alchemist"):
        roll_merchant("1", kind="alchemy")


def test_a_kit_shows_the_half_price_only_if_the_merchant_is_to_be_rescued(rolled):
    quests = ("fight-the-warlord,rescue-the-merchant", "fight-the-warlord,family-heirloom")
    assert [rolled("1", rooms=5, quest=quest).merchant.rates.get("rescuers") for quest in quests] == [
        50,
        None,
    ]
