"""delvepress calibrate"""

from typing import Any

from generator import defaults
from generator.cli import options as shared
from generator.cli.listing import list_written


def calibrate(
    out: shared.Out = None,
    force: shared.Force = False,
    paper: shared.Paper = defaults.PAPER,
    backs: shared.Backs = defaults.BACKS,
    card_size: shared.CardSize = defaults.CARD_SIZE,
    bleed: shared.Bleed = "",
    gap: shared.Gap = "",
    back_offset: shared.BackOffset = "",
) -> None:
    """Print a two-sided sheet that shows the --back-offset your printer needs.

    Give the options that you print cards with, so that the sheet lies the same way up as theirs.

    Example: delvepress calibrate --paper a4 --backs short-edge
    """
    from generator.api.cards import print_calibration
    from generator.files.writing import OUTPUT

    folder = out or OUTPUT
    sheet: dict[str, Any] = {"paper": paper, "backs": backs, "back_offset": back_offset}
    written = print_calibration(folder, card_size=card_size, bleed=bleed, gap=gap, force=force, **sheet)
    list_written(folder, None, written, backs.lower())
