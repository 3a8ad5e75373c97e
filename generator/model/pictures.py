"""Reading a picture that a saved file or a catalogue names."""

import re
import warnings
from io import BytesIO
from pathlib import Path

from generator.errors import FileError

MOST_PICTURE_BYTES, MOST_PIXELS = 40 * 2**20, 60_000_000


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
        if path.stat().st_size > MOST_PICTURE_BYTES:
            raise FileError(f"{shown} is over {MOST_PICTURE_BYTES // 2**20} MB.", "Save it as a JPEG.")
        content = path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise FileError(f"{shown} cannot be read.", "Check its name.") from None
    _prove(content, shown)
    return content


def _prove(content: bytes, shown: str) -> None:
    from PIL import Image

    too_large = FileError(f"{shown} has over {MOST_PIXELS // 10**6} million pixels.", "Save it smaller.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise FileError(f"{shown} is damaged, or neither PNG nor JPEG.", "Save it as one of those.") from None
