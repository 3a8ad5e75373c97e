"""Which work a file is part of, and the receipt that says that we wrote it."""

import hashlib
import json
import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path, PurePosixPath

from pydantic import ValidationError

from generator.errors import DelvepressError
from generator.files.schema import Record
from generator.files.text import read_bytes
from generator.files.writing import write_whole
from generator.model.adventure import Adventure
from generator.model.imprint import PICTURES
from generator.model.market import Market
from generator.model.saving import KINDS, Saved, read_saved

# The documents of a kit that print only some keys, and so stay current when a room changes.
PRINTED_FROM = {
    "merchant": {"title", "credits", "coins", "merchant"},
    "merchant-secrets": {"title", "credits", "coins", "merchant"},
    "characters": {"title", "credits", "characters", "party_record"},
}
RECEIPT = ".delvepress.json"
KIT_ONLY = ("module", "cover", "handouts", "map", "players-map", "battle-map", "standees", "tokens")
OTHERS = ("cards", "box", "merchant", "merchant-secrets", "characters", "campaign", "tables")
PDF_NAMES = [f"{name}.pdf" for name in (*KIT_ONLY, *OTHERS, "calibration", "floor-tiles")]


@dataclass(frozen=True)
class Work:
    """Something that Delvepress makes files of. It keeps its `id` when it is edited or rerolled."""

    kind: str  # "adventure", "deck", "cards"...
    title: str
    id: str
    state: str = ""  # changes with every edit
    document_states: Mapping[str, str] = field(default_factory=dict)  # where narrower than `state`
    seed: str = ""
    command: str = ""  # as its credits print it
    other_titles: tuple[str, ...] = ()  # that its PDFs may bear

    def state_of(self, name: str) -> str:
        """Returns the state of what the named file shows."""
        return self.document_states.get(PurePosixPath(name).stem, self.state)


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_checksum(path: Path) -> str:
    """Returns the checksum, or nothing for what cannot be read as a file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def _key(*parts: object) -> str:
    return checksum(repr(parts).encode())[:16]


def named_work(kind: str, title: str, *identity: object) -> Work:
    """Returns a work that has no saved file. Two with the same kind and `identity` are one."""
    return Work(kind, title, _key(kind, *identity))


def work_from_files(kind: str, title: str, sources: list[Path], folder: Path, *identity: object) -> Work:
    """Returns a work made from the user's files, which stays the same if they move along with `folder`."""
    places = []
    for source in map(Path.resolve, sources):
        same_drive = source.drive == folder.resolve().drive
        places.append(Path(os.path.relpath(source, folder.resolve()) if same_drive else source).as_posix())
    state = _key(*(checksum(source.read_bytes()) for source in sources if source.is_file()))
    return replace(named_work(kind, title, *places, *identity), state=state)


def work_of(saved: Saved) -> Work:
    """Returns the work that a saved file holds. It is known by how it was rolled."""

    def state(keys: set[str] | None) -> str:
        # A picture counts by its content, because saving may give it another name.
        return _key(saved.model_dump_json(include=keys, exclude={"imprint": set(PICTURES)}, warnings=False))

    kind, credits = KINDS[type(saved)], saved.credits
    is_kit = isinstance(saved, Adventure)
    merchants = [saved.merchant] if isinstance(saved, Adventure) else []
    merchants += saved.merchants if isinstance(saved, Market) else []
    return Work(
        kind,
        saved.title,
        id=_key(kind, saved.system, saved.seed, credits.version, sorted(saved.request.items())),
        state=_key(state(None), *(checksum(saved.imprint.picture(key) or b"") for key in PICTURES)),
        document_states={name: state(keys) for name, keys in PRINTED_FROM.items() if is_kit},
        seed=saved.seed,
        command=credits.command,
        other_titles=tuple(merchant.name for merchant in merchants if merchant),
    )


def work_in(file: Path) -> Work | None:
    """Returns the work in a saved file, or None if it cannot be read."""
    with suppress(DelvepressError, OSError):
        return _work_in(file, checksum(read_bytes(file)))
    return None


@lru_cache(maxsize=16)
def _work_in(file: Path, sha256: str) -> Work:
    with warnings.catch_warnings(action="ignore"):
        return work_of(read_saved(file))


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


@dataclass(frozen=True)
class OurPdf:
    """A PDF that is byte for byte as Delvepress wrote it."""

    path: Path
    title: str
    sha256: str

    def bears(self, titles: Iterable[str]) -> bool:
        return any(f"{_squeezed(self.title)}:".startswith(f"{_squeezed(title)}:") for title in titles)

    def prints(self, words: str) -> bool:
        import pypdfium2

        with pypdfium2.PdfDocument(self.path) as pdf:
            return any(_squeezed(words) in _squeezed(page.get_textpage().get_text_range()) for page in pdf)


def _squeezed(text: str) -> str:
    return "".join(text.split())


def our_pdf(path: Path) -> OurPdf | None:
    """Reads a PDF, and returns None unless we made it and nobody has annotated, filled in or resaved it.

    We save with qpdf's deterministic id, which is a digest of the file's own bytes."""
    import pikepdf

    with suppress(OSError, pikepdf.PdfError, KeyError, IndexError, TypeError):
        content = path.read_bytes()
        with pikepdf.open(BytesIO(content)) as pdf:
            about = dict(sorted(pdf.docinfo.items()))
            texts = b"".join(
                b" " + bytes(each) for each in about.values() if isinstance(each, pikepdf.String)
            )
            body = hashlib.md5(content[: content.rfind(b"/ID [") + 5], usedforsecurity=False).hexdigest()
            digest = hashlib.md5(f"{body} QPDF ".encode() + texts.split(b"\0")[0], usedforsecurity=False)
            if about["/Creator"] == "Delvepress" and bytes(pdf.trailer["/ID"][1]) == digest.digest():
                return OurPdf(path, str(about["/Title"]), hashlib.sha256(content).hexdigest())
    return None


def pdfs_of(work: Work, pdfs: list[OurPdf]) -> list[OurPdf]:
    """Returns those that were made from this work, under its present title or an earlier one."""
    titles = [work.title, *work.other_titles]
    strange = [pdf for pdf in pdfs if not pdf.bears(titles)]
    for pdf in (pdf for pdf in strange if _credits(pdf, work)):
        titles += [pdf.title, pdf.title.rpartition(": ")[0] or pdf.title]
    return [pdf for pdf in pdfs if pdf.bears(titles)]


def _credits(pdf: OurPdf, work: Work) -> bool:
    return bool(work.command) and pdf.prints(work.command)
