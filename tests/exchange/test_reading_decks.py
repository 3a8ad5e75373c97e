import json

import pytest

from generator.errors import DelvepressError
from generator.exchange.card_fields import Columns
from generator.exchange.own_decks import read_deck
from generator.model.designs import Art, Design, Figures, Grid, Passage
from tests.support.workbooks import ods, write_xlsx

CLEAN = 'Name,Level,Text,Qty\nÉpée,3,"Sharp, “keen”",2\nRope,1,Long,1\n'
ROWS = [["Name", "Level", "Text", "Qty"], ["Épée", 3, "Sharp, “keen”", 2], ["Rope", 1, "Long", 1]]
CARDS = (
    (Design("Épée", parts=(Passage("3", "Level"), Passage("Sharp, “keen”", style="ruled"))), 2),
    (Design("Rope", parts=(Passage("1", "Level"), Passage("Long", style="ruled"))), 1),
)


@pytest.fixture
def read(tmp_path):
    def saved(content, name="deck.csv", roles=None, skipped=(), **choices):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(tmp_path / name, Columns(roles or {}, skipped), **choices).cards

    return saved


def separated(mark):
    return "\n".join(mark.join(map(str, row)) for row in ROWS)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *map(separated, (";", "\t", "|", " ; ")),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n,,,\r\n\r\n"),
        CLEAN.replace("\n", ",,\n"),
        "My deck\nMade on,Tuesday\n\n" + CLEAN,
        "sep=;\n" + separated(";"),
        f"```csv\n{CLEAN}```\n",
        "|" + separated("|").replace("\n", "|\n|").replace("Qty|", "Qty|\n|---|:--|---|--:|") + "|",
        CLEAN.replace("3", "3.0").replace("2", "2.0").replace(",1\n", ",\n"),
        CLEAN.replace("Name", " TITLE ").replace("Qty", "Quantity").replace("Text", "description"),
        CLEAN.replace("Name,Level,Text,Qty", "Item Name,Level,Item Description,No. of copies"),
        CLEAN.replace("Qty", "Duplication"),
        CLEAN.replace("Qty", "card-count"),
        CLEAN.replace(", ", ",\u00a0") + "Name,Level,Text,Qty\nUnwanted,1,Gone,0\n",
    ],
)
def test_files_as_people_save_them_give_the_same_deck(read, content):
    assert read(content) == CARDS


def test_a_western_file_gives_the_same_deck_and_its_encoding_is_named(read):
    with pytest.warns(UserWarning, match="Windows-1252"):
        assert read(CLEAN.encode("cp1252")) == CARDS


@pytest.mark.parametrize(
    ("content", "aside"),
    [(CLEAN + "Total,4,,3\n", "totals"), (CLEAN.replace("y\n", "y\n,-,,pcs\n"), "units")],
)
def test_rows_that_are_not_cards_are_left_out_aloud(read, content, aside):
    with pytest.warns(UserWarning, match=aside):
        assert read(content) == CARDS


def test_yaml_and_json_give_the_same_deck(read):
    assert read(json.dumps([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]), "d.json") == CARDS
    listed = "- &a {name: Épée, Level: 3, text: 'Sharp, “keen”', qty: 2}\n"
    assert read(f"title: Kit\ncards:\n{listed}- {{title: Rope, Level: 1, text: Long}}", "d.yaml") == CARDS
    assert read(listed + "- {<<: *a, name: No}", "d.yml")[1] == (Design("No", parts=CARDS[0][0].parts), 2)
    assert read("Rope: Long", "d.yml") == ((Design("Rope", parts=(Passage("Long"),)), 1),)


def test_a_workbook_gives_its_sheet_of_cards_or_the_one_asked_for(read, tmp_path):
    write_xlsx(tmp_path / "d.xlsx", {"Notes": [["Read me"]], "Base": [["Kit"], [], *ROWS], "More": ROWS[::2]})
    with pytest.warns(UserWarning, match="'Base'.*Notes, More"):
        assert read(None, "d.xlsx") == CARDS
    assert read(None, "d.xlsx", sheet="more") == read(None, "d.xlsx", sheet="3") == CARDS[1:]
    with pytest.raises(DelvepressError, match="Did you mean More"):
        read(None, "d.xlsx", sheet="mores")
    write_xlsx(tmp_path / "far.xlsx", {"Base": ROWS}, first_row=1_000_000)
    with pytest.raises(DelvepressError, match="as far off as D1000002"):
        read(None, "far.xlsx")


def test_an_open_document_gives_the_same_deck(read):
    assert read(ods(Base=ROWS), "d.ods") == CARDS


def test_columns_can_be_named_by_hand(read):
    content = "Notes,Spell,Does,Count\nsecret,Zap,Hurts,many\n"
    cards = read(content, roles={"title": "spell", "text": "3"}, skipped=["Notes", "count"])
    assert cards == ((Design("Zap", parts=(Passage("Hurts"),)), 1),)
    with pytest.raises(DelvepressError, match="Did you mean Spell"):
        read(content, roles={"title": "Spel"})


