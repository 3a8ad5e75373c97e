"""Makes docs/kit.png from a real kit. Run it with the project's Python."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import generator

PAGES = (0, 2, 4)  # the cover, the map and a page of the key
SCALE, GAP = 0.9, 10


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (module,) = generator.print_kit(generator.roll_adventure("42", level=3), folder, only=["module"])
        document = pypdfium2.PdfDocument(module.path.read_bytes())
    pages = [document[number].render(scale=2 * SCALE).to_pil().reduce(2) for number in PAGES]
    width, height = pages[0].size
    picture = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#5c5651")
    for place, page in enumerate(pages):
        picture.paste(page, (GAP + place * (width + GAP), GAP))
    picture.quantize(64).save(Path(__file__).resolve().parent.parent / "docs" / "kit.png", optimize=True)


if __name__ == "__main__":
    main()
