"""Markup, rpg-cards' lines and right-to-left text, as they stand on the printed card."""

import csv
import json
from itertools import groupby

import pdfplumber
import pytest

import generator

LEFT, RIGHT, MIDDLE = 49, 203, 126  # of the first card's text, in points


@pytest.fixture
def card(tmp_path):
    """Prints a row of cells, or a card of rpg-cards. Gives its page, cut to the first card."""

    def printed(**fields):
        path = tmp_path / ("deck.json" if "contents" in fields else "deck.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            if "contents" in fields:
                json.dump([{"title": "Punt", **fields}], file)
            else:
                csv.writer(file).writerows(zip(*({"Name": "Punt"} | fields).items(), strict=True))
        [written] = generator.print_cards(path, tmp_path / "out", backs="none")
        opened.append(pdfplumber.open(written.path))
        return opened[-1].pages[0].within_bbox((36, 18, 216, 270))

    opened = []
    yield printed
    for pdf in opened:
        pdf.close()


def letters(page):
    """The body's lines, each as its letters from left to right."""
    body = [each for each in page.chars if 45 < each["top"] < 245 and each["size"] < 13]
    lines = []
    for letter in sorted(body, key=lambda each: -each["matrix"][5]):
        if not lines or lines[-1][0]["matrix"][5] - letter["matrix"][5] > 4:
            lines.append([])
        lines[-1].append(letter)
    return [sorted(line, key=lambda each: each["x0"]) for line in lines]


def lines(page):
    """The body's lines without spaces, with [bold] and {italic} letters in brackets."""

    def brackets(letter):
        return "[" * ("Bold" in letter["fontname"]) + "{" * ("Italic" in letter["fontname"])

    return [
        "".join(
            marks + "".join(each["text"] for each in run) + marks[::-1].replace("[", "]").replace("{", "}")
            for marks, run in groupby((each for each in line if each["text"].strip()), brackets)
        )
        for line in letters(page)
    ]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("<b>Daily:</b> row.<br>Then rest.", ["[Daily:]row.", "Thenrest."]),
        (r"See more.\nBurns oil.", ["Seemore.", "Burnsoil."]),
        ("<b>Cost:</b>3 <B>a</B><i>b</i>c <em>d <strong>e</strong></em>", ["[Cost:]3[a]{b}c{d}[{e}]"]),
        ("<p>One &amp; <b>two</p><p>three", ["One&[two]", "[three]"]),
        ("<ol start=3><li>Row<ul><li>hard</ul><li>Rest</ol>", ["3.Row", "–hard", "4.Rest"]),
        ("- Row\n  - hard\n+ 2 to hit", ["•Row", "–hard", "+2tohit"]),
        ("Roll:\n| d2 | Eel |\n|-|-|\n| 1 | *Big* |\nRest.", ["Roll:", "[d2Eel]", "[1]{Big}", "Rest."]),
        ("<table><tr><th>d2<th>Eel<tr><td>1<td>Big<tr><td>2", ["[d2Eel]", "[1]Big", "[2]"]),
        ("a | b\n-|-\n1 | 2 | 3", ["a|b", "-|-", "1|2|3"]),
        (r"Say \qrow\q\c then go", ['Say"row",thengo']),
        (r"C:\new\deck art\net.png \*a\*", [r"C:\new\deckart\net.png*a*"]),
        ("Pay <B> <u>if</u> a<b or c>d", ["Pay<B><u>if</u>a<borc>d"]),
        ("(____) or (____)", ["(____)or(____)"]),
        ("<b>&lt;i&gt; &#42;a&#42;</b>", ["[<i>*a*]"]),
    ],
)
def test_a_cell_is_set_as_other_card_tools_set_it(card, typed, printed):
    assert lines(card(Text=typed)) == printed


def test_a_table_has_its_cells_in_columns(card):
    rows = letters(card(Text="| Roll | X |\n|---|---|\n| 1 | X |\n| 10 to 12 | X |"))
    assert len({round(row[-1]["x0"]) for row in rows}) == 1


def test_markup_works_in_titles_and_labelled_lines(card):
    page = card(Name="<i>Old</i><br>Punt", Crew="- Ann\n- Bo", Speed="<i>slow</i>")
    assert "Old Punt" in page.extract_text()
    assert lines(page) == ["[Crew:]", "•Ann", "•Bo", "[Speed:]{slow}"]


