"""Printing kits, and the overview of a campaign."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.contents import chosen_documents, planned_files
from generator.api.imprints import warn_the_publisher
from generator.api.option_types import Names, PageOptions, PrintingOptions
from generator.api.printing import Written, load_weasyprint, print_options, write_pdf
from generator.files.look import in_chosen_look
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.output.folder import writing
from generator.output.works import work_of


@in_chosen_look
def print_kit(
    adventure: Adventure,
    folder: str | PathLike[str],
    *,
    only: Names = None,
    force: bool = False,
    progress: Callable[[str], None] = lambda doing: None,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """Prints an adventure's PDFs, with options such as `paper="a4"`. If one fails, none is written."""
    from generator.api.checking import playable
    from generator.api.proofing import as_printed

    how, work = print_options(options).by(adventure.imprint), work_of(adventure)
    names, adventure = chosen_documents(adventure, only, how), playable(adventure)
    with writing(Path(folder), work, planned_files(adventure, only, how), force) as out:
        warn_the_publisher(adventure.credits, adventure.imprint, how)
        adventure = as_printed(adventure)
        load_weasyprint()
        from generator.api.documents import write_documents
        from generator.press.kit import PRINTERS
        from generator.press.parallel import in_parallel

        queue = sorted(names, key=list(PRINTERS).index)
        tasks = [partial(PRINTERS[name], adventure, how) for name in queue]
        results = in_parallel(tasks, lambda index: progress(f"Typesetting {queue[index]}.pdf"))
        documents = dict(zip(queue, results, strict=True))
        printed = {name: documents[name] for name in names}
        return write_documents(printed, out, how, folded=() if adventure.one_page else ["module"])


@in_chosen_look
def print_campaign(
    campaign: Campaign,
    folder: str | PathLike[str],
    *,
    force: bool = False,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """Prints campaign.pdf, the overview. Each part is a kit of its own."""
    how = print_options(options).by(campaign.imprint)
    with writing(Path(folder), work_of(campaign), ["campaign.pdf"], force) as out:
        warn_the_publisher(campaign.credits, campaign.imprint, how)
        load_weasyprint()
        from generator.press import kit as press

        return [write_pdf(out, "campaign", press.print_campaign(campaign, how), how)]


@in_chosen_look
def front_cover(adventure: Adventure, **options: Unpack[PageOptions]) -> bytes:
    """Returns a PDF that starts with the front cover, even for a module of one page."""
    load_weasyprint()
    from generator.api.proofing import as_printed
    from generator.press.module.book import print_cover

    return print_cover(as_printed(adventure), print_options(options)).pdf
