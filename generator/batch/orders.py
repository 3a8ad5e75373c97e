"""One module as it is to be made."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.api.contents import DOCUMENTS, named_documents
from generator.batch.inputs import InputFiles, digest
from generator.batch.settings import Place
from generator.batch.stamp import stamp
from generator.model.pictures import read_picture
from generator.options import OPTIONS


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
