"""Each work carries the notices that its content needs, and no others."""

import warnings
from pathlib import Path

import pytest
from PIL import Image

from generator import load_adventure, print_kit, save_file
from generator.api.imprints import read_imprint, warn_the_publisher
from generator.engine.credits import credits_from
from generator.engine.games import SYSTEMS
from generator.errors import FileError
from generator.model.imprint import Imprint
from generator.press.options import PrintOptions
from generator.tables import load_library
from tests.games.reading import D20_SYSTEMS
from tests.support.pdfs import page_texts

IMPRINT = """
publisher: Lantern *Press*
copyright: © 2026 {publisher}
section_15: "{title} Copyright 2026, {publisher}."
open_content: Only the goblins are open.
"""


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_has_the_licence_only_if_it_uses_open_content(system, rolled, library):
    credits = rolled("1", system=system, rooms=6).credits
    assert len(credits.notices) == 2 * (system in D20_SYSTEMS)
    assert ("Open Game" in credits.footnote) == (system in D20_SYSTEMS)
    assert credits.sources[0] == library.manifests[system].credit
    assert (library.manifests[system].title in credits.unlicensed) == (system != "dungeon-bash")
    assert f"`{system}`" in (Path(__file__).parents[2] / "docs/licensing.md").read_text("utf-8")
    with warnings.catch_warnings(record=True, action="always") as caught:
        warn_the_publisher(credits, Imprint(), PrintOptions())
        assert not caught
        warn_the_publisher(credits, Imprint(), PrintOptions(edition="press"))
    assert bool(caught) == (system != "dungeon-bash")


def test_chambers_bring_the_credit_of_the_tables_that_map_them(rolled, library):
    mapping = library.manifests["engineering-dungeons"]
    credits = rolled("1", layout="chambers", rooms=3).credits
    assert mapping.credit in credits.sources
    assert credits.unlicensed == [mapping.title]


def test_section_15_lists_only_the_sources_used(library):
    assert "Dungeon Bash" in str(credits_from(library, "", "dungeon-bash", "d20").notices)
    assert "Dungeon Bash" not in str(credits_from(library, "", "d20").notices)


def test_a_users_manifest_joins_the_credits(tmp_path):
    (tmp_path / "beasts.yaml").write_text("beasts: {rows: [owl]}")
    (tmp_path / "manifest.yaml").write_text(
        "credit: Beasts by us.\nlicence: ogl\nsection_15: Tome © 2020, Us."
    )
    credits = credits_from(load_library(tmp_path), "", "d20")
    assert credits.sources[0] == "Beasts by us."
    assert credits.notices[1].text[-3] == "Tome © 2020, Us."
    (tmp_path / "manifest.yaml").write_text("title: Beasts\nlicence: gpl")
    with pytest.raises(FileError, match="line 2: 'gpl' is not a licence"):
        load_library(tmp_path)


@pytest.mark.parametrize(
    ("command", "pdf"),
    [
        (("adventure", "--one-page", "--rooms", 1, "--only", "handouts"), "handouts.pdf"),
        (("deck", "quest", "--count", 1), "cards.pdf"),
    ],
)
def test_the_publishers_notices_are_printed(command, pdf, delvepress, tmp_path):
    (tmp_path / "us.yaml").write_text(IMPRINT, "utf-8")
    _, said, _ = delvepress(*command, "--seed", 1, "--imprint", tmp_path / "us.yaml", "--out", tmp_path)
    title, text = said.split(" (")[0].split(":")[0], " ".join(page_texts(tmp_path / pdf))
    assert f"{title} Copyright 2026, Lantern *Press*. END OF LICENSE" in text
    assert "© 2026 Lantern *Press*" in text
    assert "Only the goblins are open." in text
    assert "its story text" not in text


def test_the_press_is_warned(rolled, tmp_path):
    adventure = rolled("1", system="engineering-dungeons", rooms=6).model_copy()
    adventure.imprint = Imprint(publisher="Us")
    with pytest.warns(UserWarning) as caught:
        print_kit(adventure, tmp_path, only=["merchant"], edition="press")
    assert "Engineering Dungeons, whose source grants no licence" in str(caught[0].message)
    assert "no section_15" in str(caught[1].message)


def test_an_imprints_pictures_are_saved_with_the_adventure(rolled, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "art/front.jpeg")
    (tmp_path / "us.yaml").write_text("imprint: {cover_art: art/front.jpeg}")
    adventure = rolled("1", system="dungeon-bash", rooms=6).model_copy()
    adventure.imprint = read_imprint(tmp_path / "us.yaml")
    save_file(adventure, tmp_path / "kit/adventure.yaml")
    picture = load_adventure(tmp_path / "kit").imprint.picture("cover_art")
    assert picture == (tmp_path / "art/front.jpeg").read_bytes()
    (tmp_path / "kit/cover-art.jpg").unlink()
    with pytest.raises(FileError, match=r"line \d+: The picture cover-art.jpg is missing"):
        load_adventure(tmp_path / "kit")
