"""Spreadsheets and Foundry's exports."""

import json

import pytest

from generator.dice import Stream
from generator.errors import DelvepressError
from tests.support.workbooks import ods

FEN = [(1, 5, "Eels, smoked"), (6, 10, "Mist"), (11, 20, "A punt")]


@pytest.mark.parametrize(
    "text",
    [
        'd20,Fen\n1-5,"Eels, smoked"\n6-10,Mist\n11-20,A punt\n',
        '1-5,"Eels, smoked"\n6-10,Mist\n11-20,A punt\n',
        "Fen;\r\n;\r\nRoll;Result\r\n1-5;Eels, smoked\r\n\r\n6-10;Mist\r\n11-20;A punt\r\n;\r\n",
        '\tD20\tFEN\n\t\'1-5\tEels, smoked\n\t="6-10"\tMist\n\t11 – 20\tA punt\n',
        'Min,Max,Result\n1,5,"Eels, smoked"\n6,10,Mist\n11.0,20.0,A punt\n',
        'Result,Weight\n"Eels, smoked",5\nMist,5\nA punt,10\n',
        'Weight,Result\n5,"Eels, smoked"\n5,Mist\n10,A punt\n',
        '"1-5 Eels, smoked"\n6-10 Mist\n11-20 A punt\n',
    ],
)
def test_every_way_of_saving_one_table_gives_that_table(imported, text):
    got = imported(text, "fen.csv")
    assert ([title.lower() for title in got.titles], str(got.table().die), got.rows()) == (
        ["fen"],
        "d20",
        FEN,
    )


@pytest.mark.parametrize(
    "dates",
    [
        ("5-Jan", "10-Jun", "20-Nov"),
        ("01-May", "06-Oct", "Nov-20"),
        ("1/5/2025", "6/10/2025", "11/1/2020"),
        ("01.05.2025", "06.10.2025", "01.11.2020"),
        ("01. Mai", "06. Okt", "Nov 20"),
        ("2025-01-05 00:00:00", "2025-06-10", "2025-11-20"),
        ("45662", "45818", "45981"),
    ],
)
def test_a_range_that_became_a_date_is_recovered_and_named(imported, dates):
    got = imported('d20,Fen\n{},"Eels, smoked"\n{},Mist\n{},A punt\n'.format(*dates), "fen.csv")
    assert got.rows() == FEN
    assert f"line 3: The date '{dates[1]}' is read as the range 6-10" in got.notes[1]


def test_a_date_that_could_be_two_ranges_is_refused(imported):
    with pytest.raises(DelvepressError, match=r"'2025-01-05'.* could have been 1-5 or 5-25") as caught:
        imported("d20,Fen\n1-2,Eels\n2025-01-05,Mist\n9-20,Mud\n", "fen.csv")
    assert caught.value.line == 3


def test_each_sheet_of_a_workbook_gives_its_tables(imported):
    fen = [["d20", "Result"], ["date 2025-01-05", "Eels, smoked"], ["6-10", "Mist"], ["11-20", "A punt"]]
    stacked = [
        ["Day"],
        ["d2", "Sky"],
        ["1", "Fog"],
        ["2", "Sun"],
        [],
        ["Night"],
        ["1", "Moon"],
        ["2-4", "Dark"],
    ]
    got = imported(ods(Fen=fen, Sheet2=stacked), "book.ods")
    assert got.titles == ["Fen", "Day", "Night"]
    assert (got.rows(), got.rows(2)) == (FEN, [(1, 1, "Moon"), (2, 4, "Dark")])
    with pytest.raises(DelvepressError, match=r"line 3: \(sheet 'Fen'\) 'Fen' has no row for 6-10"):
        imported(ods(Fen=[fen[0], fen[1], fen[3]]), "book.ods")
    with pytest.raises(DelvepressError, match=r"line 2: \(sheet 'Fen'\) 'lots' is not a weight"):
        imported(ods(Fen=[["Result", "Weight"], ["Eels", "lots"], ["Mist", "1"]]), "book.ods")


