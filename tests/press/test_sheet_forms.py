"""Half-page, blank and fillable sheets, as a viewer shows them."""

import io
import shutil
import subprocess

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator import roll_characters
from generator.press.characters import print_characters
from generator.press.options import PrintOptions

SCALE = 2


def printed(characters, **options):
    return print_characters(characters, PrintOptions(**options), title="The Assay").pdf


def by_pdfium(pdf):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
    return document[0].render(scale=SCALE).to_pil().convert("L")


def by_poppler(pdf):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    command = ["pdftoppm", "-r", str(72 * SCALE), "-l", "1", "-gray", "-"]
    return Image.open(io.BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))


def unlike(one, other):
    return sum(ImageChops.difference(one, other).histogram()[100:])


def cut_out(picture, field):
    left, bottom, right, top = (float(side) * SCALE for side in field.Rect)
    return picture.crop((left, picture.height - top, right, picture.height - bottom))


def resaved(pdf):
    output = io.BytesIO()
    pdf.save(output)
    return output.getvalue()


@pytest.fixture(scope="module")
def fighter():
    [one] = roll_characters("1", class_="fighter").characters
    return one.model_copy(update={"name": "Žofie (Ярослава) \\"})


@pytest.fixture(scope="module")
def plain(fighter):
    return printed([fighter])


@pytest.fixture(scope="module")
def form(fighter):
    return printed([fighter], fillable=True)


def test_a_forms_values_are_in_its_fields_and_not_on_its_page(fighter, form):
    pdf = pikepdf.open(io.BytesIO(form))
    fields = list(pdf.Root.AcroForm.Fields)
    values = {str(field.TU): str(field.V) for field in fields if field.FT == "/Tx"}
    assert (values["Name"], values["Hit points"]) == (fighter.name, str(fighter.hit_points))
    assert values["Str"] == fighter.scores[0].value
    assert len({str(field.T) for field in fields}) == len(fields)
    [page] = pdfplumber.open(io.BytesIO(form)).pages
    assert "Žofie" not in page.extract_text()
    assert sum(field.FT == "/Btn" for field in fields) == sum(char["text"] == "☐" for char in page.chars) > 0


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
def test_every_value_shows_as_it_does_on_the_plain_sheet(form, plain, render):
    pdf = pikepdf.open(io.BytesIO(form))
    filled = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx" and str(field.V)]
    del pdf.pages[0].obj.Annots, pdf.Root.AcroForm
    shown, expected, bare = render(form), render(plain), render(resaved(pdf))
    assert len(filled) > 50
    for field in filled:
        wanted = cut_out(expected, field)
        assert unlike(cut_out(shown, field), wanted) < unlike(cut_out(bare, field), wanted) * 0.9, field.TU


@pytest.mark.parametrize("render", [by_pdfium, by_poppler])
def test_what_is_typed_or_ticked_shows(form, render):
    pdf = pikepdf.open(io.BytesIO(form))
    player = next(field for field in pdf.Root.AcroForm.Fields if field.get("/TU") == "Player")
    box = next(field for field in pdf.Root.AcroForm.Fields if field.FT == "/Btn")
    player.V, box.V, box.AS = "Renée 1234", pikepdf.Name.Yes, pikepdf.Name.Yes
    del player.AP
    before, after = render(form), render(resaved(pdf))
    assert all(unlike(cut_out(before, field), cut_out(after, field)) > 5 for field in (player, box))


def test_half_pages_lie_two_up_and_a_long_sheet_keeps_to_one_paper():
    party = roll_characters("1", class_="fighter,cleric,rogue,barbarian", level=2).characters
    pages = pdfplumber.open(io.BytesIO(printed(party, half_page=True))).pages
    assert {(page.width, page.height) for page in pages} == {(792, 612)}
    halves = [page.crop((left, 0, left + 396, 612)).extract_text() for page in pages for left in (0, 396)]
    owners = [[one.name for one in party if one.name.split()[0] in text] for text in halves]
    assert owners == [[party[place].name] for place in (1, 1, 0, 2, 3)] + [[]]
    assert "Notes" in halves[-1]
    assert all(wanted in halves[2].replace(" ", "") for wanted in ("ArmorFactor", "InitiativeCount", "Swim"))
    assert min(char["size"] for page in pages for char in page.chars) >= 7.99


def test_a_blank_form_has_an_empty_field_for_every_figure(fighter):
    blank = roll_characters(blank=True).characters
    pdf = pikepdf.open(io.BytesIO(printed(blank, fillable=True, half_page=True, paper="a4")))
    fields = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx"]
    figures = [*fighter.scores, *fighter.defences, *fighter.saves, *fighter.vitals, *fighter.skills]
    wanted = {"Name", "Level", "Alignment", "Gear", "9th level", *(figure.label for figure in figures)}
    assert wanted <= {str(field.TU) for field in fields}
    assert not any(str(field.V) for field in fields)
    assert len(pdf.pages) == 1
