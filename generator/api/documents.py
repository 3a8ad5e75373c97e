"""Writing what has been typeset, in the format that was asked for."""

from collections.abc import Container, Mapping

from generator.api.printing import Written, write_pdf
from generator.output.folder import OutputFolder
from generator.press.cards.deck import PrintedDeck
from generator.press.options import PrintOptions
from generator.press.typeset import Printed, PrintedBook


def write_documents(
    documents: Mapping[str, Printed], folder: OutputFolder, options: PrintOptions, folded: Container[str] = ()
) -> list[Written]:
    """Adds each under its name. Those that are `folded` are books, which the booklet edition imposes."""
    written = []
    for name, document in documents.items():
        if isinstance(document, PrintedDeck):
            written += write_deck(document, folder, options)
        else:
            written.append(write_pdf(folder, name, document, options, folded=name in folded))
        if isinstance(document, PrintedBook):
            written.append(write_pdf(folder, "cover", document.cover, options))
    return written


def write_deck(deck: PrintedDeck, folder: OutputFolder, options: PrintOptions) -> list[Written]:
    """Adds cards.pdf, or the folder cards-png or cards-tts; and box.pdf if it was asked for."""
    boxes = []
    if options.box:
        from generator.press.cards.box import print_box

        box = print_box(deck, options.at_home())
        boxes = [Written(folder.add("box.pdf", box.pdf), box.pages)]
    if options.format == "pdf":
        return [write_pdf(folder, "cards", deck, options, cards=len(deck.singles)), *boxes]
    from generator.press.cards.images import card_images

    inner = f"cards-{options.format}"
    images = [folder.add(f"{inner}/{name}", image) for name, image in card_images(deck.singles, options)]
    return [Written(folder.path / inner, len(images), cards=len(deck.singles)), *boxes]
