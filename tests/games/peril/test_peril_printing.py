"""What comes out on paper."""

import re

import pytest

from generator import print_kit, roll_adventure
from generator.api.proofing import as_printed
from tests.support.pdfs import page_texts


def letters(text):
    return re.sub(r"\W", "", text).lower()


def printed(folder, **options):
    adventure = roll_adventure("paper", system="peril", rooms=4, party=[2, 2], **options)
    written = print_kit(adventure, folder)
    return as_printed(adventure), {file.path.stem: page_texts(file.path) for file in written}


@pytest.fixture(scope="module")
def for_a_gm(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("gm"))


@pytest.fixture(scope="module")
def solo(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("solo"), play="solo", set=["really=12"])


def test_no_page_speaks_of_another_game_or_of_a_grid(for_a_gm, solo):
    for _, kit in (for_a_gm, solo):
        assert set(kit) >= {"module", "handouts", "cards", "merchant", "characters"}
        text = " ".join(page for document in kit.values() for page in document)
        assert not re.findall(
            r"\b(?:DC|CR|EL|AC|XP|gp|d20|experience)\b|one square|Open Game|room’s map", text
        )


def test_the_module_has_its_map_its_rules_and_what_each_area_seems(for_a_gm):
    adventure, kit = for_a_gm
    (map_page,) = (page for page in kit["module"] if "not to scale" in page)
    whole = letters(" ".join(kit["module"]))
    for area in adventure.rooms():
        assert letters(area.name) in letters(map_page)
        assert letters(area.seems.text) in whole
    # Each aid keeps to one page, and the credits follow.
    assert "Rules of Play" in kit["module"][-3]
    assert "Getting In, and Going On" in kit["module"][-2]


def test_the_records_and_the_price_list_are_a_page_each(for_a_gm):
    _, kit = for_a_gm
    assert all(part in kit["handouts"][-1] for part in ("Adventure Record", "Half hours", "Routes not taken"))
    assert ["Marching order" in page for page in kit["characters"]] == [False, False, True]
    assert len(kit["merchant"]) == 1


def test_a_solo_pack_shows_what_areas_seem_on_the_backs_and_hides_all_else(solo):
    adventure, kit = solo
    fronts, backs = (letters(" ".join(kit["cards"][side::2])) for side in (0, 1))
    in_view = letters(" ".join([*kit["module"], *kit["handouts"], *kit["merchant"]])) + backs
    for area in adventure.rooms():
        assert letters(area.id + "It seems to be" + area.seems.name + area.seems.text) in backs
        assert letters(area.description) in fronts
        assert letters(area.description)[:40] not in in_view
    assert letters(adventure.finale[0].text[0]) in fronts
    assert letters(adventure.finale[0].text[0])[:40] not in in_view
    assert letters(adventure.areas()[adventure.goal].name) not in in_view
    assert backs.count("mishap") == backs.count("opportunity") == 12
