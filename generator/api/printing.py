"""Printing kits."""

import contextlib
import io
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from generator.api.imprints import warn_the_publisher
from generator.api.option_types import Names, PrintingOptions, listed_names, refuse_unknown
from generator.errors import OptionError, PrintError, suggest
from generator.files.look import dressed
from generator.files.writing import write_whole
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.press.libraries import find_homebrew, install_command, missing_libraries, this_system
from generator.press.options import PrintOptions

if TYPE_CHECKING:
    from generator.press.typeset import Printed

DOCUMENTS = ("module", "handouts", "cards", "merchant", "characters")


@dataclass(frozen=True)
class Written:
    path: Path
    pages: int  # or images, if the path is a folder of them
    cards: int = 0
    edition: str = "home"  # "booklet" only if it is to be folded
    faults: tuple[str, ...] = ()  # what preflight found in a file for the press


def write_pdf(
    path: Path, printed: "Printed", how: PrintOptions, cards: int = 0, folded: bool = False
) -> Written:
    """A file for the press is preflighted, and each fault is a warning."""
    write_whole(path, printed.pdf)
    faults: tuple[str, ...] = ()
    if how.edition == "press":
        from generator.press.preflight.checks import Standard, preflight

        standard = Standard(bleed=how.bleed_points, colour=how.colour, ink_limit=how.ink_limit)
        verdicts = preflight(printed.pdf, standard)
        faults = tuple(f"{verdict.finding} {verdict.remedy}" for verdict in verdicts if not verdict.passed)
    for fault in faults:
        warnings.warn(f"{path.name}: {fault}", stacklevel=1)
    edition = "home" if how.edition == "booklet" and not folded else how.edition
    return Written(path, printed.pages, cards, edition, faults)


def start_the_press() -> None:
    """pip installs WeasyPrint happily without the libraries that it needs; this is where that shows."""
    find_homebrew()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            import_module("weasyprint")
    except OSError:
        lacking = " and ".join(missing_libraries()) or "a working Pango"
        raise PrintError(
            f"Printing needs {lacking}, which this computer lacks.",
            f"Rolling works without. To print, run:\n{install_command(this_system())}",
        ) from None


def warm_the_press() -> None:
    """Worth doing while another core rolls. If it fails, printing will say why."""
    with contextlib.suppress(PrintError):
        start_the_press()
        import_module("generator.press.kit")
        import_module("generator.press.typeset").warm_up()


def print_options(options: Mapping[str, Any]) -> PrintOptions:
    refuse_unknown(options, PrintOptions.__dataclass_fields__)
    how = PrintOptions(**options)
    if how.format == "markdown":
        raise OptionError(
            "Only a saved file can be written as Markdown.", "Use `print`, or print_markdown()."
        )
    return how


def named_documents(only: Names) -> list[str]:
    names = [name.lower().removesuffix(".pdf") for name in listed_names(only)]
    for name in names:
        if name not in DOCUMENTS:
            raise OptionError(f"A kit has no '{name}'.", suggest(name, DOCUMENTS))
    return names


def chosen_documents(only: Names) -> list[str]:
    """In a kit's order; all of them, if none is named."""
    names = named_documents(only)
    return [name for name in DOCUMENTS if name in names or not names]


@dressed
def print_kit(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    only: Names = None,
    progress: Callable[[str], None] = lambda doing: None,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """The options are the printing options, such as `paper="a4"`. If one PDF fails, none is written."""
    from generator.api.checking import playable
    from generator.api.proofing import as_printed

    names, how = chosen_documents(only), print_options(options).by(adventure.imprint)
    adventure = playable(adventure)
    warn_the_publisher(adventure.credits, adventure.imprint, how)
    adventure = as_printed(adventure)
    start_the_press()
    from generator.api.card_files import write_deck
    from generator.press.cards.deck import PrintedDeck
    from generator.press.cores import shared_out
    from generator.press.kit import PRINTERS
    from generator.press.module.binding import PrintedBook

    def typeset(name: str) -> Any:
        progress(f"Typesetting {name}.pdf")
        return PRINTERS[name](adventure, how)

    documents = shared_out([partial(typeset, name) for name in names])
    printed = {Path(folder, f"{name}.pdf"): pdf for name, pdf in zip(names, documents, strict=True) if pdf}
    written = []
    for path, document in printed.items():
        if isinstance(document, PrintedDeck):
            written += write_deck(document, path.parent, how)
        else:
            is_book = path.stem == "module" and not adventure.one_page
            written.append(write_pdf(path, document, how, folded=is_book))
        if isinstance(document, PrintedBook):
            written.append(write_pdf(path.with_name("cover.pdf"), document.cover, how))
    return written


@dressed
def print_campaign(
    campaign: Campaign, folder: str | PathLike[str], **options: Unpack[PrintingOptions]
) -> list[Written]:
    start_the_press()
    from generator.press import campaign as press

    how = print_options(options).by(campaign.imprint)
    warn_the_publisher(campaign.credits, campaign.imprint, how)
    return [write_pdf(Path(folder, "campaign.pdf"), press.print_campaign(campaign, how), how)]
