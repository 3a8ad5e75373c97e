import pytest
import yaml

from generator import load_adventure, save_file
from tests.support.places import CHARNEL


@pytest.fixture
def file(tmp_path):
    save_file(load_adventure(CHARNEL), tmp_path / "adventure.yaml")
    return tmp_path / "adventure.yaml"


def test_edits_and_comments_elsewhere_stay_byte_for_byte(delvepress, file):
    text = file.read_text("utf-8")
    text = text.replace("name: Drying Loft", "name:    'Salt Loft'   # they will love this")
    text = text.replace("  - id: '6'\n", "  # Run this one slowly.\n  - id: 6\n")
    text = text.replace("creature: darkmantle, hit_points: [4, 11]", "creature: ghoul,   hit_points: [9, 11]")
    text = text.replace("name: Chapel of Rest", "name: Chapel of Rest  # too dull?")
    edited = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    file.write_bytes(edited)
    status, said, _ = delvepress("reroll", file.parent, "--room", 4, "--only", "text")
    assert status == 0
    assert "Room 4 was Chapel of Rest" in said
    assert "adventure.yaml.1.bak" in said
    now = file.read_bytes()
    start, end = edited.index(b"  - id: '4'"), edited.index(b"  - id: p2")
    assert now.startswith(edited[:start])
    assert now.endswith(edited[end:])
    assert b"# too dull?" in now
    assert load_adventure(file).areas()["4"].name != "Chapel of Rest"
    assert (file.parent / "adventure.yaml.1.bak").read_bytes() == edited


def test_every_reroll_leaves_its_own_backup(delvepress, file):
    versions = []
    for _ in range(2):
        versions.append(file.read_text("utf-8"))
        assert delvepress("reroll", file, "--only", "title")[0] == 0
    assert [path.read_text("utf-8") for path in sorted(file.parent.glob("*.bak"))] == versions
    changed = set(file.read_text("utf-8").splitlines()) - set(versions[0].splitlines())
    assert sorted(line.partition(":")[0] for line in changed) == ["rerolls", "title"]


def test_a_file_that_another_program_wrote_out_can_be_rerolled(delvepress, file):
    file.write_text(yaml.safe_dump(yaml.safe_load(file.read_text("utf-8"))))
    before = load_adventure(file).areas()
    assert delvepress("reroll", file, "--room", "Drying Loft,p2")[0] == 0
    after = load_adventure(file).areas()
    assert [key for key in before if before[key] != after[key]] == ["3", "p2"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Give one of --room ID, --floor NUMBER, --only title and --only villain."),
        (("--room", 99), "There is no room 99. They run from 1 to 15."),
        (("--room", "Dryng Loft"), "Did you mean drying loft?"),
        (("--floor", 2), "There is no floor 2."),
        (("--room", 3, "--only", "tresure"), "Did you mean treasure?"),
        (("--room", 3, "--only", "title"), "use --only text"),
        (("--room", "3,15", "--only", "encounter"), "Room 15 keeps its occupants"),
    ],
)
def test_a_refusal_changes_nothing(delvepress, file, arguments, message):
    was = file.read_bytes()
    status, _, error = delvepress("reroll", file, *arguments)
    assert status == 2
    assert message in error
    assert [path.read_bytes() for path in file.parent.glob("[!.]*")] == [was]


def test_it_rolls_on_the_gms_own_tables(delvepress, file, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "tables.yaml").write_text("dungeon-bash/cache-places:\n  rows: [under my hat]\n")
    assert delvepress("reroll", file, "--room", "2,3,8,9", "--tables", tmp_path / "mine")[0] == 0
    assert "under my hat" in file.read_text("utf-8")
