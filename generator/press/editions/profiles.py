"""ICC profiles: the user's, the system's, and sRGB."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import ImageCms

from generator.errors import FileError, PrintError
from generator.press.libraries import find_ghostscript

MAX_BYTES = 32 * 2**20
# Ghostscript's profile comes first, so that the same command gives the same inks on most computers.
GHOSTSCRIPTS = (
    "share/color/icc/ghostscript/default_cmyk.icc",
    "share/ghostscript/iccprofiles/default_cmyk.icc",
    "share/ghostscript/*/iccprofiles/default_cmyk.icc",
    "iccprofiles/default_cmyk.icc",
)
FOLDERS = (
    "~/.local/share/icc",
    "/usr/local/share/color/icc",
    "/usr/share/color/icc",
    "~/Library/ColorSync/Profiles",
    "/Library/ColorSync/Profiles",
    "/System/Library/ColorSync/Profiles",
    "%SystemRoot%/System32/spool/drivers/color",
)


@dataclass(frozen=True)
class Profile:
    content: bytes
    name: str
    space: str  # RGB, CMYK or GRAY
    is_for_printers: bool


def describe(content: bytes) -> Profile | None:
    try:
        read = ImageCms.ImageCmsProfile(BytesIO(content)).profile
        name = (read.profile_description or "Unnamed profile").strip()
        return Profile(content, name, read.xcolor_space.strip(), read.device_class == "prtr")
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


@cache
def srgb() -> Profile:
    # WeasyPrint carries the ICC's own. One that Pillow makes is stamped with the time.
    spec = find_spec("weasyprint")
    assert spec and spec.origin
    profile = describe((Path(spec.origin).parent / "pdf" / "sRGB2014.icc").read_bytes())
    assert profile
    return profile


def cmyk_profile(file: str) -> Profile:
    """The named one, or with no name, the system's."""
    if not file:
        return _systems()
    path, remedy = Path(file).expanduser(), "Ask your printer for theirs: a CMYK .icc or .icm file."
    try:
        profile = _read(path)
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.", "Check the path.", file=path) from None
    if profile is None:
        raise FileError("It is not an ICC profile.", remedy, file=path)
    if profile.space != "CMYK" or not profile.is_for_printers:
        raise FileError(f"{profile.name} is not the profile of a CMYK press.", remedy, file=path)
    return profile


def _read(path: Path) -> Profile | None:
    with path.open("rb") as file:
        return describe(file.read(MAX_BYTES))


def _systems() -> Profile:
    for path in _candidates():
        profile = _read(path) if os.access(path, os.R_OK) and path.is_file() else None
        if profile and profile.space == "CMYK" and profile.is_for_printers:
            return profile
    raise PrintError(
        "This computer has no CMYK profile.", "Ask your printer for theirs, and give it as --icc."
    )


def _candidates() -> Iterator[Path]:
    if program := find_ghostscript():
        for pattern in GHOSTSCRIPTS:
            yield from sorted(Path(program).resolve().parent.parent.glob(pattern))
    for folder in FOLDERS:
        yield from sorted(Path(os.path.expandvars(folder)).expanduser().rglob("*.[iI][cC][cCmM]"))
