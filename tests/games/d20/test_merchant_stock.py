from collections import Counter

import pytest

from generator.dice import Stream
from generator.rules.d20.merchant import roll_merchant

MUNDANE = [6, 6, 6, 5, 5, 4, 3, *[2] * 13]
MAGIC = [1, 1, 1, 2, 2, 3, 4, 5, 5, 5, 4, *[5] * 9]


@pytest.mark.parametrize("level", range(1, 21))
def test_stock_follows_the_level_without_duplicates(library, level):
    for seed in range(10):
        merchant = roll_merchant(library, level, "Hesper Voll", Stream("stock") / level / seed)
        shelves = Counter(ware.shelf for ware in merchant.wares)
        assert shelves["Arms and sundries"] == MUNDANE[level - 1]
        assert shelves["Enchanted goods"] == MAGIC[level - 1]
        assert len({ware.name for ware in merchant.wares}) == len(merchant.wares)
        assert all(ware.note for ware in merchant.wares)
        assert not any("{" in line for line in merchant.terms + merchant.secrets)


def test_the_figures_are_worked_out_for_the_level(library):
    merchant = roll_merchant(library, 7, "Odd {name}", Stream("a"))
    assert merchant.rates == {"unfriendly": 150, "indifferent": 100, "friendly": 95, "helpful": 85}
    assert "fighters of level 7" in merchant.secrets[0]
    assert "Odd {name} is a human rogue" in merchant.secrets[0]


def test_only_things_that_are_used_up_come_in_numbers(library):
    wares = [ware for n in range(60) for ware in roll_merchant(library, 8, "Voll", Stream("n") / n).wares]
    assert max(ware.count for ware in wares if ware.name.startswith("potion")) > 1
    assert {ware.count for ware in wares if ware.name.startswith(("+", "ring", "wand"))} == {1}
