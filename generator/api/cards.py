"""Printing the user's own deck, and the sheet that lines up its backs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.option_types import Folders, Names, PrintingOptions, folders, listed_names
from generator.api.printing import Written, print_options, start_the_press
from generator.errors import FileError
from generator.exchange.card_columns import Columns
from generator.exchange.own_decks import read_deck
from generator.files.look import dressed
from generator.files.writing import output_folder, write_whole


@dressed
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
    progress: Callable[[str], None] = lambda doing: None,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """Prints a deck from CSV, TSV, XLSX, ODS, YAML or JSON, by default into output/<title>/. `columns` gives
    a role its heading, as in `{"title": "Spell"}`. The options are the printing options."""
    how, source, galleries = print_options(options), Path(file), folders(pictures, "pictures")
    for named in galleries:
        if not named.is_dir():
            raise FileError("There is no such folder.", "Check the path after --pictures.", file=named)
    deck = read_deck(source, Columns(columns or {}, listed_names(skip)), sheet, header)
    deck = replace(deck, title=title or deck.title)
    progress(f"Typesetting {sum(copies for _, copies in deck.cards):,} cards")
    start_the_press()
    from generator.api.documents import write_deck
    from generator.press.cards.own import print_own_deck

    printed = print_own_deck(deck, [source.parent, *galleries], how)
    progress("Writing")
    return write_deck(printed, output_folder(deck.title) if folder is None else Path(folder), how)


@dressed
def print_calibration(folder: str | PathLike[str], **options: Unpack[PrintingOptions]) -> list[Written]:
    how = print_options(options)
    start_the_press()
    from generator.press.cards import calibration

    sheet = calibration.print_calibration(how)
    write_whole(Path(folder, "calibration.pdf"), sheet.pdf)
    return [Written(Path(folder, "calibration.pdf"), sheet.pages)]
