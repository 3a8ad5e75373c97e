"""Printing tables as a booklet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from generator.api.option_types import Folders, PageOptions, folders
from generator.api.printing import Written, load_weasyprint, print_options, write_pdf
from generator.engine.credits import credits_from
from generator.errors import OptionError
from generator.files.data import data_folder
from generator.files.look import in_chosen_look
from generator.files.reading import read_yaml
from generator.files.writing import slug
from generator.model.imprint import Imprint
from generator.options import PrintingFields, RollingFields
from generator.output.folder import default_folder, writing
from generator.output.works import Work, work_from_files
from generator.story.wording import BLANK
from generator.tables import Library, Table, load_library
from generator.tables.fields import label_for
from generator.tables.library import SUFFIXES
from generator.tables.own import OwnLibrary, folders_behind
from generator.tables.references import reached_from
from generator.tables.rolling import as_text

MAX_ROWS, MAX_LETTERS = 10_000, 2_000_000
LONGEST_TITLE = 150


@in_chosen_look
def print_tables(
    names: str | PathLike[str] | Sequence[str | PathLike[str]] = (),
    folder: str | PathLike[str] | None = None,
    *,
    tables: Folders = None,
    title: str | None = None,
    edition: str = PrintingFields.edition,
    force: bool = False,
    **options: Unpack[PageOptions],
) -> list[Written]:
    """`names` are tables' ids, shipped folders such as `peril`, or the user's files and folders. With none,
    it prints all of `tables`, or else the default game's. Any table that a row cites is printed too."""
    how = print_options({**options, "edition": edition})
    if title is not None and not 0 < len(title.strip()) <= LONGEST_TITLE:
        raise OptionError("That cannot be a title.", f"Use 1 to {LONGEST_TITLE} letters.")
    wanted = [str(name) for name in ([names] if isinstance(names, str | PathLike) else names)]
    paths = [Path(name) for name in wanted if _is_a_path(name)]
    wanted = [name for name in wanted if not _is_a_path(name)]
    with TemporaryDirectory() as scratch:
        roots = [_as_tables(path, Path(scratch)) for path in paths]
        library = load_library(*folders(tables), *roots)
        chosen, suits = _chosen(library, wanted, roots if wanted or roots else folders(tables))
    printed = list(reached_from([table.id for table in chosen], library.find, library).values())
    if isinstance(library, OwnLibrary) and not wanted:  # one new monster should not bring the whole bestiary
        printed = [library.own_part(each) for each in printed]
    _check_size(printed)
    # Some of our notes are for whoever edits the table, and name its keys.
    printed = [replace(each, note="") if _is_technical(each) else each for each in printed]
    title = " ".join((title or suits).split())[:LONGEST_TITLE]

    def work_in(place: Path) -> Work:
        return work_from_files("tables", title, [*paths, *folders(tables)], place, *wanted)

    place = default_folder(title, work_in, force) if folder is None else Path(folder)
    with writing(place, work_in(place), ["tables.pdf"], force) as out:
        load_weasyprint()
        from generator.press.booklet.book import Booklet, print_booklet

        credits = credits_from(library, "", *folders_behind(library, printed))
        booklet = print_booklet(Booklet(title, printed, credits, Imprint()), how)
        return [write_pdf(out, "tables", booklet, how, folded=True)]


def _is_a_path(name: str) -> bool:
    path = Path(name)
    return name not in load_library().manifests and (path.is_absolute() or bool(path.suffix) or path.exists())


def _as_tables(path: Path, scratch: Path) -> Path:
    """A file of another kind is imported on the way."""
    from generator.api.importing import import_tables
    from generator.exchange.tables.foundry import is_foundry

    if path.is_dir() or (path.suffix.lower() in SUFFIXES and not is_foundry(read_yaml(path))):
        return path
    return import_tables([path], scratch / slug(path.stem), force=True)[0].file


def _chosen(library: Library, names: list[str], roots: Sequence[Path]) -> tuple[list[Table], str]:
    """With a title that suits them."""
    own = library.own if isinstance(library, OwnLibrary) else {}
    chosen, titles = [], []
    names_in = cache(lambda file: list(read_yaml(file)))
    for root in roots:
        chosen += [library.table(each) for each, place in own.items() if place.file.is_relative_to(root)]
        name = root.resolve().stem
        manifest = library.manifests.get(slug(name)) if root.is_dir() else None
        titles.append((manifest and manifest.title) or label_for(name.replace("_", "-")))
    for name in names or [RollingFields.system] * (not roots):
        game = name.strip().lower().rstrip("/")
        if ids := [each for each in library.ids if each.startswith(f"{game}/") and game not in library]:
            found = [table for table in map(library.table, ids) if table.id in own or _is_for_people(table)]
            chosen += sorted(found, key=lambda table: _as_written(table, names_in))
            titles.append(library.manifests[game].title if game in library.manifests else label_for(game))
        else:
            chosen.append(library.find(name))
            titles.append(chosen[-1].title)
    if not chosen:
        raise OptionError("None of those tables is rolled by hand.", "Name the ones that you want.")
    is_one = len(titles) == 1 and bool(titles[0].strip())
    return chosen, chosen[0].title if len(chosen) == 1 else titles[0] if is_one else "Random Tables"


def _is_for_people(table: Table) -> bool:
    """As against the catalogues and phrases with {blanks} that only the generator uses."""
    first = table.rows[0]
    has_ranges = isinstance(first.place.trail[-1], str)
    if first.key or len(table.rows) == 1 or any(BLANK.search(as_text(row.result)) for row in table.rows):
        return False
    return has_ranges or table.origin != "original"


def _is_technical(table: Table) -> bool:
    return table.place.file.is_relative_to(data_folder("tables")) and bool(
        re.search(r"[`<{]|\w/\w+-", table.note)
    )


def _as_written(table: Table, names_in: Callable[[Path], list[str | int]]) -> tuple[int, Path, int]:
    """A folder's main files come before its subfolders."""
    file = table.place.file
    return len(file.parts), file, names_in(file).index(table.place.trail[0])


def _check_size(tables: list[Table]) -> None:
    rows = [row for table in tables for inner in table.inner_tables() for row in inner.rows]
    notes = sum(len(table.note) for table in tables)
    if len(rows) > MAX_ROWS or notes + sum(len(as_text(row.result)) for row in rows) > MAX_LETTERS:
        cause = f"A booklet holds at most {MAX_ROWS:,} rows and {MAX_LETTERS:,} letters."
        raise OptionError(cause, "Name fewer tables.")
