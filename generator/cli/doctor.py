"""delvepress doctor"""

import platform
from collections.abc import Callable

from typer import Exit

from generator.errors import DelvepressError
from generator.version import __version__


def doctor() -> None:
    """Say what is missing on this computer, and how to get it.

    Example: delvepress doctor
    """
    from generator.api.printing import load_weasyprint
    from generator.files.typefaces import typefaces
    from generator.press.libraries import LIBRARIES, install_command, missing_libraries, this_system
    from generator.tables import load_library

    print(
        f"Delvepress {__version__}, Python {platform.python_version()}, {this_system() or platform.system()}"
    )
    missing = missing_libraries()
    for name in LIBRARIES:
        print(f"{'MISSING' if name in missing else 'ok':<8}{name}")
    is_well = not missing
    trials: dict[str, Callable[[], object]] = {
        "Typefaces": typefaces,
        "Tables": load_library,
        **({} if missing else {"WeasyPrint": load_weasyprint}),
    }
    for name, trial in trials.items():
        try:
            trial()
            print(f"{'ok':<8}{name}")
        except DelvepressError as error:
            is_well = False
            print(f"{'BROKEN':<8}{name}: {error}")
    _show_cmyk()
    if missing:
        print("\nPrinting needs Pango, and is slow without HarfBuzz-Subset. To install them, run:")
        print(install_command(this_system()))
    if not is_well:
        raise Exit(1)
    print("Ready to print.")


def _show_cmyk() -> None:
    """Reports on Ghostscript and the profile. Only CMYK needs them, so their absence is no failure."""
    from generator.press.editions.ghostscript import ghostscript
    from generator.press.editions.profiles import cmyk_profile

    for name, find in (("Ghostscript", ghostscript), ("CMYK profile", lambda: cmyk_profile("").name)):
        try:
            print(f"{'ok':<8}{name}: {find()}")
        except DelvepressError as error:
            print(f"{'absent':<8}{name} (optional): {error}")
