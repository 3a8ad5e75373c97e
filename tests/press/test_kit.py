"""The kit as its users get it: PDFs read back."""

import re
from collections import Counter

import pdfplumber
import pikepdf
import pytest

from generator import load_adventure, print_kit, save_file
from generator.api.proofing import as_printed
from generator.errors import PrintError
from generator.floorplan.routes import exits_of
from generator.model.pieces import read_money
from generator.press.prose import plain
from tests.support.pdfs import page_texts, whole_text
from tests.support.processes import in_another_process

FILES = ["adventure.yaml", "cards.pdf", "characters.pdf", "handouts.pdf", "merchant.pdf", "module.pdf"]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    said = in_another_process("adventure", "--seed", 42, "--level", 3, "--out", folder, hash_seed="1")
    assert all(name in said for name in FILES)
    return folder


def squeezed(text):
    return re.sub(r"[\s\u00ad]", "", text)


@pytest.fixture(scope="module")
def module(kit):
    return page_texts(kit / "module.pdf")


def test_the_main_job_writes_the_whole_kit(kit, module):
    assert sorted(path.name for path in kit.glob("[!.]*")) == FILES
    assert len(module) <= 16


def test_printing_the_saved_file_in_another_process_gives_the_same_bytes(kit, tmp_path):
    in_another_process("print", kit / "adventure.yaml", "--out", tmp_path, hash_seed="2")
    in_another_process(
        "adventure", "--seed", 42, "--level", 3, "--out", tmp_path, "--no-print", hash_seed="3"
    )
    assert [name for name in FILES if (tmp_path / name).read_bytes() != (kit / name).read_bytes()] == []


def test_each_room_is_whole_on_one_page_with_its_statistics_and_exits(kit, module):
    adventure = as_printed(load_adventure(kit))
    assert any(met.kind == "fight" and met.groups for area in adventure.rooms() for met in area.encounters)
    for area in adventure.areas().values():
        (page,) = (squeezed(text) for text in module if squeezed(plain(area.description)) in squeezed(text))
        entry = page[page.index(squeezed(plain(area.description))) :]
        assert all(squeezed(plain(note)) in entry for note in area.notes)
        for group in (group for met in area.encounters if met.kind == "fight" for group in met.groups):
            assert all(f"{points}hp" in entry for points in group.hit_points)
            assert squeezed(plain(adventure.creatures[group.creature].lines[0])) in entry
        exits = entry.partition("Exits")[2]
        for way in exits_of(adventure, area.id):
            assert re.search(
                rf"{way.direction[0].upper()}[^NESW]*?" + (f"to{way.to}" if way.to else "entrance"), exits
            )


def test_the_module_is_in_order_with_bookmarks_and_links(kit, module):
    with pikepdf.open(kit / "module.pdf") as pdf, pdf.open_outline() as outline:
        chapters = [item.title for item in outline.root]
        rooms = [item.title for item in outline.root[1].children]
        links = sum(len(page.get("/Annots", ())) for page in pdf.pages)
    assert chapters[0] == "Overview"
    assert chapters[2:] == [
        "Finale",
        "Statistics",
        "Behind the counter",
        "Treasure and experience",
        "Rules at the Table",
        "How Foes Fight",
        "Credits",
    ]
    assert rooms == [f"{room.id}. {room.name}" for room in load_adventure(kit).rooms()]
    assert links > 50
    assert "Contents" in module[1]
    assert "delvepress adventure --seed 42 --level 3" in module[-1]


def test_the_totals_add_up(kit, module):
    adventure = load_adventure(kit)
    parcels = [
        parcel
        for area in adventure.areas().values()
        for holder in (area, *area.encounters)
        for parcel in holder.treasure
    ]
    copper = sum(read_money(item.value, adventure.coins) for parcel in parcels for item in parcel.items)
    gold = (copper + read_money(adventure.reward, adventure.coins)) // 100
    assert re.search(rf"In all [\d,]+ {gold:,} gp", " ".join(module))