def test_unknown_headings_take_the_first_column_for_the_title(read):
    with pytest.warns(UserWarning, match="--no-header"):
        assert read("Spell,Range\nZap,body\n") == ((Design("Zap", parts=(Passage("body", "Range"),)), 1),)
    assert [design.title for design, _ in read("Zap,far\nZip,near\n", headed=False)] == ["Zap", "Zip"]


@pytest.mark.parametrize(
    "content", ["#,Spell,Artist Name,Text\n1,Zap,Anon,Hurts", "Level,Spell Name,Text\n1,Zap,Hurts"]
)
def test_a_card_is_titled_with_its_name_wherever_that_stands(read, content):
    assert [design.title for design, _ in read(content)] == ["Zap"]


@pytest.mark.parametrize("name", ["My Loot - Sheet1.csv", "My Loot - Sheet1 (2).csv", "my_loot (1).csv"])
def test_a_downloaded_deck_has_the_name_that_its_maker_gave_it(tmp_path, name):
    (tmp_path / name).write_text(CLEAN, "utf-8")
    assert read_deck(tmp_path / name, Columns()).title == "My Loot"


def test_one_column_may_hold_commas_and_cells_may_hold_quotes(read):
    assert [design.title for design, _ in read("Name\nRope, long\nAxe\n")] == ["Rope, long", "Axe"]
    [(design, _)] = read('Name\tText\n"Lucky" Jim\t"One ""a""\nTwo"\n')
    assert design == Design('"Lucky" Jim', parts=(Passage('One "a"'), Passage("Two")))


