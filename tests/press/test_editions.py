"""Editions and small paper, read back from the finished files."""

from io import BytesIO

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from generator import DelvepressError, print_cards, print_kit
from generator.api.cards import print_calibration
from generator.api.maps import print_floor_tiles
from generator.api.preflight import check_pdf
from generator.model.imprint import Imprint
from generator.press.editions.booklet import sides
from generator.press.editions.profiles import cmyk_profile, srgb
from generator.press.options import PrintOptions
from generator.press.pdfs import joined
from tests.support.pdfs import page_texts, whole_text
from tests.support.processes import in_another_process

A5, BLEED = (419.53, 595.28), 9


def png(mode, size, colour):
    output = BytesIO()
    Image.new(mode, size, colour).save(output, "PNG")
    return output.getvalue()


@pytest.fixture(scope="module")
def published(rolled):
    """Its aids, notices and wanderers are left out, since they are most of a small module's pages."""
    adventure = rolled(1, rooms=3).model_copy(deep=True)
    adventure.aids, adventure.credits.notices = [], []
    adventure.characters, adventure.floors[0].wanderers = adventure.characters[:1], []
    adventure.imprint = Imprint(
        publisher="Owl & <Lantern>",
        author="Ann Author",
        series="Cold Places",
        number="C3",
        foreword="Welcome to {title}.",
        back_cover="Bring a rope.",
    )
    adventure.imprint.give_picture("logo", png("RGBA", (600, 200), (0, 0, 90, 128)))
    adventure.imprint.give_picture("cover_art", png("RGB", (1900, 1800), "#100810"))
    return adventure


@pytest.fixture(scope="module")
def press(published, tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    only = ["module", "handouts", "merchant", "characters"]
    print_kit(published, folder, only=only, edition="press", paper="a5", colour="cmyk", spine="7mm")
    return folder


def letters(file, page):
    with pdfplumber.open(file) as pdf:
        return pdf.pages[page].chars


def test_every_file_for_the_press_is_pdf_x_and_passes_preflight(press):
    files = sorted(press.glob("*.pdf"))
    assert [file.stem for file in files] == ["characters", "cover", "handouts", "merchant", "module"]
    for file in files:
        with pikepdf.open(file) as pdf:
            assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXConformance) == ("1.3", "PDF/X-1a:2001")
            assert pdf.docinfo.Author == "Ann Author"
            assert not any("/Annots" in page.obj for page in pdf.pages)
    for name in ("module.pdf", "cover.pdf"):  # the others would have warned as they were written
        assert [verdict.passed for verdict in check_pdf(press / name, colour="cmyk")] == [True] * 8


def test_the_book_is_trimmed_to_its_paper_padded_to_whole_sheets_and_mirrored(press, published):
    pages = page_texts(press / "module.pdf")
    assert len(pages) % 4 == 0
    assert all(len(text) > 20 for text in pages)
    assert f"Welcome to {published.title}." in pages[1]
    with pikepdf.open(press / "module.pdf") as pdf:
        for page in pdf.pages:
            assert list(map(float, page.trimbox)) == pytest.approx([9, 9, A5[0] + 9, A5[1] + 9], abs=0.02)
    left, right = (min(letter["x0"] for letter in letters(press / "module.pdf", page)) for page in (1, 2))
    assert right - left == pytest.approx(8, abs=1)


