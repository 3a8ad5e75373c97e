"""Importing tables from other formats."""

import re
import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from generator.dice import Dice, is_dice
from generator.errors import DelvepressError, DiceError, FileError, OptionError, TableError
from generator.exchange.tables.found import Findings
from generator.exchange.tables.proving import Proven, prove
from generator.exchange.tables.sources import find_tables
from generator.exchange.tables.writing import table_text
from generator.files.reading import read_yaml
from generator.files.writing import slug, write_whole
from generator.output.folder import OutputFolder
from generator.output.works import work_from_files
from generator.tables import load_library
from generator.tables.library import MANIFEST, SUFFIXES
from generator.tables.own_files import tidy_id

MAX_SHOWN = 20  # faults, or notes on one file


@dataclass(frozen=True)
class Imported:
    file: Path
    id: str
    title: str
    die: str
    rows: int


def import_tables(
    files: str | PathLike[str] | Sequence[str | PathLike[str]],
    folder: str | PathLike[str],
    *,
    all_lists: bool = False,
    skip_faulty: bool = False,
    force: bool = False,
) -> list[Imported]:
    """Writes a YAML file for each file. If any table has a gap or an overlap, nothing is written."""
    paths = [files] if isinstance(files, str | PathLike) else files
    if not paths:
        raise OptionError("There is nothing to import.", "Name a file.")
    out, sources = Path(folder), [find_tables(Path(file), all_lists) for file in paths]
    proven = [_proven(source) for source in sources]
    faults = [fault for source in sources for fault in sorted(source.faults, key=lambda each: each.line or 0)]
    faults = list({str(fault): fault for fault in faults}.values())
    if faults and not (skip_faulty and any(proven)):
        _pass_on(sources)
        raise _all_of(faults, others=any(proven))
    # A file whose charts were left out, with a warning, does not stop the others.
    empty = [each for each in sources if not (each.tables or each.faults or (each.notes and any(proven)))]
    if empty:
        _pass_on(empty)
        remedy = "A table is a grid, a numbered list, or a result a line under a title such as 'd6 Weather'."
        raise FileError("No table was found in it.", remedy, file=empty[0].file)
    targets = _targets(sources, out)
    taken = _names_in(out, targets)
    named = [_named(tables, taken) for tables in proven]
    cited = _aliases(sources, named)
    texts = {
        target: "\n".join(table_text(*each, partial(_cite, cited, source)) for each in tables.items())
        for target, source, tables in zip(targets, sources, named, strict=True)
        if tables
    }
    _pass_on(sources)
    for fault in faults[:MAX_SHOWN]:
        warnings.warn(f"Left out: {fault}", stacklevel=2)
    _write(texts, force, dict(zip(targets, (source.file for source in sources), strict=True)))
    return [
        Imported(
            target,
            f"{slug(out.resolve().name)}/{name}",
            table.found.title,
            table.digit_die or str(table.die),
            len(table.found.entries),
        )
        for target, tables in zip(targets, named, strict=True)
        for name, table in tables.items()
    ]


def _proven(source: Findings) -> list[Proven]:
    misread = {fault.line for fault in source.faults}
    tables = (table for table in source.tables if not any(entry.line in misread for entry in table.entries))
    return [proven for table in tables if (proven := prove(table, source))]


def _pass_on(sources: list[Findings]) -> None:
    for source in sources:
        more = len(source.notes) - MAX_SHOWN
        for note in source.notes[:MAX_SHOWN] + [f"{source.file}: and {more:,} more like these."] * (more > 0):
            warnings.warn(note, stacklevel=3)


def _all_of(faults: list[TableError], others: bool) -> TableError:
    first, *rest = faults
    lines = [first.remedy, *map(str, rest[: MAX_SHOWN - 1])]
    lines += [f"There are {len(faults) - MAX_SHOWN:,} more."] * (len(faults) > MAX_SHOWN)
    lines += ["Nothing was written." + " --skip-faulty imports the tables that are sound." * others]
    return TableError(first.cause, "\n".join(lines), file=first.file, line=first.line)


