"""What a page may load: our templates and typefaces, the user's templates, and pictures handed to it."""

import mimetypes
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.errors import FileError
from generator.files.look import current_look
from generator.files.text import read_text
from generator.files.typefaces import typefaces

# Not a real folder. It stands for the user's templates and ours together, and since a PDF names its
# pictures after their addresses, it keeps the bytes the same wherever those are.
BASE = "file:///delvepress-templates/"


class LocalFiles(URLFetcher):  # type: ignore[misc]
    def __init__(self, pictures: Mapping[str, bytes] | None = None) -> None:
        super().__init__(allowed_protocols=("data",))
        self._pictures = pictures or {}
        self._look = current_look()
        self._fonts = {
            face.as_uri(): face for typeface in typefaces().values() for face in typeface.faces.values()
        }
        self._refused: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._pictures:
            return URLFetcherResponse(url, self._pictures[url])
        if url.startswith("data:"):
            return super().fetch(url, headers)
        path = self._fonts.get(url) or self._find(url)
        if path is None:
            self._refused.append(url)
            raise ValueError("pages may load only files among the templates")
        if path.suffix.lower() == ".css":
            return URLFetcherResponse(url, read_text(path), {"Content-Type": "text/css"})
        kind = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
        return URLFetcherResponse(path.as_uri(), path.read_bytes(), {"Content-Type": kind})

    def _find(self, url: str) -> Path | None:
        if url.startswith(BASE):
            return self._look.find(unquote(re.split("[?#]", url.removeprefix(BASE))[0]))
        parts = urlsplit(url)
        return (
            self._look.find(url2pathname(parts.path)) if parts.scheme == "file" and not parts.netloc else None
        )

    def object_to_refusals(self) -> None:
        """WeasyPrint would carry on, and print the page without its picture or stylesheet."""
        for url in self._refused:
            name = unquote(url.removeprefix(BASE))
            file, line = next(mentions(name.rstrip("/").rpartition("/")[2]), (self._look.folder, None))
            raise FileError(
                f"A page asks for {name[:200]}, which is not among the templates.",
                "Pages load nothing from elsewhere: put the file in the folder given to --templates.",
                file=file,
                line=line,
            )


def mentions(words: str) -> Iterator[tuple[Path, int]]:
    """The files and lines of the user's templates that have these words."""
    look = current_look()
    for path in sorted(look.folder.rglob("*")) if look.folder else ():
        if path.suffix in (".html", ".css", ".svg") and look.own(str(path)):
            for number, line in enumerate(read_text(path).splitlines(), 1):
                if words in line:
                    yield path, number
