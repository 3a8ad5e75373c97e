"""The printing options, declared once for every command that prints cards."""

from inspect import Signature, signature
from itertools import chain
from typing import Annotated, Any

from typer import Option

from generator.cli import options as shared
from generator.cli.grouping import Command, with_group

Printing = dict[str, Any]  # the fields of PrintOptions

Bleed = Annotated[
    str, Option(metavar="LENGTH", show_default=False, help="Run cards' colour past the cut: 3mm, 1/8in.")
]
Gap = Annotated[str, Option(metavar="LENGTH", show_default=False, help="Space between cards, such as 2mm.")]
BackOffset = Annotated[
    str,
    Option(metavar="X,Y", show_default=False, help="Move the backs by the millimetres that calibrate shows."),
]
Colour = Annotated[
    str, Option("--colour", "--color", show_default=False, help="For the press: srgb, or cmyk (PDF/X-1a).")
]
InkLimit = Annotated[int, Option(metavar="PERCENT", help="The most that the four inks of CMYK may total.")]
Templates = Annotated[
    str,
    Option(metavar="DIR", show_default=False, help="Your own templates and styles: see `templates copy`."),
]


def printing_options(
    paper: shared.Paper = "letter",
    style: shared.Style = "classic",
    templates: Templates = "",
    edition: Annotated[
        str, Option(help="home, screen (tagged and linked), booklet (to fold and staple) or press.")
    ] = "home",
    colour: Colour = "",
    icc: Annotated[
        str,
        Option(metavar="FILE", show_default=False, help="The press's CMYK profile. [default: the system's]"),
    ] = "",
    ink_limit: InkLimit = 240,
    spine: Annotated[
        str,
        Option(metavar="LENGTH", show_default=False, help="Of the press's cover. [default: by the pages]"),
    ] = "",
    card_size: shared.CardSize = "poker",
    backs: shared.Backs = "long-edge",
    bleed: Bleed = "",
    gap: Gap = "",
    back_offset: BackOffset = "",
    box: Annotated[bool, Option("--box", help="Also print a tuck box that fits the cards.")] = False,
    card_thickness: Annotated[
        str, Option(metavar="LENGTH", help="Of one finished card, for the box.")
    ] = "0.32mm",
    format: Annotated[
        str,
        Option(help="pdf, markdown (with maps), or cards as png or tts (for Tabletop Simulator)."),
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
