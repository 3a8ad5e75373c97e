import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import weasyprint
from fontTools.ttLib import TTFont
from PIL import Image

from generator.drawing.floor_map import gridded_map
from generator.drawing.png import render_png
from generator.drawing.svg import render_svg
from generator.errors import OptionError

SVG = "{http://www.w3.org/2000/svg}"


def grey(png):
    return np.asarray(Image.open(BytesIO(png)).convert("L"))


@pytest.mark.parametrize("pixels", [23, 70])
def test_a_png_is_whole_squares_with_its_walls_on_the_grid(dungeon, pixels):
    sketch = gridded_map(dungeon, 1, scale=20)
    image = grey(render_png(sketch, pixels))
    assert image.shape == (sketch.height * pixels, sketch.width * pixels)
    assert image.shape[0] % pixels == image.shape[1] % pixels == 0
    x, y = (int((place - edge) * pixels) for place, edge in zip((20, 12.5), sketch.bounds, strict=False))
    across_the_wall = image[y, x - pixels // 6 : x + pixels // 6]
    assert np.flatnonzero(across_the_wall < 50).mean() + 0.5 == pytest.approx(pixels // 6, abs=0.6)


def test_a_png_shows_no_seam_between_its_bands(dungeon, monkeypatch):
    sketch = gridded_map(dungeon, 1, scale=20)
    whole = grey(render_png(sketch, 23)).astype(int)
    monkeypatch.setattr("generator.drawing.png.BAND", 50)
    assert np.abs(grey(render_png(sketch, 23)) - whole).max() < 16


def test_a_png_too_large_to_open_is_refused_with_a_size_that_would_do(dungeon):
    with pytest.raises(OptionError, match=r"too large.*`pixels` 3\d\d or fewer"):
        render_png(gridded_map(dungeon, 1, scale=20), 600)


def test_an_svg_is_the_same_picture_as_the_png(dungeon):
    sketch, pixels = gridded_map(dungeon, 2, scale=20), 30
    size = f"{sketch.width * pixels}px {sketch.height * pixels}px"
    svg = render_svg(sketch, pixels, "Barrow").decode().partition("?>")[2]
    page = f"<style>@page {{ size: {size}; margin: 0 }} body {{ margin: 0 }} svg {{ display: block }}</style>"
    pdf = weasyprint.HTML(string=page + re.sub("(?s)<style>.*</style>", "", svg)).write_pdf()
    from_svg = pypdfium2.PdfDocument(pdf)[0].render(scale=4 / 3).to_pil().convert("L")
    from_png = Image.fromarray(grey(render_png(sketch, pixels)))
    one, other = (np.asarray(image.resize((96, 48), Image.BOX), float) for image in (from_svg, from_png))
    assert np.abs(one - other).mean() < 0.1 * (255 - other.mean())


def test_an_svg_keeps_words_as_text_and_carries_their_letters(dungeon):
    dungeon.entrances[0].caption = caption = 'Tom & "Ann" <b>'
    sketch = gridded_map(dungeon, 1, scale=20)
    svg = render_svg(sketch, 70, "</title>\x07")
    root = ElementTree.fromstring(svg)
    texts = {text.text: text for text in root.iter(f"{SVG}text")}
    assert {caption, "down to 9", "7"} <= texts.keys()
    assert root.find(f"{SVG}title").text == "</title> "
    assert texts[caption].get("font-family").endswith("serif")
    italic = re.search(r"italic;[^}]*base64,([^)]*)", root.find(f"{SVG}style").text)
    assert set(map(ord, caption)) <= TTFont(BytesIO(b64decode(italic[1]))).getBestCmap().keys()
    assert render_svg(sketch, 70, "</title>\x07") == svg
