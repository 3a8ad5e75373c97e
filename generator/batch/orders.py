"""One module as it is to be made: its options, the user's files, and which Delvepress is to make it."""

import hashlib
import json
import os
import shlex
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from generator.api.contents import DOCUMENTS, named_documents
from generator.batch.catalogue import Place
from generator.errors import FileError
from generator.files.data import PACKAGE, data_folder
from generator.model.imprint import read_picture
from generator.options import OPTIONS
from generator.output.works import checksum
from generator.tables.library import SUFFIXES
from generator.version import __version__

MAX_FILES, MAX_BYTES = 5000, 200 * 2**20
# Those whose every release may move a line or a byte.
LIBRARIES = (
    "weasyprint",
    "reportlab",
    "pikepdf",
    "shapely",
    "fonttools",
    "pillow",
    "numpy",
    "pydyf",
    "pypdfium2",
    "fontpkg-spectral",
    "fontpkg-alegreya-sans",
    "fontpkg-marcellus",
)

Stamp = dict[str, str]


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
                if size > MAX_BYTES or len(files) == MAX_FILES:
                    cause = f"It is over {MAX_BYTES // 2**20} MB or {MAX_FILES:,} files."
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


@cache
def stamp() -> Stamp:
    """Returns the versions in use. The build tells apart two checkouts with one version number."""
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    for folder in (data_folder("tables"), data_folder("templates"), data_folder("fonts")):
        paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
        files |= {path.relative_to(folder.parent).as_posix(): path for path in paths}
    # A Windows checkout may have its own line endings.
    build = digest(
        {name: checksum(path.read_bytes().replace(b"\r\n", b"\n")) for name, path in files.items()}
    )
    ours = {"Delvepress": __version__, "build": build[:12], "Python": "{}.{}".format(*sys.version_info)}
    return ours | {name: version(name) for name in LIBRARIES}


def mismatch(worker: Stamp, ours: Stamp) -> str:
    """Returns the first difference in words, or nothing if there is none."""
    for name in (name for name in ours if worker.get(name) != ours[name]):
        return f"has {name} {worker.get(name, 'missing')}, and this computer has {ours[name]}"
    return ""


@dataclass(frozen=True)
class Picture:
    folder: Path
    name: str
    digest: str

    def read(self) -> bytes:
        return read_picture(self.name, self.folder)


@dataclass
class Order:
    """A file among the options is an InputFiles, and one in the imprint a Picture."""

    position: int  # in the catalogue, from 1
    entry: int  # which of the catalogue's entries gave it
    place: Place
    seed: str
    rolling: dict[str, Any]
    printing: dict[str, Any]
    imprint: dict[str, Any] = field(default_factory=dict)
    saved: InputFiles | None = None  # the adventure to reprint
    saved_pictures: tuple[str, ...] = ()  # the checksums of those that it names
    fixed_title: str = ""  # the catalogue's or the saved file's; it is never changed
    is_printed: bool = True
    finished: tuple[str, ...] = ()  # the documents that its kit has already, and keeps
    title: str = ""
    folder: str = ""

    @property
    def adventure_key(self) -> str:
        """A hash of what is rolled. Two orders with one key are editions of one adventure."""
        return digest(stamp(), self.saved or self.seed, self.rolling)

    @property
    def fingerprint(self) -> str:
        """A hash of all that decides the bytes of the kit's files, whichever of them are printed."""
        printing = {key: value for key, value in self.printing.items() if key != "only"}
        return digest(self.adventure_key, self.saved_pictures, printing, self.imprint, self.title)

    @property
    def documents(self) -> tuple[str, ...]:
        """The documents that its kit is to have."""
        asked = (named_documents(self.printing.get("only")) or DOCUMENTS) if self.is_printed else ()
        return tuple(name for name in DOCUMENTS if name in asked or name in self.finished)

    def options(self) -> dict[str, Any]:
        """Returns its options for the manifest. That may be passed on, so files have names and no paths."""

        def shown(value: Any) -> Any:
            if isinstance(value, tuple):
                return list(map(shown, value))
            return value.path.resolve().name if isinstance(value, InputFiles) else value

        source = {"file": self.saved} if self.saved else {}
        return {key: shown(value) for key, value in sorted((source | self.rolling | self.printing).items())}

    def command(self, out: Path) -> str:
        """Returns the command that makes it alone, but for the catalogue's imprint and title."""
        words = ["print", str(self.saved.path)] if self.saved else ["adventure", "--seed", self.seed]
        for key, value in (self.rolling | self.printing).items():
            flag = OPTIONS[key].flag if key in OPTIONS else f"--{key}"
            parts = value if isinstance(value, tuple) else (value,)
            texts = [str(part.path if isinstance(part, InputFiles) else part) for part in parts]
            if value is True:
                words.append(flag)
            elif key in ("party", "only"):
                words += [flag, ",".join(texts)]
            else:
                words += [word for text in texts for word in (flag, text)]
        words += ["--no-print"] * (not self.is_printed and not self.saved)
        return shlex.join(["delvepress", *words, "--out", str(out)])
