"""tables print"""

import re

import pdfplumber
import pikepdf
import pytest

from generator import print_tables
from generator.errors import DelvepressError
from generator.press.booklet.charts import Charts
from tests.support.pdfs import page_texts, whole_text

SENTENCE = "The reeds close over the path, and something heavy slides into the water. "
TABLES = f"""
finds:
  title: "<script>Finds</script>"
  note: At low water.
  die: d%
  rows:
    01-60: <2d6> eels, smelling of <smells>
    61-95: {{die: d4, rows: {{1-3: an ogre, 4: a troll}}}}
    96-00: {{again: 2}}
smells:
  rows: [peat, "[#7] smoke"]
wide:
  columns: [A, B, C, D]
  rows: [[{", ".join([repr(SENTENCE)] * 4)}]]
saga:
  rows: ["{SENTENCE * 60}The end.", short]
names:
  rows: [{", ".join(f"Name{number}x" for number in range(1, 101))}]
long:
  rows: [{", ".join(f'"Row{number}x {SENTENCE}"' for number in range(1, 61))}]
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "fen-notes"
    folder.mkdir()
    (folder / "a.yaml").write_text(TABLES)
    (folder / "manifest.yaml").write_text("title: Fen Lore\ncredit: By the Eel Press.")
    return folder


@pytest.fixture(scope="module")
def small(mine):
    return print_tables([mine], mine.parent / "a5", paper="a5")[0].path


def test_every_row_is_printed_once_beside_its_roll(small):
    text = whole_text(small)
    for word, count in (("Name", 100), ("Row", 60)):
        printed = re.findall(rf"(\d+) {word}(\d+)x", text)
        assert sorted(int(number) for _, number in printed) == list(range(1, count + 1))
        assert all(int(roll) == int(number) % 100 for roll, number in printed)
    assert text.count("something heavy") == 124
    assert all(each in text for each in ("The end.", "Long, continued", "By the Eel Press."))


def test_rows_say_what_to_roll_next_and_text_stays_text(small):
    text = whole_text(small)
    assert "01–60 2d6 eels, smelling of Smells (table 2)" in text
    assert "61–95 Roll d4: 1–3 an ogre; 4 a troll 96–00 Roll twice" in text
    assert all(each in text for each in ("<script>Finds</script>", "[#7] smoke"))


def test_a_long_one_has_a_cover_true_contents_and_bookmarks(small):
    cover, contents, *_ = pages = page_texts(small)
    assert cover.replace(" ", "") == "6RANDOMTABLESFenLore208126"  # the dice, and no running head
    assert "1 Row1x" in pages[int(re.search(r"Long[ .]+(\d+)", contents)[1]) - 1]
    with pikepdf.open(small) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root][-2:] == ["Names", "Long"]


def test_no_two_tables_overlap(mine, tmp_path):
    with pdfplumber.open(print_tables([], tmp_path, tables=mine)[0].path) as pdf:
        for page in pdf.pages:
            words = sorted(page.extract_words(use_text_flow=True), key=lambda word: word["top"])
            for at, word in enumerate(words):
                near = (each for each in words[at + 1 : at + 40] if each["top"] < word["bottom"] - 4)
                assert not any(min(word["x1"], each["x1"]) - max(word["x0"], each["x0"]) > 2 for each in near)


def test_one_table_brings_those_it_cites_on_one_page(mine, delvepress, tmp_path):
    status, said, _ = delvepress("tables", "print", "finds", "--tables", mine, "--out", tmp_path)
    (page,) = page_texts(tmp_path / "tables.pdf")
    assert (status, "tables.pdf      1 page" in said, "peat" in page, "Name1x" in page) == (
        0,
        True,
        True,
        False,
    )


def test_notes_are_imported_on_the_way_and_can_be_folded(tmp_path):
    (tmp_path / "sky.md").write_text("d66 Sky\n11-23 Fog\n24-66 Rain")
    first, second = page_texts(print_tables([tmp_path / "sky.md"], tmp_path, edition="booklet")[0].path)
    assert "d66 Result" in first
    assert all(each in first for each in ("11–16 Fog", "24–26 Rain"))
    assert not second


def test_a_shipped_table_brings_its_licence(tmp_path):
    first, *rest = page_texts(print_tables(["gem-values"], tmp_path)[0].path)
    assert "26–50 2d4 × 10" in first
    assert "COPYRIGHT NOTICE" in " ".join(rest).upper()


def test_every_shipped_table_can_be_put_into_words(library):
    for chart in Charts([library.table(each) for each in library.ids]).all():
        assert chart.rows
        assert not re.search(
            r"Table\(|\{['a-z]|\['", str([cell for row in chart.rows for cell in row])[2:]
        ), chart.title


def test_too_many_rows_are_refused(tmp_path):
    (tmp_path / "a.yaml").write_text(f"a:\n  rows: [{'x,' * 10_001}]")
    with pytest.raises(DelvepressError, match="at most 10,000 rows"):
        print_tables([tmp_path], tmp_path)


def test_a_folder_that_adds_a_monster_does_not_print_the_whole_bestiary(tmp_path):
    (tmp_path / "fens").mkdir()
    (tmp_path / "fens" / "a.yaml").write_text(
        "d20/creatures:\n  entries:\n    bog-wight: {like: ghoul, name: bog wight, plural: bog wights}"
    )
    (booklet,) = print_tables([tmp_path / "fens"], tmp_path)
    text = whole_text(booklet.path)
    assert "bog wight" in text.lower()
    assert "owlbear" not in text.lower()


def test_a_single_sheet_has_no_tiny_figures_on_its_dice(tmp_path):
    with pdfplumber.open(print_tables(["d20/gems"], tmp_path)[0].path) as pdf:
        assert min(letter["size"] for letter in pdf.pages[0].chars) >= 6


def test_hebrew_reads_from_right_to_left(tmp_path):
    (tmp_path / "rumours.md").write_text("# Rumours\n\n1. אב **גד** הו Qux!\n2. Plain\n", encoding="utf-8")
    print_tables([tmp_path / "rumours.md"], tmp_path / "out")
    with pdfplumber.open(tmp_path / "out" / "tables.pdf") as pdf:
        across = {letter["text"]: letter["x0"] for letter in pdf.pages[0].chars}
    assert sorted("אגהQ!", key=across.__getitem__, reverse=True) == list("אגהQ!")
