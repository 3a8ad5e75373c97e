"""Odd titles, Ctrl-C, a full disk and a folder that cannot be written."""

import errno
import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pikepdf
import pytest

from generator import save_file

TITLE = '../../\\x "Bob\'s" <script>alert(1)</script> {{7*7}}'


def text_of(path):
    with pdfplumber.open(path) as pdf:
        text = "".join(pdf.pages[0].extract_text(use_text_flow=True).split())
    return text.translate(str.maketrans("“”’", '""\'')).lower()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Deep enough that a title which climbed out would still be seen."""
    (folder := tmp_path / "a" / "b" / "c").mkdir(parents=True)
    monkeypatch.chdir(folder)
    yield folder
    assert all(path.is_relative_to(folder) for path in tmp_path.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("command", "made"),
    [
        (("tables", "print", "own.yaml"), "tables.pdf"),
        (("deck", "--table", "odd", "--tables", "own.yaml", "--seed", "../.."), "cards.pdf"),
        (("cards", "deck.json"), "cards.pdf"),
    ],
)
def test_a_title_stays_text_and_inside_the_output_folder(delvepress, home, command, made):
    Path("own.yaml").write_text(json.dumps({"odd": {"title": TITLE, "rows": ["eels"]}}))
    Path("deck.json").write_text(json.dumps({"title": TITLE, "cards": [{"title": TITLE}]}))
    assert delvepress(*command)[0] == 0
    (pdf,) = home.glob(f"output/*/{made}")
    assert pdf.parent.name.startswith("x-bobs-script-alert-1-script-7-7")
    assert "<script>alert(1)</script>{{7*7}}" in text_of(pdf)
    with pikepdf.open(pdf) as opened:
        assert "<script>" in str(opened.docinfo["/Title"])


def test_an_adventures_title_stays_text_on_a_map(delvepress, home, rolled):
    adventure = rolled("1", rooms=3).model_copy(deep=True)
    adventure.title = adventure.floors[0].name = adventure.rooms()[0].name = TITLE
    save_file(adventure, "kit/adventure.yaml")
    assert delvepress("map", "kit", "--format", "svg")[0] == delvepress("map", "kit")[0] == 0
    (svg,) = home.glob("kit/*.svg")
    assert not [each for each in ElementTree.parse(svg).iter() if each.tag.endswith("script")]
    assert "<script>alert(1)</script>" in text_of(home / "kit" / "map.pdf")


@pytest.mark.parametrize(
    ("mishap", "status", "words"),
    [
        (KeyboardInterrupt(), 130, "Stopped."),
        (OSError(errno.ENOSPC, "No space"), 2, "the disk is full"),
        (OSError(errno.EACCES, "Denied"), 2, "permission is denied"),
        (MemoryError(), 2, "out of memory"),
    ],
)
def test_a_failed_write_leaves_the_earlier_file_whole(delvepress, home, monkeypatch, mishap, status, words):
    command = ("deck", "--table", "gem-values", "--count", 100, "--no-print", "--out", "kit", "--force")
    delvepress(*command, "--seed", 1)
    earlier = Path("kit/deck.yaml").read_bytes()

    def fail(descriptor):
        raise mishap

    monkeypatch.setattr(os, "fsync", fail)
    ended, _, said = delvepress(*command, "--seed", 2)
    assert (ended, words in said, len(said.strip().splitlines())) == (status, True, 1)
    assert not list(Path("kit").glob("*.part"))
    assert ([path.name for path in Path("kit").glob("[!.]*")], Path("kit/deck.yaml").read_bytes()) == (
        ["deck.yaml"],
        earlier,
    )


def test_a_file_in_the_way_of_the_folder_is_named_and_kept(delvepress, home):
    Path("kit").write_text("mine")
    Path("a.txt").write_text("d2 Sky\nFog\nRain")
    status, _, said = delvepress("tables", "import", "a.txt", "--out", "kit")
    assert (status, "a file has the name of its folder" in said, Path("kit").read_text()) == (2, True, "mine")
