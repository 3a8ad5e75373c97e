import io

import pdfplumber
import pytest

from generator import roll_characters
from generator.dice import Stream
from generator.errors import PrintError
from generator.files.reading import read_yaml
from generator.files.yaml_writing import yaml_text
from generator.model.character import Character, Entry, Panel
from generator.press.characters import print_characters
from generator.press.options import PrintOptions
from generator.rules.d20.characters.party import roll_party


def pages_of(characters, paper="letter"):
    printed = print_characters(
        characters, PrintOptions(paper), title="The Drowned Assay", notice="Small print"
    )
    return pdfplumber.open(io.BytesIO(printed.pdf)).pages


def letters(text):
    return "".join(filter(str.isalnum, text)).replace("ﬁ", "fi").replace("ﬂ", "fl")


def text_of(page):
    return letters("".join(char["text"] for char in page.chars))


def entries_of(character):
    return [entry for panel in character.panels if not panel.optional for entry in panel.entries]


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_a_low_level_party_takes_a_full_legible_page_each(library, paper, width):
    party = roll_party(library, [4] * 4, Stream("42"))
    for character, page in zip(party, pages_of(party, paper), strict=True):
        text = text_of(page)
        assert round(page.width) == width
        for wanted in (character.name, "The Drowned Assay", "Small print", "Armor Factor", "Experience"):
            assert letters(wanted) in text
        assert all(letters(entry.text) in text for entry in entries_of(character))
        assert min(char["size"] for char in page.chars) >= 7.99
        ticks = sum(part.boxes for part in [*character.panels, *entries_of(character)])
        assert sum(char["text"] == "☐" for char in page.chars) == ticks


def test_a_great_wizard_has_a_second_page_for_spells():
    wizards = roll_characters("1", race="gnome", class_="wizard", level=20).characters
    first, second = map(text_of, pages_of(wizards))
    assert "Headbandofintellect" in first
    assert "Magicmissile" in second
    assert "Meteorswarm" in second


def test_a_sheet_survives_being_saved_as_text(tmp_path):
    (character,) = roll_characters("1", race="elf", class_="ranger", level=9).characters
    path = tmp_path / "ranger.yaml"
    path.write_text(yaml_text(character.model_dump(exclude_defaults=True)), encoding="utf-8")
    assert Character.model_validate(read_yaml(path)) == character


def test_an_edited_sheet_runs_on_and_keeps_its_text_as_text():
    hoard = [Entry(name=f"Relic {number}", text="<b>Hums</b> & glows.") for number in range(150)]
    name = "Bartholomew Fitzwilliam Thistlewood-Pembroke the Younger"
    character = Character(name=name, sheet="d20", panels=[Panel(title="Hoard", entries=hoard)])
    pages = pages_of([character])
    assert len(pages) == 2
    assert "".join(map(text_of, pages)).count("bHumsbglows") == 150


def test_an_unknown_sheet_is_refused():
    with pytest.raises(PrintError, match="Did you mean d20"):
        pages_of([Character(name="Ash", sheet="d200")])


def test_more_attacks_than_a_page_holds_are_refused():
    with pytest.raises(PrintError, match="more attacks"):
        pages_of([Character(name="Ash", sheet="d20", attacks={"rows": [["Bite"]] * 60})])
