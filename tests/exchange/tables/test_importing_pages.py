"""Markdown and plain text."""

import pytest

from generator.dice import Stream
from generator.errors import DelvepressError

FEN = [(1, 2, "Eels"), (3, 3, "Mist"), (4, 6, "A punt")]
PAGE = """---
title: The Fens
---
# The Fens

Bring these:

- a pole
- at least one d6

1. Draw the map.
2. Stock it.

## Villages

Roll 1d4 for each column and combine the results.

|        |          |           |
| ------ | -------- | --------- |
| **d4** | **Name** | **Trade** |
| **1**  | Sedge    | Reeds     |
| **2**  | Ouse     | Eels      |
| **3-4**| Holme    | Peat, cut |

Some prose, with a | bar in it.

### Bog Hag

9 HP, 12 STR, 10 DEX, 14 WIL, claws (d8)

- Hates bells.
- Swims.

## Weather (2d6)

| Roll | Sky |
|---|---|
| 6 or less | Fog |
| 7-11 | Rain |
| 12+ | Sun |

```python
| 1 | not a table |
| 2 | but code |
```

**Rumours**

1. The dyke leaks.
2. The reeve lies.
3. The eels are
   leaving.
4. It will rain.
"""


def test_each_table_among_prose_is_named_after_its_heading(imported):
    got = imported(PAGE)
    assert got.ids == ["mine/villages", "mine/weather", "mine/rumours"]
    assert [str(got.table(at).die) for at in range(3)] == ["d4", "2d6", "d4"]
    assert got.table().separate
    assert got.rows()[2] == (3, 4, {"Name": "Holme", "Trade": "Peat, cut"})
    assert got.rows(1) == [(None, 6, "Fog"), (7, 11, "Rain"), (12, None, "Sun")]
    assert got.rows(2)[2] == (3, 3, "The eels are leaving.")
    assert "3 lists name no die, so they are left out (lines 8, 11, 31)" in got.notes[0]


def test_all_lists_are_imported_if_asked(imported):
    got = imported(PAGE.replace("9 HP, 12 STR, 10 DEX, 14 WIL, claws (d8)", ""), all_lists=True)
    assert len(got.ids) == 6
    assert got.rows(1) == [(1, 1, "Draw the map."), (2, 2, "Stock it.")]


