"""delvepress check"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from generator.cli import options as shared
from generator.cli.preflight import Preflight, is_asked_for, pdfs_in, preflights, show_preflight

MOST_SHOWN = 20


@preflights
def check(
    paths: Annotated[
        list[Path],
        Argument(help="PDFs, or a saved file such as an adventure, or its folder."),
    ],
    standard: Preflight,
    tables: shared.Tables = None,
) -> None:
    """Check that a saved adventure can be played, or that PDFs are fit for a press.

    An adventure: routes, keys, doors, overlaps and occupants. A PDF: page boxes, fonts, safe area, picture
    resolution, colour spaces, transparency, output intent and ink limit.

    Example: delvepress check output/the-drowned-assay --edition press
    """
    results = [_passes(path, standard, tables) for path in paths]
    if not all(results):
        raise Exit(2)


def _passes(path: Path, standard: Preflight, tables: list[Path] | None) -> bool:
    from generator.model.saving import SAVED_FILES

    pdfs = pdfs_in(path)
    if pdfs and not any((path / name).exists() for name in SAVED_FILES.values()):
        return show_preflight(pdfs, standard)
    is_sound = _is_sound(path, tables)
    if is_asked_for(standard):
        return show_preflight(pdfs, standard) and is_sound
    if pdfs and is_sound:
        print("Its PDFs were not checked. For a press, add --edition press.")
    return is_sound


def _is_sound(path: Path, tables: list[Path] | None) -> bool:
    from itertools import islice

    from generator.api.saving import faults_in, load_with_parts, saved_file, warn_of_doubts

    is_sound = True
    for file, saved in load_with_parts(saved_file(path), tables).items():
        faults = list(islice(faults_in(saved, file), MOST_SHOWN))
        for fault in faults:
            print(f"Error: {fault}", file=sys.stderr)
        if not faults:
            warn_of_doubts(saved, file)
            print(f"{file}: {saved.title} passes every check.")
        is_sound &= not faults
    return is_sound
