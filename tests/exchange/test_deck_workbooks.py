"""One sheet, written as XLSX and as ODS, gives one deck and the same warnings."""

import zipfile

import pytest

from generator.exchange.card_fields import Columns
from generator.exchange.own_decks import read_deck
from tests.support.workbooks import ods, write_xlsx

ROWS = [["Kind", "Name", "Odds", "Notes"], ["Boat", "Punt", 7, "Wet"], ["gone", "Skiff", 8, "Dry"]]
STYLES = (
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts>'
    '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="46"/></cellXfs></styleSheet>'
)
XLSX_SEVEN, ODS_SEVEN = (
    '<c r="C2"><v>7</v></c>',
    '<table:table-cell office:value-type="float" office:value="7"/>',
)


@pytest.fixture(params=["xlsx", "ods"])
def read(request, tmp_path):
    """Takes a change to the XML for each format. Gives each card's kind, title and lines."""

    def changed(**changes):
        plain, path = tmp_path / "plain", tmp_path / f"deck.{request.param}"
        if request.param == "xlsx":
            write_xlsx(plain, {"Boats": ROWS})
        else:
            plain.write_bytes(ods(Boats=ROWS))
        with zipfile.ZipFile(plain) as old, zipfile.ZipFile(path, "w") as new:
            new.writestr("xl/styles.xml", STYLES)
            for name in old.namelist():
                xml = old.read(name).decode()
                for before, after in changes[request.param].items():
                    xml = xml.replace(before, after)
                new.writestr(name, xml)
        cards = read_deck(path, Columns()).cards
        return [(card.kind, card.title, *(part.text for part in card.parts)) for card, _ in cards]

    return changed


def test_an_error_is_named_by_its_cell(read):
    error = (
        '<table:table-cell table:formula="of:=1/0" office:value-type="float" office:value="0">'
        "<text:p>#DIV/0!</text:p></table:table-cell>"
    )
    with pytest.warns(UserWarning, match=r"error in cell C2 \(#DIV/0!\) of the sheet 'Boats'"):
        cards = read(xlsx={XLSX_SEVEN: '<c r="C2" t="e"><v>#DIV/0!</v></c>'}, ods={ODS_SEVEN: error})
    assert cards[0] == ("Boat", "Punt", "Wet")


def test_a_formula_with_no_saved_value_is_named_by_its_cell(read):
    with pytest.warns(UserWarning, match="no saved value in cell C2 of the sheet 'Boats'.*save it"):
        cards = read(
            xlsx={XLSX_SEVEN: '<c r="C2"><f>3+4</f><v/></c>'},
            ods={ODS_SEVEN: '<table:table-cell table:formula="of:=3+4"/>'},
        )
    assert cards[0] == ("Boat", "Punt", "Wet")


def test_a_formula_that_gave_empty_text_is_no_fault(read):
    cards = read(
        xlsx={XLSX_SEVEN: '<c r="C2" t="str"><f>T(1)</f><v></v></c>'},
        ods={ODS_SEVEN: '<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>'},
    )
    assert cards[0] == ("Boat", "Punt", "Wet")


def test_a_hidden_row_is_left_out_aloud(read):
    third = '><table:table-cell office:value-type="string"><text:p>gone'
    with pytest.warns(UserWarning, match="hidden is not printed: row 3"):
        cards = read(
            xlsx={'<row r="3"': '<row r="3" hidden="1"'}, ods={third: ' table:visibility="filter"' + third}
        )
    assert cards == [("Boat", "Punt", "7", "Wet")]


def test_a_hidden_column_is_left_out_aloud_unless_it_has_a_role(read):
    columns = '<cols><col min="1" max="1" hidden="1"/><col min="4" max="16384" hidden="1"/></cols>'
    hidden = '<table:table-column table:visibility="collapse"/>'
    shown = '<table:table-column table:number-columns-repeated="2"/>'
    with pytest.warns(UserWarning, match="hidden is not printed: column Notes"):
        cards = read(
            xlsx={"<sheetData>": columns + "<sheetData>"},
            ods={'"Boats">': f'"Boats">{hidden}{shown}{hidden}'},
        )
    assert cards[0] == ("Boat", "Punt", "7")


def test_a_merged_cell_is_on_each_of_its_cards(read):
    text = 'office:value-type="string"><text:p>gone</text:p>'
    cards = read(
        xlsx={
            '<c r="A3" t="inlineStr"><is><t>gone</t></is></c>': "",
            "</sheetData>": '</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>',
        },
        ods={
            "><text:p>Boat<": ' table:number-rows-spanned="2"><text:p>Boat<',
            f"table-cell {text}</table:table-cell": "covered-table-cell/",
        },
    )
    assert [card[:2] for card in cards] == [("Boat", "Punt"), ("Boat", "Skiff")]


def test_a_percentage_prints_as_it_is_shown(read):
    share = (
        '<table:table-cell office:value-type="percentage" office:value="0.2549">'
        "<text:p>25.5%</text:p></table:table-cell>"
    )
    cards = read(xlsx={XLSX_SEVEN: '<c r="C2" s="1"><v>0.2549</v></c>'}, ods={ODS_SEVEN: share})
    assert [card[2] for card in cards] == ["25.5%", "8"]
