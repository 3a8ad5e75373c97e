"""The source's worked examples and figures."""

from collections import Counter
from fractions import Fraction

import pytest

from generator.dice import Stream
from generator.engine.games import open_procedure
from generator.game.odds import table_odds
from generator.game.request import Request
from generator.model.pieces import read_money, write_money
from generator.rules.known_world.builder import Build, build
from generator.rules.known_world.monsters import adversaries, fielded, stat_block
from generator.rules.known_world.rulebook import Rulebook, Voice, bloodied
from generator.rules.known_world.traps import draw_trap, traps
from generator.story.themes import themes


@pytest.fixture(scope="module")
def rules(library):
    return Rulebook(library)


def faces(text):
    """Every face that "2-5, 11" names."""
    ends = [[int(end) for end in part.replace("–", "-").split("-")] for part in text.split(",")]
    return [face for each in ends for face in range(each[0], each[-1] + 1)]


def trap_table(library, key, level=1):
    """Draws until that trap comes. None comes twice before the others have come once."""
    teller = open_procedure(library, Request("1", "known-world", level=level)).teller
    drawn = (draw_trap(teller, "", level, Stream("1")) for _ in traps(library))
    trap = next(each for each in drawn if each.name == traps(library)[key].name)
    return trap, [(face, effect) for roll, effect in trap.table.rows for face in faces(roll)]


def test_the_fifty_point_character(rules):
    built = build(rules, "character", "fighter", "human", 1, Stream("1"))
    powers = [power for power in built.powers if power.name != "Second Wind"]
    assert Counter(power.use for power in powers) == {"at-will": 2, "encounter": 1, "daily": 1}
    assert Build(rules, "character", built.calling, built.race, 1, powers).points == 50
    assert built.points == 60


def test_a_utility_power_costs_five_at_any_level(rules):
    assert [rules.power_cost(use, 6) for use in ("utility", "daily")] == [5, 60]


def test_the_spore_trap(library):
    trap, table = trap_table(library, "mould")
    effects = dict(table)
    assert "Perception DC 20" in trap.notes[0]
    assert effects[1] == "+10 vs Fort; ongoing 5 poison (save ends)"
    assert effects[6] == "10 poison damage, immobilised and prone"
    assert effects[11] == "No effect"
    assert effects[16].startswith("+6 vs Fort")
    assert sorted(Counter(effects.values()).values()) == [1, 1, 2, 8, 8]


def test_every_trap_covers_its_d20_once(library):
    assert len(traps(library)) >= 12
    for key in traps(library):
        assert sorted(face for face, _ in trap_table(library, key, 7)[1]) == list(range(1, 21))


def test_pay_outs_round_down_for_each_adversary(rules):
    assert [rules.pay_out(stars, [25]) for stars in (1, 2, 3)] == ["25 cp", "12 sp", "12 gp"]
    assert rules.pay_out(2, [25, 25]) == "24 sp"


def test_bloodied_and_second_wind(rules):
    assert (bloodied(27), rules.second_wind(27)) == (13, 6)


def test_coins_change_at_a_hundred_to_one(rules):
    assert read_money("1 pp", rules.coins) == 1_000_000
    assert write_money(1_010_101, rules.coins) == "1 pp 1 gp 1 sp 1 cp"


def test_the_star_odds(library):
    odds = Counter()
    for stars, chance in table_odds(library, "known-world/random-stars", int):
        odds[stars] += chance
    assert odds == {1: Fraction(60, 100), 2: Fraction(35, 100), 3: Fraction(5, 100)}


@pytest.mark.parametrize(
    ("stars", "level", "checks"), [(1, 9, True), (2, 2, True), (2, 3, False), (3, 2, True), (3, 4, False)]
)
def test_morale_by_rating(rules, stars, level, checks):
    assert rules.checks_morale(stars, level, lowest=3) is checks


@pytest.mark.parametrize(
    ("levels", "minions", "allowed"),
    [([3, 4], 0, True), ([3, 4, 4], 0, False), ([4], 0, False), ([1] * 20, 20, True), ([1] * 21, 21, False)],
)
def test_the_limits_on_a_group(rules, levels, minions, allowed):
    assert rules.may_field(levels, minions, lowest=3) is allowed


def test_the_adversaries_are_many_distinct_and_complete(library, rules):
    known = adversaries(library)
    assert (
        len({power.partition(":")[0] + each.look for each in known.values() for power in each.powers[:1]})
        >= 60
    )
    assert {each.level for each in known.values()} == set(range(1, 11))
    assert {each.rank for each in known.values()} == {"minion", "standard", "elite", "solo"}
    for key, kind in known.items():
        block = stat_block(rules, Voice(library, {}), fielded(library, key))
        assert list(block.vitals) == ["AC", "Fort", "Ref", "Will"]
        assert block.role == f"{block.xp} points"
        assert " vs " in block.lines[0]
        assert not any(word in " ".join(block.lines) for word in ("Second Wind", "Action Point", "{"))
        if kind.rank == "minion":
            assert block.hit_points == 1
        else:
            assert block.figures[0]["Bloodied"] == str(block.hit_points // 2)


def test_every_theme_has_two_factions(library):
    factions = {each.faction for each in adversaries(library).values()}
    assert all(len(factions.intersection(theme.factions)) >= 2 for theme in themes(library).values())
