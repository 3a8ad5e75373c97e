"""Printing kits, and the overview of a campaign."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from generator.api.imprints import warn_the_publisher
from generator.api.option_types import Names, PrintingOptions
from generator.api.printing import Written, chosen_documents, print_options, start_the_press, write_pdf
from generator.files.look import dressed
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign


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
    from generator.api.documents import write_documents
    from generator.press.cores import shared_out
    from generator.press.kit import PRINTERS

    def typeset(name: str) -> Any:
        progress(f"Typesetting {name}.pdf")
        return PRINTERS[name](adventure, how)

    queue = sorted(names, key=list(PRINTERS).index)
    documents = dict(zip(queue, shared_out([partial(typeset, name) for name in queue]), strict=True))
    printed = {name: documents[name] for name in names if documents[name]}
    return write_documents(printed, Path(folder), how, folded=() if adventure.one_page else ["module"])


@dressed
def print_campaign(
    campaign: Campaign, folder: str | PathLike[str], **options: Unpack[PrintingOptions]
) -> list[Written]:
    start_the_press()
    from generator.press import campaign as press

    how = print_options(options).by(campaign.imprint)
    warn_the_publisher(campaign.credits, campaign.imprint, how)
    return [write_pdf(Path(folder, "campaign.pdf"), press.print_campaign(campaign, how), how)]
