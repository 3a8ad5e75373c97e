"""The printing options, declared once for every command that prints cards."""

import warnings
from inspect import Signature, signature
from itertools import chain
from typing import Annotated, Any

from typer import Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.grouping import Command, with_group
from generator.errors import OptionError

Printing = dict[str, Any]  # the fields of PrintOptions


def printing_options(
    paper: shared.Paper = defaults.PAPER,
    style: shared.Style = defaults.STYLE,
    templates: shared.Templates = "",
    edition: shared.Edition = defaults.EDITION,
    colour: shared.Colour = "",
    icc: Annotated[
        str,
        Option(metavar="FILE", show_default=False, help="The press's CMYK profile. [default: the system's]"),
    ] = "",
    ink_limit: shared.InkLimit = defaults.INK_LIMIT,
    spine: Annotated[
        str,
        Option(metavar="LENGTH", show_default=False, help="Of the press's cover. [default: by the pages]"),
    ] = "",
    card_size: shared.CardSize = defaults.CARD_SIZE,
    backs: shared.Backs = defaults.BACKS,
    bleed: shared.Bleed = "",
    gap: shared.Gap = "",
    back_offset: shared.BackOffset = "",
    box: Annotated[bool, Option("--box", help="Also print a tuck box that fits the cards.")] = False,
    card_thickness: Annotated[
        str, Option(metavar="LENGTH", help="Of one finished card, for the box.")
    ] = defaults.CARD_THICKNESS,
    format: Annotated[
        str,
        Option(
            metavar="NAME", help="pdf, markdown (with maps), or cards as png or tts (for Tabletop Simulator)."
        ),
    ] = "pdf",
) -> Printing:
    """A mistyped option is reported here, before anything is rolled or written."""
    printing = dict(locals())
    from generator.press.options import PrintOptions

    checked = PrintOptions(**printing)
    if checked.colour == "cmyk":
        from generator.press.editions.ghostscript import ghostscript

        ghostscript()
    return {name: getattr(checked, name) for name in printing}


def unless_skipped(printing: Printing, no_print: bool, only: str = "") -> Printing | None:
    """Returns None for --no-print, which cannot go with an option that asks for a file."""
    if not no_print:
        return printing
    asked = {"--only": only, "--box": printing["box"], "--format": printing["format"] != "pdf"}
    for flag in (flag for flag in asked if asked[flag]):
        raise OptionError(f"{flag} says what to print, and --no-print prints nothing.", "Give only one.")
    from generator.press.options import PrintOptions

    if PrintOptions(**printing) != PrintOptions():
        warnings.warn("Printing options are not saved. Give them again to `delvepress print`.", stacklevel=1)
    return None


def prints(command: Command) -> Command:
    return with_group(command, "printing", printing_options)


def _sheet_options(
    half_page: Annotated[
        bool, Option("--half-page", "--half", help="Character sheets two to a page.")
    ] = False,
    fillable: Annotated[bool, Option("--fillable", help="Character sheets as PDF forms.")] = False,
) -> Printing:
    return {"half_page": half_page, "fillable": fillable}


def prints_sheets(command: Command) -> Command:
    """As `prints`, for a command that may print character sheets."""

    def options(**given: Any) -> Printing:
        sheets = {name: given.pop(name) for name in signature(_sheet_options).parameters}
        return printing_options(**given) | sheets

    groups = (signature(group).parameters.values() for group in (_sheet_options, printing_options))
    options.__signature__ = Signature([*chain(*groups)])  # type: ignore[attr-defined]
    return with_group(command, "printing", options)
