"""--templates, as a user meets it."""

import re
import shutil
import socket
from pathlib import Path

import pdfplumber
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from generator import DelvepressError, print_kit, print_maps
from generator.files.look import look_of, shipped_names
from generator.files.typefaces import typefaces
from generator.press.options import PrintOptions
from generator.press.typeset import Layout
from tests.support.places import DOCS


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def trial(folder, body, style="classic", **context):
    """A page of the user's own, whose body starts on line 2."""
    fill(folder, {"trial.html": f'{{% extends "document.html" %}}{{% block body %}}\n{body}{{% endblock %}}'})
    with look_of(folder, style).in_use():
        return Layout("trial.html", PrintOptions(templates=folder, style=style), **context).finish()


def test_a_style_sets_colours_typefaces_and_a_logo_and_a_template_replaces_ours(rolled, tmp_path):
    adventure, look = rolled(1, rooms=3).model_copy(deep=True), tmp_path / "look"
    adventure.aids, adventure.credits.notices, adventure.floors[0].wanderers = [], [], []
    style = re.search(r"```yaml\n(.*?)```", (DOCS / "templates.md").read_text("utf-8"), re.S)[1]
    fill(
        look,
        {
            "styles/house.yaml": style + "logo: my seal.png\nfonts: {heading: title.ttf}\n",
            "styles/house.css": "\ufeffh2 { text-transform: uppercase }".encode("utf-16-le"),
            "module/credits.html": "<p id=credits>Printed at the sign of {{ adventure.title }}</p>",
            "maps/wording.yaml": "north: Nord",
        },
    )
    shutil.copy(typefaces()["label"].faces["bold-italic"], look / "title.ttf")
    Image.new("RGB", (300, 100), "navy").save(look / "my seal.png")
    (written,) = print_kit(adventure, tmp_path, only=["module"], templates=look, style="house")
    with pdfplumber.open(written.path) as pdf:
        cover, overview, plan, last = (pdf.pages[number] for number in (0, 1, 2, -1))
        largest = max(cover.chars, key=lambda letter: letter["size"])
        assert [round(255 * share) for share in largest["non_stroking_color"]] == [0x1F, 0x5C, 0x45]
        assert [image["srcsize"] for image in cover.images] == [(300, 100)]
        narrow = sum(letter["width"] for letter in cover.chars if letter["size"] == largest["size"])
        assert max(overview.chars, key=lambda letter: letter["size"])["text"].isupper()
        assert "Nord" in plan.extract_text()
        assert f"Printed at the sign of {adventure.title}" in last.extract_text()
    # Nothing of it outlasts the call.
    (written,) = print_kit(adventure, tmp_path, only=["module"])
    with pdfplumber.open(written.path) as pdf:
        cover = pdf.pages[0]
        assert not cover.images
        assert "Nord" not in pdf.pages[2].extract_text()
        assert sum(letter["width"] for letter in cover.chars if letter["size"] == largest["size"]) > narrow


def test_an_unchanged_copy_prints_the_same_and_a_changed_file_is_kept(delvepress, rolled, tmp_path):
    look = tmp_path / "look"
    assert delvepress("templates", "copy", look)[0] == 0
    assert all((look / name).is_file() for name in shipped_names())
    ours, copied, mine = (
        print_kit(rolled(1, rooms=3), tmp_path, only=["merchant"], **options)[0].path.read_bytes()
        for options in ({}, {"templates": look}, {"templates": look, "style": "mine"})
    )
    assert ours == copied != mine
    (look / "wording.yaml").write_text("notes: Jottings")
    assert "yours is kept" in delvepress("templates", "copy", look, "wording.yaml")[1]
    assert "Jottings" in (look / "wording.yaml").read_text()
    assert "module/cover.html" in delvepress("templates", "copy", look, "module/covre.html")[2]


def test_a_wide_typeface_is_set_as_wide_as_ours_so_that_sheets_still_fit(rolled, tmp_path):
    look = fill(tmp_path / "look", {"styles/classic.yaml": "fonts: {label: {regular: a.ttf, bold: a.ttf}}"})
    with TTFont(typefaces()["body"].faces["bold"]) as font:
        font["head"].unitsPerEm = round(font["head"].unitsPerEm * 0.7)
        font.save(look / "a.ttf")
    adventure = rolled(1, rooms=3).model_copy()
    adventure.characters = adventure.characters[:1]
    (written,) = print_kit(adventure, tmp_path, only=["characters"], templates=look)
    with pdfplumber.open(written.path) as pdf:
        assert adventure.characters[0].name in pdf.pages[0].extract_text()


