import re
from collections import Counter
from io import BytesIO
from itertools import combinations

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import shapely

from generator import roll_adventure
from generator.drawing.plan import floor_plan
from generator.errors import PrintError
from generator.model.dungeon import Link
from generator.press.battle.figures import print_figures
from generator.press.battle.floors import print_floors
from generator.press.battle.sheets import pack, tiling
from generator.press.battle.tiles import print_tiles
from generator.press.options import PAPERS, PrintOptions
from tests.support.pdfs import page_texts, whole_text

MM_25 = 25 * 72 / 25.4


@pytest.fixture(scope="module")
def barrow():
    return roll_adventure("9", level=8, rooms=5, play="mixed")


@pytest.fixture
def with_a_vault(barrow):
    """The last room is moved far off, behind a secret door."""
    adventure = barrow.model_copy(deep=True)
    room = next(area for area in adventure.rooms() if len(area.outline) == 4)
    left, top, _, _ = shapely.Polygon(room.outline).bounds
    vault = room.model_copy(update={"id": "99", "props": [], "encounters": [], "number_at": None})
    vault.outline = [(left - 4, top), (left - 1, top), (left - 1, top + 3), (left - 4, top + 3)]
    adventure.floors[0].areas.append(vault)
    span = ((left, top + 0.5), (left - 1, top + 0.5))
    adventure.links.append(Link(source=room.id, target="99", secret=True, span=span))
    return adventure


def pixels(printed, page):
    return np.asarray(pypdfium2.PdfDocument(printed.pdf)[page].render(scale=2).to_pil().convert("L"), float)


@pytest.mark.parametrize(("paper", "square"), [("letter", 72), ("a4", MM_25)])
def test_a_square_measures_true_on_every_sheet(barrow, paper, square):
    printed = print_floors(barrow, PrintOptions(paper=paper), square, by_room=False)
    with pdfplumber.open(BytesIO(printed.pdf)) as pdf:
        for page in pdf.pages[1:4]:
            grid = [line for line in page.lines if line["dash"] and line["dash"][0] and line["width"] < 0.01]
            places = sorted({line["x0"] for line in grid if line["height"] > 3 * square})
            assert len(places) > 3 and np.diff(places) == pytest.approx(square, abs=0.01)
            assert sorted((page.width, page.height)) == pytest.approx(
                [PAPERS[paper].width, PAPERS[paper].height]
            )


def test_sheets_cover_the_floor_and_none_is_empty(barrow):
    plan = floor_plan(barrow, 1, players=True)
    frames = [shapely.box(*frame) for frame in tiling(plan, PAPERS["letter"], 72).frames.values()]
    assert shapely.union_all(frames).buffer(0.25).covers(plan.ground)
    assert all(frame.intersection(plan.ground).area > 0 for frame in frames)


def test_neighbouring_sheets_show_the_same_where_they_overlap(barrow):
    printed = print_floors(barrow, PrintOptions(), 72, by_room=False)
    cells = list(tiling(floor_plan(barrow, 1, players=True), PAPERS["letter"], 72).frames)
    pairs = [(cells.index((x, y)), cells.index((x + 1, y))) for x, y in cells if (x + 1, y) in cells]
    assert pairs
    for west, east in pairs:
        one, other = pixels(printed, west + 1), pixels(printed, east + 1)
        join = (one.shape[1] - (7 if one.shape[0] > one.shape[1] else 9) * 144) // 2
        shared, again = one[130:-130, -join - 30 : -join + 30], other[130:-130, join - 30 : join + 30]
        assert shared.min() < 255 and np.abs(shared - again).mean() < 1
        assert f"joins sheet {east + 1}" in page_texts(printed.pdf)[west + 1]