def test_tables_side_by_side_are_parted(imported):
    got = imported("d2,Sky,,d4,Beast\n1,Fog,,1,Eel\n2,Sun,,2-3,Pike\n,,,4,Heron\n", "fen.csv")
    assert got.titles == ["Sky", "Beast"]
    assert got.rows(1) == [(1, 1, "Eel"), (2, 3, "Pike"), (4, 4, "Heron")]


def test_columns_of_different_lengths_are_lists(imported):
    got = imported("Names,Trades\nAda,Reeve\nCol,Eeler\nWat,\n", "folk.csv")
    assert [(title, len(got.rows(at))) for at, title in enumerate(got.titles)] == [
        ("Names", 3),
        ("Trades", 2),
    ]


def test_a_column_of_how_many_appear_is_no_die(imported):
    got = imported("d4,Number,Beast\n1-2,1-4,Eels\n3,2-8,Rats\n4,1,Pike\n", "fen.csv")
    assert got.rows()[1] == (3, 3, {"Number": "2-8", "Beast": "Rats"})


def test_foundry_rolls_by_range_and_its_html_becomes_text(imported):
    results = [
        {"weight": 1, "range": [1, 5], "text": "<p>Eels &amp; <b>mud</b>: roll a [[/r d8]]</p><p>Swim.</p>"},
        {"weight": 9, "range": [6, 6], "name": "Hag", "description": "<p>Has @UUID[Item.x1]{a bell}.</p>"},
        {"weight": 1, "range": [7, 8], "text": "[[1d1]] <script>x</script>"},
    ]
    got = imported(json.dumps({"name": "Fen", "formula": "1d8", "results": results}), "fvtt.json")
    assert got.rows()[:2] == [(1, 5, "Eels & **mud**: roll a d8 Swim."), (6, 6, "Hag: Has a bell.")]
    assert got.library.pinned(["fen=7"]).roll("mine/fen", Stream("a")).text == "1 <script>x</script>"


def test_foundry_yaml_names_the_lines_of_an_overlap(imported):
    text = "name: Fen\nformula: 1d4\nresults:\n"
    text += (
        "  - name: Eel\n    range:\n      - 1\n      - 2\n  - name: Pike\n    range:\n      - {}\n      - 4\n"
    )
    assert imported(text.format(3), "fen.yml").rows() == [(1, 2, "Eel"), (3, 4, "Pike")]
    with pytest.raises(DelvepressError, match=r"claim 2: line 5 \(1-2 Eel\) and line 9"):
        imported(text.format(2), "fen.yml")


def test_one_foundry_table_may_draw_on_another(imported):
    inner = {"name": "Fish", "results": [{"text": "Pike", "weight": 3}]}
    outer = {"name": "Fen", "results": [{"range": [1, 1], "text": "Fish", "documentCollection": "RollTable"}]}
    got = imported(json.dumps([outer, inner]), "all.json")
    assert (got.library.roll("mine/fen", Stream("a")).text, str(got.table(1).die)) == ("Pike", "d3")


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("d2,Fen\n1,Eels, smoked\n2,Mist\n", "a.csv", "line 2: This row has more cells"),
        ("Result,Weight\nEels,lots\nMist,1\n", "a.csv", "line 2: 'lots' is not a weight"),
        ('{"name": "Hag", "type": "npc"}', "a.json", "not a Foundry RollTable"),
        ('{"formula": "1d6+@lvl", "results": [{"range": [1, 6], "text": "a"}]}', "a.json", "is not dice"),
        ("fen:\n  rows: [a, b]\n", "a.yaml", "format already"),
        ("%PDF-1.7\n1 0 obj\n2 0 obj", "a.pdf", "cannot be read from this kind"),
        ("d4\n2\n3-4\n", "a.csv", "has no result"),
        ("", "a.csv", "No table was found"),
    ],
)
def test_what_cannot_be_read_is_explained(imported, content, name, cause):
    with pytest.raises(DelvepressError, match=cause):
        imported(content, name)
