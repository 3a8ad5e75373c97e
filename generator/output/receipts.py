"""A folder's record of the files that Delvepress has written in it."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from generator.files.schema import Record
from generator.files.writing import write_whole

RECEIPT = ".delvepress.json"


class Entry(Record):
    """One file. While it is being replaced it has two checksums, so that a crash leaves it recognised."""

    sha256: list[str] = []
    kind: str = ""
    work: str = ""
    title: str = ""
    state: str = ""


class Receipt(Record):
    files: dict[str, Entry] = {}


def read_receipt(folder: Path) -> dict[str, Entry]:
    """Returns the entries of the files that are still there. A damaged receipt vouches for nothing."""
    with suppress(OSError, ValidationError):
        files = Receipt.model_validate_json((folder / RECEIPT).read_bytes()).files
        return {name: entry for name, entry in files.items() if is_in(folder, name)}
    return {}


def is_in(folder: Path, name: str) -> bool:
    """Says whether that file is in the folder. A receipt may come from a stranger, and name one elsewhere."""
    return not Path(name).anchor and ".." not in Path(name).parts and (folder / name).is_file()


def write_receipt(folder: Path, entries: dict[str, Entry]) -> None:
    files = {name: entry.model_dump(exclude_defaults=True) for name, entry in entries.items() if entry.work}
    if files or (folder / RECEIPT).exists():
        write_whole(folder / RECEIPT, json.dumps({"files": files}, indent=1, sort_keys=True).encode())