def test_a_secret_room_is_a_piece_apart_and_leaves_no_trace_on_the_rest(barrow, with_a_vault):
    plain, secret = (print_floors(each, PrintOptions(), 72, by_room=False) for each in (barrow, with_a_vault))
    sheet = int(re.search(r"Room 99: sheet (\d+)", page_texts(secret.pdf)[0])[1])
    assert "Room 99" in page_texts(secret.pdf)[sheet]
    tiled = len(tiling(floor_plan(barrow, 1, players=True), PAPERS["letter"], 72).frames)
    for page in range(1, tiled + 1):
        assert (pixels(plain, page)[:-60] == pixels(secret, page)[:-60]).all()


def test_room_by_room_the_key_finds_every_area(with_a_vault):
    key, *sheets = page_texts(print_floors(with_a_vault, PrintOptions(), 72, by_room=True).pdf)
    for area in with_a_vault.areas().values():
        name = f"{area.kind.title()} {area.id}"
        assert name in sheets[int(re.search(rf"{name}:\s+sheets?\s+(\d+)", key)[1]) - 1]


@pytest.mark.parametrize("standing", [True, False])
def test_every_creature_has_a_figure_as_wide_as_its_space(barrow, standing):
    adventure = barrow.model_copy(deep=True)
    adventure.creatures[adventure.cited()[0]].space = 2
    adventure.piles[0].encounters = adventure.piles[0].encounters[:4]
    del adventure.piles[1:]
    printed = print_figures(adventure, PrintOptions(), 72, standing=standing)
    wanted = Counter(
        (encounter.code, letter, adventure.creatures[group.creature].space * 72)
        for encounter in adventure.encounters()
        for group, letters in zip(encounter.groups, encounter.letters(), strict=True)
        for letter in letters
    )
    found = Counter()
    with pdfplumber.open(BytesIO(printed.pdf)) as pdf:
        for page in pdf.pages:
            cuts = {
                (round(cut["x0"]), round(cut["top"]), round(cut["x1"]), round(cut["bottom"]))
                for cut in page.rects
            }
            for left, top, right, bottom in cuts:
                if (right - left) % 72 == 0 and bottom - top >= right - left > 0:
                    face = page.within_bbox((left, (top + bottom) / 2 if standing else top, right, bottom))
                    words = [word["text"] for word in face.extract_words(x_tolerance=1, y_tolerance=9)]
                    found.update(
                        figure
                        for figure in wanted
                        if list(figure[1::-1]) == words[:2] and figure[2] == right - left
                    )
    assert len({width for *_, width in wanted}) > 1 and found == wanted


def test_a_creature_wider_than_the_paper_is_explained(barrow):
    adventure = barrow.model_copy(deep=True)
    for block in adventure.creatures.values():
        block.space = 12
    with pytest.raises(PrintError, match="wider than the paper"):
        print_figures(adventure, PrintOptions(), 72, standing=True)


def test_packed_pieces_stay_apart_and_within_the_margins():
    sizes = [(72 * (1 + number % 7), 72 * (1 + number * 5 % 9)) for number in range(40)] + [(700, 300)]
    sheets = pack([(size, size) for size in sizes], PAPERS["letter"], 10)
    assert sorted(size for sheet in sheets for _, size in sheet.pieces) == sorted(sizes)
    for sheet in sheets:
        boxes = [shapely.box(x, y, x + wide, y + tall) for (x, y), (wide, tall) in sheet.pieces]
        assert shapely.box(27, 36, sheet.width - 27, sheet.height - 36).covers(shapely.union_all(boxes))
        assert all(one.distance(other) >= 10 for one, other in combinations(boxes, 2))


def test_blank_tiles_have_every_piece_that_the_tables_call_for_at_true_size():
    printed = print_tiles(PrintOptions(paper="a4"), 72)
    words = whole_text(printed.pdf)
    for name in (
        "Section",
        "Corner",
        "T-junction",
        "Intersection",
        "Dead end",
        "Door",
        "Small room",
        "Large room",
    ):
        assert name in words
    with pdfplumber.open(BytesIO(printed.pdf)) as pdf:
        assert (432, 576) in {
            (round(rect["width"], 1), round(rect["height"], 1)) for rect in pdf.pages[0].rects
        }
