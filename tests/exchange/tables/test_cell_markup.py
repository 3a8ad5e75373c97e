"""HTML and Foundry's enrichers in a result."""

import json

import pytest

from generator.dice import Stream


def export(text):
    return json.dumps({"name": "Fen", "formula": "1d1", "results": [{"range": [1, 1], "text": text}]})


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[/save ability=con dc=14 format=long]]", "DC 14 Constitution saving throw"),
        ("a [[/save wis 12]] saving throw", "a DC 12 Wisdom saving throw"),
        ("[[/save ability=str/dex dc=20]]", "DC 20 Strength or Dexterity"),
        ("[[/save dex 9]]{a quick dodge}", "a quick dodge"),
        ("[[/concentration 10]]", "DC 10 Concentration"),
        ("[[/damage 2d6 type=fire]]", "2d6 fire"),
        ("[[/damage 2d6 + 1 fire cold average]]", "8 (2d6 + 1) fire or cold"),
        ("[[/damage formula=1d4 type=acid &amp; 1d6 cold]]", "1d4 acid plus 1d6 cold"),
        ("[[/heal 2d4]]", "2d4 hit points"),
        ("[[/healing 5 type=temphp]]", "5 temporary hit points"),
        ("[[/award 40GP]]", "40 gp"),
        ("[[/award 2d6sp 50xp each]]", "2d6 sp, 50 XP each"),
        ("[[/check ability=int dc=11 format=long]]", "DC 11 Intelligence check"),
        ("[[/check skill=acr/ath dc=15]]", "DC 15 Dexterity (Acrobatics) or Strength (Athletics)"),
        ("[[/skill strength intimidation 13]]", "DC 13 Strength (Intimidation)"),
        ("[[/skill animal-handling]]", "Wisdom (Animal Handling)"),
        ("[[/skill prc 15 passive format=long]]", "passive Wisdom (Perception) score of 15 or higher"),
        ("[[/tool tool=thief ability=dex dc=12]]", "DC 12 Dexterity (Thieves' Tools)"),
        ("[[/attack formula=5 attackMode=thrown]]", "+5 to hit"),
        ('[[/item Eel Spear activity="Long Throw"]]', "Eel Spear (Long Throw)"),
        ("[[/r 2d6[fire] # Burn]]", "2d6 fire"),
        ("is &amp;Reference[prone apply=false]", "is prone"),
        ("&Reference[condition=blinded]", "blinded"),
        ('<a title="a > b" href="x">Eel</a>', "Eel"),
        ('<strong class="x">Big <em>wet</em> </strong>eel<!-- hidden -->', "**Big *wet*** eel"),
        ("HP <half, cut&copy, <a goblin>", "HP <half, cut&copy, <a goblin>"),
        ("<style>never closed", "<style>never closed"),
    ],
)
def test_foundry_marks_become_the_words_that_it_shows(imported, written, shown):
    got = imported(export(written), "fen.json")
    assert (got.library.roll("mine/fen", Stream("a")).value, got.notes) == (shown, [])


@pytest.mark.parametrize("written", ["@UUID[Item.aB3dEf7hIjK1mNoP]", "[[/save con dc=@abilities.int.dc]]"])
def test_what_only_foundry_can_look_up_is_named(imported, written):
    assert "line 1: Only Foundry knows what" in imported(export(written), "fen.json").notes[0]


def test_a_spreadsheet_loses_its_html_and_keeps_its_descriptions(imported):
    got = imported("d2,Fen\n1,<b>Eels</b><br>smoked\n2,Mere ### Black water\n", "fen.csv")
    assert got.rows() == [(1, 1, "**Eels** smoked"), (2, 2, "Mere: Black water")]
