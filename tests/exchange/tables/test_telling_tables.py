"""What is a table, where it ends, and what the user is told of each guess."""

import warnings
from collections import Counter

import pytest

from generator.api.importing import import_tables
from generator.dice import Stream
from generator.errors import DelvepressError
from generator.tables import load_library

SKY = "## Sky\n\n| d4 | Sky |\n|---|---|\n| 1-2 | Clear |\n| 3-4 | Wet |\n\n"
FEN = [(1, 2, "Eels"), (3, 4, "Mist"), (5, 6, "A punt")]


def results(got, at=0):
    return [result for _, _, result in got.rows(at)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_plain_lists_under_bare_titles_are_a_table_each(imported, gap):
    got = imported(f"Birds{gap}Coot\nSnipe\nRail\n\nFish{gap}Pike\nRudd\nDace\n", "fen.txt")
    assert got.titles == ["Birds", "Fish"]
    assert got.rows(1) == [(1, 1, "Pike"), (2, 2, "Rudd"), (3, 3, "Dace")]
    assert "line 1: 'Birds' is taken for a heading" in got.notes[0]


def test_lines_that_cannot_be_parted_are_one_list_and_the_user_is_told(imported):
    got = imported("Coot\nSnipe\nRail\n\nPike\n", "fen.txt")
    assert results(got) == ["Coot", "Snipe", "Rail", "Pike"]
    assert "'Coot' is taken for a result" in got.notes[0]
    assert "from here to 5 are taken for one list" in got.notes[1]


def test_a_title_with_a_colon_needs_no_blank_line_above_it(imported):
    got = imported("Birds:\nCoot\nSnipe\nFish:\nPike\nRudd\n", "fen.txt")
    assert (got.titles, results(got, 1)) == (["Birds", "Fish"], ["Pike", "Rudd"])


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "lines", [["1d2 rats", "2d4 bats", "An eel", "1d6 owls"], ["Net", "Oar", "Gaff (d6)"]]
)
def test_results_with_dice_are_not_taken_for_titles(imported, lines, gap):
    assert results(imported(gap.join(lines), "fen.txt")) == lines


def test_bare_lines_among_tables_are_named_when_left_out(imported):
    page = SKY + "## Birds\n\nCoot\nSnipe\nRail\n"
    assert "line 10: This list names no die" in imported(page).notes[0]
    assert results(imported(page, all_lists=True), 1) == ["Coot", "Snipe", "Rail"]


def test_a_page_with_no_die_says_what_it_made_of_its_lists(imported):
    got = imported("# Birds\n- Coot\n- Rail\n# Fish\n- Pike\n- Rudd\n# Note\n- Wet\n")
    assert got.titles == ["Birds", "Fish"]
    assert "each of 2 is taken for a table" in got.notes[0]
    assert "line 8: This list names no die" in got.notes[1]


def test_a_plain_list_just_above_a_grid_is_kept(imported):
    got = imported("d3 Birds\nCoot\nSnipe\nRail\n\n|d2|Fish|\n|-|-|\n|1|Pike|\n|2|Rudd|\n")
    assert (results(got), results(got, 1)) == (["Coot", "Snipe", "Rail"], ["Pike", "Rudd"])


@pytest.mark.parametrize(
    "text",
    [
        "01–02\n\nEels\n\n03–04\n\nMist\n\n05–06\n\nA punt\n",
        "1-2.\nEels\n3-4.\nMist\n5-6.\nA punt\n",
        "**1-2**\nEels\n\n**3-4**\nMist\n\n**5-6**\nA punt\n",
        "d6 Fen\n1-2 Eels\n3-4Mist\n5-6 A punt\n",
        "1-2Eels\n3-4Mist\n5-6A punt\n",
        "1-2 Eels     5-6 A punt\n3-4 Mist\n",
        "---- ------\n1-2  Eels\n3-4  Mist\n5-6  A punt\n---- ------\n",
        " d6  Fen\n---- ------\n1-2  Eels\n3-4  Mist\n5-6  A punt\n\nThat is all.\n",
        "-----------\n d6  Fen\n---- ------\n1-2  Eels\n\n3-4  Mist\n\n5-6  A\n     punt\n-----------\n",
        "+-----+--------+\n| d6  | Fen    |\n+=====+========+\n| 1-2 | Eels   |\n+-----+--------+\n"
        "| 3-4 | Mist   |\n+-----+--------+\n| 5-6 | A punt |\n+-----+--------+\n",
        "># Fen\n>\n>1-2. Eels\n>3-4. Mist\n>5-6. A punt\n",
        "1-2. Eels\n3-4. Mist\n5-6. A punt\n---\n",
        "<div>\n\n1-2 Eels\n<!-- 3 Mud\n\n4 Fog -->\n3-4 Mist\n5-6 A punt\n</div>\n",
        "<!-- never closed\n\n1-2 Eels\n3-4 Mist\n5-6 A punt\n",
        "|d6|1-2||3-4|5-6|\n|-|-|-|-|-|\n|Fen|Eels||Mist|A punt|\n",
        "d4 Fen [d6]\n1-2 Eels\n3-4 Mist\n5-6 A punt\n",
        "|d4/d6|Fen|\n|-|-|\n|1-2|Eels|\n|3-4|Mist|\n|5-6|A punt|\n",
    ],
)
def test_every_layout_gives_the_same_rows(imported, text):
    got = imported(text)
    assert (len(got.ids), str(got.table().die), got.rows()) == (1, "d6", FEN)


