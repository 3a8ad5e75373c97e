"""What a folder of tables says about its source and terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.errors import FileError, suggest
from generator.files.reading import line_of

OGL, UNLICENSED, ORIGINAL = "ogl", "none", "original"
LICENCES = (OGL, UNLICENSED, ORIGINAL)


@dataclass(frozen=True)
class Manifest:
    title: str
    credit: str  # for the credits page
    terms: str
    licence: str = ORIGINAL  # what the source grants
    section_15: tuple[str, ...] = ()  # the notices that the Open Game License must list for it
    footnote: str = ""  # for loose sheets, which have no credits page


def read_manifest(written: Mapping[str, Any], file: Path) -> Manifest:
    title, credit, terms, licence, footnote = (
        str(written.get(key, "")) for key in ("title", "credit", "terms", "licence", "footnote")
    )
    licence = licence.lower() or ORIGINAL
    if licence not in LICENCES:
        line = line_of(file, ["licence"])
        raise FileError(
            f"'{licence[:60]}' is not a licence.", suggest(licence, LICENCES), file=file, line=line
        )
    given = written.get("section_15") or []
    notices = given if isinstance(given, list) else [given]
    if not all(isinstance(notice, str) for notice in notices):
        line = line_of(file, ["section_15"])
        raise FileError("A notice is not plain text.", "Put quotes round it.", file=file, line=line)
    return Manifest(title, credit, terms, licence, tuple(notices), footnote)
