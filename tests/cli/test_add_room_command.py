from difflib import ndiff

import pytest

from generator import load_adventure, save_file
from tests.support.pdfs import whole_text
from tests.support.places import CHARNEL


@pytest.fixture
def file(tmp_path):
    return save_file(load_adventure(CHARNEL), tmp_path)


def test_it_only_adds_lines_and_the_room_is_printed(delvepress, file):
    text = file.read_text("utf-8").replace("name: Drying Loft", "name:   'Salt Loft'  # mine")
    file.write_bytes(edited := text.replace("\n", "\r\n").encode())
    status, said, _ = delvepress(
        "add-room", file.parent, "--to", "Salt Loft", "--side", "south", "--secret", "--name", "Pickle Cellar"
    )
    assert status == 0
    assert "Room 16 is Pickle Cellar" in said
    assert "It lies south of room 3 (secret door)." in said
    assert (file.parent / "adventure.yaml.1.bak").read_bytes() == edited
    lines = ndiff(edited.decode().split("\r\n"), file.read_bytes().decode().split("\r\n"))
    assert {line for line in lines if line.startswith("- ")} <= {"- hours: 6"}
    assert delvepress("check", file)[::2] == (0, "")
    assert delvepress("print", file, "--only", "module")[0] == 0
    module = whole_text(file.parent / "module.pdf")
    assert "Pickle Cellar" in module
    assert "secret door to 16 (Search DC 23)" in module


def test_with_no_space_nothing_changes(delvepress, file):
    was = file.read_bytes()
    status, _, error = delvepress("add-room", file, "--to", 5, "--size", "large")
    assert status == 2
    assert "There is no space for a large room beside room 5." in error
    assert [path.read_bytes() for path in file.parent.glob("[!.]*")] == [was]
