"""Writing files whole or not at all, under names that are safe on every system."""

import errno
import os
import re
import shutil
import stat
import unicodedata
import uuid
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from generator.errors import FileError

OUTPUT = Path("output")
LONGEST_NAME = 120  # bytes, which leaves room for endings within any disk's limit
OBSTACLES = {
    errno.ENOSPC: ("the disk is full", "Free some space"),
    errno.EDQUOT: ("your share of the disk is full", "Free some space"),
    errno.EFBIG: ("it is larger than the disk allows", "Make less at once"),
    errno.EROFS: ("the disk is read-only", "Unlock it"),
    errno.EACCES: ("permission is denied", "Close it in other programs, check who may write there"),
    errno.EEXIST: ("a file has the name of its folder", "Move that file"),
    errno.ENOTDIR: ("a file has the name of its folder", "Move that file"),
    errno.EISDIR: ("a folder has its name", "Move that folder"),
}
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Draft:
    """A file's new content, written beside it and then moved into its place.

    So an interrupted write leaves the earlier file as it was. The new file gets the permissions of the one
    that it replaces, or of the one that it is `like`."""

    def __init__(self, path: Path, content: bytes, like: Path | None = None) -> None:
        self.path, self._draft = path, path.with_name(f".{uuid.uuid4().hex}.part")
        self._new_folders = list(takewhile(lambda folder: not os.path.lexists(folder), path.parents))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with self._draft.open("wb") as file:
                if (like or path).is_file():
                    shutil.copymode(like or path, self._draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # some disks admit only now that they are full
        except BaseException as error:
            self.discard()
            raise (unwritable(path, error) if isinstance(error, OSError) else error) from None

    def publish(self) -> None:
        try:
            self._draft.replace(self.path)
        except OSError as error:
            self.discard()
            raise unwritable(self.path, error) from None

    def discard(self) -> None:
        """Removes the draft, and any folder that was made only for it."""
        with suppress(OSError):
            self._draft.unlink(missing_ok=True)
            for folder in self._new_folders:
                folder.rmdir()


def write_whole(path: Path, content: bytes, like: Path | None = None) -> None:
    """Writes a file whole or not at all. What users keep goes through `generator.output` instead."""
    Draft(path, content, like).publish()


def refuse_unwritable(path: Path) -> None:
    """Raises if the file or its folder is read-only. That holds even for a user who may write anywhere."""
    folder = next((each for each in path.parents if os.path.lexists(each)), Path())
    if not folder.is_dir() or path.is_dir():
        raise unwritable(path, OSError(errno.EISDIR if path.is_dir() else errno.ENOTDIR, ""))
    if path.is_file() and not path.stat().st_mode & stat.S_IWUSR:
        raise FileError("It is read-only.", "Allow writing to it, or work on a copy.", file=path)
    # Windows marks folders read-only for other reasons.
    if os.name == "posix" and not (folder.stat().st_mode & 0o222 and os.access(folder, os.W_OK)):
        raise FileError("This folder is read-only.", "Allow writing in it, or use another.", file=folder)


def unwritable(path: Path, error: OSError) -> FileError:
    why, remedy = OBSTACLES.get(error.errno or 0, (error.strerror, "Close it in other programs"))
    remedy = f"{remedy}, or use another folder. No file is left half written."
    return FileError(f"It cannot be written: {why}.", remedy, file=path)


def slug(title: str) -> str:
    """A title as one harmless file name."""
    plain = unicodedata.normalize("NFKC", title).lower().replace("’", "").replace("'", "")
    name = "-".join(re.findall(r"[^\W_]+", plain))[:60]
    name = name.encode()[:LONGEST_NAME].decode(errors="ignore").strip("-")
    return name if name and not WINDOWS_DEVICES.fullmatch(name) else f"untitled-{name}".strip("-")


def output_folder(title: str) -> Path:
    """Where something is written if no folder is named."""
    return OUTPUT / slug(title)
