"""What users have saved must open, whole, for ever. Never regenerate the files in format-*."""

import re
from pathlib import Path

import pytest
import yaml

from generator import Adventure, add_room_to_file, load_file, reroll_file
from generator.api.proofing import as_printed
from generator.files.reading import read_yaml
from generator.model.heading import FORMAT
from generator.model.saving import KINDS, read_saved, saved_text
from tests.support.places import CHARNEL

HERE = Path(__file__).parent
OLD = [*sorted(HERE.glob("format-1/**/*.yaml")), CHARNEL]
OLD_ADVENTURES = [path for path in OLD if "floors" in read_yaml(path)]
UNPRINTED = ("format", "origin", "sign", "shows", "keep")


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def leaves(value, trail=()):
    """Each single value, by the keys that lead to it."""
    if not isinstance(value, dict | list):
        return {trail: value}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, part in parts for at, leaf in leaves(part, (*trail, str(key))).items()}


def copy_of(frozen, folder, *changes):
    text = frozen.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "adventure.yaml").write_text(text, "utf-8")
    return folder / "adventure.yaml"


def test_every_format_has_frozen_examples():
    for number in range(1, FORMAT + 1):
        assert {path.stem for path in (HERE / f"format-{number}").glob("*.yaml")} == set(KINDS.values())


@pytest.mark.parametrize("frozen", sorted(HERE.glob(f"format-{FORMAT}/*.yaml")), ids=name_of)
def test_a_frozen_file_loses_nothing(frozen, tmp_path):
    (tmp_path / frozen.name).write_text(saved_text(read_saved(frozen)), "utf-8")
    assert read_yaml(tmp_path / frozen.name) == read_yaml(frozen)


@pytest.mark.parametrize("frozen", OLD, ids=name_of)
def test_a_file_of_format_1_prints_every_word_that_it_has(frozen, tmp_path):
    saved = read_saved(frozen)
    forms = (saved, as_printed(saved) if isinstance(saved, Adventure) else saved)
    loaded, printed = (leaves(each.model_dump(mode="json", by_alias=True)) for each in forms)
    written = leaves(yaml.safe_load(frozen.read_text("utf-8")))
    lost = {
        trail: value
        for trail, value in written.items()
        if not set(trail) & set(UNPRINTED) and value not in (loaded.get(trail), printed.get(trail))
    }
    if name_of(frozen) == "format-1/adventure":
        assert lost.pop(("reward",)) == "1,500 gp"  # two quests shared it
        rumour = ("overview", "rumours", "5", "text")
        assert lost.pop(rumour).replace("2 troglodytes", "two troglodytes") == printed[rumour]
    assert lost == {}
    (tmp_path / frozen.name).write_text(saved_text(saved), "utf-8")
    assert read_saved(tmp_path / frozen.name) == saved


def test_the_shared_reward_is_parted():
    adventure = read_saved(HERE / "format-1" / "adventure.yaml")
    assert (adventure.reward, adventure.side_reward) == ("1,000 gp", "500 gp")


@pytest.mark.parametrize("frozen", sorted(HERE.glob("format-*/**/*.yaml")), ids=name_of)
def test_a_frozen_file_is_sound(frozen, warned):
    assert load_file(frozen).format == FORMAT
    assert frozen.stem == "campaign" or warned("check", frozen) == ""  # a campaign's parts are not beside it


@pytest.mark.parametrize("kind", KINDS.values())
def test_every_kind_begins_with_the_same_keys(kind):
    text = saved_text(read_saved(HERE / f"format-{FORMAT}" / f"{kind}.yaml"))
    assert re.findall(r"^(\w+):", text, re.M)[:5] == ["format", "system", "seed", "title", "rules"]


@pytest.mark.parametrize(("name", "count"), [("1/adventure", 5), ("1/deck", 1), ("2/adventure", 5)])
def test_a_frozen_file_prints_without_the_tables(delvepress, monkeypatch, tmp_path, name, count):
    monkeypatch.setattr("generator.tables.library._shipped", None)
    status, said, _ = delvepress("print", HERE / f"format-{name}.yaml", "--out", tmp_path)
    assert status == 0
    assert all(path.name in said for path in tmp_path.glob("[!.]*"))
    assert len(list(tmp_path.glob("*.pdf"))) == count


@pytest.mark.parametrize("frozen", OLD_ADVENTURES, ids=name_of)
def test_the_first_reroll_upgrades_a_file_and_keeps_its_comments(frozen, tmp_path):
    lines = frozen.read_text("utf-8").split("\n")
    keyed = [
        at
        for at, line in enumerate(lines)
        if re.match(r" *(- )?(id|name|sign|text|reward|theme|where):", line)
    ]
    for at in keyed:
        lines[at] = f"# mine {at}.\n{lines[at]}"
    file = tmp_path / "adventure.yaml"
    file.write_text("\n".join(lines), "utf-8")
    before = read_saved(file)
    reroll_file(file, only="title")
    text = file.read_text("utf-8")
    assert [at for at in keyed if f"# mine {at}.\n" not in text] == []
    assert read_saved(file).model_copy(update={"title": before.title, "rerolls": 0}) == before
    assert read_yaml(file)["format"] == str(FORMAT)
    assert not re.search(r"^origin:| sign:|Nothing below is printed", text, re.M)
    assert re.search(r"^# Change a name here.*\n(#.*\n)*people:", text, re.M)
    assert " ".join(text.split()).count(before.people["villain"].name) == 1


@pytest.mark.parametrize("change", [reroll_file, add_room_to_file])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_gms_edits_outlive_the_upgrade(tmp_path, change, encoding):
    mine = [
        ("name: Chapel of Rest", "name:    'Salt Loft'   # they will love this"),
        ("creature: darkmantle, hit_points: [4, 11]", "creature: ghoul,   hit_points: [9, 11]"),
        ("rating: EL 5", "rating: EL 7 with the lava"),
    ]
    file = copy_of(CHARNEL, tmp_path, *mine)
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    change(file, 7)
    text = file.read_bytes().decode(encoding)
    assert [new for _, new in mine if new not in text] == []
    assert "\n" not in text.replace("\r\n", "")
    assert "format: 2\r\n" in text


def test_what_a_gm_typed_in_brackets_is_not_taken_for_a_new_mention(delvepress, tmp_path):
    note = "Ask [@alice] about the [reward]."
    file = copy_of(CHARNEL, tmp_path, ("[Nobody looks round until the race is over.]", f'["{note}"]'))
    for _ in range(2):
        assert delvepress("print", file, "--format", "markdown", "--only", "module")[0] == 0
        assert note in (tmp_path / "module.md").read_text("utf-8").replace("\\", "")
        reroll_file(file, only="title")
