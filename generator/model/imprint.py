"""Who publishes a module, and the words and pictures that say so."""

import re
import warnings
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import Field, PrivateAttr, field_validator

from generator.errors import FileError
from generator.files.reading import Trail, line_of
from generator.files.schema import Record
from generator.model.pieces import Section

MAX_PICTURE_BYTES, MAX_PIXELS = 40 * 2**20, 60_000_000
SECTION_15 = "15. COPYRIGHT NOTICE"
BLANK = re.compile(r"\{(title|series|number|author|publisher)\}")
PICTURES = ("logo", "cover_art")
NAME, NOTICE, BACK_COVER, FOREWORD = 120, 600, 1500, 6000  # the most letters in each


def read_picture(name: str, folder: Path) -> bytes:
    """Only from inside `folder`, so that a file from a stranger cannot print your private pictures."""
    shown = f"The picture {name[:120]}"
    if re.match(r"[a-z]{2,}:|[/\\]{2}", name, re.IGNORECASE):
        raise FileError(f"{shown} is an address, and nothing is fetched.", "Save it beside this file.")
    try:
        relative = Path(name.replace("\\", "/"))
        path = (folder / relative).resolve()
        if relative.is_absolute() or ".." in relative.parts or not path.is_relative_to(folder.resolve()):
            raise FileError(f"{shown} is not named from this file's folder.", "Put it in or below it.")
        if not path.is_file():
            raise FileError(f"{shown} is missing.", "Check its name, and keep it beside this file.")
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise FileError(f"{shown} is over {MAX_PICTURE_BYTES // 2**20} MB.", "Save it as a JPEG.")
        content = path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise FileError(f"{shown} cannot be read.", "Check its name.") from None
    _prove(content, shown)
    return content


def _prove(content: bytes, shown: str) -> None:
    from PIL import Image

    too_large = FileError(f"{shown} has over {MAX_PIXELS // 10**6} million pixels.", "Save it smaller.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise FileError(f"{shown} is damaged, or neither PNG nor JPEG.", "Save it as one of those.") from None


class Imprint(Record):
    publisher: str = Field(default="", max_length=NAME)
    author: str = Field(default="", max_length=NAME)
    logo: str = ""  # a PNG or JPEG file, in or below the folder of the file that names it
    cover_art: str = ""  # likewise; it replaces the drawn cover
    foreword: list[str] = []  # paragraphs
    back_cover: list[str] = []
    series: str = Field(default="", max_length=NAME)
    number: str = Field(default="", max_length=12)  # in the series: "3", "B2"
    copyright: str = Field(default="", max_length=NOTICE)
    section_15: str = Field(default="", max_length=NOTICE)  # joins the Open Game License's list of notices
    open_content: str = Field(default="", max_length=BACK_COVER)  # replaces our declaration of what is open

    _pictures: dict[str, bytes] = PrivateAttr(default_factory=dict)

    @field_validator("foreword", "back_cover", mode="before")
    @classmethod
    def _paragraphs(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        return [" ".join(part.split()) for part in re.split(r"\n\s*\n", given) if part.strip()]

    @field_validator("foreword", "back_cover")
    @classmethod
    def _fits(cls, paragraphs: list[str], info: Any) -> list[str]:
        most = FOREWORD if info.field_name == "foreword" else BACK_COVER
        if (letters := sum(map(len, paragraphs))) > most:
            raise ValueError(f"It has {letters:,} letters, and its page holds {most:,}. Shorten it.")
        return paragraphs

    def filled(self, text: str, title: str) -> str:
        """One line serves a whole series, since it may say {title}, {series}, {number} and the like."""
        return BLANK.sub(lambda found: title if found[1] == "title" else getattr(self, found[1]), text)

    def notices(self, notices: list[Section], title: str) -> list[Section]:
        """With the publisher's line and declaration, if the Open Game License is among them."""
        printed = list(notices)
        for place, notice in enumerate(notices):
            if SECTION_15 not in notice.text:
                continue
            if self.section_15:
                text = [*notice.text[:-1], self.filled(self.section_15, title), notice.text[-1]]
                printed[place] = Section(title=notice.title, text=text)
            if self.open_content and place:
                text = [self.filled(self.open_content, title)]
                printed[place - 1] = Section(title=notices[place - 1].title, text=text)
        return printed

    def picture(self, key: str) -> bytes | None:
        """The file that `logo` or `cover_art` names, known to be a sound PNG or JPEG."""
        return self._pictures.get(key) if getattr(self, key) else None

    def give_picture(self, key: str, content: bytes) -> None:
        """It takes a fixed name, under which it is saved beside the adventure."""
        suffix = "png" if content.startswith(b"\x89PNG") else "jpg"
        setattr(self, key, f"{key.replace('_', '-')}.{suffix}")
        self._pictures = self._pictures | {key: content}

    def read_pictures(self, file: Path, trail: Trail = ("imprint",)) -> None:
        """`file` is the one that names them, at `trail`."""
        for key in (key for key in PICTURES if getattr(self, key)):
            try:
                self._pictures = self._pictures | {key: read_picture(getattr(self, key), file.parent)}
            except FileError as error:
                line = line_of(file, [*trail, key])
                raise FileError(error.cause, error.remedy, file=file, line=line) from None
