"""Saved files."""

import warnings
from collections.abc import Iterator
from itertools import islice
from os import PathLike
from pathlib import Path

from generator.api.checking import find_all_faults
from generator.api.creatures import with_creatures
from generator.api.option_types import Folders
from generator.api.proofing import doubts
from generator.errors import AdventureError, FileError
from generator.files.reading import line_of
from generator.files.text import read_text
from generator.files.writing import slug, write_whole
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.deck import Deck
from generator.model.faults import Fault, check_names
from generator.model.market import Market
from generator.model.roster import Roster
from generator.model.saving import Saved, read_saved, saved_text

ADVENTURE_FILE, CAMPAIGN_FILE = "adventure.yaml", "campaign.yaml"
MOST_DOUBTS = 10
FILES = {
    Campaign: CAMPAIGN_FILE,
    Adventure: ADVENTURE_FILE,
    Deck: "deck.yaml",
    Roster: "characters.yaml",
    Market: "merchant.yaml",
}


def saved_file(path: Path) -> Path:
    """A kit's folder stands for the file in it."""
    if not path.is_dir():
        return path
    return path / next((name for name in FILES.values() if (path / name).exists()), ADVENTURE_FILE)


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
    for doubt in islice(doubts(saved), MOST_DOUBTS) if isinstance(saved, Adventure) else ():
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


def refuse_to_replace(saved: Saved, file: Path) -> None:
    if file.exists() and read_text(file).replace("\r\n", "\n") != saved_text(saved):
        raise FileError(
            "A different one is already saved here, and may hold your edits.",
            "Choose another folder with --out, or replace it with --force.",
            file=file,
        )


def save_file(saved: Saved, path: str | PathLike[str], *, force: bool = False) -> Path:
    """Never replaces a different file, unless forced. In a folder, the file takes its usual name."""
    file = Path(path)
    file = file / FILES[type(saved)] if file.is_dir() or not file.suffix else file
    if not force:
        refuse_to_replace(saved, file)
    saved.imprint.write_pictures(file.parent)
    write_whole(file, saved_text(saved).encode())
    return file
