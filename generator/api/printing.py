"""What every printer needs: its options, a press that works, and a record of what it wrote."""

import contextlib
import io
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.api.option_types import refuse_unknown
from generator.errors import OptionError, PrintError
from generator.press.libraries import (
    HOMEBREW,
    default_variable,
    install_command,
    missing_libraries,
    this_system,
)
from generator.press.options import PrintOptions

if TYPE_CHECKING:
    from generator.output.folder import OutputFolder
    from generator.press.typeset import Printed


@dataclass(frozen=True)
class Written:
    path: Path
    pages: int  # or images, if the path is a folder of them
    cards: int = 0
    edition: str = "home"  # "booklet" only if it is to be folded
    faults: tuple[str, ...] = ()  # what preflight found in a file for the press


def write_pdf(
    folder: "OutputFolder",
    name: str,
    printed: "Printed",
    how: PrintOptions,
    cards: int = 0,
    folded: bool = False,
) -> Written:
    """Adds `name`.pdf. A file for the press is preflighted, and each fault is a warning."""
    path = folder.add(f"{name}.pdf", printed.pdf)
    faults: tuple[str, ...] = ()
    if how.edition == "press":
        from generator.press.preflight.checks import Standard, preflight

        standard = Standard(bleed=how.bleed_points, colour=how.colour, ink_limit=how.ink_limit)
        verdicts = preflight(printed.pdf, standard)
        faults = tuple(f"{verdict.finding} {verdict.remedy}" for verdict in verdicts if not verdict.passed)
    for fault in faults:
        warnings.warn(f"{path.name}: {fault}", stacklevel=1)
    edition = "home" if how.edition == "booklet" and not folded else how.edition
    return Written(path, printed.pages, cards, edition, faults)


def load_weasyprint() -> None:
    """Imports WeasyPrint, or says which system libraries it lacks: pip installs it without them."""
    # Python on macOS does not look in Homebrew's folders unless it is told to.
    homebrew = default_variable("DYLD_FALLBACK_LIBRARY_PATH", ":".join((*HOMEBREW, "/usr/lib")))
    try:
        with homebrew, contextlib.redirect_stdout(io.StringIO()):
            import_module("weasyprint")
    except OSError:
        lacking = " and ".join(missing_libraries()) or "a working Pango"
        raise PrintError(
            f"Printing needs {lacking}, which this computer lacks.",
            f"Rolling works without. To print, run:\n{install_command(this_system())}",
        ) from None


def preload_printing() -> None:
    """Loads all that printing needs, while another core rolls. If it fails, printing will say why."""
    with contextlib.suppress(PrintError):
        load_weasyprint()
        import_module("generator.press.kit")
        import_module("generator.press.typeset").warm_up()


def print_options(options: Mapping[str, Any]) -> PrintOptions:
    """Checks the printing options that a caller gave."""
    refuse_unknown(options, PrintOptions.__dataclass_fields__)
    how = PrintOptions(**options)
    if how.format == "markdown":
        raise OptionError(
            "Only a saved file can be written as Markdown.", "Use `print`, or print_markdown()."
        )
    return how
