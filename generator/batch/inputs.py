"""The user's tables, templates and plans, packed to travel to a worker that has no shared disk."""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.output.works import checksum
from generator.tables.library import SUFFIXES

MOST_FILES, MOST_BYTES = 5000, 200 * 2**20


def digest(*parts: Any) -> str:
    """Hashes plain data, in which input files stand for their content."""
    text = json.dumps(parts, sort_keys=True, default=lambda files: files.digest)
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class PackedFiles:
    origin: str  # the path as the user knows it
    name: str  # of the file or folder, among the files
    files: dict[str, bytes]

    def unpack(self, folder: Path) -> Path:
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        if not self.files:
            (folder / self.name).mkdir(parents=True)
        return folder / self.name


class InputFiles:
    """A file or folder that an option names. It keeps only a digest, so that few are in memory at once."""

    def __init__(self, path: Path, suffixes: tuple[str, ...] = ("",)) -> None:
        self.path, self._suffixes = path, suffixes
        self.digest = self._digest(self._read())

    def pack(self) -> PackedFiles:
        packed = self._read()
        if self._digest(packed) != self.digest:
            raise FileError("It changed while the batch was running.", "Run the batch again.", file=self.path)
        return packed

    @staticmethod
    def _digest(packed: PackedFiles) -> str:
        return digest({name: checksum(content) for name, content in packed.files.items()})

    def _read(self) -> PackedFiles:
        root = self.path.resolve()
        # Tables take their ids from the folder that they are in.
        name = (
            f"{root.parent.name or 'root'}/{root.name}" if root.is_file() and self._is_tables else root.name
        )
        files: dict[str, bytes] = {}
        size = 0
        try:
            for path in self._files(root) if root.is_dir() else [root]:
                size += path.stat().st_size
                if size > MOST_BYTES or len(files) == MOST_FILES:
                    cause = f"It is over {MOST_BYTES // 2**20} MB or {MOST_FILES:,} files."
                    raise FileError(cause, "Keep in it only what the modules use.", file=self.path)
                files[(name / path.relative_to(root)).as_posix()] = path.read_bytes()
        except OSError as error:
            raise FileError(f"It cannot be read: {error.strerror}.", "Check it.", file=self.path) from None
        return PackedFiles(str(self.path), name, files)

    @property
    def _is_tables(self) -> bool:
        return self._suffixes == SUFFIXES

    def _files(self, root: Path) -> Iterator[Path]:
        for folder, inner, names in os.walk(root):
            inner[:] = (name for name in inner if not name.startswith("."))
            for name in names:
                path = Path(folder, name)
                # A template may not be a link out of its folder, here or anywhere.
                at_home = self._is_tables or path.resolve().is_relative_to(root)
                if name[0] != "." and name.lower().endswith(self._suffixes) and at_home and path.is_file():
                    yield path
