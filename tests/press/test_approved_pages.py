"""Each kind of page looks as it did when it was approved.

The pages are printed from frozen files, so a change to rolling does not move them. To approve a new look, run
`DELVEPRESS_APPROVE=1 python3 scripts/test.py tests/press/test_approved_pages.py`
and look at each picture that changed."""

import os
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

import generator
from tests.support.pdfs import page_texts
from tests.support.places import FROZEN, ROOT

APPROVED = Path(__file__).parent / "approved"
SCALE = 0.75  # pixels to a point
COLOURS = 128
BLUR = 3  # pixels: enough to forgive other anti-aliasing, and too little to hide a line of text
TOLERANCE = 16  # of 255, in any colour at any place


def frozen(name):
    return generator.load_file(FROZEN / f"{name}.yaml")


def module(folder, **options):
    return generator.print_kit(frozen("adventure"), folder, only="module", **options)


def one_page(folder):
    adventure = frozen("adventure")
    adventure.one_page = True
    return generator.print_kit(adventure, folder, only="module")


def told(folder, one_page=False, **options):
    adventure = generator.load_file(FROZEN.with_name("format-2") / "adventure.yaml")
    adventure.one_page = one_page
    return generator.print_kit(adventure, folder, only="module", **options)


PRINTERS = {
    "story": told,
    "story-ink-saver": lambda folder: told(folder, style="ink-saver"),
    "story-one-page": lambda folder: told(folder, one_page=True),
    "kit": lambda folder: generator.print_kit(frozen("adventure"), folder, only="module,handouts,cards"),
    "ink-saver": lambda folder: module(folder, style="ink-saver"),
    "blue": lambda folder: module(folder, style="blue"),
    "one-page": one_page,
    "market": lambda folder: generator.print_merchant(frozen("merchant"), folder, only="merchant"),
    "party": lambda folder: generator.print_characters(frozen("characters"), folder, only="characters"),
    "campaign": lambda folder: generator.print_campaign(frozen("campaign"), folder),
    "tables": lambda folder: generator.print_tables(APPROVED / "tables.yaml", folder, title="The Fen"),
    "battle": lambda folder: generator.print_battle_map(frozen("adventure"), folder, figures="none"),
}
KEY = "Exits"
# Each picture's printer and PDF, and its page: an index, or the first that has these words.
PAGES = {
    "module-cover": ("kit", "module", 0),
    "module-overview": ("kit", "module", 1),
    "module-map": ("kit", "module", 2),
    "module-key": ("kit", "module", KEY),
    "module-key-ink-saver": ("ink-saver", "module", KEY),
    "module-key-blue": ("blue", "module", KEY),
    "one-page": ("one-page", "module", 0),
    "story-overview": ("story", "module", 1),
    "story-map": ("story", "module", 2),
    "story-map-ink-saver": ("story-ink-saver", "module", 2),
    "story-key": ("story", "module", "At the door"),
    "story-one-page": ("story-one-page", "module", 0),
    "handouts": ("kit", "handouts", 0),
    "card-fronts": ("kit", "cards", 0),
    "card-backs": ("kit", "cards", 1),
    "merchant": ("market", "merchant", 0),
    "merchant-secrets": ("market", "merchant-secrets", 0),
    "characters": ("party", "characters", 0),
    "campaign": ("campaign", "campaign", 0),
    "tables": ("tables", "tables", 0),
    "battle-map": ("battle", "battle-map", 2),
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Runs each printer once, and returns its folder."""
    return cache(lambda name: PRINTERS[name](tmp_path_factory.mktemp(name))[0].path.parent)


def picture(pdf, page):
    if isinstance(page, str):
        page = next(index for index, text in enumerate(page_texts(pdf)) if page in text)
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=3 * SCALE).to_pil().convert("RGB").reduce(3)


def difference(image, name):
    """The most that any place differs from the approved picture, once both are blurred."""
    approved = Image.open(APPROVED / f"{name}.png").convert("RGB")
    assert image.size == approved.size
    blurred = (each.filter(ImageFilter.GaussianBlur(BLUR)) for each in (image, approved))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_approved(printed, tmp_path, name):
    printer, document, page = PAGES[name]
    image = picture(printed(printer) / f"{document}.pdf", page)
    folder = APPROVED if os.environ.get("DELVEPRESS_APPROVE") else tmp_path
    image.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3).save(folder / f"{name}.png", optimize=True)
    assert difference(image, name) <= TOLERANCE, f"It now looks like {folder / name}.png."


def test_white_read_aloud_text_is_not_approved(tmp_path):
    (tmp_path / "look/module").mkdir(parents=True)
    ours = (ROOT / "templates/module/key.css").read_text("utf-8")
    (tmp_path / "look/module/key.css").write_text(f"{ours}\narticle .aloud {{ color: white }}", "utf-8")
    [white] = module(tmp_path / "white", templates=tmp_path / "look")
    assert difference(picture(white.path, KEY), "module-key") > 2 * TOLERANCE
    # The colour is what fails, and not the use of templates.
    (tmp_path / "look/module/key.css").write_text(ours, "utf-8")
    [black] = module(tmp_path / "black", templates=tmp_path / "look")
    assert difference(picture(black.path, KEY), "module-key") <= TOLERANCE
