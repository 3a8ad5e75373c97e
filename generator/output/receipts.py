"""Knowing our own files in a folder: by its receipt, or else by what our PDFs say of themselves."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from pydantic import ValidationError

from generator.files.schema import Record
from generator.files.writing import write_whole
from generator.output.works import Work

RECEIPT = ".delvepress.json"
KIT_ONLY = ("module", "cover", "handouts", "map", "players-map", "battle-map", "standees", "tokens")
OTHERS = ("cards", "box", "merchant", "merchant-secrets", "characters", "campaign", "tables")
PDF_NAMES = [f"{name}.pdf" for name in (*KIT_ONLY, *OTHERS, "calibration", "floor-tiles")]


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