def test_small_paper_keeps_the_type_its_size_and_black_type_is_one_ink(press, published):
    pages = page_texts(press / "module.pdf")
    key = [number for number, text in enumerate(pages) if "card D" in text]
    assert all(f"card D{room.id}" in " ".join(pages[number] for number in key) for room in published.rooms())
    assert "fight" in " ".join(pages)  # set with a ligature
    found = letters(press / "module.pdf", key[-1])
    sizes, inks = ([letter[name] for letter in found] for name in ("size", "non_stroking_color"))
    assert sorted(sizes)[len(sizes) // 2] > 8.95
    assert max(set(inks), key=inks.count) == (0, 0, 0, 1)


def test_the_cover_wraps_round_its_spine_and_bleeds(press, published):
    spine, file = 7 * 72 / 25.4, press / "cover.pdf"
    fold = BLEED + A5[0]
    (back,), (front,) = page_texts(file, right=fold), page_texts(file, left=fold + spine)
    assert "Bring a rope." in back
    assert all(words in front for words in ("C3", "by Ann Author", *published.title.split()))
    assert "COLDPLACES" in front.replace(" ", "")
    assert "OWL&<LANTERN>" in back.replace(" ", "")
    assert published.title[:40] in page_texts(file, left=fold, right=fold + spine)[0]
    with pypdfium2.PdfDocument(file) as pdf:
        assert pdf[0].get_size() == pytest.approx((2 * fold + spine, A5[1] + 2 * BLEED), abs=0.02)
        image = pdf[0].render().to_pil().convert("L")
    right, foot = image.width - 2, image.height - 2
    assert max(image.getpixel(point) for point in ((0, 0), (right, 0), (0, foot), (right, 330))) < 110
    assert PrintOptions(edition="press").spine_points(444) == 72


def test_a_line_of_copy_is_centred_on_the_back_cover(press):
    with pdfplumber.open(press / "cover.pdf") as pdf:
        [line] = pdf.pages[0].search("Bring a rope.")
    assert (line["x0"] + line["x1"]) / 2 == pytest.approx(BLEED + A5[0] / 2, abs=3)


def folded(lefts, rights):
    """In by the right of each outside and the left of each inside, then out again."""
    order = range(len(lefts))
    inward = [(rights, lefts)[side % 2][side] for side in order]
    return inward + [(lefts, rights)[side % 2][side] for side in reversed(order)]


def test_each_sheet_of_a_booklet_holds_the_pages_that_folding_needs(published, tmp_path):
    assert sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    plain = published.model_copy(update={"imprint": Imprint()})
    (written,) = print_kit(plain, tmp_path, only=["module"], edition="booklet")
    with pikepdf.open(written.path) as pdf:
        assert list(pdf.pages[0].mediabox) == [0, 0, 792, 612]
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
    halves = ({"right": 396}, {"left": 396})
    book, feet = (
        folded(*(page_texts(written.path, **half, **part) for half in halves)) for part in ({}, {"top": 34})
    )
    assert feet == ["", *map(str, range(2, 2 * written.pages)), ""]
    assert published.title in book[0]
    assert published.overview.hook[:30] in book[-1]
    padding = book[
        next(place for place, text in enumerate(book) if "was rolled and typeset" in text) + 1 : -1
    ]
    assert len(padding) < 4
    assert all(
        title in text for title, text in zip(("Room tracker", "Players’ map", "Notes"), padding, strict=False)
    )


def structure(element):
    yield element
    kids = element.get("/K", [])
    for kid in kids if isinstance(kids, pikepdf.Array) else []:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield from structure(kid)


def assert_each_mark_has_its_tag(pdf):
    numbers = list(pdf.Root.StructTreeRoot.ParentTree.Nums)
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    assert len(parents) == len(numbers) // 2
    for page in pdf.pages:
        marks = [step.operands[1].get("/MCID") for step in pikepdf.parse_content_stream(page, "BDC")]
        tags = parents[page.StructParents]
        assert sorted(mark for mark in marks if mark is not None) == list(range(len(tags)))
        assert {tag.Pg.objgen for tag in tags} == {page.obj.objgen}


def test_the_screen_edition_is_tagged_linked_and_described(published, tmp_path):
    module, handouts = print_kit(published, tmp_path, only=["module", "handouts"], edition="screen")
    with pikepdf.open(module.path) as pdf:
        assert pdf.Root.MarkInfo.Marked
        assert_each_mark_has_its_tag(pdf)
        tags = list(structure(pdf.Root.StructTreeRoot.K[0]))
        assert {"/H1", "/H2", "/H3", "/P", "/Table", "/Link"} <= {str(tag.S) for tag in tags}
        figures = [str(tag.Alt) for tag in tags if tag.S == "/Figure"]
        assert figures[:2] == ["Cover picture", "Logo"]
        assert any(alt.startswith("Map: ") for alt in figures)
        places = set(map(str, list(pdf.Root.Names.Dests.Names)[::2]))
        links = {str(link.Dest) for page in pdf.pages for link in page.get("/Annots", [])}
        assert {"credits", f"area-{published.rooms()[-1].id}"} <= links <= places
        metadata = pdf.open_metadata()
        assert (metadata["dc:title"], metadata["dc:creator"]) == (published.title, ["Ann Author"])
        assert "Cold Places" in metadata["pdf:Keywords"]
    assert "Bring a rope." in page_texts(module.path)[-1]
    with pikepdf.open(BytesIO(joined(*[handouts.path.read_bytes()] * 2))) as pdf:
        assert len(pdf.pages) == 2 * handouts.pages
        assert_each_mark_has_its_tag(pdf)


def test_sheets_at_true_size_are_laid_out_afresh_for_small_paper(tmp_path):
    for card_size in ("poker", "tarot"):  # upright, and sideways
        gauges = print_calibration(tmp_path, paper="half-letter", card_size=card_size)[0].path
        assert "−3.5" in page_texts(gauges)[0]
        assert all(verdict.passed for verdict in check_pdf(gauges, edition="home"))
    (tiles,) = print_floor_tiles(tmp_path, paper="half-letter")
    assert whole_text(tiles.path).count("Large room") == 2 * 3  # each in halves


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.csv").write_text("title,text,count\nRope,Fifty feet.,2\nLamp,It burns.,1\n")
    return tmp_path / "deck.csv"


def test_cards_for_a_press_are_a_face_to_a_page_with_the_back_first(deck, tmp_path):
    images = []
    for colour in ("srgb", "cmyk"):
        (written,) = print_cards(deck, tmp_path / colour, edition="press", colour=colour)
        assert [("feet" in text, "burns" in text) for text in page_texts(written.path)] == [
            *[(False, False), (True, False)] * 2,
            *[(False, False), (False, True)],
        ]
        assert all(verdict.passed for verdict in check_pdf(written.path, colour=colour))
        with pypdfium2.PdfDocument(written.path) as pdf:
            assert (pdf[1].get_size(), pdf[1].get_trimbox()) == ((198, 270), (9, 9, 189, 261))
            images.append(pdf[1].render().to_pil().convert("RGB"))
    assert images[0].getpixel((0, 0)) != (255, 255, 255)
    assert max(ImageStat.Stat(ImageChops.difference(*images)).mean) < 10


def test_cards_for_a_screen_are_tagged_and_bookmarked(deck, tmp_path):
    (written,) = print_cards(deck, tmp_path, edition="screen")
    with pikepdf.open(written.path) as pdf, pdf.open_outline() as outline:
        assert [card.title for card in outline.root[0].children] == ["Rope", "Rope", "Lamp"]
        assert_each_mark_has_its_tag(pdf)


def test_a_users_profile_and_ink_limit_are_used_and_transparency_is_flattened(deck, tmp_path):
    profile = cmyk_profile("").content + b"\0\0\0\0"
    (tmp_path / "-my press%d.icc").write_bytes(profile)
    (tmp_path / "look/styles").mkdir(parents=True)
    (tmp_path / "look/styles/murk.css").write_text(
        ".words { opacity: .5 } .heading { background: linear-gradient(#100820, navy) }"
    )
    look = {"templates": tmp_path / "look", "style": "murk", "edition": "press"}
    with pytest.warns(UserWarning, match="cards.pdf: There is see-through colour"):
        assert print_cards(deck, tmp_path, **look)[0].faults
    (written,) = print_cards(deck, tmp_path, icc=tmp_path / "-my press%d.icc", ink_limit=200, **look)
    assert all(verdict.passed for verdict in check_pdf(written.path, ink_limit=200))
    with pikepdf.open(written.path) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile


def test_cmyk_is_the_same_bytes_in_another_process(deck, tmp_path):
    (written,) = print_cards(deck, tmp_path, edition="press", colour="cmyk")
    command = ["cards", deck, "--out", tmp_path / "again", "--edition", "press", "--colour", "cmyk"]
    assert "3 cards, each back before its front; passes preflight" in in_another_process(*command)
    assert (tmp_path / "again" / "cards.pdf").read_bytes() == written.path.read_bytes()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"edition": "bookelt"}, "Did you mean booklet"),
        ({"colour": "cmyk"}, 'Add `edition="press"`'),
        ({"edition": "press", "fillable": True}, "cannot print a form"),
        ({"edition": "press", "colour": "cmyk", "format": "png"}, "always RGB"),
        ({"edition": "press", "spine": "thick"}, "`spine` cannot be"),
        ({"edition": "press", "ink_limit": 20}, "from 150 to 400"),
        ({"edition": "press", "icc": "absent.icc"}, "cannot be read"),
        ({"edition": "press", "icc": "text.icc"}, "not an ICC profile"),
        ({"edition": "press", "icc": "screen.icc"}, "not the profile of a CMYK press"),
    ],
)
def test_options_that_cannot_be_met_are_refused(options, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.icc").write_text("hello")
    (tmp_path / "screen.icc").write_bytes(srgb().content)
    with pytest.raises(DelvepressError, match=said):
        PrintOptions(**options)


def test_without_ghostscript_cmyk_is_refused_at_once_and_doctor_says_so(delvepress, tmp_path, monkeypatch):
    monkeypatch.setattr("generator.press.editions.ghostscript.find_ghostscript", lambda: None)
    status, _, said = delvepress("adventure", "--edition", "press", "--colour", "cmyk", "--out", tmp_path)
    assert (status, "needs Ghostscript" in said, list(tmp_path.iterdir())) == (2, True, [])
    status, said, _ = delvepress("doctor")
    assert (status, "absent  Ghostscript" in said) == (0, True)