def test_a_cell_that_does_not_suit_its_heading_is_still_printed(read):
    [(design, _)] = read("Name,Colour,Art\nElf,Red and green,An elf smiling\n")
    assert design.parts == (Passage("Red and green", "Colour"), Passage("An elf smiling", "Art"))


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (CLEAN.replace(",2", ",2.5"), "d.csv", "line 2: 'Épée' cannot have '2.5' copies"),
        (CLEAN.replace(",2", ",1.000"), "d.csv", "cannot have '1.000' copies"),
        (CLEAN.replace(",2", ",-1"), "d.csv", "cannot have '-1' copies"),
        (CLEAN.replace(",2", ",999999999"), "d.csv", "passes 10,000 cards"),
        pytest.param("Name\n" + "Rope\n" * 10_001, "d.csv", "passes 10,000 cards", id="many rows"),
        (CLEAN.replace('"', ""), "d.csv", "line 2: This row has 5 cells"),
        (CLEAN.replace('”"', "”") + '"Axe",1,Keen,1', "d.csv", "line 2: The quotation mark"),
        ("Name,Text\n", "d.csv", "no cards"),
        ("", "d.yaml", "no cards"),
        ("var cards = [\n{title: 'A'}]", "d.js", "line 2: This is not valid JSON"),
        pytest.param("Name,Text\nA," + "x" * 50_000, "d.csv", "line 2: The card 'A' has more", id="long"),
        ("%PDF-1.7", "d.csv", "not a spreadsheet"),
        (b"PK\x03\x04 cut short", "d.xlsx", "damaged"),
        ('[\n{"title": "A",}]', "d.json", "line 2: This is not valid JSON"),
        ("format: 1\nseed: x", "d.yaml", "delvepress print"),
        (None, "absent.csv", "no such file"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(read, content, name, cause):
    with pytest.raises(DelvepressError, match=cause):
        read(content, name)


def test_rpg_cards_lines_become_our_parts(read):
    lines = [
        "subtitle | Small beast",
        "rule",
        "property | Speed | 30 ft",
        "dndstats | 8 | 14 | 10",
        'text| Bites <b>hard </b>&amp; fast <icon name="crossed-swords"><script>x</script>',
        "html | <!--",
        "html | unseen -->",
        "disabled | unseen",
        "section | Loot",
        "table_head | d2 | Item",
        "table_row | 1",
        "boxes | 2 | 1.5",
        "picture | rat.png | 100",
        "novelty | kept",
    ]
    card = {"count": "2", "title": "Rat", "color": "Maroon", "icon": "rat", "contents": lines}
    with pytest.warns(UserWarning, match="printed as text: novelty"):
        [(design, copies)] = read(json.dumps([card]), "d.json")
    assert (copies, design.subtitle, design.colour, design.icon) == (2, "Small beast", "#800000", "animal")
    assert design.parts == (
        Passage("30 ft", "Speed", "ruled"),
        Figures((("Str", "8 (-1)"), ("Dex", "14 (+2)"), ("Con", "10 (+0)"))),
        Passage("Bites **hard** & fast :fight:"),
        Passage("Loot", style="heading"),
        Grid((("1", ""),), ("d2", "Item")),
        Passage("☐ ☐"),
        Art("rat.png"),
        Passage("novelty | kept"),
    )


def test_a_list_in_the_text_gets_bullets(read):
    ((design, _),) = read('Name,Text\nZap,"Choose:\n- fire\n* ice\n-2 to hit\n*Slow* to cast"\n')
    assert [part.text for part in design.parts] == [
        "Choose:",
        "• fire",
        "• ice",
        "-2 to hit",
        "*Slow* to cast",
    ]


@pytest.mark.parametrize("heading", ["Amount", "No.", "Anzahl", "Copies in the box", "#"])
def test_a_column_that_may_be_the_copies_is_named_with_the_option_that_uses_it(read, heading):
    content = f"Name,{heading}\nOar,3\nNet,2\n"
    with pytest.warns(UserWarning, match=f"If '{heading}' is the number of copies") as caught:
        assert [copies for _, copies in read(content)] == [1, 1]
    advised = str(caught[0].message).rpartition("copies=")[2].rstrip(".")
    assert [copies for _, copies in read(content, roles={"copies": advised})] == [3, 2]


@pytest.mark.parametrize(
    "content", ["No.,Name\n1,Oar\n2,Net", "Name,Discount,Amount\nOar,3,a few\nNet,2,many"]
)
def test_other_columns_are_not_suspected_of_being_the_copies(read, content):
    assert [(design.title, copies) for design, copies in read(content)] == [("Oar", 1), ("Net", 1)]


def test_a_count_among_other_figures_is_taken_for_the_copies_aloud(read):
    with pytest.warns(UserWarning, match="'Count' is taken for the number of copies.*--skip 3"):
        assert read("Name,Power,Count\nOar,20,2\n")[0][1] == 2
    assert read("Name,Power,Count\nOar,20,2\n", roles={"copies": "count"})[0][1] == 2
    assert read("Name,Text,Count\nOar,Rows.,2\n")[0][1] == 2


@pytest.mark.parametrize("cost", ["-500", "$3.50", "5 gp", "1.5E+03"])
def test_a_figure_is_a_labelled_line_and_not_the_title(read, cost):
    for content in (f"cost,boat\n{cost},Coracle", f"text,cost\nCoracle,{cost}"):
        with pytest.warns(UserWarning, match="titles are from '(boat|text)'|taken for the headings"):
            assert read(content) == ((Design("Coracle", parts=(Passage(cost, "cost"),)), 1),)
    story = "The roof leaks whenever the wind is in the west."
    with pytest.warns(UserWarning, match="no title on cards 1, 2"):
        [(design, _), _] = read("text,cost\n" + f"{story},{cost}\n" * 2)
    assert design == Design("", parts=(Passage(cost, "cost"), Passage(story, style="ruled")))


def test_a_first_row_of_figures_is_a_card_unless_a_heading_is_named(read):
    with pytest.warns(UserWarning, match="Line 1 of deck.csv is taken for a card"):
        assert [design.title for design, _ in read("Oar,3\nOar,3\nNet,4\n")] == ["Oar", "Oar", "Net"]
    assert read("Boat,3\nPunt,slow\n", roles={"title": "Boat"}) == (
        (Design("Punt", parts=(Passage("slow", "3"),)), 1),
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.js", '[\n{"title": "Oar; //,]", "count": 2,\n "contents": ["text | Rows.",\n "fill"]}\n]'),
        (
            "d.js",
            '// Boats\nvar deck = [{"name": "Oar; //,]", /* two */ "qty": 2, "text": "Rows.",},];\n// End',
        ),
        ("d.txt", 'export default [{"name": "Oar; //,]", "qty": 2, "text": "Rows."}]'),
        ("d.csv", '{"cards": [{"name": "Oar; //,]", "qty": 2, "text": "Rows."}]}'),
        ("d.txt", '- name: "Oar; //,]"\n  qty: 2\n  text: Rows.'),
    ],
)
def test_a_list_of_cards_is_known_whatever_its_file_is_called(read, name, content):
    assert read(content, name) == ((Design("Oar; //,]", parts=(Passage("Rows."),)), 2),)


def test_too_many_columns_are_refused_as_such(read):
    def deck(columns):
        return [["Name", *(f"c{number}" for number in range(1, columns))], ["x"] * columns]

    def as_csv(rows):
        return "\n".join(map(",".join, rows))

    assert len(read(as_csv(deck(2000)))[0][0].parts) == 1999
    for content, name in ((as_csv(deck(2001)), "d.csv"), (ods(Wide=deck(2001)), "d.ods")):
        with pytest.raises(DelvepressError, match=r"over 2,000 columns\. Delete the columns"):
            read(content, name)
    with pytest.raises(DelvepressError, match="over 2,000 different keys"):
        read(json.dumps([dict(zip(*deck(2001), strict=True))]), "d.json")
