"""A saved file holds mentions, such as [reward]. Nothing that is made from it does."""

import json
import re

import pytest

import generator
from generator.engine.games import SYSTEMS
from tests.support.pdfs import whole_text

UNSPELT = re.compile(
    r"\[(?:[@#]|(?:side )?reward|(?:half )?value|(?:kind|creature|band|members|name|foes|trap|power) )"
    r"|\{[a-z-]+(?::\d+)?\}|\0"
)
TYPED = "[@Villain], [kind of villain], for [reward]"


def unspelt(text):
    """Markdown escapes brackets."""
    return UNSPELT.findall(text.replace("\\", ""))


def words_in(folder):
    """Of everything there but the saved files, by name."""
    return {
        path.name: whole_text(path) if path.suffix == ".pdf" else path.read_text("utf-8")
        for path in folder.rglob("[!.]*")
        if path.suffix in (".pdf", ".md", ".svg", ".txt", ".csv", ".html", ".json")
    }


def faults(words):
    return {name: found for name, text in words.items() if (found := unspelt(text))}


@pytest.fixture
def edited(rolled, tmp_path):
    """Saves a small adventure, with mentions also typed where the cover and the map will show them."""

    def save(system):
        adventure = rolled("42", system=system, level=3, rooms=4).model_copy(deep=True)
        adventure.reward = adventure.reward or "5 gp"  # a treasure hunt pays none
        adventure.overview.pitch = adventure.floors[0].name = adventure.rooms()[0].name = TYPED
        adventure.entrances[0].caption = "[name of 2]"
        return generator.save_file(adventure, tmp_path / "kit")

    return save


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_page_or_map_has_a_mention(delvepress, edited, system):
    file = edited(system)
    commands = [
        ("print", file, "--only", "module,handouts,cards", "--backs", "long-edge"),
        ("print", file, "--format", "markdown"),
        ("map", file),
        ("map", file, "--format", "svg"),
        *[("map", file, "--battle")] * (system != "peril"),
    ]
    results = [delvepress(*command) for command in commands]
    assert [status for status, _, _ in results] == [0] * len(commands), results
    words = words_in(file.parent) | {"summaries": "".join(said for _, said, _ in results)}
    assert {"module.pdf", "cards.pdf", "module.md", "map.pdf"} <= words.keys()
    assert faults(words) == {}
    villain = generator.load_adventure(file).people["villain"].name
    assert f"{villain}, a".lower() in words["module.md"].lower()


def test_a_shop_listing_has_no_mention(delvepress, edited, tmp_path):
    file = edited("dungeon-bash")
    (tmp_path / "c.yaml").write_text("- {file: kit, only: handouts}")
    status, said, errors = delvepress("batch", tmp_path / "c.yaml", "--jobs", 1, "--out", tmp_path / "out")
    assert status == 0, errors
    words = words_in(tmp_path / "out")
    assert faults(words | {"summary": said}) == {}
    (module,) = json.loads(words["manifest.json"])["modules"]
    assert module["pitch"].endswith(f"for {generator.load_adventure(file).reward}")


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_stands_alone_is_saved_with_no_mention(system):
    """Only an adventure's mentions are spelt out as it is printed."""
    loose = {kind: generator.roll_deck(kind, "1", system=system, level=5) for kind in SYSTEMS[system].decks}
    loose["merchant"] = generator.roll_merchant("1", system=system, level=5, cards=True)
    assert faults({name: each.model_dump_json() for name, each in loose.items()}) == {}


def test_a_campaign_is_saved_with_no_mention():
    campaign, _ = generator.roll_campaign(3, "1", rooms=2)
    assert set(unspelt(campaign.model_dump_json())) == {"[#"}  # which print as the rooms' numbers
