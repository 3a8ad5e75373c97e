"""delvepress check"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

MOST_SHOWN = 20


def check(
    path: Annotated[
        Path, Argument(help="A saved adventure, campaign, deck, party or merchant, or its folder.")
    ],
) -> None:
    """Check that a saved adventure can be played: routes, keys, doors, overlaps and occupants.

    Example: delvepress check output/the-drowned-assay/adventure.yaml
    """
    from itertools import islice

    from generator.api.saving import faults_in, load_with_parts, saved_file, warn_of_doubts

    is_sound = True
    for file, saved in load_with_parts(saved_file(path)).items():
        faults = list(islice(faults_in(saved, file), MOST_SHOWN))
        for fault in faults:
            print(f"Error: {fault}", file=sys.stderr)
        if not faults:
            warn_of_doubts(saved, file)
            print(f"{file}: {saved.title} passes every check.")
        is_sound &= not faults
    if not is_sound:
        raise Exit(2)
