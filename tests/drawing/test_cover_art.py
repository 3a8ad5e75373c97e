import pytest
from PIL import ImageChops

from generator.drawing.cover import cover_art, emblem
from generator.drawing.ornaments import flourish
from generator.drawing.pdf import render_pdf
from generator.drawing.sketch import Sketch

BOX = (500, 480)


def cover(dungeon, **options):
    return render_pdf([cover_art(dungeon, box=BOX, **options)])


def test_the_cover_shows_this_dungeon_but_not_its_secrets(dungeon):
    del dungeon.floors[1], dungeon.links[-1]
    plain = cover(dungeon)
    dungeon.areas()["7"].props.clear()
    dungeon.areas()["3"].props.pop()
    assert cover(dungeon) == plain
    dungeon.areas()["2"].props.pop(0)
    assert cover(dungeon) != plain


def test_lower_floors_are_stacked_beneath(dungeon):
    before = cover(dungeon)
    dungeon.areas()["9"].props.clear()
    assert cover(dungeon) != before


def test_a_dungeon_with_no_grid_still_has_a_cover(dungeon, picture):
    for area in dungeon.areas().values():
        area.outline = []
    assert picture(cover_art(dungeon, box=BOX)).convert("L").getextrema()[0] < 50


def test_the_emblem_depends_on_the_seed_alone():
    assert len({render_pdf([emblem(seed)]) for seed in "abcdabcd"}) == 4


@pytest.mark.parametrize("style", ["classic", "ink-saver", "blue"])
def test_art_fills_its_frame_and_is_not_cut_by_it(dungeon, picture, style):
    for art in (cover_art(dungeon, box=BOX, style=style), emblem("7", style), flourish(style)):
        left, top, right, bottom = art.bounds
        wider = picture(Sketch((left - 2, top - 2, right + 2, bottom + 2), art.marks), 10)
        inked = [pixel / 10 - 2 for pixel in ImageChops.invert(wider).getbbox()]
        assert min(inked[:2]) >= -0.1 and inked[2] <= art.width + 0.15 and inked[3] <= art.height + 0.15
        assert inked[2] - inked[0] > art.width * 0.85
