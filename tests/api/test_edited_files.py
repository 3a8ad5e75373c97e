"""A GM's edits reach the page, and a GM's mistakes are explained."""

import json

import pytest
import yaml
from markdown_it import MarkdownIt

from generator import load_adventure, print_markdown, save_file
from generator.api.proofing import as_printed, with_creatures
from generator.model.adventure import Handout
from generator.model.saving import read_saved
from tests.support.pdfs import whole_text
from tests.support.places import CHARNEL, FROZEN


@pytest.fixture
def edit(tmp_path):
    def write(*changes):
        file = tmp_path / "adventure.yaml"
        text = CHARNEL.read_text("utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        file.write_text(text, "utf-8")
        return file

    return write


def suits(value, schema, records):
    """Judges a value by the parts of JSON Schema that are about keys, types and choices."""
    if "$ref" in schema:
        return suits(value, records[schema["$ref"].rpartition("/")[2]], records)
    if "anyOf" in schema:
        return any(suits(value, each, records) for each in schema["anyOf"])
    kinds = {
        dict: "object",
        list: "array",
        str: "string",
        bool: "boolean",
        int: "integer number",
        float: "number",
    }
    own = kinds.get(type(value), "null").split()
    if not any(kind in schema.get("type", own) for kind in own) or value not in schema.get("enum", [value]):
        return False
    if isinstance(value, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties", True)
        parts = [(part, known.get(key, other)) for key, part in value.items()]
        return set(schema.get("required", ())) <= set(value) and all(
            its is True or (its and suits(part, its, records)) or its == {} for part, its in parts
        )
    return not isinstance(value, list) or all(suits(part, schema.get("items", {}), records) for part in value)


def line_with(file, words):
    return next(number for number, line in enumerate(file.read_text("utf-8").split("\n"), 1) if words in line)


@pytest.mark.filterwarnings("always::UserWarning")
def test_a_new_name_monster_and_note_show_everywhere(delvepress, rolled, tmp_path):
    adventure = rolled("edit", level=3, rooms=4).model_copy(deep=True)
    room = next(room for room in adventure.rooms() if room.encounters and room.encounters[0].kind == "fight")
    adventure.aids, adventure.events, adventure.floors[0].wanderers = [], [], []
    fight, old_name = room.encounters[0], room.name
    adventure.overview.preparation = [f"Beware of [foes in {room.id}] in [name of {room.id}]."]
    room.name, room.notes = "Pickle Cellar", ["The jars are watching."]
    fight.groups = [fight.groups[0].model_copy(update={"creature": "wraith", "hit_points": [30], "at": []})]
    fight.rating = "EL 1"
    save_file(adventure, tmp_path / "adventure.yaml")
    status, _, warned = delvepress("print", tmp_path, "--only", "module,cards")
    assert status == 0
    assert "'EL 1' no longer suits these creatures, and prints as 'EL 5'" in warned
    module, cards = (whole_text(tmp_path / name) for name in ("module.pdf", "cards.pdf"))
    assert "Beware of a wraith in the Pickle Cellar." in module
    assert f"EL 5 · ★★★ · 1,800 XP · card {fight.code}" in module
    assert module.count("Pickle Cellar") >= 3  # the rumour, the key and the totals
    assert all(words in cards for words in ("Pickle Cellar", "Wraith", "EL 5"))
    assert "The jars are watching." in module
    assert old_name not in module + cards


def test_a_rating_that_the_gm_corrects_takes_its_stars_with_it(rolled):
    adventure = rolled("edit", level=3, rooms=4).model_copy(deep=True)
    fight = adventure.floors[0].wanderers[0]
    assert fight.stars == 1
    fight.groups = [fight.groups[0].model_copy(update={"creature": "wraith", "hit_points": [30]})]
    fight.rating = "EL 5"
    printed = as_printed(with_creatures(adventure)).floors[0].wanderers[0]
    assert (printed.rating, printed.stars) == ("EL 5", 3)


def test_a_rating_in_the_gms_own_words_stays_and_a_lost_foe_is_not_promised(edit):
    adventure = load_adventure(edit("rating: EL 5", "rating: EL 7 with the lava"))
    assert "wyvern zombies" in str(as_printed(adventure).overview.who)
    adventure.areas()["12"].encounters = []
    adventure.areas()["10"].encounters = []
    printed = as_printed(adventure)
    assert printed.areas()["2"].encounters[0].rating == "EL 7 with the lava"
    assert "Beware of something that has since gone" in printed.overview.preparation[0]
    assert "wyvern zombies" in str(as_printed(load_adventure(CHARNEL)).overview.who)
    assert "wyvern" not in str(printed.overview.who) + str(printed.creatures)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "creature: bugbear-zombie",
            "creature: owlbaer",
            "There is no creature 'owlbaer'. Did you mean owlbear?",
        ),
        ("name: Drying Loft", "nmae: Drying Loft", "'nmae' is not a known key here. Did you mean name?"),
        ("kind: sarcophagus", "kind: sarcofagus", "Did you mean sarcophagus?"),
        ("hit_points: [36]", "hit_points: [3x]", "'hit_points' must be a whole number, not '3x'."),
        ("[name of 12]", "[name of 112]", "There is no area 112. Did you mean 12?"),
        ("value: 350 gp", "value: 350 pg", "'350 pg' is not an amount of money."),
        ("system: dungeon-bash", "system: dungeonbash", "Did you mean dungeon-bash?"),
        ("title: The Drowning of the Holy Charnel", "title: ''", "The title is empty."),
        ("- Doors are 5 ft wide,", "- Doors: 5 ft wide,", "Put quotes round text that holds a colon."),
        ("format: 1", "format: 3", "It is in format 3, from a newer Delvepress."),
    ],
)
def test_a_mistake_gives_file_line_cause_and_remedy(delvepress, edit, old, new, message):
    file = edit(old, new)
    status, _, error = delvepress("print", file)
    assert status == 2
    assert message in error
    assert int(error.removeprefix(f"Error: {file}, line ").partition(":")[0]) in (
        line_with(file, new),
        line_with(file, new) - 1,  # a block of text starts on the line above its words
    )