def test_a_pandoc_table_without_headings_ends_at_its_rule(imported):
    rule = "  --- ------ -----\n"
    got = imported(f"# Inns\n\n{rule}  1   Red    Cow\n  2   Blind  Pig\n{rule}")
    assert got.rows() == [(1, 1, "Red Cow"), (2, 2, "Blind Pig")]


def test_a_folded_pandoc_table_is_straightened(imported):
    got = imported(
        "# Inns\n\n d4  Inn       d4  Inn\n--- --------- --- ------\n"
        " 1   Red Cow   3   Old Ram\n 2   Blind Pig 4   Wet Hen\n"
    )
    assert (got.titles, results(got)) == (["Inns"], ["Red Cow", "Blind Pig", "Old Ram", "Wet Hen"])


def test_what_stands_between_two_numbers_belongs_to_the_first(imported):
    got = imported("d3 Day\n**1. Fog:** thick\n**2. Rain:** roll\n- light\n- hard\n\n**3. Sun:** hot\n\nEnd.")
    assert results(got) == ["**Fog:** thick", "**Rain:** roll light hard", "**Sun:** hot"]
    assert "line 4: This line has no number or bullet, and is joined" in got.notes[0]


def test_results_of_several_paragraphs_are_whole(imported):
    got = imported("1\n\nFog.\n\nIt lifts.\n\n2\n\nRain.\n\nIt stays.\n")
    assert results(got) == ["Fog. It lifts.", "Rain. It stays."]


@pytest.mark.parametrize("lines", [["10", "20", "30"], ["+1 axe", "+2 axe", "+3 axe"], ["1gp", "2gp", "3gp"]])
def test_figures_that_are_results_stay_results(imported, lines):
    assert results(imported("d3 Loot\n" + "\n".join(lines))) == lines


def test_a_die_in_the_first_row_does_not_take_the_row(imported):
    page = SKY + "## Kit\n\n| |\n|-|\n| Sickle (d2) |\n| Boots |\n| Lamp |\n"
    assert "line 12: This list names no die" in imported(page).notes[0]
    assert results(imported(page, all_lists=True), 1) == ["Sickle (d2)", "Boots", "Lamp"]


def test_a_first_cell_taken_for_a_title_is_named(imported):
    got = imported("Sky (d2)\nFog\nSun\n", "fen.csv")
    assert (got.titles, results(got)) == (["Sky"], ["Fog", "Sun"])
    assert "'Sky (d2)' is taken for the title" in got.notes[0]


@pytest.mark.parametrize(
    "prose",
    [
        "## Swimming\nTo swim, roll a d20 and add your Strength.\n\nMail drags.\nA plank helps.\n",
        "## Otter\n\n3 HP, bite (d4)\n\n- Dives.\n- Steals.\n- Sleeps.\n",
        "## Otter\n\n**Hit Points** 7 (2d6)\n\n|STR|DEX|\n|-|-|\n|8 (-1)|14 (+2)|\n",
        "## Eel Spear (d8), 2 charges\n\n- Barbed.\n- Long.\n",
        "## Area D0\n\n1. Mud\n2. Mist\n3. Reeds\n",
    ],
)
def test_a_die_in_prose_makes_no_table(imported, prose):
    assert imported(SKY + prose).titles == ["Sky"]


def test_a_die_that_does_not_fit_is_named(imported):
    got = imported("# Birds\nRoll a d8 at dawn.\n\n- Coot\n- Snipe\n- Rail\n")
    assert (str(got.table().die), "so its d8 is ignored" in got.notes[0]) == ("d3", True)


@pytest.mark.parametrize(
    "chart",
    [
        "|Level|Toll|\n|-|-|\n|1st - 4th|1 cp|\n|5th - 9th|1 sp|\n|10th - 16th|1 gp|\n|17th+|9 gp|\n",
        "|Level|Toll|\n|-|-|\n|1-4|1 cp|\n|5-20|1 sp|\n",
        "|CR|Toll|\n|-|-|\n|0|1 cp|\n|1/8|1 sp|\n|1/4|2 sp|\n|1|1 gp|\n|2|2 gp|\n",
    ],
)
def test_a_chart_is_left_out_with_a_warning(imported, chart):
    got = imported(f"{SKY}## Tolls\n\n{chart}")
    assert got.titles == ["Sky"]
    assert "line 10: This chart is looked up, not rolled" in got.notes[0]


