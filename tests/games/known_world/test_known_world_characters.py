"""Characters and prices, worked out again from what the sheet shows."""

import re

import pytest

from generator import roll_characters, roll_merchant
from generator.errors import OptionError
from generator.model.merchant import price_at
from generator.model.pieces import read_money
from generator.rules.known_world.builder import callings
from tests.games.reading import figures

ARMOUR = {"quilted robes": 1, "leather armour": 2, "hide armour": 3, "mail": 6}
GOVERNING = {"Athletics": "Str", "Endurance": "Con", "Stealth": "Dex", "Arcana": "Int", "Nature": "Wis"}


def everyone(library, standing, level):
    names = list(callings(library, standing))
    return zip(
        names, roll_characters(level, system="known-world", level=level, class_=names).characters, strict=True
    )


@pytest.mark.parametrize("level", range(1, 11))
@pytest.mark.parametrize("standing", ["character", "henchman"])
def test_the_itemised_cost_follows_the_point_rule(library, standing, level):
    for name, character in everyone(library, standing, level):
        offered = {power.name: power for power in callings(library, standing)[name].powers}
        held = [entry.name for panel in character.panels for entry in panel.entries]
        due = {"Second Wind": 10} if standing == "character" else {}
        due[f"Level {level}"] = 10 * level
        for power in (offered[each] for each in held if each in offered):
            assert power.level <= level
            due[power.name] = 5 if power.use == "utility" else 10 * power.level
        itemised = re.findall(r"(\w[^(,]*) \((\d+)\)", character.panels[-1].entries[0].text)
        assert {item: int(points) for item, points in itemised} == due
        assert figures(character.vitals)["Points"] == sum(due.values())
        assert figures(character.vitals)["Bloodied"] == character.hit_points // 2
        assert character.card == standing


@pytest.mark.parametrize("level", [1, 4, 7, 10])
def test_derived_figures(library, level):
    for _, character in everyone(library, "character", level):
        score, half = figures(character.scores), level // 2
        entries = {entry.name: entry.text for panel in character.panels for entry in panel.entries}
        gear = entries["Carried"].split(", ")
        armour, shield = sum(ARMOUR.get(each, 0) for each in gear), "shield" in gear
        nimble = max(score["Dex"], score["Int"])
        assert figures(character.defences) == {
            "AC": 10 + half + armour + shield + (0 if "mail" in gear else nimble),
            "Fort": 10 + half + max(score["Str"], score["Con"]),
            "Ref": 10 + half + nimble + shield,
            "Will": 10 + half + max(score["Wis"], score["Cha"]),
        }
        assert figures(character.vitals)["Initiative"] == score["Dex"] + half
        assert f"regain {character.hit_points // 4} hit points" in entries["Second Wind"]
        for skill in (each for each in character.skills if each.label in GOVERNING):
            assert figures([skill])[skill.label] == score[GOVERNING[skill.label]] + half + 5 * bool(
                skill.note
            )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": 11}, "level 11"),
        ({"class_": "hawk", "race": "elf"}, "animal"),
        ({"class_": "bard"}, "bard"),
    ],
)
def test_an_impossible_character_is_refused(options, words):
    with pytest.raises(OptionError, match=words):
        roll_characters(1, system="known-world", **options)


def test_the_trading_post():
    market = roll_merchant(1, system="known-world", level=3)
    post = market.merchants[0]
    prices = {ware.name: read_money(ware.price, market.coins) for ware in post.wares}
    assert prices["Residuum"] == 50 * 100 * 100
    assert all(2 * price_at(price, post.rates["Sell"]) == price for price in prices.values())
    exchange, hire = post.posted
    assert list(zip(exchange.table.header, exchange.table.rows[0], strict=True))[1:] == [
        ("100 cp", "1 sp"),
        ("100 sp", "1 gp"),
        ("100 gp", "1 pp"),
    ]
    for name, points, fee, _ in hire.table.rows:
        card = roll_characters(2, system="known-world", level=3, class_=name.strip("*")).characters[0]
        assert figures(card.vitals)["Points"] == int(points)
        assert read_money(fee, market.coins) == int(points) * 50 * 100
