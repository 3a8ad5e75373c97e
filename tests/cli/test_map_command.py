import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

from generator import load_adventure, roll_adventure, save_file
from generator.files.writing import slug


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("kit") / "adventure.yaml"
    save_file(roll_adventure("5", rooms=6, floors=2), file)
    return file


def test_a_saved_file_and_the_options_that_rolled_it_give_the_same_images(delvepress, saved, tmp_path):
    _, listing, _ = delvepress("map", saved.parent, "--format", "PNG", "--pixels", 20)
    delvepress(
        "map", "--seed", 5, "--rooms", 6, "--floors", 2, "--format", "png", "--pixels", 20, "--out", tmp_path
    )
    for name in ("map-floor-1.png", "map-floor-2.png"):
        assert name in listing
        assert (tmp_path / name).read_bytes() == (saved.parent / name).read_bytes()
        assert [side % 20 for side in Image.open(tmp_path / name).size] == [0, 0]


def test_images_need_no_typesetter(saved, tmp_path):
    script = (
        "import sys; sys.modules['weasyprint'] = None; from generator.cli import app\n"
        "words = ['map', *sys.argv[1:], '--player', '--pixels', '20', '--format']\n"
        "for kind in ('png', 'svg', 'uvtt'):\n"
        "    app([*words, kind], standalone_mode=False)"
    )
    subprocess.run([sys.executable, "-c", script, saved, "--out", tmp_path], check=True, capture_output=True)
    assert {path.name for path in tmp_path.glob("*-1.[ps]*")} == {
        f"players-map-floor-1.{kind}" for kind in ("png", "svg")
    }
    assert (tmp_path / f"players-{slug(load_adventure(saved).title)}-floor-1.uvtt").exists()


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ([], ["map"]),
        (["--battle", "--figures", "tokens", "--square", "25mm"], ["battle-map", "tokens"]),
        (["--by-room", "--figures", "none"], ["battle-map"]),
    ],
)
def test_the_listing_counts_the_sheets_of_each_pdf(delvepress, saved, tmp_path, words, names):
    listing = " ".join(delvepress("map", saved, "--out", tmp_path, *words)[1].split())
    assert sorted(path.stem for path in tmp_path.glob("[!.]*")) == names
    for path in tmp_path.glob("*.pdf"):
        assert f"{path.name} {len(pypdfium2.PdfDocument(path))} sheet" in listing


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--format", "pgn"], "Did you mean png"),
        (["--format", "png", "--pixels", 0], "from 10 to 600"),
        (["--pixels", 50], "is for images"),
        (["--format", "svg", "--by-room"], "is for paper"),
        (["--battle", "--square", "28mm"], "Did you mean 25mm"),
        (["--rooms", 9], "--rooms rolls a new adventure"),
        (["--tiles"], "belong to no adventure"),
        (["--style", "bleu"], "Did you mean blue"),
    ],
)
def test_mistakes_are_explained_and_nothing_is_written(delvepress, saved, tmp_path, words, message):
    status, _, complaint = delvepress("map", saved, "--out", tmp_path, *words)
    assert status == 2
    assert message in complaint
    assert not list(tmp_path.iterdir())
