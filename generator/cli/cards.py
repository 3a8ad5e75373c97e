"""delvepress cards and delvepress calibrate"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as shared
from generator.cli.reporting import counted, list_written, progress
from generator.errors import OptionError

Sheet = Annotated[shared.Values, shared.Group("paper", "backs", "card_size", "bleed", "gap", "back_offset")]


def cards(
    file: Annotated[Path, Argument(help="CSV, TSV, XLSX, ODS, YAML or rpg-cards JSON.")],
    out: shared.Out = None,
    force: shared.Force = False,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The deck's name, on its backs. [default: the file's]")
    ] = None,
    sheet: shared.Sheet = None,
    column: Annotated[
        list[str] | None,
        Option(
            metavar="ROLE=HEADING",
            help="Such as title=Spell or text=3. Repeat it for each of title, subtitle, text, copies, "
            "flavour, picture, icon, colour, kind and back.",
        ),
    ] = None,
    skip: Annotated[str, Option(metavar="HEADINGS", show_default=False, help="Columns to leave off.")] = "",
    no_header: Annotated[bool, Option("--no-header", help="The first row is a card too.")] = False,
    pictures: Annotated[
        list[Path] | None, Option(metavar="DIR", help="A folder of pictures, besides the deck's own.")
    ] = None,
    *,
    printing: shared.CardPrinting,
) -> None:
    """Print your own deck, a card a row, by default into output/<title>/.

    Headings such as Name, Spell Name, Description, Qty and Picture are found by themselves. Other columns
    are shown as labelled lines, unless you --skip them. Each kind of card gets a colour.

    Example: delvepress cards spells.xlsx --column kind=School --skip Page --box
    """
    with progress() as show:
        from generator.api.cards import print_cards

        written = print_cards(
            file,
            out,
            title=title,
            sheet=sheet,
            columns=dict(map(_role_and_heading, column or ())),
            skip=shared.words(skip),
            header=not no_header,
            pictures=pictures or (),
            force=force,
            progress=show,
            **printing,
        )
    print(f"{file.name}: {counted(written[0].cards, 'card')}")
    list_written(written[0].path.parent, None, written, printing["backs"], readers={"cards": "at 100%"})


def _role_and_heading(typed: str) -> tuple[str, str]:
    role, _, heading = (part.strip() for part in typed.partition("="))
    if not heading:
        raise OptionError(f"'{typed}' does not name a column.", "Write it like --column title=Spell.")
    return role, heading


def calibrate(out: shared.Out = None, force: shared.Force = False, *, sheet: Sheet) -> None:
    """Print a two-sided sheet that shows the --back-offset your printer needs.

    Give the options that you print cards with, so that the sheet lies the same way up as theirs.

    Example: delvepress calibrate --paper a4 --backs short-edge
    """
    from generator.api.cards import print_calibration
    from generator.files.writing import OUTPUT

    folder = out or OUTPUT
    list_written(folder, None, print_calibration(folder, force=force, **sheet), sheet["backs"])
