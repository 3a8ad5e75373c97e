"""The game's figures, against the worked examples and lists written out apart from the tables."""

from collections import Counter

import pytest

from generator import roll_deck, roll_merchant
from generator.dice import Stream
from generator.engine.games import check_tables
from generator.errors import DelvepressError, OptionError
from generator.rules.crazy_dungeon.hero import Hero
from generator.rules.crazy_dungeon.party import roll_score
from generator.rules.crazy_dungeon.rulebook import Rulebook
from generator.tables import load_library

SYSTEM = "crazy-dungeon"
GRADES = ("wood", "stone", "copper", "iron", "silver", "gold", "ruby emerald sapphire", "diamond")
# Stages, Strength, Agility, Vitality, Intelligence, experience, coins.
MONSTERS = {
    "skeleton": (4, 16, 16, 14, 12, 50, 3),
    "zombie": (3, 22, 11, 11, 2, 50, 4),
    "poison-zombie": (3, 22, 11, 11, 2, 100, 4),
    "witch": (5, 15, 15, 18, 20, 50, 5),
    "shrieker": (6, 17, 19, 10, 2, 100, 0),
    "blackwrave": (7, 15, 24, 19, None, 150, 0),
    "stridercrab": (5, 17, 14, 16, 6, 100, 0),
}
OTHER_PRICES = {
    5: "wood bow, crowbar, weak armour, torch, tinderbox, weak potion, ruby, sapphire, topaz, emerald, "
    "piece of obsidian",
    8: "crafting kit, enchanting kit",
    10: "reinforced bow, moderate armour, moderate potion",
    15: "composite bow, strong armour, strong potion",
    20: "serpentsilver blade, wyvernwood blade",
    25: "ring of wisdom, ring of force, ring of protection, ring of speed, ring of swimming",
    35: "cloak of resistance, cloak of knowledge",
}


@pytest.fixture(scope="module")
def book(library):
    return Rulebook(library)


def test_aquar_duo_harm(book):
    casting = book.cast(book.psipowers["harm"], book.strengths["Duo"], "aquar")
    assert (casting.gems, casting.gem, casting.effect) == (2, "sapphire", "2 stages of ice damage")


def test_harm_cannot_use_sonus(book):
    with pytest.raises(OptionError, match="Harm cannot be cast with Sonus"):
        book.cast(book.psipowers["harm"], 1, "sonus")


def test_tribus_implode(book):
    casting = book.cast(book.psipowers["implode"], book.strengths["Tribus"])
    assert (casting.gems, casting.gem, casting.effect) == (3, "obsidian", "Vitality TN 14")


def test_modifiers(book):
    assert [book.modifier(score) for score in (2, 5, 11, 12, 14, 15, 24)] == [-1, -1, -1, 0, 0, 1, 5]


def test_six_rolls_in_144_are_rolled_again(book):
    rolls = 3000
    first = [book.library.roll(f"{SYSTEM}/score", Stream("2d12") / each).read(int) for each in range(rolls)]
    kept = [roll_score(book, Stream("2d12") / each) for each in range(rolls)]
    rerolled = Counter(one for one, other in zip(first, kept, strict=True) if one != other)
    assert set(rerolled) == {2, 3, 4} and set(kept) == set(range(5, 25))
    assert rerolled.total() / rolls == pytest.approx(6 / 144, abs=0.01)


def test_power_at_the_first_and_last_rank(book):
    assert (book.most_power(1), book.most_power(10), book.experience(10)) == (100, 550, 4500)


def test_an_aguan_who_rolls_agility_20(book):
    aguan = Hero(book, "", book.races["aguan"], book.roles["fighter"], 1, {"agility": 20})
    assert (aguan.score("agility"), book.speed(aguan.score("agility"))) == (24, 48)


def test_crafting_and_sundering_an_iron_sword(book):
    sword = book.wares["iron-sword"]
    assert (book.craft_target(sword), book.break_target(sword, sundering=True)) == (28, 17)


def test_the_shop_has_everything_at_its_price():
    wares = {ware.name: ware for ware in roll_merchant("1", system=SYSTEM).merchants[0].wares}
    prices = {name: price for price, names in OTHER_PRICES.items() for name in names.split(", ")}
    for step, grade in enumerate(GRADES):
        for material in grade.split():
            for arm, bonus, reach in (("sword", 2, 1), ("spear", 1, 3)):
                prices[f"{material} {arm}"] = 5 + 5 * step
                assert wares[f"{material} {arm}"].note == f"+{bonus + step} Strength to attack, Range {reach}"
    assert {name: ware.price for name, ware in wares.items()} == {
        name: f"{price} c" for name, price in prices.items()
    }


def test_the_seven_monsters():
    blocks = roll_deck("monster", "1", system=SYSTEM).creatures
    assert blocks.keys() == MONSTERS.keys()
    for key, (stages, strength, agility, vitality, wits, xp, coins) in MONSTERS.items():
        block = blocks[key]
        assert (len(block.stages), block.hit_points, block.xp) == (stages, stages - 1, xp)
        assert block.stage_track(block.hit_points).count("☐") == stages - 1
        assert f"Agility {agility}, Vitality {vitality}, Strength {strength}" in block.lines[0]
        assert (f"Intelligence {wits} " in block.lines[0]) == (wits is not None)
        assert (f" {coins} c," in block.lines[-1]) == bool(coins)


def test_fire_spreads_clockwise_from_the_north(book):
    ways = "north north-east east south-east south south-west west north-west"
    assert book.rows("fire-spread", str) == ways.split()


@pytest.mark.parametrize(("kind", "count"), [("move", 22), ("psipower", 10), ("item", 48)])
def test_a_catalogue_deck_is_complete(kind, count):
    assert len({card.title for card in roll_deck(kind, "1", system=SYSTEM).cards}) == count


def test_a_mistyped_id_is_found_with_its_line(tmp_path):
    check_tables(load_library(), SYSTEM)
    (tmp_path / "mine.yaml").write_text(f"{SYSTEM}/search-finds:\n  rows:\n    - torch\n    - rubby\n")
    with pytest.raises(DelvepressError, match=r"line 4.*no ware 'rubby'"):
        roll_deck("treasure", "1", system=SYSTEM, tables=tmp_path)
