"""The user's pictures, read only from the folders that the user has named."""

import hashlib
import re
import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from generator.press.cards.blocks import Illustration
from generator.press.options import CardSize

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
PIXELS_PER_POINT = 5  # 360 to the inch


class _UnusableError(Exception):
    """Says why."""


class Pictures:
    """A picture that cannot be used costs a warning, and its card is printed without it."""

    def __init__(self, folders: Sequence[Path], card: CardSize) -> None:
        self._folders = [folder.resolve() for folder in folders]
        self._longest = round(max(card.width, card.height) * PIXELS_PER_POINT)
        self._found: dict[str, Illustration | None] = {}

    def find(self, name: str, title: str) -> Illustration | None:
        if name not in self._found:
            try:
                self._found[name] = self._read(self._path(name))
            except _UnusableError as why:
                warnings.warn(f"'{title[:40]}' is printed without {name[:120]}: {why}", stacklevel=1)
                self._found[name] = None
        return self._found[name]

    def _path(self, name: str) -> Path:
        if re.match(r"[a-z]{2,}:|[/\\]{2}", name, re.IGNORECASE):
            raise _UnusableError("pictures are never fetched. Save it beside the deck and give its name.")
        try:
            paths = [(folder / name.replace("\\", "/")).resolve() for folder in self._folders]
            allowed = [path for path in paths if any(map(path.is_relative_to, self._folders))]
            found = next((path for path in allowed if path.is_file()), None)
        except (OSError, ValueError, RuntimeError):
            raise _UnusableError("that is not a file's name.") from None
        if not allowed:
            raise _UnusableError("it is outside the deck's folder. Name its folder with --pictures.")
        if not found:
            raise _UnusableError("there is no such file. Check the name, or give its folder with --pictures.")
        return found

    def _read(self, path: Path) -> Illustration:
        try:
            with (
                warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
                Image.open(path, formats=FORMATS) as opened,
            ):
                photograph = opened.format in ("JPEG", "MPO")
                opened.draft("RGB", (self._longest, self._longest))
                image = ImageOps.exif_transpose(opened).convert("RGBA")
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            raise _UnusableError("it has too many pixels. Save it smaller.") from None
        except (OSError, ValueError, SyntaxError):
            raise _UnusableError("it is damaged, or of a kind that cannot be read. Save it as PNG.") from None
        image.thumbnail((self._longest, self._longest))
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
        output = BytesIO()
        flat.save(output, "JPEG" if photograph else "PNG", quality=92)
        address = f"picture:{hashlib.sha256(output.getvalue()).hexdigest()[:24]}"
        return Illustration(address, output.getvalue(), image.height / image.width)
