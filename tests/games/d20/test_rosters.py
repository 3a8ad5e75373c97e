import re

import pytest

from generator import roll_characters, roll_deck
from generator.errors import OptionError


def callings(**asked):
    return [one.calling for one in roll_characters("1", **asked).characters]


@pytest.mark.parametrize("system", ["dungeon-bash", "engineering-dungeons"])
def test_the_usual_party_is_the_four_archetypes(system):
    assert callings(system=system) == ["Half-orc fighter", "Dwarf cleric", "Human sorcerer", "Halfling rogue"]


def test_one_name_holds_for_all_and_several_go_one_each():
    assert callings(race="Half Elf", class_="MONK") == ["Half-elf monk"]
    assert callings(race="gnome", class_="bard, druid") == ["Gnome bard", "Gnome druid"]
    assert callings(race="dwarf", count=3) == ["Dwarf fighter", "Dwarf cleric", "Dwarf rogue"]


def test_a_crowd_has_every_class_different_names_and_no_order_of_initiative():
    crowd = roll_characters("2", count=22, level=2).characters
    assert len({one.calling.split()[-1] for one in crowd[:11]}) == 11
    assert len({one.name.split()[0] for one in crowd}) == 22
    assert {figure.value for one in crowd for figure in one.vitals if "Count" in figure.label} == {""}
    assert not {"Half-orc wizard", "Dwarf sorcerer", "Gnome barbarian"} & {one.calling for one in crowd}


@pytest.mark.parametrize(
    ("asked", "rule"),
    [
        ({"class_": "fighter/wizard"}, "has one class"),
        ({"race": "kobold"}, "for opponents"),
        ({"level": 21}, "from 1 to 20"),
        ({"party": (1, 1, 3)}, "differ by one at most"),
        ({"count": 0}, "from 1 to 40"),
        ({"count": 3, "race": "elf,gnome"}, "`race` lists 2"),
        ({"blank": True, "class_": "monk"}, "blank sheet has no"),
    ],
)
def test_an_impossible_request_names_its_rule(asked, rule):
    with pytest.raises(OptionError, match=rule):
        roll_characters("1", **asked)


def test_a_casters_cards_are_the_spells_on_the_sheet():
    roster = roll_characters("3", class_="fighter,druid,wizard", level=9, cards=True)
    spells = [
        each for one in roster.characters for panel in one.panels if panel.minor for each in panel.entries
    ]
    assert [(card.title, card.step) for card in roster.cards] == [
        (each.name.split(" (")[0], each.text) for each in spells
    ]
    assert roll_characters("3", class_="wizard").cards == []


def test_a_spell_deck_is_worked_out_for_the_level_and_names_the_modifier():
    deck = roll_deck("spell", "1", class_="wizard", level=7)
    cards = {card.title: card for card in deck.cards}
    assert "7d6 fire (Reflex DC 13+Int half)" in cards["Fireball"].step
    assert list(cards["Fireball"].figures.values()) == ["standard", "680 ft", "instant"]
    assert "+3+Dex" in cards["Scorching ray"].step
    assert "Ice storm" in cards
    assert "Cone of cold" not in cards
    assert deck.how_to_play[0].table.rows == [["Slots", "4", "4", "3", "2", "1"]]
    assert "--class wizard" in deck.credits.command


def test_every_spell_has_a_whole_card():
    deck = roll_deck("spell", "1", class_="bard,cleric,druid,paladin,ranger,wizard", level=20)
    for card in deck.cards:
        assert len(card.figures) == 3
        assert not re.search(r"[{}]", " ".join([card.step, *card.lines, *card.figures.values()]))


@pytest.mark.parametrize(
    ("kind", "calling", "rule"),
    [
        ("spell", "rogue", "casts no spells"),
        ("spell", "paladin", "before level 4"),
        ("trap", "bard", "`class_`"),
    ],
)
def test_a_deck_for_the_wrong_class_is_refused(kind, calling, rule):
    with pytest.raises(OptionError, match=rule):
        roll_deck(kind, "1", class_=calling, level=3)
