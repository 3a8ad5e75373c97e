"""Changing a saved file in place, and keeping its owner's edits."""

import re
import tempfile
import warnings
from pathlib import Path
from typing import Any

from generator.errors import DelvepressError, FileError
from generator.files.patching import patched
from generator.files.text import read_text
from generator.files.writing import write_whole
from generator.model.adventure import Adventure
from generator.model.saving import read_saved, saved_data, written_data


def save_changes(file: Path, raw: bytes, before: Adventure, after: Adventure) -> Path:
    """Writes only what differs between the two, and returns the backup.

    `before` is the file as it was loaded, and `raw` its bytes then."""
    if file.read_bytes() != raw:
        raise FileError("It was changed during the reroll, and is left as it is.", "Reroll again.", file=file)
    old, new = _written_in(file), saved_data(after)
    # A stat block that was fetched for a creature that the GM typed in need not be written down.
    for key in before.creatures.keys() - old.get("creatures", {}).keys():
        del new["creatures"][key]
    if not new.get("creatures"):
        new.pop("creatures", None)
    content = patched(raw, read_text(file), old, new)
    if not _reads_as(content, new):
        raise FileError(
            "The lines to be changed share an anchor with others, so nothing was changed.",
            "Write out the & and * of that part in full.",
            file=file,
        )
    backup = _next_backup(file)
    write_whole(backup, raw, like=file)
    write_whole(file.resolve(), content)
    return backup


def _data_in(file: Path) -> dict[str, Any]:
    with warnings.catch_warnings(action="ignore"):  # they were given when it was loaded
        return saved_data(read_saved(file))


def _written_in(file: Path) -> dict[str, Any]:
    with warnings.catch_warnings(action="ignore"):
        return written_data(file)


def _reads_as(content: bytes, data: object) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "trial.yaml")
        write_whole(trial, content)
        try:
            return _data_in(trial) == data
        except DelvepressError:
            return False


def _next_backup(file: Path) -> Path:
    """Each has a higher number than the last, so that none is ever lost."""
    pattern = re.compile(rf"{re.escape(file.name)}\.(\d+)\.bak")
    numbers = [int(found[1]) for path in file.parent.iterdir() if (found := pattern.fullmatch(path.name))]
    return file.with_name(f"{file.name}.{max(numbers, default=0) + 1}.bak")
