"""Writing any printed deck in the format that was asked for."""

import re
from pathlib import Path

from generator.api.printing import Written, write_pdf
from generator.files.writing import write_whole
from generator.press.cards.deck import PrintedDeck
from generator.press.options import PrintOptions

OUR_IMAGES = re.compile(r"(back|(fronts|backs)/\d{3,}-[^/]+|sheet-\d+-\d+x\d+-\d+-cards-[a-z-]+)\.png")


def write_deck(deck: PrintedDeck, folder: Path, options: PrintOptions, name: str = "cards") -> list[Written]:
    """`name`.pdf, or the folder `name`-png or `name`-tts; and box.pdf if it was asked for."""
    boxes = []
    if options.box:
        from generator.press.cards.box import print_box

        box = print_box(deck, options.at_home())
        write_whole(folder / "box.pdf", box.pdf)
        boxes = [Written(folder / "box.pdf", box.pages)]
    if options.format != "pdf":
        return [_write_images(deck, folder / f"{name}-{options.format}", options), *boxes]
    return [write_pdf(folder / f"{name}.pdf", deck, options, cards=len(deck.singles)), *boxes]


def _write_images(deck: PrintedDeck, folder: Path, options: PrintOptions) -> Written:
    from generator.press.cards.images import card_images

    names = set()
    for name, image in card_images(deck.singles, options):
        write_whole(folder / name, image)
        names.add(name)
    # Left over from a longer deck, they would be uploaded with this one.
    for path in list(folder.rglob("*.png")):
        name = path.relative_to(folder).as_posix()
        if name not in names and OUR_IMAGES.fullmatch(name):
            path.unlink()
    return Written(folder, len(names), cards=len(deck.singles))