def _targets(sources: list[Findings], out: Path) -> list[Path]:
    targets: list[Path] = []
    for source in sources:
        target = out / f"{slug(source.file.stem)}.yaml"
        while target in targets or target.name == MANIFEST or target.resolve() == source.file.resolve():
            target = target.with_stem(f"{target.stem}-{slug(source.file.suffix)}")
        targets.append(target)
    return targets


def _names_in(out: Path, replaced: list[Path]) -> set[str]:
    """Of the tables that are there already, which a second of the same name would make unusable."""
    names: set[str] = set()
    for path in sorted(out.glob("[!.]*")) if out.is_dir() else ():
        if path.suffix.lower() in SUFFIXES and path not in replaced:
            written = read_yaml(path)
            names.update(map(tidy_id, written) if isinstance(written, dict) else ())
    return names


def _named(tables: list[Proven], taken: set[str]) -> dict[str, Proven]:
    named = {}
    for table in tables:
        name = slug(table.found.title)
        name = f"{name}-table" if is_dice(name) or re.fullmatch(r"[\dxd-]+", name) else name
        tried = [name, *(slug(each) for each in (table.found.block,) if each)]
        free = next((each for each in tried if each not in taken), "")
        number = 2
        while not free or free in taken:
            free, number = f"{name}-{number}", number + 1
        taken.add(free)
        named[free] = table
    return named


def _aliases(sources: list[Findings], named: list[dict[str, Proven]]) -> dict[tuple[str, str], str]:
    """Each table's name, by its file and its title or ^id. Either half may be empty if the other tells."""
    aliases: dict[tuple[str, str], str] = {}
    for source, tables in zip(sources, named, strict=True):
        stem = slug(source.file.stem)
        for name, table in tables.items():
            for alias in map(slug, filter(None, (table.found.block, table.found.title))):
                aliases.setdefault((stem, alias), name)
                aliases.setdefault(("", alias), name)
            if len(tables) == 1:
                aliases[stem, ""] = name
    return aliases


def _cite(cited: dict[tuple[str, str], str], source: Findings, written: str, line: int | None) -> str:
    if is_dice(written):
        try:
            return f"<{Dice.parse(written)}>"
        except DiceError:
            return written
    link, _, column = unquote(written).partition("|")
    page, *places = re.split(r"[#^]+", link)
    name = places[-1] if places else page
    stem = slug(page.rpartition("/")[2].removesuffix(".md") or source.file.stem)
    keys = [(stem, slug(name) if places else ""), (slug(source.file.stem), slug(name)), ("", slug(name))]
    if key := next((key for key in keys if key in cited), None):
        if places and key != keys[0]:
            source.note(line, f"'{page}' is not among those imported, so this row rolls '{cited[key]}'.")
        if column:
            source.note(line, f"This row rolls the whole of '{cited[key]}'; '|{column}' is not followed.")
        return f"<{cited[key]}>"
    source.note(line, f"The table '{written}' is not among those imported, so this row only names it.")
    return re.sub(r"[<>]", "", name)


def _write(texts: dict[Path, str], force: bool, sources: dict[Path, Path]) -> None:
    with TemporaryDirectory() as scratch:
        for target, text in texts.items():
            write_whole(Path(scratch, target.name), text.encode())
        try:
            load_library(scratch)  # they may cite each other in a circle
        except DelvepressError as error:
            cause = error.cause.replace(f"{slug(Path(scratch).name)}/", "")
            raise TableError(cause, error.remedy, file=next(iter(sources.values()))) from None
    with ExitStack() as stack:
        folders = []
        for target, text in texts.items():
            work = work_from_files("import", sources[target].name, [sources[target]], target.parent)
            folders.append(stack.enter_context(OutputFolder(target.parent, work, force)))
            folders[-1].add(target.name, text.encode())
            folders[-1].check([target.name])
        for folder in folders:
            folder.commit()