def test_a_chart_by_itself_is_imported_only_if_asked(imported, tmp_path):
    file = tmp_path / "tolls.csv"
    file.write_text("Level,Toll\n1-4,1 cp\n5-20,1 sp\n")
    with pytest.warns(UserWarning, match="This chart"), pytest.raises(DelvepressError, match="No table"):
        import_tables(file, tmp_path / "mine")
    assert imported(file.read_text(), file.name, all_lists=True).rows() == [(1, 4, "1 cp"), (5, 20, "1 sp")]


def test_a_grid_with_no_die_is_announced(imported):
    got = imported("|Wurf|Wetter|\n|-|-|\n|1-3|Nebel|\n|4-6|Regen|\n")
    assert got.rows() == [(1, 3, "Nebel"), (4, 6, "Regen")]
    assert "The numbers under 'Wurf' are taken for rolls" in got.notes[0]
    got = imported("|Guess|Odds|\n|-|-|\n|Yes|Likely|\n|No|Remote|\n")
    assert got.rows()[1] == (2, 2, {"Guess": "No", "Odds": "Remote"})
    assert "its rows are equally likely" in got.notes[0]


@pytest.mark.parametrize(
    "link",
    ["`dice: [](notes.md#^fish)`", "`dice: [[notes#^fish]]`", "`dice: [[#Catch]]`", "dice: [[notes^fish]]"],
)
@pytest.mark.parametrize("fish", ["| Name |\n|-|\n| Pike |\n| Pike |\n", "1. Pike\n2. Pike\n3. Pike\n\n"])
def test_a_linked_list_is_imported_and_rolled(imported, link, fish):
    net = f"|dice: 1d2|Net|\n|-|-|\n|1-2|{link}|\n^net\n\n"
    got = imported(f"{net}# Catch\n\n`dice: [[notes#^fish]]`\n\n{fish}^fish")
    assert got.titles == ["Net", "Catch"]
    assert got.library.roll("mine/net", Stream("a")).text == "Pike"


def test_dice_with_flags_and_counted_links_are_rolled(imported):
    cell = "`dice:2d1\\|noform\\|avg` crabs, `dice: 2d[[notes^f]]`"
    got = imported(f"|d1|Net|\n|-|-|\n|1|{cell}|\n\n|Fish|\n|-|\n|Pike|\n^f")
    assert got.library.roll("mine/net", Stream("a")).text == "2 crabs, Pike, Pike"


def test_a_block_id_is_sought_in_the_note_that_the_link_names(tmp_path):
    for name in ("Low Fen", "Moor"):
        (tmp_path / f"{name}.md").write_text(f"|d1|{name}|\n|-|-|\n|1|{name} fog|\n^sky\n")
    links = "`dice: [](Low%20Fen.md#^sky)`, `dice: [[Moor^sky]]`"
    (tmp_path / "day.md").write_text(f"|d1|Day|\n|-|-|\n|1|{links}|")
    with warnings.catch_warnings(action="error"):
        import_tables(sorted(tmp_path.glob("*.md")), tmp_path / "mine")
    assert load_library(tmp_path / "mine").roll("mine/day", Stream("a")).text == "Low Fen fog, Moor fog"


@pytest.mark.parametrize(
    "text",
    [
        "| dice: 4dF | Mood |\n|-|-|\n| -4 - -2 | Grim |\n| -1 - 1 | Calm |\n| 2 - 4 | Glad |\n",
        "Mood (4dF)\n−4 to −2: Grim\n−1 to +1: Calm\n+2 to +4: Glad\n",
    ],
)
def test_fate_dice_keep_their_odds(imported, text):
    got = imported(text)
    assert got.rows() == [(-4, -2, "Grim"), (-1, 1, "Calm"), (2, 4, "Glad")]
    rolls = Counter(got.library.roll(got.ids[0], Stream("a") / each).text for each in range(2000))
    assert rolls["Grim"] / 2000 == pytest.approx(15 / 81, abs=0.03)


def test_a_d666_keeps_its_odds(imported):
    got = imported("111-236 Eels\n241-666 Mist\n")
    rolls = Counter(got.library.roll(got.ids[0], Stream("a") / each).text for each in range(2000))
    assert rolls["Eels"] / 2000 == pytest.approx(54 / 216, abs=0.03)


def test_a_stray_cell_under_blank_headings_is_the_fault(imported):
    with pytest.raises(DelvepressError, match="line 4: This row has more cells"):
        imported("|||||\n|-|-|-|-|\n|1|Eels|3|Mud|\n|2|Mist|4|Fog|5|\n")