def test_a_list_may_be_emptied(edit):
    file = edit("notes: [Nobody looks round until the race is over.]", "notes:")
    assert load_adventure(file).areas()["2"].encounters[0].notes == []


def test_markdown_has_the_whole_text_and_its_maps(delvepress, edit):
    file = edit("name: Drying Loft", "name: <script>Loft | *1*")
    assert delvepress("print", file, "--format", "markdown")[0] == 0
    assert not list(file.parent.glob("*.pdf"))
    html = MarkdownIt("gfm-like", {"linkify": False}).render((file.parent / "module.md").read_text("utf-8"))
    assert "<h3>3. &lt;script&gt;Loft | *1*</h3>" in html
    assert '<a href="#12-paupers-stack">12</a>' in html
    assert '<img src="map.png"' in html
    assert (file.parent / "map.png").read_bytes().startswith(b"\x89PNG")
    assert "END OF LICENSE" in html
    for area in load_adventure(file).areas().values():
        assert MarkdownIt().renderInline(area.description) in html
    assert "players-map.png" in (file.parent / "handouts.md").read_text("utf-8")


def test_markdown_with_no_gm_has_each_paper_where_it_is_found_and_the_reward_as_typed(tmp_path):
    adventure = load_adventure(FROZEN / "games" / "known-world.yaml")
    adventure.handouts.append(Handout(title="A Bill", text=["Pay up."], found_in="3"))
    module = print_markdown(adventure, tmp_path, only="module")[0].path.read_text("utf-8")
    assert module.index("### 3. ") < module.index("- **A Bill:** Pay up.") < module.index("### 4. ")
    assert "| Reward |  | 100 gp |" in module


def test_markdown_says_one_hour(tmp_path):
    adventure = load_adventure(CHARNEL)
    adventure.hours = 1
    assert "about 1 hour\n" in print_markdown(adventure, tmp_path, only="module")[0].path.read_text("utf-8")


@pytest.mark.parametrize(
    "frozen",
    sorted(FROZEN.parent.glob("format-*/*.yaml")),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_every_kind_of_file_has_markdown_and_a_schema(delvepress, tmp_path, frozen):
    saved = read_saved(frozen)
    heading = saved.merchants[0].name if frozen.stem == "merchant" else saved.title
    assert heading in print_markdown(saved, tmp_path)[0].path.read_text("utf-8")
    file = tmp_path / frozen.name
    file.write_bytes(frozen.read_bytes())
    for _ in range(2):
        assert delvepress("schema", file)[0] == 0
    modeline = f"# yaml-language-server: $schema=./{frozen.stem}.schema.json\n"
    assert file.read_text("utf-8") == modeline + frozen.read_text("utf-8")
    schema = json.loads((tmp_path / f"{frozen.stem}.schema.json").read_text())
    data = yaml.safe_load(file.read_text("utf-8"))
    assert suits(data, schema, schema["$defs"])
    assert not suits(data | {"format": 3}, schema, schema["$defs"])


def test_the_schema_explains_keys_as_they_are_written(delvepress):
    link = json.loads(delvepress("schema")[1])["$defs"]["Link"]
    assert link["required"] == ["from", "to"]
    assert link["additionalProperties"] is False
    assert link["properties"]["key"]["description"] == "the area that holds it"
    assert "portcullis" in link["properties"]["kind"]["enum"]
