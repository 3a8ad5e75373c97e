"""Printing the user's own deck, and the sheet that lines up its backs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.contents import file_names, refuse_idle_options
from generator.api.option_types import Folders, Names, PrintingOptions, folders, listed_names
from generator.api.printing import Written, load_weasyprint, print_options
from generator.errors import FileError
from generator.exchange.card_fields import Columns
from generator.exchange.own_decks import read_deck
from generator.files.look import in_chosen_look
from generator.output.folder import default_folder, writing
from generator.output.works import Work, named_work, work_from_files


@in_chosen_look
def print_cards(
    file: str | PathLike[str],
    folder: str | PathLike[str] | None = None,
    *,
    title: str | None = None,
    sheet: str | None = None,
    columns: Mapping[str, str] | None = None,
    skip: Names = None,
    header: bool = True,
    pictures: Folders = None,
    force: bool = False,
    progress: Callable[[str], None] = lambda doing: None,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """Prints a deck from CSV, TSV, XLSX, ODS, YAML or JSON, by default into output/<title>/. `columns` gives
    a role its heading, as in `{"title": "Spell"}`. The options are the printing options."""
    how, source, galleries = print_options(options), Path(file), folders(pictures, "pictures")
    refuse_idle_options(how, ["cards"])
    for named in galleries:
        if not named.is_dir():
            raise FileError("There is no such folder.", "Check the path after --pictures.", file=named)
    deck = read_deck(source, Columns(columns or {}, listed_names(skip)), sheet, header)
    deck = replace(deck, title=title or deck.title)

    def work_in(place: Path) -> Work:
        return work_from_files("cards", deck.title, [source], place, sheet)

    path = default_folder(deck.title, work_in, force) if folder is None else Path(folder)
    with writing(path, work_in(path), file_names(["cards"], how), force) as out:
        progress(f"Typesetting {sum(copies for _, copies in deck.cards):,} cards")
        load_weasyprint()
        from generator.api.documents import write_deck
        from generator.press.cards.own import print_own_deck

        printed = print_own_deck(deck, [source.parent, *galleries], how)
        progress("Writing")
        return write_deck(printed, out, how)


@in_chosen_look
def print_calibration(
    folder: str | PathLike[str], *, force: bool = False, **options: Unpack[PrintingOptions]
) -> list[Written]:
    how = print_options(options)
    with writing(Path(folder), named_work("calibration", "Calibration"), ["calibration.pdf"], force) as out:
        load_weasyprint()
        from generator.press.cards import calibration

        sheet = calibration.print_calibration(how)
        return [Written(out.add("calibration.pdf", sheet.pdf), sheet.pages)]
