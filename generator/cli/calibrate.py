"""delvepress calibrate"""

from typing import Annotated

from generator.cli import options as shared
from generator.cli.listing import list_written

Sheet = Annotated[shared.Values, shared.Group("paper", "backs", "card_size", "bleed", "gap", "back_offset")]


def calibrate(out: shared.Out = None, force: shared.Force = False, *, sheet: Sheet) -> None:
    """Print a two-sided sheet that shows the --back-offset your printer needs.

    Give the options that you print cards with, so that the sheet lies the same way up as theirs.

    Example: delvepress calibrate --paper a4 --backs short-edge
    """
    from generator.api.cards import print_calibration
    from generator.files.writing import OUTPUT

    folder = out or OUTPUT
    list_written(folder, None, print_calibration(folder, force=force, **sheet), sheet["backs"])
