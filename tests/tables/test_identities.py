"""A creature's identity and its figures are two tables, which users read and write as one."""

from pathlib import Path

import pytest

from generator import DelvepressError, roll_adventure, roll_deck
from generator.rules.d20.bestiary import Monsters
from generator.story.identities import CreatureIdentity, OpponentIdentity
from generator.tables import load_library
from generator.tables.identities import IDENTITIES, IDENTITY_KEYS

OLD = Path(__file__).parent / "release-0.1.0" / "bestiary.yaml"


@pytest.fixture
def own(tmp_path):
    def write(text):
        (tmp_path / "a.yaml").write_text(text, "utf-8")
        return tmp_path

    return write


def test_the_shipped_identities_stand_alone_and_no_figures_hold_one(library):
    assert {*CreatureIdentity.model_fields, *OpponentIdentity.model_fields} == IDENTITY_KEYS
    assert library.entries("story/creatures", CreatureIdentity)["ghoul"].type == "undead"
    assert library.entries("story/opponents", OpponentIdentity)["goblin-sniper"].underling
    for table_id in IDENTITIES:
        assert not IDENTITY_KEYS & {key for row in library.unjoined(table_id).rows for key in row.result}


def test_a_monster_that_is_written_in_one_piece_is_whole():
    library = load_library(OLD)
    monsters = Monsters(library)
    ghoul, wight, skeleton = map(monsters.monster, ("ghoul", "old-bog-wight", "skeleton"))
    assert (ghoul.name, ghoul.look, ghoul.hp, ghoul.ac) == ("ghoul", "a ghoul in a bridal veil", 20, 14)
    assert (wight.name, wight.themes, wight.odds) == ("old bog wight", ["frozen-keep"], 20)
    assert (wight.hp, wight.cr) == (20, 2)
    assert (skeleton.name, skeleton.type, skeleton.themes) == ("rattler", "construct", [])
    assert monsters.monster("eel-poacher-3").name == "eel poacher"
    assert not monsters.listed("eel-poacher-3").leads
    assert library.entries("story/creatures", CreatureIdentity)["bog-wight"].plural == "bog wights"


def test_a_change_to_an_identity_reaches_the_figures(own):
    folder = own("story/creatures:\n  entries:\n    ghoul: {like: ghoul, name: gaunt, odds: 1000}")
    ghoul = roll_adventure(1, level=2, rooms=8, theme="crypt", tables=folder).creatures["ghoul"]
    assert (ghoul.name, ghoul.vitals["AC"]) == ("gaunt", "14")


def test_a_row_is_shown_and_dealt_with_its_identity(delvepress):
    assert "bog-wight: bog wight\n" in delvepress("tables", "show", "creatures", "--tables", OLD)[1]
    assert "story/" not in delvepress("tables", "check", OLD)[1]
    card = roll_deck(seed=1, table="d20/opponents").cards[0].model_dump_json()
    assert "**Look:**" in card
    assert "**Class:**" in card


def test_identities_are_printed_with_the_licence_of_their_names():
    assert roll_deck(seed=1, table="story/opponents").credits.notices


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("story/creatures:\n  entries:\n    ghoul:\n      like: ghoul\n      manner: rude", 5, "'manner'"),
        ("story/creatures:\n  entries:\n    ghoul:\n      like: ghoul\n      themes: [cript]", 5, "crypt"),
        ("story/creatures:\n  entries:\n    ghoul: hungry", 3, "set of keys"),
        ("d20/creatures:\n  entries:\n    gaunt: {like: ghoul}", 3, "Give it a name"),
        ("d20/creatures:\n  entries:\n    ghoul:\n      like: ghoul\n      facton: undead", 5, "faction"),
    ],
)
def test_a_mistake_in_either_half_is_given_its_line(own, text, line, cause):
    with pytest.raises(DelvepressError, match=cause) as caught:
        roll_adventure(1, rooms=3, tables=own(text))
    assert (caught.value.file.name, caught.value.line) == ("a.yaml", line)
