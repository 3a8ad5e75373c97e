"""Writing files whole or not at all, under names that are safe on every system."""

import errno
import os
import re
import unicodedata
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


def write_whole(path: Path, content: bytes) -> None:
    """An interrupted write leaves the earlier file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # some disks admit only now that they are full
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> FileError:
    why, remedy = OBSTACLES.get(error.errno or 0, (error.strerror, "Close it in other programs"))
    remedy = f"{remedy}, or choose another folder with --out. No file is left half written."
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
