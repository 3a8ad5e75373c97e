"""Saved files."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from itertools import count, islice
from os import PathLike
from pathlib import Path

from generator.api.checking import find_all_faults
from generator.api.option_types import Folders
from generator.api.proofing import doubts, with_creatures
from generator.errors import AdventureError, FileError
from generator.files.reading import line_of
from generator.files.text import read_text
from generator.files.writing import slug
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.deck import Deck
from generator.model.faults import Fault, check_names
from generator.model.imprint import PICTURES
from generator.model.market import Market
from generator.model.roster import Roster
from generator.model.saving import SAVED_FILES, Saved, file_name, read_saved, saved_text
from generator.output.folder import OutputFolder
from generator.output.works import checksum, named_work, work_of

ADVENTURE_FILE = "adventure.yaml"
MAX_DOUBTS = 10


def saved_file(path: Path) -> Path:
    """A kit's folder stands for the file in it."""
    if not path.is_dir():
        return path
    return path / next((name for name in SAVED_FILES.values() if (path / name).exists()), ADVENTURE_FILE)


def located(fault: Fault, file: Path) -> AdventureError:
    return AdventureError(fault.cause, fault.remedy, file=file, line=line_of(file, fault.trail))


def load_saved(file: Path, tables: Folders = None) -> Saved:
    """Read, but not yet checked."""
    saved = read_saved(file)
    saved.imprint.read_pictures(file)
    return with_creatures(saved, tables) if isinstance(saved, Adventure) else saved


def load_with_parts(file: Path, tables: Folders = None) -> dict[Path, Saved]:
    """The file, and if it is a campaign, its adventures."""
    saved = load_saved(file, tables)
    parts = saved.parts if isinstance(saved, Campaign) else []
    files = [file.parent / slug(part.folder) / ADVENTURE_FILE for part in parts]
    loaded = {path: load_saved(path, tables) for path in files}
    for part, path in zip(parts, files, strict=True):
        part.title = loaded[path].title  # it may have been edited or rerolled
    return {file: saved, **loaded}


def faults_in(saved: Saved, file: Path) -> Iterator[AdventureError]:
    return (located(fault, file) for fault in find_all_faults(saved))


def refuse_faulty(saved: Saved, file: Path) -> None:
    for fault in faults_in(saved, file):
        raise fault


def warn_of_doubts(saved: Saved, file: Path) -> None:
    """For a file with no fault."""
    for doubt in islice(doubts(saved), MAX_DOUBTS) if isinstance(saved, Adventure) else ():
        warnings.warn(str(located(doubt, file)), stacklevel=2)


def load_file(path: str | PathLike[str], *, tables: Folders = None) -> Saved:
    """Reads and checks a saved file of any kind, or the one in a folder."""
    file = saved_file(Path(path))
    saved = load_saved(file, tables)
    refuse_faulty(saved, file)
    return saved


def load_adventure(path: str | PathLike[str], *, tables: Folders = None) -> Adventure:
    """Reads adventure.yaml. A creature that it cites but lacks is fetched from the tables."""
    file = saved_file(Path(path))
    adventure = load_saved(file, tables)
    if kind := {Deck: "a deck", Roster: "a party", Market: "a merchant"}.get(type(adventure)):
        raise FileError(f"It is {kind}, not an adventure.", "Name the adventure.yaml of a kit.", file=file)
    if not isinstance(adventure, Adventure):
        raise FileError("It is a campaign, not an adventure.", "Name one of its parts.", file=file)
    if faults := check_names(adventure):
        raise located(faults[0], file)
    return adventure


def save_file(saved: Saved, path: str | PathLike[str], *, force: bool = False) -> Path:
    """Saves it, but never over a different file unless forced. In a folder, the file takes its usual name."""
    file = Path(path)
    file = file / file_name(saved) if file.is_dir() or not file.suffix else file
    save_files({file: saved}, force)
    return file


def save_files(
    files: Mapping[Path, Saved], force: bool, printing: Callable[[Saved], Iterable[str]] | None = None
) -> None:
    """Saves all or none. `printing` names what is printed next: if that is refused, nothing is saved."""
    with ExitStack() as stack:
        folders = {}
        for file, saved in files.items():
            # Under a name of the user's choosing it makes no claim on its folder.
            work = work_of(saved) if file.name == file_name(saved) else named_work("file", saved.title)
            folder = stack.enter_context(OutputFolder(file.parent, work, force))
            text = saved_text(_with_pictures(saved, folder))
            if not force and file.is_file() and read_text(file).replace("\r\n", "\n") == text:
                folder.known.add(checksum(file.read_bytes()))
            folder.add(file.name, text.encode(), is_source=True)
            folders[folder] = list(printing(saved)) if printing else []
            folder.check([file.name, *folders[folder]])
        for folder, printed in folders.items():
            folder.commit()
            if not printed:
                folder.warn_of_strays()


def _with_pictures(saved: Saved, folder: OutputFolder) -> Saved:
    """Adds the imprint's pictures under names that are free, and returns a copy that has those names."""
    imprint = saved.imprint.model_copy()
    for key in PICTURES:
        if content := imprint.picture(key):
            first = Path(getattr(imprint, key).replace("\\", "/"))
            names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
            name = next(
                each
                for each in map(Path.as_posix, names)
                if not folder.objection(each, content, is_source=True)
            )
            if not (folder.path / name).exists():
                folder.add(name, content, is_source=True)
            setattr(imprint, key, name)
    return saved.model_copy(update={"imprint": imprint})
