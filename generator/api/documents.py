"""Writing what has been typeset, in the format that was asked for."""

import re
from collections.abc import Container, Mapping
from pathlib import Path

from generator.api.printing import Written, write_pdf
from generator.files.writing import write_whole
from generator.press.cards.deck import PrintedDeck
from generator.press.options import PrintOptions
from generator.press.typeset import Printed, PrintedBook

OUR_IMAGES = re.compile(r"(back|(fronts|backs)/\d{3,}-[^/]+|sheet-\d+-\d+x\d+-\d+-cards-[a-z-]+)\.png")


def write_documents(
    documents: Mapping[str, Printed], folder: Path, options: PrintOptions, folded: Container[str] = ()
) -> list[Written]:
    """Each under its name. Those that are `folded` are books, which the booklet edition imposes."""
    written = []
    for name, document in documents.items():
        if isinstance(document, PrintedDeck):
            written += write_deck(document, folder, options)
        else:
            written.append(write_pdf(folder / f"{name}.pdf", document, options, folded=name in folded))
        if isinstance(document, PrintedBook):
            written.append(write_pdf(folder / "cover.pdf", document.cover, options))
    return written


def write_deck(deck: PrintedDeck, folder: Path, options: PrintOptions) -> list[Written]:
    """cards.pdf, or the folder cards-png or cards-tts; and box.pdf if it was asked for."""
    boxes = []
    if options.box:
        from generator.press.cards.box import print_box

        box = print_box(deck, options.at_home())
        write_whole(folder / "box.pdf", box.pdf)
        boxes = [Written(folder / "box.pdf", box.pages)]
    if options.format != "pdf":
        return [_write_images(deck, folder / f"cards-{options.format}", options), *boxes]
    return [write_pdf(folder / "cards.pdf", deck, options, cards=len(deck.singles)), *boxes]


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