def test_an_edit_is_seen_by_the_next_call(rolled, tmp_path):
    for colour in ("#112233", "#445566aa"):
        fill(tmp_path / "look", {"styles/classic.yaml": f"colours: {{ink: '{colour}'}}"})
        (image,) = print_maps(rolled(1, rooms=3), tmp_path, format="svg", templates=tmp_path / "look")
        assert colour[:7] in image.path.read_text()


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("{% if %}", "cannot be read"),
        ("{{ paper.colour }}", "colour"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ 'a'|shout }}", "shout"),
        ("{% include 'nothing.html' %}", "no template 'nothing.html'"),
        ("{% include '../outside.txt' %}", "no template"),
        ("{{ paper.__class__ }}", "sandbox"),
        ("{{ adventure.parse_file('outside.txt') }}", "sandbox"),
        ("<img src='absent.png'>", "not among the templates"),
        ("<img src='../outside.png'>", "not among the templates"),
        ("<img src='OUTSIDE/outside.png'>", "not among the templates"),
        ("<img src='linked.png'>", "not among the templates"),
        ("<link rel=attachment href='OUTSIDE/outside.txt'>", "not among the templates"),
    ],
)
def test_a_mistake_in_a_template_is_told_by_file_and_line(rolled, tmp_path, body, said):
    (tmp_path / "outside.txt").write_text("private")
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    (tmp_path / "look").mkdir()
    (tmp_path / "look" / "linked.png").symlink_to(tmp_path / "outside.png")
    with pytest.raises(DelvepressError, match=said) as caught:
        trial(tmp_path / "look", body.replace("OUTSIDE", tmp_path.as_uri()), adventure=rolled(1, rooms=3))
    assert (caught.value.file.name, caught.value.line) == ("trial.html", 2)


def test_a_page_cannot_load_from_a_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        with pytest.raises(DelvepressError, match="not among the templates"):
            trial(tmp_path, f"<img src='http://127.0.0.1:{server.getsockname()[1]}/seal.png'>")
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("styles/classic.yaml", "colours:\n  accent: #123456", "line 2.*comment"),
        ("styles/classic.yaml", "colours:\n  acent: red", "line 2.*Did you mean accent"),
        ("styles/classic.yaml", "\nbased-on: blu", "line 2.*Did you mean blue"),
        ("styles/classic.yaml", "fonts:\n  body: absent.ttf", "line 2.*no such file"),
        ("styles/classic.yaml", "fonts:\n  body: classic.yaml", "line 2.*TrueType"),
        ("styles/classic.yaml", "\nlogo: classic.yaml", "line 2.*PNG"),
        ("styles/classic.yaml", "map:\n  water: wet", "line 2.*not a colour"),
        ("maps/wording.yaml", "\nnorht: Up", "line 2.*Did you mean north"),
        ("maps/wording.yaml", "\nnorth: '{up}'", "line 2.*cannot fill in"),
        ("maps/wording.yaml", "\nlegend: none", "line 2.*keys and values"),
    ],
)
def test_a_mistake_in_yaml_is_told_by_file_and_line(rolled, tmp_path, name, text, said):
    fill(tmp_path, {name: text})
    with pytest.raises(DelvepressError, match=f"{Path(name).name}, {said}"):
        print_maps(rolled(1, rooms=3), tmp_path / "out", format="svg", templates=tmp_path)


def test_bad_css_and_a_misplaced_file_give_warnings(tmp_path):
    fill(tmp_path, {"styles/odd.css": "p {\n  colr: red }", "cover.html": ""})
    with pytest.warns(UserWarning) as caught:
        trial(tmp_path, "<p>Text</p>", "odd")
    said = " ".join(str(warning.message) for warning in caught)
    assert "odd.css, line 2" in said
    assert "Did you mean module/cover.html" in said


def test_a_missing_folder_is_refused_before_anything_is_rolled(delvepress, tmp_path):
    status, _, said = delvepress("adventure", "--templates", tmp_path / "none", "--out", tmp_path / "kit")
    assert (status, "templates copy" in said, (tmp_path / "kit").exists()) == (2, True, False)