@pytest.mark.parametrize(
    ("contents", "printed"),
    [
        (["text | <b>Row hard", "text | Rest"], ["[Rowhard]", "Rest"]),
        (["property | Range | 60 | Harm | 1d8"], ["[Range:]60", "[Harm:]1d8"]),
        (["description | Ambush. | Bites."], ["[Ambush.]Bites."]),
        (["p2e_rule", "divider", "boxes", "boxes | 2 | 1 | uses"], ["☐", "☐☐uses"]),
        (
            ["p2e_activity | Duck | R | Low.", "p2e_activity | Run | 2 | Far."],
            ["[Duck(reaction):]Low.", "[Run(2actions):]Far."],
        ),
        (["dndstats | 8 | 15"], ["[8(-1)15(+2)]", "STRDEX"]),
        (
            ["swstats | 4 | 6 | d8 | 4 | 6 | 5"],
            ["[d4d6d8d4d6]", "AGILITYSMARTSSPIRITSTRENGTHVIGOR", "[5]", "PACE"],
        ),
        (
            ["rawhtml | <u>One</u>", "rawhtml | Two", "html | <ul><li>a", "html | b</ul>"],
            ["One", "Two", "•ab"],
        ),
    ],
)
def test_lines_of_rpg_cards_are_set_as_that_program_sets_them(card, contents, printed):
    assert lines(card(contents=contents)) == printed


def test_rpg_cards_gives_its_shown_title_and_its_footer(card):
    text = card(title="Sort 01", title_display="Oar", contents=["footer | Boats | p. 2", "text | Rows."])
    title, body, *_, footer = text.extract_text().splitlines()
    assert (title.split()[1:], body) == (["Oar"], "Rows.")
    assert footer.replace(" ", "").endswith("Boats›p.2")
    long = "From the second book of the boats of the marshes"
    assert "".join(lines(card(contents=[f"footer | {long}"]))).replace("}{", "") == f"{{{long}}}".replace(
        " ", ""
    )


def test_rpg_cards_rules_and_dividers_are_drawn(card):
    def is_inked(page, top, bottom):
        """Whether a row of pixels between these heights has no white in it."""
        strip = page.crop((LEFT + 2, top, RIGHT - 2, bottom)).to_image(resolution=200).original.convert("L")
        return any(strip.crop((0, y, strip.width, y + 1)).getextrema()[1] < 250 for y in range(strip.height))

    for kind in ("rule", "p2e_rule", "divider", "fill"):
        page = card(contents=["text | Above", kind, "text | Below"])
        above, below = letters(page)
        assert is_inked(page, above[0]["top"], below[0]["top"] + 2) == (kind != "fill")
    for kind in ("divider", "center"):
        [line] = letters(card(contents=[f"{kind} | Middle"]))
        assert (line[0]["x0"] + line[-1]["x1"]) / 2 == pytest.approx(MIDDLE, abs=1)


def test_rpg_cards_with_no_copies_are_named(tmp_path):
    deck = [{"title": name, "count": count, "contents": []} for name, count in (("Oar", 0), ("Net", "2"))]
    (tmp_path / "deck.json").write_text(json.dumps(deck))
    with pytest.warns(UserWarning, match="count of 0 are not printed: Oar"):
        assert generator.print_cards(tmp_path / "deck.json", tmp_path / "out")[0].cards == 2


def from_the_left(line):
    return "".join(letter["text"] for letter in line).replace(" ", "")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב **גד** הו.", ".והדגבא"),
        ("ود **رز** ذا.", ".اذزردو"),
        ("אב Big **Eel** Pie גד **12** הו!", "!וה12דגBigEelPieבא"),
        ("Eel אב **גד**.", ".דגבאEel"),
    ],
)
def test_hebrew_and_arabic_read_from_the_right(card, typed, seen):
    [line] = letters(card(Text=typed))
    assert from_the_left(line) == seen
    assert line[-1]["x1"] == pytest.approx(RIGHT, abs=1.5)
    assert all("Delvepress" in letter["fontname"] for letter in line)


def test_hebrew_keeps_its_order_in_an_english_sentence(card):
    [line] = letters(card(Text="Say אב **גד** הו to the door."))
    assert from_the_left(line) == "Sayוהדגבאtothedoor."
    assert line[0]["x0"] == pytest.approx(LEFT, abs=1)


def test_titles_labels_and_tables_read_from_the_right(card):
    page = card(Name="אב!", Range="גד.", Text="| א | ב |\n|-|-|\n| 1 | הו. |")
    title = sorted((each for each in page.chars if each["top"] < 45), key=lambda each: each["x0"])
    assert from_the_left(title[1:]) == "!בא"
    assert [from_the_left(line) for line in letters(page)] == [".דג:Range", "בא", ".וה1"]


def test_a_long_hebrew_paragraph_runs_from_the_right_line_by_line(card):
    page = card(Text=" ".join(f"מלה **{number}**" for number in range(10, 50)))
    read = "".join(from_the_left(line)[::-1] for line in letters(page))
    assert read == "".join(f"מלה{str(number)[::-1]}" for number in range(10, 50))
