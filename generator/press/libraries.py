"""The system libraries that WeasyPrint needs, and Ghostscript for CMYK, which pip cannot install.

scripts/run.py loads this file before anything is installed, so it imports only the standard library."""

import ctypes.util
import os
import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LIBRARIES = {
    "Pango": ("pango-1.0", "libpango-1.0-0"),
    "PangoFT2": ("pangoft2-1.0", "libpangoft2-1.0-0"),
    "HarfBuzz-Subset": ("harfbuzz-subset", "libharfbuzz-subset-0"),
}
# Each system's installer, and the packages to give it.
INSTALLERS = {
    "Debian": ("apt-get install -y", "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "Fedora": ("dnf install -y", "pango harfbuzz"),
    "Arch": ("pacman -S --noconfirm --needed", "pango harfbuzz"),
    "Alpine": ("apk add", "pango harfbuzz-subset"),
    "macOS": ("brew install", "pango"),
}
WINDOWS = (
    "winget install MSYS2.MSYS2\n"
    r'C:\msys64\usr\bin\bash.exe -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"'
)
HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")
MSYS2 = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin"  # where WeasyPrint looks


def _is_present(unix: str, windows: str) -> bool:
    folders = [*HOMEBREW, *os.environ.get("WEASYPRINT_DLL_DIRECTORIES", MSYS2).split(";")]
    names = (f"lib{unix}.dylib", f"{windows}.dll")
    found = ctypes.util.find_library(unix) or ctypes.util.find_library(windows)
    return bool(found) or any(Path(folder, name).exists() for folder in folders for name in names)


def missing_libraries() -> list[str]:
    return [name for name, files in LIBRARIES.items() if not _is_present(*files)]


def this_system() -> str | None:
    if platform.system() in ("Windows", "Darwin"):
        return "Windows" if platform.system() == "Windows" else "macOS"
    return next(
        (name for name, (installer, _) in INSTALLERS.items() if shutil.which(installer.split()[0])), None
    )


def install_command(system: str | None) -> str:
    """What the user should type. For an unknown system, every system's command."""
    if system is None:
        return "\n".join(f"{name}: {install_command(name)}" for name in INSTALLERS)
    if system == "Windows":
        return WINDOWS
    return ("" if system == "macOS" else "sudo ") + " ".join(INSTALLERS[system])


def find_ghostscript() -> str | None:
    return next(filter(None, map(shutil.which, ("gs", "gswin64c", "gswin32c"))), None)


def ghostscript_command(system: str | None) -> str:
    if system is None:
        return "\n".join(f"{name}: {ghostscript_command(name)}" for name in INSTALLERS)
    if system == "Windows":
        return "the installer from https://ghostscript.com/releases/, and add its bin folder to the PATH"
    return f"{'' if system == 'macOS' else 'sudo '}{INSTALLERS[system][0]} ghostscript"


@contextmanager
def default_variable(name: str, value: str) -> Iterator[None]:
    """Sets an environment variable that a library reads, for a while, unless the user has set it."""
    is_ours = name not in os.environ
    os.environ.setdefault(name, value)
    try:
        yield
    finally:
        if is_ours:
            os.environ.pop(name, None)
