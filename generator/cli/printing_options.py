"""The printing options, declared once for every command that prints cards."""

from inspect import Signature, signature
from itertools import chain
from typing import Annotated, Any

from typer import Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.grouping import Command, with_group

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
