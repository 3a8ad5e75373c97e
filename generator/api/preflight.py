"""Preflighting finished PDFs."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from generator import defaults
from generator.errors import FileError, OptionError
from generator.options import PrintingFields
from generator.press.options import PrintOptions, small_length

if TYPE_CHECKING:
    from generator.press.preflight.checks import Verdict

MAX_BYTES = 1024 * 2**20
MAX_DPI = 2400


def check_pdf(
    file: str | PathLike[str],
    *,
    edition: str = "press",
    colour: str = "",
    bleed: str = defaults.LEAST_BLEED,
    safe: str = "",
    dpi: int = defaults.LEAST_DPI,
    ink_limit: int = PrintingFields.ink_limit,
) -> "list[Verdict]":
    """A verdict for each check, with `check`, `passed`, `finding` and `remedy`."""
    import pikepdf
    import pypdfium2

    from generator.press.preflight.checks import Standard, preflight

    how = PrintOptions(edition="press", colour=colour, bleed=bleed, ink_limit=ink_limit)
    if not 1 <= dpi <= MAX_DPI:
        raise OptionError(f"--dpi cannot be {dpi}.", f"Give a number from 1 to {MAX_DPI}.")
    inset = small_length(safe, "--safe", 50, "1/2in") if safe else None
    is_press = PrintOptions(edition=edition).edition == "press"
    standard = Standard(is_press, how.bleed_points, inset, dpi, how.colour if colour else "", ink_limit)
    path = Path(file)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileError(f"It is larger than {MAX_BYTES // 2**20:,} MB.", "Check it in parts.", file=path)
        content = path.read_bytes()
    except FileNotFoundError:
        raise FileError("There is no such file.", "Check the path.", file=path) from None
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.", "Check the path.", file=path) from None
    try:
        return preflight(content, standard)
    except pikepdf.PasswordError:
        raise FileError("It is locked with a password.", "Printers need it unlocked.", file=path) from None
    # A damaged file may hold any kind of value where any other belongs.
    except (pikepdf.PdfError, pypdfium2.PdfiumError, AttributeError, LookupError, TypeError, ValueError):
        raise FileError("It is damaged, or is not a PDF.", "Print or export it again.", file=path) from None