def test_the_reserved_name_stands_only_in_the_licence(kit, module):
    assert (
        " ".join(module).count("Dungeon Bash")
        == module[-1].partition("COPYRIGHT NOTICE Open")[2].count("Dungeon Bash")
        == 1
    )
    assert not any("Dungeon Bash" in page for name in FILES[1:-1] for page in page_texts(kit / name))


def test_only_our_own_fonts_are_embedded_and_body_type_is_readable(kit):
    for name in FILES[1:]:
        with pikepdf.open(kit / name) as pdf:
            fonts = [
                each
                for each in pdf.objects
                if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/Font"
            ]
            assert fonts
            assert all(
                re.search(r"\+(Delvepress|Spectral|Alegreya|Marcellus)", str(font.BaseFont)) for font in fonts
            )
    with pdfplumber.open(kit / "module.pdf") as pdf:
        sizes = Counter(round(letter["size"], 1) for letter in pdf.pages[4].chars)
    assert sum(count for size, count in sizes.items() if size >= 9) > 0.85 * sizes.total()


def test_the_players_map_has_no_numbers_or_secrets(kit):
    first = page_texts(kit / "handouts.pdf")[0]
    assert not re.search(r"\b(p\d|1[0-5]|[2-46-9]|S)\b|ecret|trap|ocked", first)


def test_a4_and_a_gms_edits_with_markup_that_stays_text(rolled, tmp_path):
    adventure = rolled("edit", rooms=2, quest="fight-the-warlord").model_copy(deep=True)
    adventure.title = "<script>A & B</script>"
    adventure.rooms()[0].description = "A <b>sign</b> says {{ 7*7 }}. " + "It goes on and on. " * 400
    adventure.rooms()[1].encounters[0].groups[0].creature = "ghoul"
    save_file(adventure, tmp_path / "adventure.yaml")
    print_kit(load_adventure(tmp_path), tmp_path, only=["module"], paper="a4")
    text = whole_text(tmp_path / "module.pdf")
    assert all(words in text for words in ("<script>A & B</script>", "A <b>sign</b> says {{ 7*7 }}", "Ghoul"))
    assert squeezed(text).count("goeson") == pytest.approx(400, abs=2)
    with pdfplumber.open(tmp_path / "module.pdf") as pdf:
        assert {(round(page.width), round(page.height)) for page in pdf.pages} == {(595, 842)}


def test_a_build_that_would_clip_text_fails_and_writes_nothing(rolled, tmp_path):
    adventure = rolled("edit", rooms=2, quest="fight-the-warlord").model_copy(deep=True)
    adventure.rooms()[0].encounters[0].rating = "W" * 120
    with pytest.raises(PrintError, match="would run out of its box"):
        print_kit(adventure, tmp_path, only=["handouts", "module"])
    assert list(tmp_path.iterdir()) == []


def test_a_solo_book_shows_nothing_of_the_dungeon(rolled, tmp_path):
    adventure = rolled("solo", rooms=4, play="solo", quest="fight-the-warlord")
    print_kit(adventure, tmp_path, only=["module", "handouts"])
    text = squeezed(whole_text(tmp_path / "module.pdf") + whole_text(tmp_path / "handouts.pdf"))
    assert squeezed(plain(adventure.overview.hook)) in text
    assert not [room.name for room in adventure.rooms() if squeezed(plain(room.description)[:40]) in text]
    assert "True." not in text
    assert text.count("Isitdim?") >= 4


@pytest.mark.parametrize(("level", "as_rolled", "most"), [(2, True, 1), (2, False, 2), (20, False, 2)])
def test_one_page_holds_the_map_and_the_whole_key(rolled, tmp_path, level, as_rolled, most):
    adventure = rolled("sheet", level=level, one_page=True, as_rolled=as_rolled)
    module, handouts = print_kit(adventure, tmp_path, only=["module", "handouts"])
    text = squeezed(whole_text(module.path))
    assert module.pages <= most
    assert "onesquareis5ft" in text
    assert all(f"{room.id}{squeezed(room.name)}" in text for room in adventure.rooms())
    assert text.count("Exits") == len(adventure.areas())
    assert "COPYRIGHT NOTICE" in page_texts(handouts.path)[-1]
