"""Characters by the printed rules, the outfitter, and whether the fights are fair."""

import random
import re

import pytest

from generator import roll_characters, roll_deck, roll_merchant
from generator.errors import OptionError
from generator.model.pieces import read_money
from tests.games.reading import figures, number

COINS = {"silver": 10, "copper": 1}
GOVERNS = {
    "Strength": "Climbing, Melee, Mining",
    "Dexterity": "Acrobatics, Lockpicking, Shooting, Stealth",
    "Wits": "Archaeology, Architecture, First Aid, Geology, Hidden Lore, Research",
    "Perception": "Naturalist, Observation, Tracking, Traps",
    "Will": "Diplomacy, Theology",
}


@pytest.mark.parametrize("level", [1, 7, 20])
def test_every_figure_follows_from_the_attributes(level):
    for each in roll_characters(level, system="peril", level=level, count=24).characters:
        scores, skills, defences = map(figures, (each.scores, each.skills, each.defences))
        trained = {figure.label for figure in each.skills if figure.note}
        assert skills == {
            name: scores[attribute] + (2 if name in trained else -2)
            for attribute, names in GOVERNS.items()
            for name in names.split(", ")
        }
        assert sum(scores.values()) == 6 * (10 + level) + 4
        assert each.hit_points == 10 + 4 * level + 2 * (scores["Health"] - 10 - level)
        gear = [entry.name for panel in each.panels for entry in panel.entries]
        assert defences["Dodge"] == scores["Dexterity"] + ("Shield" in gear)
        assert trained & {"Melee", "Shooting"}
        for _, roll, damage, _ in each.attacks.rows:
            assert int(roll.split()[-1]) == skills[roll.split()[0]]
            assert 0 <= int(damage.removeprefix("1d6")) - level <= 2


def test_gear_and_purse_come_to_the_starting_silver_at_the_outfitters_prices():
    (shop,) = roll_merchant(seed=1, system="peril").merchants
    prices = {ware.name: read_money(ware.price, COINS) for ware in shop.wares}
    plurals = {"Torches": "Torch", "Rations": "Ration", "Lamp oil": "Flask of lamp oil"}
    for each in roll_characters(1, system="peril", count=8).characters:
        gear = next(panel for panel in each.panels if panel.title == "Gear").entries
        spent = sum(prices[plurals.get(entry.name, entry.name)] * (entry.boxes or 1) for entry in gear)
        spent += sum(prices[row[0]] for row in each.attacks.rows)
        assert spent + read_money(each.tallies[0].value, COINS) == 1500


def test_the_partys_record_names_whoever_is_best():
    roster = roll_characters(2, system="peril")
    order, best = (section.table.rows for section in roster.party_record.sections)
    assert order[0][1] == roster.characters[0].name
    for skill, _, name, figure, _ in best:
        party = {each.name.split()[0]: figures(each.skills)[skill] for each in roster.characters}
        assert party[name] == int(figure) == max(party.values())


def test_a_people_and_calling_can_be_asked_for():
    (one,) = roll_characters(1, system="peril", race="Dwarf", class_="hedge wizard", count=1).characters
    assert one.calling == "Dwarf hedge wizard"
    with pytest.raises(OptionError, match="no calling called 'paladin'"):
        roll_characters(1, system="peril", class_="paladin")


def share_of_health_left(party, fight, blocks, dice):
    """A fight to the death by the printed rules, with no talents, tricks or Nerve."""

    def throw(text):
        count, bonus = re.fullmatch(r"(\d)d6(.*)", text).groups()
        return sum(dice.randint(1, 6) for _ in range(int(count))) + number(bonus or "0")

    def passes(need):
        return throw("3d6") <= min(max(need, 4), 16)

    health = {each.name: each.hit_points for each in party}
    foes = [[points, blocks[group.creature]] for group in fight.groups for points in group.hit_points]
    while foes and (standing := [each for each in party if health[each.name] > 0]):
        for _, roll, damage, _ in (each.attacks.rows[0] for each in standing):
            if foes and passes(int(roll.split()[-1]) + number(foes[-1][1].vitals["To hit"])):
                foes[-1][0] -= max(1, throw(damage) - int(foes[-1][1].vitals["Armour"]))
                foes = [foe for foe in foes if foe[0] > 0]
        for block in (foe for _, foe in foes for _ in range(1 + ("twice" in foe.lines[0]))):
            target = dice.choice(standing)
            guard = figures(target.defences)
            if not passes(guard["Dodge"] + number(block.vitals["To dodge"])):
                health[target.name] -= max(1, throw(block.vitals["Damage"]) - guard["Armour"])
    return sum(max(0, left) for left in health.values()) / sum(each.hit_points for each in party)


@pytest.mark.parametrize("level", [1, 5, 20])
def test_a_fair_fight_hurts_a_fresh_party_and_seldom_kills_it(level):
    party, dice = roll_characters(1, system="peril", level=level).characters, random.Random(level)
    deck = roll_deck("encounter", 1, system="peril", level=level, count=20)
    fair = [fight for fight in deck.encounters if fight.stars == 2]
    left = [share_of_health_left(party, fight, deck.creatures, dice) for fight in fair * 10]
    assert 0.7 < sum(left) / len(left) < 0.93
    assert left.count(0) <= len(left) / 50