@pytest.mark.parametrize(
    "text",
    [
        "d6 Fen\n1-2 Eels\n3 Mist\n4-6 A punt",
        "Fen (d6)\n\n01–02. Eels\n\n03. Mist\n\n04—06. A punt\n",
        "Fen:\n1,2: Eels\n3: Mist\n4, 5, 6: A punt\n",
        "# Fen\n**1-2** Eels\n**3** Mist\n**4-6** A punt\n",
        "Fen\n===\n- **1-2:** Eels\n- **3:** Mist\n- **4-6:** A punt\n",
        "Fen\n1 - 2\tEels\n3\tMist\n4 - 6\tA punt\n",
        "d6\tFen\n1-2\tEels\n3\tMist\n4-6\tA punt\n",
        "Fen\n(1-2) Eels\n(3) Mist\n(4-6) A punt\n",
        "Fen\n1 to 2 - Eels\n3 - Mist\n4 to 6 - A punt\n",
        "d6 | Fen\n--|--\n1-2 | Eels\n3 | Mist\n4-6 | A punt\n",
        "| dice: 1d6 | Fen |\n|:-:|:--|\n| 1,2 | Eels |\n\n| 3 | **Mist** |\n| 4-6 | [A punt](punt.md) |\n",
        "> [!table] Fen\n> |d6|Result|\n> |--|--|\n> | 1-2 | Eels |\n> | 3 | Mist |\n> | 4-6 | A punt |\n",
        "## Fen\n| Result | d6 |\n|--|--|\n| Eels | 1-2 |\n| Mist | 3 |\n| A punt | 4-6 |\n",
        "## Fen\n| d6 | 1-2 | 3 | 4-6 |\n|--|--|--|--|\n| Result | Eels | Mist | A punt |\n",
        "## Fen\n| d6 | Result | d6 | Result |\n|-|-|-|-|\n| 1-2 | Eels | 4-6 | A punt |\n| 3 | Mist | | |\n",
        "## Fen\n```markdown\n| 1-2 | Eels |\n|---|---|\n| 3 | Mist |\n| 4-6 | A punt |\n```\n",
        "Table 3-1: Fen\nd6 Encounter\n1-2 Eels\n3 Mist\n4-6 A punt\n",
        "d6 Fen\n4-6 A punt\n1-2 Eels\n3 Mist\n",
        "\ufeffD6 Fen\r\n1-2\xa0Eels\r\n3\xa0Mist\r\n4-6\xa0A punt\r\n".encode("utf-16"),
        "d6 Fen\r1–2 Eels\r3 Mist\r4–6 A punt\r".encode("cp1252"),
    ],
)
def test_every_way_of_writing_one_table_gives_that_table(imported, text):
    got = imported(text, "notes.txt")
    assert (got.titles, str(got.table().die), got.rows()) == (["Fen"], "d6", FEN)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("d4 In the punt\n3 eels\n1d6 coins\nNo\n10 feet of rope", "In the punt"),
        ("**d4 In the punt**\n\n3 eels\n\n1d6 coins\n\nNo\n\n10 feet of rope\n", "In the punt"),
        (
            "# In the punt (d4)\n\nLook under the seat.\n\n3 eels\n1d6 coins\nNo\n10 feet of rope",
            "In the punt",
        ),
        ("In the punt:\n* 3 eels\n* 1d6 coins\n* No\n* 10 feet of rope", "In the punt"),
        ("1. 3 eels\n1. 1d6 coins\n1. No\n1. 10 feet of rope", "Notes"),
        ("1 - 3 eels\n2 - 1d6 coins\n3 - No\n4 - 10 feet of rope", "Notes"),
        ("3 eels\n1d6 coins\nNo\n10 feet of rope\n", "Notes"),
    ],
)
def test_results_that_start_with_numbers_keep_them(imported, text, title):
    got = imported(text)
    assert got.titles == [title]
    assert [result for _, _, result in got.rows()] == ["3 eels", "1d6 coins", "No", "10 feet of rope"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("rows", ["Eels\nMist", "1. Eels\n2. Mist", "- Eels\n- Mist"])
def test_lists_may_follow_one_another(imported, rows, gap):
    got = imported(gap.join(f"d2 {title}\n{rows}" for title in ("Day", "Dusk", "Night")))
    assert got.titles == ["Day", "Dusk", "Night"]
    assert all(got.rows(at) == [(1, 1, "Eels"), (2, 2, "Mist")] for at in range(3))


@pytest.mark.parametrize(
    ("head", "ranges", "die", "spans"),
    [
        ("d%", ["01-05", "06-95", "96-00"], "d100", [(1, 5), (6, 95), (96, 100)]),
        ("Roll", ["01-99", "00"], "d100", [(1, 99), (100, 100)]),
        ("d100", ["00-49", "50-99"], "1d100-1", [(0, 49), (50, 99)]),
        ("d10", ["1-8", "9-0"], "d10", [(1, 8), (9, 10)]),
        ("Roll", ["1-12", "13,14", "15-18", "19+"], "d20", [(1, 12), (13, 14), (15, 18), (19, None)]),
        ("Roll", ["2-6", "7", "8-12"], "2d6", [(2, 6), (7, 7), (8, 12)]),
        ("d4", ["1, 3", "2 or 4"], "d4", [(1, 1), (2, 2), (3, 3), (4, 4)]),
        ("2d6", ["≤6", "7–9", "≥10"], "2d6", [(None, 6), (7, 9), (10, None)]),
    ],
)
def test_ranges_and_their_die(imported, head, ranges, die, spans):
    got = imported(f"|{head}|Result|\n|-|-|\n" + "".join(f"|{each}|Eels|\n" for each in ranges))
    assert (str(got.table().die), [row[:2] for row in got.rows()]) == (die, spans)


def test_a_d66_keeps_its_odds(imported):
    got = imported("d66 Fen\n11-23 Eels\n24-66 Mist\n")
    rolls = [got.library.roll(got.ids[0], Stream("a") / each).text for each in range(2000)]
    assert rolls.count("Eels") / 2000 == pytest.approx(9 / 36, abs=0.03)


def test_columns_of_rolls_that_share_results_are_a_table_each(imported):
    got = imported(
        "# Loot\n|Minor|Major|Item|\n|-|-|-|\n|01-80|—|Rope|\n|81-00|01-10|Ring|\n|—|11-00|Crown|\n"
    )
    assert got.titles == ["Loot: Minor", "Loot: Major"]
    assert got.rows(1) == [(1, 10, "Ring"), (11, 100, "Crown")]


def test_obsidian_links_between_tables_are_rolled(imported):
    got = imported(
        "# Night\n| dice:1d% | Result |\n|--|--|\n| 01–99 | `dice: [[Fens#^foes]]` |\n"
        "| 00 | dice: [[Elsewhere^boats]] |\n\n"
        "# Things That Bite\n| dice: 1d2 | Result |\n|--|--|\n| 1-2 | `dice: 1d1+2` [[Eel|eels]] |\n^foes\n",
        "fens.md",
    )
    assert got.library.roll("mine/night", Stream("a")).text == "3 eels"
    assert "line 5: The table 'Elsewhere^boats' is not among those imported" in got.notes[0]


def test_descriptions_after_hashes_are_kept(imported):
    got = imported("d2 Fen\n### Where to? \\n Ask.\n1 Mere ### Black water.\n2 Carr ### Wet alders.", "a.txt")
    assert got.table().note == "Where to? Ask."
    assert got.rows()[0] == (1, 1, "Mere: Black water.")


@pytest.mark.parametrize(
    "text",
    ["<script>alert(1)</script>", "No", "1:20", "a: b #c", "*star, [x] {y}", '"so" \\ it', "<1d6>", "~"],
)
def test_a_result_stays_the_text_that_it_was(imported, text):
    got = imported(f"|d2|A|B|\n|-|-|-|\n|1-2|{text}|x|\n\nd2 Fen\n1. {text}\n2. {text}")
    assert got.library.roll(got.ids[0], Stream("a")).value == {"A": text, "B": "x"}
    assert got.library.roll(got.ids[1], Stream("a")).value == text


@pytest.mark.filterwarnings("always")
def test_every_gap_and_overlap_is_named_and_nothing_is_written(delvepress, tmp_path):
    file = tmp_path / "fen.txt"
    file.write_text("d20 Fen\n2-5 Eels\n5-9 Mist\n12-19 A punt\n\nd2 Sky\nFog\nRain\n")
    status, _, said = delvepress("tables", "import", file, "--out", tmp_path / "mine")
    assert status == 2
    assert "line 2: 'Fen' has no row for 1" in said
    assert "claim 5: line 2 (2-5 Eels) and line 3 (5-9 Mist)" in said
    assert "no row for 10-11, between line 3 (5-9 Mist) and line 4" in said
    assert "no row for 20, after line 4" in said
    assert not (tmp_path / "mine").exists()
    status, said, warned = delvepress("tables", "import", file, "--out", tmp_path / "mine", "--skip-faulty")
    assert warned.count("Left out") == 4
    assert (status, "mine/sky" in said, "mine/fen" in said) == (0, True, False)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("d6 Fen\nEels\nMist\nA punt\nReeds\nMud", 1, "needs 6 rows, but it has 5"),
        ("d4 Fen\n1. Eels\n2. Mist\n2. Reeds\n3. Mud\n4. Fog", 4, "claim 2: line 3"),
        ("d4 Fen\n1-2 Eels\n3-5 Mist", 3, "a row for 5, which d4 cannot roll"),
        ("d6 Fen\n1-2 Eels\n6-3 Mist", 3, "'6-3' is not a range"),
        ("|d4|Fen|\n|-|-|\n|1-2|Eels|\n|3-4||", 4, "has no result"),
        ("|d4|Fen|\n|-|-|\n|1|Eels|\n|2|Mud|\n|3|Fog|\n|four|Mist|", 6, "'four' is not a range"),
        ("|d2|Fen|\n|-|-|\n|1|Eels|or mud|\n|2|Mist|", 3, "more cells than the headings"),
        ("1-50 Eels\n40-100 Mist", 2, "claim 40-50"),
        ("01-60 Eels\n61-95 Mist", 2, "no row for 96-100"),
        ("# Fen\n<table><tr><td>1</td><td>Eels</td></tr>\n</table>", 2, "in HTML cannot be read"),
        ("# Only\n\nProse.", None, "No table was found"),
        ("|d1|A|\n|-|-|\n|1|dice: [[x^a]]|\n^a", None, "would never end"),
    ],
)
def test_a_fault_is_given_its_line(imported, text, line, cause):
    with pytest.raises(DelvepressError, match=cause) as caught:
        imported(text)
    assert caught.value.line == line


def test_importing_keeps_edits_and_other_files_usable(delvepress, tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.md").write_text(f"d2 Trap\n1. {name}\n2. {name}")
        assert delvepress("tables", "import", tmp_path / f"{name}.md", "--out", tmp_path / "mine")[0] == 0
    assert delvepress("roll", "trap-2", "--tables", tmp_path / "mine", "--seed", 1)[1] == "two\n"
    saved = tmp_path / "mine" / "one.yaml"
    saved.write_text(saved.read_text().replace("one", "edited"))
    status, _, said = delvepress("tables", "import", tmp_path / "one.md", "--out", tmp_path / "mine")
    assert (status, "--force" in said, "edited" in saved.read_text()) == (2, True, True)
